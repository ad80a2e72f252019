#pragma once

#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

// Works the main window as a user does: by mouse and keys.

namespace semblance::test {

inline void await(const std::function<bool()>& condition, const char* what) {
    if (!QTest::qWaitFor(condition, 120'000)) {
        qFatal("Waited in vain for %s.", what);
    }
}

/// The visible widget of that name, once there is one.
template <class Widget = QAbstractButton>
Widget* shown(const QWidget& root, const char* name) {
    Widget* found = nullptr;
    await(
        [&] {
            for (Widget* widget : root.findChildren<Widget*>(name)) {
                found = widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        },
        name);
    return found;
}

inline void click(const QWidget& root, const char* name) {
    QAbstractButton* button = shown(root, name);
    await([button] { return button->isEnabled(); }, name);
    QTest::mouseClick(button, Qt::LeftButton);
}

inline void clickCell(QAbstractItemView* view, int row, int column, bool onTick = false) {
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    const QRect cell = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      onTick ? QPoint(cell.left() + 12, cell.center().y()) : cell.center());
}

inline void clickTab(const QWidget& root, const char* name, int tab) {
    QTabBar* bar = shown<QTabWidget>(root, name)->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

inline void typeInto(QLineEdit* field, const QString& text) {
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

inline void choose(QComboBox* box, int index) {
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < index; ++step) {
        QTest::keyClick(box, Qt::Key_Down);
    }
}

inline void press(MainWindow& window, const QKeySequence& keys) {
    window.activateWindow();
    await([&] { return window.isActiveWindow(); }, "the window to be active");
    QTest::keySequence(&window, keys);
}

/// Does `answer` once such a dialog or menu is up. Call it before whatever opens that.
template <class Dialog>
void when(std::function<void(Dialog&)> answer) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        QWidget* top = QApplication::activePopupWidget();
        if (auto* dialog = qobject_cast<Dialog*>(top != nullptr ? top : QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(5);
}

inline void whenAskedForFile(const QString& path) {
    when<QFileDialog>([path](QFileDialog& dialog) {
        auto* name = shown<QLineEdit>(dialog, "fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

inline void whenAsked(const QString& buttonText) {
    when<QMessageBox>([buttonText](QMessageBox& box) {
        for (QAbstractButton* button : box.buttons()) {
            if (button->text().remove('&') == buttonText) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        qFatal("\"%s\" has no such button.", qPrintable(box.text()));
    });
}

inline void whenOffered(const QString& entry) {
    when<QMenu>([entry](QMenu& menu) {
        for (QAction* action : menu.actions()) {
            if (action->iconText().startsWith(entry)) {
                QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
                return;
            }
        }
        qFatal("The menu has no \"%s\".", qPrintable(entry));
    });
}

/// Checks each of our models in the window that is not yet being checked, now and at every later change.
inline void watchModels(const QWidget& window) {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        if (model != nullptr && QByteArray(model->metaObject()->className()).startsWith("semblance") &&
            model->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(model, model);
        }
    }
}

/// Until there is data, and it is analysed and stored.
inline void settle(MainWindow& window) {
    const Workspace& workspace = window.workspace();
    await(
        [&] {
            return workspace.study().data.columnCount() > 0 && !workspace.isAnalysing() &&
                   !workspace.isStoring();
        },
        "the workspace to settle");
}

} // namespace semblance::test
