#pragma once

#include "core/edits/rule_set.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace semblance {

/// An editor for the rule language: line numbers, highlighting, completion and errors in place.
/// It has no undo of its own, and leaves those keys to the window.
class RuleTextEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit RuleTextEdit(QWidget* parent = nullptr);

    QString rules() const;
    /// Keeps the cursor and the view where they are. It sends no `edited`.
    void setRules(const QString& text);
    /// As they are written in a rule.
    void setCompletions(const QStringList& words);
    void setFaults(std::vector<RuleProblem> faults);
    void goTo(TextPosition position);
    int line() const { return textCursor().blockNumber() + 1; }

Q_SIGNALS:
    void edited();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTextCursor cursorAt(TextPosition position) const;
    QTextCursor typedWord() const;
    void paintLineNumbers();

    QWidget* m_gutter;
    QStringListModel* m_words;
    QCompleter* m_completer;
    std::vector<RuleProblem> m_faults;
    QString m_known; ///< the text as it was last set or signalled
};

} // namespace semblance
