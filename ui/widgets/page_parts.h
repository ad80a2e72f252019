#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QListWidget;

// What every page is made of. All text is shown as it is, never as markup.

namespace semblance {

enum class TextStyle : std::uint8_t { Body, Muted, Section, Title };

/// A label that shows plain text in one of the theme's styles.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);
/// The same, wrapped.
QLabel* makeParagraph(const QString& text = {}, TextStyle style = TextStyle::Muted);

QStringList tickedEntries(const QListWidget* list);

/// Qt forgets that an earlier change needs a new layout when it is told to change nothing.
template <typename Tabs>
void showTabIf(Tabs& tabs, int index, bool visible) {
    if (tabs.isTabVisible(index) != visible) {
        tabs.setTabVisible(index, visible);
    }
}

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// A page's title, a line under it, and the page's main controls on the right.
class PageHeading : public QWidget {
    Q_OBJECT

public:
    explicit PageHeading(const QString& title, const QString& subtitle = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);
    void addWidget(QWidget* widget);

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    QHBoxLayout* m_row;
};

/// Stands in for content that is not there yet, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(const QString& title, const QString& advice, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& advice);
    QString title() const;
    /// The first button is the primary one.
    QPushButton* addButton(const QString& text);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QHBoxLayout* m_buttons;
};

/// A message beside its cause. It takes no room while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Note, Success, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// An empty text hides the banner.
    void showMessage(Kind kind, const QString& text);
    void clear() { showMessage(Kind::Note, {}); }
    QString text() const;
    Kind kind() const { return m_kind; }
    QPushButton* addButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind = Kind::Note;
    QLabel* m_label;
};

} // namespace semblance
