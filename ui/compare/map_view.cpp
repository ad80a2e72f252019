#include "ui/compare/map_view.h"

#include "core/table/coordinates.h"
#include "core/utility/values.h"
#include "ui/plots/grid_map.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <ranges>
#include <set>

namespace semblance {
namespace {

constexpr double leastRecords = 5;

/// Round sides that give between 4 and 150 squares across the data.
std::vector<double> squareSizes(const Table& data, const Coordinates& coordinates) {
    const std::array<double, 2> extent = coordinates.extentInMetres(data);
    const double span = std::fmax(extent[0], extent[1]);
    std::vector<double> sizes;
    for (int power = -3; power < 8; ++power) {
        for (const int digit : {1, 2, 5}) {
            if (const double size = digit * std::pow(10.0, power); span >= 4 * size && span <= 150 * size) {
                sizes.push_back(size);
            }
        }
    }
    return sizes;
}

/// The values of a column of numbers, if they are few enough to stand for categories.
QStringList fewValuesOf(const Column& column) {
    constexpr std::size_t most = 12;
    std::set<double> values;
    for (Row row = 0; row < column.size() && values.size() <= most; ++row) {
        if (!column.isGapAt(row)) {
            values.insert(column.numbers()[row]);
        }
    }
    auto texts = values | std::views::transform(numberText) | std::ranges::to<QStringList>();
    return values.size() <= most ? texts : QStringList();
}

bool isShown(const Area& area) {
    return std::min(area.originalRecords, area.syntheticRecords) >= leastRecords - 1e-9;
}

} // namespace

MapView::MapView()
    : CompareView(tr("Maps"), {.baseline = false}),
      m_item(addChooser(tr("Item"), "item",
                        tr("The column to compare between the original and the synthetic data."))),
      m_figure(addChooser(tr("Show"), "figure", tr("What the colour of a square stands for."))),
      m_size(addChooser(tr("Squares"), "size",
                        tr("The side of a square. Smaller squares show more detail, and more chance."))),
      m_agreement(makeLabel({})) {
    setExplanation(meaningOf(Measure::Areas));
    m_agreement->setObjectName("agreement");
    m_agreement->setWordWrap(true);
    auto* row = new QHBoxLayout;
    for (GridMap*& map : m_maps) {
        row->addWidget(map = new GridMap, 1);
    }
    body()->addLayout(row, 1);
    body()->addWidget(m_agreement);
}

void MapView::fillControls() {
    const ComparedFiles& files = *choice().files;
    QStringList items = files.columns;
    items.removeIf([&](const QString& name) {
        return files.roles.location.contains(name) || !files.roles.items.contains(name);
    });
    setEntries(m_item, items);
    const std::optional<Coordinates> coordinates = coordinatesOf(files.reported, files.roles.location);
    m_sizes = coordinates ? squareSizes(files.reported, *coordinates) : std::vector<double>();
    auto sizes = m_sizes | std::views::transform(distanceText) | std::ranges::to<QStringList>();
    // Squares should hold some tens of records.
    const int finer = files.reported.rowCount() > 100'000 ? 3 : files.reported.rowCount() > 3000 ? 1 : 0;
    setEntries(m_size, sizes, std::max(0, int(sizes.size()) - 2 - finer));
    for (QComboBox* chooser : {m_item, m_figure, m_size}) {
        chooser->setEnabled(!m_sizes.empty());
    }
}

void MapView::refresh() {
    if (m_sizes.empty() || m_item->count() == 0) {
        return showNothing(
            tr("A map needs an item, and two columns of coordinates in metres or degrees. Mark them as "
               "the location on the Data page, and run again."));
    }
    const ComparedFiles& files = *choice().files;
    const QString item = m_item->currentText();
    const bool isNumeric = files.isNumeric(item);
    QStringList categories =
        isNumeric ? fewValuesOf(files.reported.column(item)) : Categories({&files.reported}, item).labels();
    if (isNumeric) {
        categories.prepend({});
    } else {
        categories.removeLast(); // that of the gaps
    }
    QStringList figures;
    for (const QString& category : std::as_const(categories)) {
        figures.append(category.isEmpty() ? tr("Mean") : tr("Share of %1").arg(category));
    }
    setEntries(m_figure, figures);
    const UtilityOptions options{.areaItem = item,
                                 .areaCategory = categories.value(m_figure->currentIndex()),
                                 .areaMetres = m_sizes[m_size->currentIndex()]};
    compute([options](const Choice& chosen, const Task&) { return compareAreas(*chosen.files, options); },
            [this, metres = options.areaMetres](const Areas& areas) { showAreas(areas, metres); });
}

void MapView::showAreas(const Areas& areas, double metres) {
    const bool isRate = !areas.category.isEmpty();
    const auto text = [isRate](double value) { return isRate ? formatPercent(value) : formatNumber(value); };
    std::array<std::vector<GridMap::Square>, 3> squares;
    std::vector<double> values;
    Mean difference;
    for (const Area& area : areas.areas) {
        const bool shown = isShown(area);
        const QString about =
            !shown ? tr("Fewer than %1 records").arg(leastRecords)
                   : tr("Original: %1, of %2 records\nSynthetic: %3")
                         .arg(text(area.original), formatNumber(area.originalRecords), text(area.synthetic));
        const std::array figures{area.original, area.synthetic, area.synthetic - area.original};
        for (std::size_t map = 0; map < figures.size(); ++map) {
            squares.at(map).push_back({{area.column, area.row}, shown ? figures.at(map) : gap, about});
        }
        if (shown) {
            values.push_back(area.original);
            difference.add(std::abs(figures[2]));
        }
    }
    if (values.empty()) {
        return showNothing(areas.areas.empty()
                               ? areas.reason
                               : tr("No square has %1 records. Choose larger squares.").arg(leastRecords));
    }
    // A few extreme squares would wash out all the others.
    std::ranges::sort(values);
    const std::size_t trimmed = values.size() / 50;
    const GridMap::Key key{values[trimmed], values[values.size() - 1 - trimmed], false, isRate};
    const double reach = key.most > key.least ? (key.most - key.least) / 2 : 2 * difference.value();
    const std::array titles{describe(choice().files->available(Baseline::Imputed)), tr("Synthetic"),
                            tr("Synthetic less original")};
    for (std::size_t map = 0; map < m_maps.size(); ++map) {
        m_maps.at(map)->setTitle(titles.at(map));
        m_maps.at(map)->setSquares(std::move(squares.at(map)), metres,
                                   map < 2 ? key : GridMap::Key{-reach, reach, true, isRate});
    }
    m_agreement->setText(
        tr("Over %1 squares, the figures differ by %2 on average. A dot is a square with fewer than %3 "
           "records. The synthetic files are taken together.")
            .arg(formatCount(values.size()),
                 isRate ? tr("%1 points").arg(formatNumber(100 * difference.value(), 2))
                        : text(difference.value()),
                 QString::number(leastRecords)));
}

} // namespace semblance
