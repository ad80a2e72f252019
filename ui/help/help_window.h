#pragma once

#include "ui/help/manual.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTextBrowser;
class QTreeWidget;

namespace semblance {

/// The manual in a window of its own, with its contents and a search. It reads nothing but its own pages.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    /// Shows a place such as "edits.md#reporter-types", in the one help window that `window` has.
    static void open(QWidget* window, const QString& place);

    QUrl address() const { return m_history.back().address; }

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Visit {
        QUrl address;
        int scrolled = 0;
    };

    explicit HelpWindow(QWidget* window);

    void visit(const QUrl& address);
    void goBack();
    bool load(const QUrl& address);
    void showPlace();
    void listSections();
    void markMatches();

    std::vector<ManualSection> m_sections;
    std::vector<Visit> m_history; ///< the last is what is shown
    QLineEdit* m_search;
    QTreeWidget* m_contents;
    QPushButton* m_back;
    QTextBrowser* m_page;
};

} // namespace semblance
