#pragma once

#include <optional>

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace semblance {

class Banner;

/// A lesson's text as markup: it stays text, but for **bold** and its paragraphs.
QString lessonMarkup(const QString& text);

/// A wrapping label for such markup.
QLabel* makeLessonLabel(const char* name);

/// Asks for one of some choices, or for a number.
class QuestionBox : public QWidget {
    Q_OBJECT

public:
    QuestionBox();

    /// With no choices, it asks for a number.
    void ask(const QString& text, const QStringList& choices);
    /// The number, or the index of the choice; empty if there is none.
    std::optional<double> answer() const;
    void refuse(const QString& why);

Q_SIGNALS:
    void answered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* m_text;
    QVBoxLayout* m_rows;
    QButtonGroup* m_choices;
    QLineEdit* m_number;
    Banner* m_refusal;
};

} // namespace semblance
