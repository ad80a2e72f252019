#include "ui/edits/balance_editor.h"

#include "core/base/parallel.h"
#include "core/model/rule_points.h"
#include "ui/edits/balance_tree.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/scatter_plot.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QGridLayout>
#include <QLabel>

namespace semblance {
namespace {

struct BalancePicture {
    Column sum{{}, std::vector<double>()};
    AxisScale scale;
    PointCloud cloud;
    AxisScale residualScale;
    std::optional<Distribution> residuals;
};

BalancePicture pictureOf(const Problem& problem, const Rule& rule, const BalanceForm& form,
                         const QString& label) {
    const Column& total = problem.data().column(form.total);
    // The residuals leave out the records that add up, which would dwarf the rest.
    const auto [sums, residuals] = balancePoints(problem, rule, form);
    BalancePicture picture{.sum = sums};
    picture.scale = AxisScale::fit({picture.sum, total});
    parallelFor(3, [&](std::size_t part) {
        if (part < 2) {
            (part == 0 ? picture.cloud.x : picture.cloud.y) =
                picture.scale.place((part == 0 ? picture.sum : total).numbers());
            return;
        }
        picture.residualScale = AxisScale::fit({residuals}, AxisScale::Kind::Automatic);
        picture.residuals.emplace(label, Tone::Reported, picture.residualScale, residuals.numbers());
    });
    return picture;
}

} // namespace

BalanceEditor::BalanceEditor(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent),
      m_scatter(named(new ScatterPlot, "balanceScatter", tr("Total against the sum of its parts"))),
      m_residuals(named(new HistogramPlot, "residuals", tr("Residuals"))),
      m_note(makeLabel({}, TextStyle::Muted)) {
    m_note->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    auto* tree = new BalanceTree(session);
    tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tree->setMinimumWidth(tree->minimumSizeHint().width());
    layout->addWidget(tree, 0, 0, 2, 1);
    layout->addWidget(m_scatter, 0, 1);
    layout->addWidget(m_residuals, 1, 1);
    layout->addWidget(m_note, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 3);
    layout->setRowStretch(1, 2);
    for (Plot* plot : std::initializer_list<Plot*>{m_scatter, m_residuals}) {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        policy.setRetainSizeWhenHidden(true);
        plot->setSizePolicy(policy);
        plot->setMinimumSize(plot->minimumSizeHint());
    }
}

void BalanceEditor::highlight(const std::vector<Row>& rows) {
    m_scatter->setHighlight(rows);
}

void BalanceEditor::refresh() {
    const Rule* rule = session().current();
    m_note->setText(
        rule
            ? tr("Drag an item onto a total to add it. Drag one onto a part to break that part down further.")
            : tr("Drag the total into the empty tree, and then each of its parts onto it."));
    if (rule && !session().isCurrent()) {
        return;
    }
    const auto problem = session().problem();
    const auto form = rule ? balanceOf(*rule, session().items()) : std::nullopt;
    const auto index = form ? session().checkedIndex(*rule) : std::nullopt;
    m_scatter->setVisible(index.has_value());
    m_residuals->setVisible(index.has_value());
    if (index == m_shownRule && problem == m_shownProblem.lock()) {
        return;
    }
    if (std::exchange(m_shownRule, index) != index || !index) {
        m_scatter->setData({}, {}, {});
        m_scatter->setLine({});
        m_residuals->setData({}, {});
    }
    m_shownProblem = problem;
    m_scatter->setAxisTitles(tr("Sum of parts"), form ? form->total : tr("Total"));
    m_residuals->setAxisTitles(tr("Total less sum, where they differ"), tr("Share"));
    if (!index) {
        m_picturing.drop();
        return;
    }
    m_picturing.start([problem, rule = *rule, form, label = tr("Residuals")](
                          const Task&) { return pictureOf(*problem, rule, *form, label); },
                      [this, total = problem->data().column(form->total),
                       failing = session().check()->failingRows[*index]](const BalancePicture& picture) {
                          m_scatter->setData(picture.scale, picture.scale,
                                             {{tr("Reported"), Tone::Reported, picture.sum, total, nullptr,
                                               failing, picture.cloud}});
                          m_scatter->setLine(1, tr("Equal"));
                          m_residuals->setData(picture.residualScale, {*picture.residuals});
                      });
}

} // namespace semblance
