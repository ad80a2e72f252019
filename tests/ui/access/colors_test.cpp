#include "tests/support/test_registry.h"
#include "ui/plots/color_ramps.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QTest>

#include <cmath>
#include <numeric>

namespace semblance::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    Matrix seen; ///< on linear RGB
};

/// The matrices of Machado, Oliveira and Fernandes (2009) at full severity.
constexpr Vision visions[] = {
    {"full colour vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};

Triple transformed(const Matrix& matrix, const Triple& values) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&values](const Triple& row) {
        return std::max(0.0, std::inner_product(row.begin(), row.end(), values.begin(), 0.0));
    });
    return result;
}

Triple xyzOf(const QColor& color, const Vision& vision) {
    const auto linear = [](double v) { return v > 0.04045 ? std::pow((v + 0.055) / 1.055, 2.4) : v / 12.92; };
    Triple rgb =
        transformed(vision.seen, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())});
    std::ranges::transform(rgb, rgb.begin(), [](double v) { return std::min(v, 1.0); });
    return transformed({{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}}, rgb);
}

Triple labOf(const QColor& color, const Vision& vision) {
    const auto f = [](double t) { return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116; };
    const auto [x, y, z] = xyzOf(color, vision);
    return {116 * f(y) - 16, 500 * (f(x / 0.9505) - f(y)), 200 * (f(y) - f(z / 1.089))};
}

/// The distance in CIELAB, where about 2 is the least that can be noticed.
double distance(const QColor& one, const QColor& other, const Vision& vision) {
    const Triple a = labOf(one, vision);
    const Triple b = labOf(other, vision);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// The contrast ratio of WCAG 2.
double contrast(const QColor& one, const QColor& other) {
    const double ratio = (xyzOf(one, visions[0])[1] + 0.05) / (xyzOf(other, visions[0])[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

void verifyApart(const std::vector<QColor>& colors) {
    for (const Vision& vision : visions) {
        for (std::size_t one = 0; one < colors.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const double apart = distance(colors[one], colors[other], vision);
                QVERIFY2(apart >= 20, qPrintable(QString("%1 and %2 are %3 apart under %4")
                                                     .arg(colors[one].name(), colors[other].name(),
                                                          QString::number(apart), vision.name)));
            }
        }
    }
}

} // namespace

class ColorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init() {
        QFETCH_GLOBAL(const bool, dark);
        applyTheme(dark ? Appearance::Dark : Appearance::Light);
    }

    void cleanup() { applyTheme(Appearance::Light); }

    void theSimulationConfusesWhatPeopleConfuse() {
        const QColor red(0xd62728);
        const QColor green(0x2ca02c);
        QVERIFY(distance(red, green, visions[0]) > 100);
        QVERIFY(distance(red, green, visions[2]) < 20);
        QVERIFY(std::abs(contrast(Qt::black, Qt::white) - 21) < 0.01);
    }

    void tonesWithAMeaningStayApart() {
        std::vector<QColor> colors;
        for (const Tone tone :
             {Tone::Reported, Tone::Imputed, Tone::Synthetic, Tone::Failing, Tone::Passing, Tone::Warning}) {
            colors.push_back(toneColor(tone));
        }
        verifyApart(colors);
    }

    void rampsKeepTheirOrder() {
        for (const ColorRamp& ramp : {divergingRamp(), risingRamp()}) {
            verifyApart({ramp.begin(), ramp.end()});
        }
        for (const Vision& vision : visions) {
            QVERIFY(std::ranges::is_sorted(risingRamp(), std::greater(), [&vision](const QColor& color) {
                return labOf(color, vision)[0];
            }));
        }
    }

    void textAndMarksStandOutFromTheirGround() {
        const QColor surface = toneColor(Tone::Surface);
        QVERIFY(contrast(toneColor(Tone::Synthetic), surface) >= 3);
        for (const Tone tone : {Tone::Reported, Tone::Imputed, Tone::Failing, Tone::Passing, Tone::Warning,
                                Tone::Band, Tone::Accent}) {
            QVERIFY2(contrast(toneColor(tone), surface) >= 4.5, qPrintable(toneColor(tone).name()));
            QVERIFY(contrast(toneColor(Tone::Text), toneBackground(tone)) >= 4.5);
        }
        const QPalette palette = QApplication::palette();
        for (const QColor& ground : {surface, palette.window().color(), palette.button().color()}) {
            QVERIFY(contrast(toneColor(Tone::Text), ground) >= 4.5);
            QVERIFY(contrast(toneColor(Tone::MutedText), ground) >= 4.5);
        }
        QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >= 4.5);
    }
};

SEMBLANCE_TEST(ColorsTest)

} // namespace semblance::test

#include "colors_test.moc"
