#pragma once

#include <QAbstractButton>

namespace semblance {

/// A large button with a title and a sentence under it. If it is checkable, it shows which is chosen.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    CardButton(const QString& title, const QString& description, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace semblance
