#pragma once

#include <QObject>
#include <QRectF>

#include <functional>
#include <optional>

class QPainter;
class QWidget;

namespace semblance {

/// Does by keys what pointing and clicking do on a plot that is a grid: the arrow keys move a frame from
/// cell to cell, and Enter or Space chooses the cell.
class CellCursor : public QObject {
    Q_OBJECT

public:
    struct Cell {
        QRectF area; ///< on the canvas
        QString about;
    };
    /// The cell in a column and row, if there is one. The first is at 0, 0.
    using Grid = std::function<std::optional<Cell>(QPoint)>;

    CellCursor(QWidget* canvas, Grid grid);

    void draw(QPainter& painter) const;

Q_SIGNALS:
    void chosen(QPoint place);
    void needsDrawing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The grid may have shrunk since the cursor last moved.
    QPoint place() const { return m_grid(m_place) ? m_place : QPoint(); }

    QWidget* m_canvas;
    Grid m_grid;
    QPoint m_place;
};

} // namespace semblance
