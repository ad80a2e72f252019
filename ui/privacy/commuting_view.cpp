#include "ui/privacy/commuting_view.h"

#include "core/methods/commuting/comparison.h"
#include "core/model/problem.h"
#include "ui/privacy/block_map.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

#include <array>
#include <numeric>
#include <ranges>

namespace semblance {

using namespace commuting;

struct CommutingView::Files {
    std::shared_ptr<const Run> run;
    std::size_t implicate = 0;
    std::shared_ptr<const Geography> geography;
    Jobs original;
    Jobs synthetic;
};

struct CommutingView::Homes {
    std::vector<bool> worksIn;
    std::array<std::vector<double>, 2> totals;
    std::array<std::vector<double>, 2> distances;
};

CommutingView::CommutingView()
    : CompareView(tr("Commuting"), {.baseline = false, .implicate = true, .scope = false}),
      m_year(addChooser(tr("Year"), "year", tr("The year whose jobs are shown."))),
      m_workLayer(
          addChooser(tr("Jobs in"), "workLayer", tr("The kind of area in which to pick the workplaces."))),
      m_area(new QLineEdit), m_original(new BlockMap), m_synthetic(new BlockMap),
      m_homes(new ResultsTable(tr("Homes"))) {
    m_area->setObjectName("workArea");
    m_area->setAccessibleName(tr("Code of the area"));
    m_area->setPlaceholderText(tr("anywhere"));
    explain(*m_area, tr("The code of the area whose workers are shown. Leave it empty for all of them."));
    m_area->setClearButtonEnabled(true);
    m_area->setFixedWidth(fontMetrics().horizontalAdvance('0') * 20);
    addControl(m_area);
    m_homeLayer = addChooser(tr("Homes by"), "homeLayer", tr("The kind of area by which homes are counted."));
    connect(m_area, &QLineEdit::textEdited, this, &CommutingView::refresh);
    connect(m_workLayer, &QComboBox::activated, this, [this] {
        // The area that was chosen gives way to the one of this layer that holds its first block.
        const std::vector<bool>& marked = m_original->picture().marked;
        if (const auto first = std::ranges::find(marked, true); first != marked.end()) {
            chooseArea(Block(first - marked.begin()));
        }
    });
    m_original->setObjectName("originalMap");
    m_original->setTitle(tr("Original homes"));
    m_synthetic->setObjectName("syntheticMap");
    m_synthetic->setTitle(tr("Synthetic homes"));
    auto* row = new QHBoxLayout;
    for (BlockMap* map : {m_original, m_synthetic}) {
        row->addWidget(map, 4);
        connect(map, &BlockMap::blockChosen, this, &CommutingView::chooseArea);
    }
    m_homes->results().setColumnHelp(tr("Original"), tr("How many of these workers really live there."));
    m_homes->results().setColumnHelp(tr("Synthetic"),
                                     tr("How many of these workers the synthetic file puts there."));
    m_homes->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 40);
    row->addWidget(m_homes, 3);
    body()->addLayout(row);
}

void CommutingView::refresh() {
    if (m_files == nullptr || m_files->run != choice().run || m_files->implicate != choice().implicate) {
        return compute(
            [](const Choice& chosen, const Task&) {
                const Problem problem = prepare(chosen.run->study);
                const Design design = readDesign(problem.study.plan);
                const auto geography =
                    std::make_shared<const Geography>(design, problem.data().column(design.work));
                return std::make_shared<const Files>(Files{chosen.run, chosen.implicate, geography,
                                                           readJobs(problem.data(), design, *geography),
                                                           readJobs(chosen.synthetic(), design, *geography)});
            },
            [this](std::shared_ptr<const Files> files) { takeFiles(std::move(files)); });
    }
    compute(
        [files = m_files, year = m_year->currentText(), workLayer = m_workLayer->currentIndex(),
         area = m_area->text().trimmed(),
         homeLayer = m_homeLayer->currentIndex()](const Choice&, const Task&) {
            const Geography& geography = *files->geography;
            const Column& areas = geography.layers()[workLayer];
            const qsizetype code = areas.labels().indexOf(area);
            Homes homes;
            std::ranges::transform(areas.codes(), std::back_inserter(homes.worksIn), [&](std::int32_t own) {
                return area.isEmpty() || (code >= 0 && own == code);
            });
            for (std::size_t side = 0; side < 2; ++side) {
                const Jobs& jobs = side == 0 ? files->original : files->synthetic;
                Row index = 0;
                while (index + 1 < jobs.years.size() && jobs.yearLabels.columns()[0].textAt(index) != year) {
                    ++index;
                }
                homes.totals.at(side) =
                    homeTotals(jobs.years[index], geography.layers()[homeLayer], homes.worksIn);
                homes.distances.at(side) = commuteDistances(jobs.years[index], geography, homes.worksIn);
            }
            return homes;
        },
        [this](const Homes& homes) { showHomes(homes); });
}

void CommutingView::takeFiles(std::shared_ptr<const Files> files) {
    m_files = std::move(files);
    const Geography& geography = *m_files->geography;
    QStringList years;
    for (Row row = 0; row < m_files->synthetic.yearLabels.rowCount(); ++row) {
        years << m_files->synthetic.yearLabels.columns()[0].textAt(row);
    }
    setEntries(m_year, years, int(years.size()) - 1);
    m_year->setEnabled(years.size() > 1);
    auto layers = geography.layers() | std::views::transform(&Column::name) | std::ranges::to<QStringList>();
    setEntries(m_workLayer, layers, 1);
    setEntries(m_homeLayer, layers);
    m_original->setVisible(geography.hasPlaces());
    m_synthetic->setVisible(geography.hasPlaces());
    setExplanation(geography.hasPlaces() ? tr("Click a map to choose the area.")
                                         : tr("For a map, give the geography columns x and y."));
    const Column& layer = geography.layers()[m_workLayer->currentIndex()];
    if (const Flows areas = aggregate(m_files->synthetic.years.back(), layer);
        !areas.empty() && !layer.labels().contains(m_area->text())) {
        m_area->setText(layer.labels().value(qsizetype(std::ranges::max(areas, {}, &Flow::jobs).work) - 1));
    }
    refresh();
}

void CommutingView::chooseArea(Block block) {
    m_area->setText(m_files->geography->layers()[m_workLayer->currentIndex()].textAt(block));
    refresh();
}

void CommutingView::showHomes(const Homes& homes) {
    const auto& [original, synthetic] = homes.totals;
    const auto layer = std::size_t(m_homeLayer->currentIndex());
    const double most = std::max(std::ranges::max(original), std::ranges::max(synthetic));
    const std::vector<bool> marked = m_area->text().trimmed().isEmpty() ? std::vector<bool>() : homes.worksIn;
    m_original->setPicture({m_files->geography, layer, original, most, marked, Tone::Reported});
    m_synthetic->setPicture({m_files->geography, layer, synthetic, most, marked, Tone::Synthetic});

    const Column& areas = m_files->geography->layers()[layer];
    std::vector<std::int32_t> codes(original.size());
    std::iota(codes.begin(), codes.end(), Column::noLabel);
    std::vector<Row> rows(original.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](Row area) { return homes.totals[0][area] + homes.totals[1][area] == 0; });
    std::ranges::stable_sort(rows, std::greater(), [&](Row area) { return homes.totals[0][area]; });
    m_homes->results().setTable(Table({{tr("Home %1").arg(areas.name()), codes, areas.labels()},
                                       {tr("Original"), original},
                                       {tr("Synthetic"), synthetic}}),
                                rows);
    if (rows.empty()) {
        return setNotice(tr("No jobs are in this %1.").arg(m_workLayer->currentText()));
    }
    QString findings = tr("Of %1 workers, %2 would have to move to another %3 for the two files to agree.")
                           .arg(formatExact(std::reduce(original.begin(), original.end())),
                                formatPercent(divergence(original, synthetic)), areas.name());
    if (const auto& [real, drawn] = homes.distances; !real.empty() && !drawn.empty()) {
        findings += ' ' + tr("The mean commute is %1 in the original and %2 in the synthetic file.")
                              .arg(formatNumber(real.back(), 3), formatNumber(drawn.back(), 3));
    }
    setNotice(findings);
}

} // namespace semblance
