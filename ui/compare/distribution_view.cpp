#include "core/base/tr.h"
#include "core/utility/values.h"
#include "ui/compare/picture_views.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/row_plots.h"
#include "ui/widgets/numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

enum Form : std::uint8_t { Histogram, Cumulative, Quantiles, Bars };
constexpr std::size_t mostBars = 18;

struct Counted {
    AxisScale scale;
    std::vector<Distribution> sides;
};

struct Shares {
    QStringList labels;
    std::vector<BarPlot::Series> sides;
};

/// The commonest categories in their own order, and then all others together.
Shares sharesOf(const Choice& choice, const QString& column) {
    const Categories categories({&choice.original(), &choice.synthetic()}, column);
    const std::array shares{categories.shares(choice.original(), choice.files->roles.weight),
                            categories.shares(choice.synthetic(), choice.files->roles.weight)};
    const auto size = [&shares](std::uint32_t code) { return std::fmax(shares[0][code], shares[1][code]); };
    std::vector<std::uint32_t> codes(categories.size());
    std::iota(codes.begin(), codes.end(), 0U);
    std::erase_if(codes, [&size](std::uint32_t code) { return !(size(code) > 0); });
    std::ranges::stable_sort(codes, std::greater(), size);
    const std::size_t shown = codes.size() <= mostBars ? codes.size() : mostBars - 1;
    std::sort(codes.begin(), codes.begin() + std::ptrdiff_t(shown));

    Shares result{
        .sides = {{choice.originalLabel(), choice.originalTone()}, {Tr::tr("Synthetic"), Tone::Synthetic}}};
    for (std::size_t at = 0; at < codes.size(); ++at) {
        if (at <= shown) {
            const QString& label = categories.labels()[codes[at]];
            result.labels << (at == shown       ? Tr::tr("(%1 others)").arg(formatCount(codes.size() - shown))
                              : label.isEmpty() ? Tr::tr("(missing)")
                                                : label);
        }
        for (const int side : {0, 1}) {
            result.sides[side].values.resize(result.labels.size());
            result.sides[side].values.back() += 100 * shares[side][codes[at]];
        }
    }
    return result;
}

/// What one of a pair of plots shows.
template <typename Series>
std::vector<Series> forSide(const std::vector<Series>& both, int side, bool overlay) {
    return overlay ? both : std::vector{both[side]};
}

} // namespace

QString sideTitle(const Choice& choice, int side) {
    if (choice.overlay) {
        return Tr::tr("Original and synthetic");
    }
    return side == 0 ? Tr::tr("Original, n = %1").arg(formatCount(choice.original().rowCount()))
                     : Tr::tr("Synthetic, n = %1").arg(formatCount(choice.synthetic().rowCount()));
}

DistributionView::DistributionView()
    : CompareView(tr("Distributions"), {.implicate = true}),
      m_item(addChooser(tr("Item"), "item",
                        tr("The column to compare between the original and the synthetic data."))),
      m_form(addChooser(
          tr("Plot"), "form",
          tr("A histogram shows the shape, a cumulative plot the widest gap, and a quantile plot the tails."),
          {tr("Histogram"), tr("Cumulative"), tr("Quantiles")})),
      m_scale(addChooser(tr("Scale"), "scale",
                         tr("A logarithmic scale spreads out skewed amounts, so that small and large units "
                            "can both be seen."),
                         {tr("Linear"), tr("Logarithmic"), tr("Automatic")})),
      m_pages(new QStackedWidget) {
    const QSignalBlocker quiet(m_scale);
    m_scale->setCurrentIndex(int(AxisScale::Kind::Automatic));
    for (int page = Histogram; page <= Bars; ++page) {
        m_pages->addWidget(new QWidget);
    }
    body()->addWidget(m_pages);
}

void DistributionView::showColumn(const QString& column) {
    m_item->setCurrentText(column);
}

void DistributionView::fillControls() {
    const QStringList& columns = choice().files->columns;
    setEntries(m_item, columns,
               int(std::max<qsizetype>(columns.indexOf(choice().files->roles.items.value(0)), 0)));
}

void DistributionView::refresh() {
    const QString column = m_item->currentText();
    const bool numeric = choice().files->isNumeric(column);
    m_form->setEnabled(numeric);
    m_scale->setEnabled(numeric);
    numeric ? showNumbers(column) : showCategories(column);
}

template <typename Kind>
void DistributionView::turnTo(int page, std::array<Kind*, 2>& plots, bool both) {
    if (plots[0] == nullptr) {
        auto* row = new QHBoxLayout(m_pages->widget(page));
        row->setContentsMargins(0, 0, 0, 0);
        for (Kind*& plot : plots) {
            row->addWidget(plot = new Kind, 1);
        }
    }
    plots[0]->show();
    plots[1]->setVisible(both);
    for (const int side : {0, 1}) {
        plots[side]->setTitle(both ? sideTitle(choice(), side) : tr("Original and synthetic"));
    }
    m_pages->setCurrentIndex(page);
}

void DistributionView::showNumbers(const QString& item) {
    const auto count = [item, kind = AxisScale::Kind(m_scale->currentIndex())](const Choice& chosen,
                                                                               const Task&) {
        Counted counted{
            AxisScale::fit({chosen.original().column(item), chosen.synthetic().column(item)}, kind)};
        const auto add = [&](const QString& label, Tone tone, const Table& table) {
            const Column* weights = table.find(chosen.files->roles.weight);
            counted.sides.emplace_back(label, tone, counted.scale, table.column(item).numbers(),
                                       weights != nullptr ? weights->numbers() : std::span<const double>());
        };
        add(chosen.originalLabel(), chosen.originalTone(), chosen.original());
        add(tr("Synthetic"), Tone::Synthetic, chosen.synthetic());
        return counted;
    };
    compute(count, [this, item](const Counted& counted) {
        const bool overlay = choice().overlay;
        const QString axis = counted.scale.isLog() ? tr("%1 (log scale)").arg(item) : item;
        if (m_form->currentIndex() == Histogram) {
            turnTo(Histogram, m_histograms, !overlay);
            for (const int side : {0, 1}) {
                m_histograms[side]->setData(counted.scale, forSide(counted.sides, side, overlay),
                                            HistogramPlot::binsFor(choice().original().rowCount()));
                m_histograms[side]->setAxisTitles(axis, tr("Share of records"));
            }
            m_histograms[0]->reachUpTo(m_histograms[1]->peak());
            m_histograms[1]->reachUpTo(m_histograms[0]->peak());
        } else if (m_form->currentIndex() == Cumulative) {
            turnTo(Cumulative, m_ecdfs, !overlay);
            for (const int side : {0, 1}) {
                m_ecdfs[side]->setData(counted.scale, forSide(counted.sides, side, overlay));
                m_ecdfs[side]->setAxisTitles(axis, tr("Share of records up to the value"));
            }
        } else {
            turnTo(Quantiles, m_quantiles, false);
            m_quantiles[0]->setData(counted.scale, counted.sides[0], counted.sides[1]);
            m_quantiles[0]->setAxisTitles(choice().originalLabel() + ": " + axis,
                                          tr("Synthetic") + ": " + axis);
        }
        if (counted.sides[0].before.back() == 0 || counted.sides[1].before.back() == 0) {
            setNotice(tr("One of the two files has no values of %1 here.").arg(item));
        }
    });
}

void DistributionView::showCategories(const QString& column) {
    compute([column](const Choice& chosen, const Task&) { return sharesOf(chosen, column); },
            [this, column](const Shares& shares) {
                turnTo(Bars, m_bars, !choice().overlay);
                double longest = 0;
                for (const BarPlot::Series& series : shares.sides) {
                    for (const double share : series.values) {
                        longest = std::fmax(longest, share);
                    }
                }
                for (const int side : {0, 1}) {
                    m_bars[side]->setData(shares.labels, forSide(shares.sides, side, choice().overlay),
                                          longest);
                    m_bars[side]->setAxisTitles(tr("Share of records (%)"), column);
                }
            });
}

} // namespace semblance
