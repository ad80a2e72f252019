#include "core/base/error.h"
#include "tests/support/test_registry.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/heat_map.h"
#include "ui/plots/plot_export.h"
#include "ui/plots/row_plots.h"
#include "ui/plots/scatter_plot.h"
#include "ui/plots/trace_plot.h"

#include <QHBoxLayout>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace semblance;

namespace {

using Numbers = std::vector<double>;

void drag(QWidget* widget, QPointF from, QPointF to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(widget, ((from + to) / 2).toPoint());
    QTest::mouseMove(widget, to.toPoint());
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
}

/// Whether any pixel close to a point of the canvas has about the colour of the tone.
bool shows(Plot& plot, QPointF point, Tone tone) {
    const QImage image = plot.canvas()->grab(QRect(point.toPoint() - QPoint(4, 4), QSize(9, 9))).toImage();
    const QColor wanted = toneColor(tone);
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QColor seen = image.pixelColor(pixel % image.width(), pixel / image.width());
        if (std::abs(seen.red() - wanted.red()) + std::abs(seen.green() - wanted.green()) +
                std::abs(seen.blue() - wanted.blue()) <
            110) {
            return true;
        }
    }
    return false;
}

void open(QWidget& widget) {
    widget.resize(700, 500);
    widget.show();
    QVERIFY(QTest::qWaitForWindowExposed(&widget));
}

/// Ratios of 10, 10, 100, 1 and 10, then a zero denominator, a loss and a gap.
void fill(ScatterPlot& plot) {
    const Column x("x", Numbers{1, 100, 10, 100, 1000, 0, 10, gap});
    const Column y("y", Numbers{10, 1000, 1000, 100, 10000, 50, -20, 5});
    plot.setData(AxisScale::fit({x}), AxisScale::fit({y}),
                 {{"Reported", Tone::Reported, x, y, std::make_shared<OutsideRows>(x, y)}});
    plot.setBand(Band{0.5, 300});
    plot.setBandEditable(true);
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { applyTheme(Appearance::Light); }

    void logScaleOrdersLossesZerosAndGains() {
        const Numbers values{-5000, -3, 0, 0.5, 20, 1e9};
        const AxisScale scale = AxisScale::fit({Column("v", values)});
        double last = 0;
        for (const double value : values) {
            QVERIFY(scale.position(value) > last && scale.position(value) < 1);
            last = scale.position(value);
            QVERIFY(std::abs(scale.value(last) - value) <= 1e-9 * std::abs(value));
        }
        QVERIFY(isGap(scale.position(gap)));
        QStringList labels;
        for (const Tick& tick : scale.ticks(24)) {
            labels << tick.label;
        }
        QVERIFY2(labels.contains("-100") && labels.contains("0") && labels.contains("1M"),
                 qPrintable(labels.join(' ')));
    }

    void awkwardValuesGiveAnAxisWithDistinctTicks() {
        for (const Numbers& values : {Numbers{}, Numbers{gap}, Numbers{0, 0}, Numbers{7, 7}, Numbers{-3, -2},
                                      Numbers{0.99, 1.01}, Numbers{5e10, 5e10 + 100}, Numbers{1e-9, 1e14}}) {
            for (const auto kind : {AxisScale::Kind::Linear, AxisScale::Kind::Log}) {
                const AxisScale scale = AxisScale::fit({Column("v", values)}, kind);
                QStringList labels;
                for (const Tick& tick : scale.ticks(8)) {
                    QVERIFY(tick.position > -1e-3 && tick.position < 1 + 1e-3);
                    labels << tick.label;
                }
                QVERIFY(!labels.isEmpty());
                QCOMPARE(labels.removeDuplicates(), 0);
                const Numbers edges = scale.binEdges(20);
                QVERIFY(std::ranges::is_sorted(edges) && edges.front() < 1e-9 && edges.back() > 1 - 1e-9);
            }
        }
    }

    void pointsFailAsTheEditSays() {
        const Numbers x{10, 10, 10, 0, 0, -1, gap, 3};
        const Numbers y{5, 4, 21, 0, 1, -1, 1, 6};
        QCOMPARE(rowsOutside({0.5, 2}, x, y), (std::vector<Row>{1, 2, 4, 5}));
        QCOMPARE(rowsOutside({.lower = 0.5}, x, y), (std::vector<Row>{1, 5}));
    }

    void draggingAnEdgeRecoloursPoints() {
        ScatterPlot plot;
        fill(plot);
        open(plot);
        const QSignalSpy moved(&plot, &ScatterPlot::bandMoved);
        const QSignalSpy changed(&plot, &ScatterPlot::bandChanged);
        QVERIFY(!shows(plot, plot.pixelAt(10, 1000), Tone::Failing));
        QVERIFY(shows(plot, plot.pixelAt(10, -20), Tone::Failing));

        drag(plot.canvas(), plot.pixelAt(2, 600), plot.pixelAt(2, 60));
        QCOMPARE(moved.size(), 2);
        QCOMPARE(changed.size(), 1);
        QVERIFY(std::abs(plot.band()->upper - 30) <= 1);
        QCOMPARE(plot.band()->lower, 0.5);
        QVERIFY(shows(plot, plot.pixelAt(10, 1000), Tone::Failing));

        drag(plot.canvas(), plot.pixelAt(100, 50), plot.pixelAt(2, 5000));
        QCOMPARE(plot.band()->lower, plot.band()->upper);
    }

    void keysMoveAnEdgeAndEscapeUndoesADrag() {
        ScatterPlot plot;
        fill(plot);
        open(plot);
        const QSignalSpy changed(&plot, &ScatterPlot::bandChanged);
        QTest::mousePress(plot.canvas(), Qt::LeftButton, {}, plot.pixelAt(2, 600).toPoint());
        QTest::mouseMove(plot.canvas(), plot.pixelAt(2, 60).toPoint());
        QTest::keyClick(plot.canvas(), Qt::Key_Escape);
        QTest::mouseRelease(plot.canvas(), Qt::LeftButton);
        QVERIFY(plot.band() == (Band{0.5, 300}));
        QCOMPARE(changed.size(), 0);

        QTest::keyClick(plot.canvas(), Qt::Key_Down);
        QTest::keyClick(plot.canvas(), Qt::Key_Space);
        QTest::keyClick(plot.canvas(), Qt::Key_Up);
        QVERIFY(plot.band()->upper < 300 && plot.band()->upper > 250);
        QVERIFY(plot.band()->lower > 0.5 && plot.band()->lower < 0.6);
        QCOMPARE(changed.size(), 2);
    }

    void brushSelectsRows() {
        ScatterPlot plot;
        fill(plot);
        plot.allowBrushing();
        open(plot);
        const QSignalSpy brushed(&plot, &ScatterPlot::brushed);
        drag(plot.canvas(), plot.pixelAt(5, 6000), plot.pixelAt(200, 500));
        QCOMPARE(plot.brushedRows(), (std::vector<Row>{1, 2}));
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, plot.pixelAt(1, 10).toPoint());
        QCOMPARE(plot.brushedRows(), std::vector<Row>{0});
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, plot.pixelAt(5, 100).toPoint());
        QVERIFY(plot.brush().isNull());
        QCOMPARE(brushed.size(), 3);
    }

    void densityKeepsLonePoints() {
        Numbers xs(200000);
        Numbers ys(xs.size());
        for (std::size_t row = 0; row < xs.size(); ++row) {
            xs[row] = 100 + double(row % 447);
            ys[row] = 100 + double(row % 449);
        }
        xs[0] = ys[1] = 1e6;
        ys[0] = xs[1] = 1;
        const Column x("x", xs);
        const Column y("y", ys);
        ScatterPlot plot;
        plot.setData(AxisScale::fit({x}), AxisScale::fit({y}),
                     {{"Imputed", Tone::Imputed, x, y, nullptr, {1}}});
        open(plot);
        QVERIFY(shows(plot, plot.pixelAt(500, 500), Tone::Imputed));
        QVERIFY(shows(plot, plot.pixelAt(1, 1e6), Tone::Failing));
        const QColor lone = plot.canvas()->grab().toImage().pixelColor(plot.pixelAt(1e6, 1).toPoint());
        QVERIFY(lone.blue() > lone.red() + 20);
    }

    void histogramCountsAndItsLimitsMove() {
        const Column values("v", Numbers{1, 2, 2, 2, 3, 9, 10, 10, gap});
        const AxisScale scale = AxisScale::fit({values}, AxisScale::Kind::Automatic);
        HistogramPlot plot;
        plot.setData(scale, {{"Reported", Tone::Reported, scale, values.numbers()}}, 20);
        plot.setLimits(Band{1, 10});
        plot.setLimitsEditable(true);
        open(plot);
        QCOMPARE(plot.peak(), 3.0 / 8);
        const QSignalSpy changed(&plot, &HistogramPlot::limitsChanged);
        QVERIFY(!shows(plot, plot.pixelAt(2), Tone::Failing));
        drag(plot.surface(), plot.pixelAt(1), plot.pixelAt(4));
        QVERIFY(plot.limits() == (Band{4, 10}));
        QCOMPARE(changed.size(), 1);
        QVERIFY(shows(plot, plot.pixelAt(2), Tone::Failing));
    }

    void plotsFollowTheThemeAndSave() {
        QWidget holder;
        auto* scatter = new ScatterPlot;
        auto* bars = new BarPlot;
        auto* heat = new HeatMap;
        auto* trace = new TracePlot;
        auto* row = new QHBoxLayout(&holder);
        for (Plot* plot : std::initializer_list<Plot*>{scatter, bars, heat, trace}) {
            row->addWidget(plot);
        }
        fill(*scatter);
        scatter->setAxisTitles("payroll", "sales");
        bars->setData({"<b>"}, {{"Synthetic", Tone::Synthetic, {3}}});
        heat->setMatrix({"a", "b"}, {1, gap, -0.5, 1});
        trace->setTrace({1, 3, 2});
        open(holder);
        applyTheme(Appearance::Dark);
        for (Plot* plot : holder.findChildren<Plot*>()) {
            QTRY_COMPARE(plot->canvas()->grab().toImage().pixelColor(0, 0), toneColor(Tone::Surface));
        }

        const QTemporaryDir folder;
        const auto saved = [&](const QString& name) {
            savePlots(&holder, folder.filePath(name));
            QFile file(folder.filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QVERIFY(QImage::fromData(saved("a.png")).width() > holder.width());
        QVERIFY(saved("a.pdf").startsWith("%PDF"));
        const QByteArray svg = saved("a.svg");
        QVERIFY(svg.contains("payroll") && svg.contains("&lt;b&gt;"));
        QVERIFY(!(QFile::permissions(folder.filePath("a.svg")) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY_THROWS_EXCEPTION(Error, saved("a.gif"));
        QVERIFY_THROWS_EXCEPTION(Error, saved("absent/a.png"));
    }
};

SEMBLANCE_TEST(PlotsTest)
#include "plots_test.moc"
