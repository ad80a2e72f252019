#pragma once

#include "ui/plots/plot.h"

namespace semblance {

/// A figure for each square of a grid, north up, with a scale bar and a key.
class GridMap : public Plot {
    Q_OBJECT

public:
    struct Square {
        QPoint place;       ///< from the west and from the south
        double value = gap; ///< a gap is drawn as a dot
        QString about;      ///< its tooltip
    };

    struct Key {
        double least = 0;
        double most = 1;
        bool diverging = false; ///< about the middle
        bool percent = false;
    };

    explicit GridMap(QWidget* parent = nullptr);

    /// `metres` is the side of a square.
    void setSquares(std::vector<Square> squares, double metres, Key key);
    const std::vector<Square>& squares() const { return m_squares; }

protected:
    void refresh() override { canvas()->update(); }
    void drawCanvas(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QRectF areaOf(QPoint place) const;
    QColor colorAt(double share) const;
    void drawKey(QPainter& painter, QRectF map) const;

    std::vector<Square> m_squares;
    QRect m_extent;
    double m_metres = 1;
    Key m_key;
};

/// As in 500 m or 2 km.
QString distanceText(double metres);

} // namespace semblance
