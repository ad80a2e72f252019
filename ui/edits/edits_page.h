#pragma once

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace semblance {

class Banner;
class FailingRecords;
class PageHeading;
class RulePane;
class RuleSession;
class TextPanel;
class Workspace;

/// The rules with their counts, the picture or text of the chosen one, and the records that fail it.
class EditsPage : public QWidget {
    Q_OBJECT

public:
    explicit EditsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Replaces the rules with those of a file, as one step that can be undone.
    void openRules(const QStringList& paths);

Q_SIGNALS:
    void dataWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addHeadingButtons();
    QWidget* makeListSide();
    QWidget* makeRuleSide();
    void refresh();
    void showVerdict();
    void addBand(bool ratio);
    void saveRules();

    RuleSession* m_session;
    PageHeading* m_heading;
    Banner* m_verdict;
    Banner* m_report;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    RulePane* m_pane;
    TextPanel* m_text;
    FailingRecords* m_failing;
    QList<QPushButton*> m_needData;
    QList<QPushButton*> m_needOneItem;
    QList<QPushButton*> m_needTwoItems;
};

} // namespace semblance
