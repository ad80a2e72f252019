#pragma once

#include <QWidget>

class QVBoxLayout;

namespace semblance {

/// The strip on the left of the window: a button for each page, and a panel below them.
class PageRail : public QWidget {
    Q_OBJECT

public:
    explicit PageRail(QWidget* panel, QWidget* parent = nullptr);

    /// Shows `action` as a page's button. `icon` names a file of resources/icons.
    void addPage(QAction* action, const QString& icon);
    /// A compact rail has only the icons of the pages.
    void setCompact(bool compact);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_buttons;
    QWidget* m_panel;
};

/// The application's icon, in the sizes that desktops ask for.
QIcon applicationIcon();

} // namespace semblance
