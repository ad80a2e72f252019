#pragma once

#include "core/edits/band.h"
#include "ui/plots/axis_scale.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QToolButton;

namespace semblance {

/// What all plots share: a title and a legend, the theme, and saving. All text is shown as it is.
/// Setters are cheap: the plot is drawn once, when control returns to the event loop.
class Plot : public QWidget {
    Q_OBJECT

public:
    void setTitle(const QString& title);
    const QString& title() const { return m_title; }
    void setAxisTitles(const QString& x, const QString& y);

    /// The widget that takes the mouse and keys.
    QWidget* canvas() const { return m_canvas; }
    /// Draws any changes now.
    void flush();
    /// Draws the plot, at its present size, for a file.
    void drawOn(QPainter& painter);

    QSize sizeHint() const override { return {480, 340}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    enum class Mark : std::uint8_t { Dot, Cross, Box, Line, Dashes };
    struct LegendEntry {
        QString label;
        Tone tone = Tone::Reported;
        Mark mark = Mark::Dot;
    };

    explicit Plot(QWidget* parent);
    ~Plot() override;

    void setCanvas(QWidget* canvas);
    void setLegend(std::vector<LegendEntry> legend);
    QString axisTitle(Qt::Orientation orientation) const;
    /// How many numbers have room along an axis.
    int tickRoom(Qt::Orientation orientation) const;
    QFont smallFont() const;
    /// Asks for `refresh`.
    void invalidate();
    /// Brings the canvas up to date with the data, the size and the theme.
    virtual void refresh() = 0;
    virtual void drawCanvas(QPainter& painter) = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each entry of the legend goes; entries that do not fit beside the title start a new line.
    std::vector<QRect> legendPlaces() const;
    void placeCanvas();
    void drawFrame(QPainter& painter) const;

    QString m_title;
    QString m_xTitle;
    QString m_yTitle;
    std::vector<LegendEntry> m_legend;
    QWidget* m_canvas = nullptr;
    QToolButton* m_saveButton;
    bool m_stale = true;
};

} // namespace semblance
