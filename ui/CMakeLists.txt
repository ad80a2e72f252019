# Widget code builds a quarter faster this way. A file with a hot loop needs semblance_vectorize.
set(SEMBLANCE_WIDGET_LEVEL -O1 CACHE STRING "How much a release build optimizes widgets and their tests")
add_compile_options($<$<CONFIG:Release>:${SEMBLANCE_WIDGET_LEVEL}>)

semblance_headers(ui <QAbstractTableModel> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFuture>
    <QHeaderView> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QStackedWidget>
    <QTableView> <QTimer>)
target_link_libraries(ui_headers PRIVATE Qt6::Widgets)
set(CMAKE_AUTOMOC ON)

# Lowest layer first. The pages know nothing of each other or of the shell.
add_subdirectory(report)
add_subdirectory(widgets)
add_subdirectory(state)
add_subdirectory(plots)
add_subdirectory(data)
add_subdirectory(edits)
add_subdirectory(synthesize)
add_subdirectory(compare)
add_subdirectory(review)
add_subdirectory(privacy)
add_subdirectory(help)
add_subdirectory(lessons)
add_subdirectory(shell)
