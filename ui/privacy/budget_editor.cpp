#include "ui/privacy/budget_editor.h"

#include "core/base/wording.h"
#include "core/engine/engine.h"
#include "core/methods/commuting/draw.h"
#include "core/model/plan_file.h"
#include "core/table/unit.h"
#include "ui/compare/compare_view.h"
#include "ui/state/workspace.h"
#include "ui/synthesize/number_field.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include <ranges>

namespace semblance {
namespace {

constexpr double stepsPerUnit = 20;
/// A typical establishment whose neighbours are within this share of it is marked as barely protected.
constexpr double thinProtection = 0.05;

double settingValue(const Plan& plan, const QString& key) {
    return plan.settings.value(findMethod(methodInfos(), plan.method).settings, key).value_or(0);
}

/// Each header is a title and the sentence that explains it.
QGridLayout* makeGrid(const QList<std::pair<QString, QString>>& headers) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    for (int column = 0; column < headers.size(); ++column) {
        QLabel* header = makeLabel(headers[column].first, TextStyle::Muted);
        explain(*header, headers[column].second);
        grid->addWidget(header, 0, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        grid->setColumnStretch(column, column == 1 ? 0 : 1);
    }
    return grid;
}

QString rangeText(const Neighborhood& protection, double size) {
    const auto shown = [&](double value) {
        return size >= 1e4 ? formatCompact(roundedTo(value, 4)) : formatNumber(value, 2);
    };
    return BudgetEditor::tr("%1: %2 to %3")
        .arg(shown(size), shown(protection.lowestNeighbor(size)), shown(protection.highestNeighbor(size)));
}

std::vector<double> sharesOf(const establishment_privacy::Design& design) {
    auto shares = design.queries | std::views::transform(&establishment_privacy::Query::share) |
                  std::ranges::to<std::vector<double>>();
    shares.push_back(design.ownShare);
    return shares;
}

} // namespace

BudgetEditor::BudgetEditor(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent), m_workspace(workspace), m_slider(new QSlider(Qt::Horizontal)),
      m_budget(makeLabel({})), m_promise(new Banner), m_scope(makeParagraph({})), m_problem(new Banner) {
    setObjectName("budgetEditor");
    m_slider->setObjectName("budget");
    m_slider->setAccessibleName(tr("Budget"));
    explain(*m_slider,
            tr("How much the release may tell. A larger budget gives less noise and less protection."));
    m_slider->setPageStep(5);
    m_promise->setObjectName("promise");
    m_problem->setObjectName("budgetProblem");
    m_budget->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 13);
    auto* row = new QHBoxLayout;
    row->addWidget(m_budget);
    row->addWidget(makeLabel(tr("More private"), TextStyle::Muted));
    row->addWidget(m_slider, 1);
    row->addWidget(makeLabel(tr("More exact"), TextStyle::Muted));

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(new PageHeading(tr("Privacy budget")));
    layout->addLayout(row);
    layout->addWidget(m_promise);
    layout->addWidget(m_scope);
    layout->addWidget(m_problem);
    layout->addWidget(m_establishments = makeEstablishmentPart());
    layout->addStretch(1);
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) {
        change(
            tr("the budget"),
            [&](Settings& settings) {
                settings.given[isCommuting() ? "epsilon" : "mu"] = steps / stepsPerUnit;
            },
            true);
    });
    connect(&workspace, &Workspace::studyChanged, this, &BudgetEditor::showBudget);
    connect(&workspace, &Workspace::analysisChanged, this, &BudgetEditor::forecast);
}

QWidget* BudgetEditor::makeEstablishmentPart() {
    const QString range = tr("Its value, and the range of values that an attacker can hardly tell from it.");
    m_itemGrid = makeGrid({{tr("Item"), {}},
                           {tr("Distance"), {}},
                           {tr("A typical establishment"), range},
                           {tr("A large one"), range},
                           {tr("The largest"), range}});
    m_tableGrid =
        makeGrid({{tr("Totals of"), {}},
                  {tr("Budget (%)"), {}},
                  {tr("Totals"), tr("How many totals this grouping has.")},
                  {tr("Typical error"), tr("Half of the totals have a smaller standard error than this.")},
                  {tr("Worst tenth"), tr("A tenth of the totals have a larger standard error than this.")}});
    m_item = new QComboBox;
    m_item->setObjectName("forecastItem");
    m_item->setAccessibleName(tr("Item"));
    explain(*m_item, tr("The item whose errors are forecast below."));
    m_item->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_item, &QComboBox::currentIndexChanged, this, &BudgetEditor::forecast);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("What error to expect in"), TextStyle::Section));
    heading->addWidget(m_item);
    heading->addStretch(1);

    m_errors = new QWidget;
    auto* errors = new QVBoxLayout(m_errors);
    errors->setContentsMargins(0, 8, 0, 0);
    errors->addLayout(heading);
    errors->addLayout(m_tableGrid);
    errors->addWidget(
        makeParagraph(tr("Standard errors, as shares of the totals. These figures come from the confidential "
                         "data: do not publish them.")));
    m_reset = m_problem->addButton(tr("Reset the Shares"));
    m_reset->hide();
    connect(m_reset, &QPushButton::clicked, this, [this] {
        change(tr("the shares"), [](Settings& settings) { settings.numbers.erase("query_weights"); });
    });

    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(makeLabel(tr("Neighbouring values, which are hard to tell apart"), TextStyle::Section));
    layout->addLayout(m_itemGrid);
    layout->addWidget(m_errors);
    return part;
}

void BudgetEditor::resizeGrid(QGridLayout& grid, std::vector<Line>& lines, std::size_t count, bool ofTables) {
    for (; lines.size() > count; lines.pop_back()) {
        delete lines.back().name;
        delete lines.back().field;
        qDeleteAll(lines.back().figures);
    }
    while (lines.size() < count) {
        const std::size_t index = lines.size();
        const int row = int(index) + 1;
        Line& line =
            lines.emplace_back(Line{makeLabel({}), new NumberField(ofTables ? NumberField::Band{1, 95}
                                                                            : NumberField::Band{0.001, 1e9},
                                                                   ofTables ? QString() : tr("needed"))});
        line.field->setObjectName(QString(ofTables ? "share%1" : "distance%1").arg(row));
        explain(*line.field, ofTables ? tr("The share of the budget that these totals get. A larger share "
                                           "makes them more exact, and the others less.")
                                      : tr("How far apart two values may be and still be hard to tell apart. "
                                           "A larger distance protects more, and adds more noise."));
        line.field->setFixedWidth(fontMetrics().horizontalAdvance('0') * 10);
        grid.addWidget(line.name, row, 0);
        grid.addWidget(line.field, row, 1);
        for (int column = 0; column < 3; ++column) {
            QLabel* figure = line.figures.at(column) = makeLabel({});
            figure->setWordWrap(true);
            figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            figure->setObjectName(QString("%1_%2").arg(line.field->objectName()).arg(column + 1));
            grid.addWidget(figure, row, column + 2);
        }
        connect(line.field, &NumberField::valueEntered, this,
                [this, index, ofTables](std::optional<double> value) {
                    if (!ofTables) {
                        setDistance(index, value);
                    } else if (value) {
                        setShare(index, *value);
                    }
                });
        connect(line.field, &NumberField::refused, this, [this, field = line.field](const QString& demand) {
            m_problem->showMessage(Banner::Kind::Warning, tr("%1: %2.").arg(field->accessibleName(), demand));
        });
    }
}

bool BudgetEditor::suits(const Plan& plan) {
    return plan.method == establishment_privacy::methodName || plan.method == commuting::methodName;
}

bool BudgetEditor::isCommuting() const {
    return m_workspace.study().plan.method == commuting::methodName;
}

void BudgetEditor::showEvent(QShowEvent* event) {
    showBudget();
    forecast();
    QScrollArea::showEvent(event);
}

void BudgetEditor::change(const QString& what, const std::function<void(Settings&)>& edit, bool merged) {
    Study study = m_workspace.study();
    edit(study.plan.settings);
    m_workspace.change(tr("Change %1").arg(what), std::move(study), merged ? what : QString());
}

void BudgetEditor::setDistance(std::size_t item, std::optional<double> distance) {
    change(tr("a distance"), [&, name = m_outlook.items[item].name](Settings& settings) {
        if (distance) {
            settings.byColumn["distance"][name] = *distance;
        } else {
            settings.byColumn["distance"].erase(name);
            std::erase_if(settings.byColumn, [](const auto& entry) { return entry.second.empty(); });
        }
    });
}

void BudgetEditor::setShare(std::size_t table, double percent) {
    // The others make room in proportion.
    std::vector<double> shares = sharesOf(m_outlook.design);
    const double factor = (100 - percent) / (1 - shares[table]);
    std::ranges::for_each(shares,
                          [&](double& share) { share = std::max(0.01, Unit(0.01).round(share * factor)); });
    shares[table] = percent;
    change(tr("the shares"), [&](Settings& settings) {
        settings.given["own_share"] = std::max(0.01, Unit(1e-4).round(shares.back() / 100));
        settings.numbers["query_weights"] = {shares.begin(), shares.end() - 1};
    });
}

void BudgetEditor::showBudget() {
    const Plan& plan = m_workspace.study().plan;
    if (!isVisible() || !suits(plan)) {
        return;
    }
    const double budget = settingValue(plan, isCommuting() ? "epsilon" : "mu");
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(1, int(stepsPerUnit * std::max(std::ceil(budget), isCommuting() ? 10.0 : 3.0)));
    m_slider->setValue(int(std::lround(budget * stepsPerUnit)));
    m_slider->setEnabled(!isCommuting() ||
                         commuting::Form(settingValue(plan, "form")) == commuting::Form::Laplace);
    m_budget->setText((isCommuting() ? tr("epsilon = %1") : tr("mu = %1")).arg(formatExact(budget)));
    m_establishments->setVisible(!isCommuting());
    if (!isCommuting()) {
        const Roles& roles = m_workspace.analysis()->roles;
        m_promise->showMessage(Banner::Kind::Note, describe(Guarantee{budget, {Neighborhood()}}));
        m_scope->setText(
            tr("Not protected: %1. A company's establishments are protected one by one, not together.")
                .arg(
                    listInWords(QStringList{tr("that an establishment exists")} + roles.cells + roles.keep)));
    }
}

void BudgetEditor::showCommuting() {
    struct Outlook {
        commuting::Design design;
        double epsilon = 0;
        bool hasTracts = false;
    };
    m_job.start(
        [study = m_workspace.study()](const Task&) {
            using namespace commuting;
            const Design design = readDesign(study.plan);
            const Geography geography(design, study.data.column(design.work));
            return Outlook{design, epsilonOf(readJobs(study.data, design, geography), design),
                           geography.hasTracts()};
        },
        [this](const Outlook& outlook) {
            const commuting::Rates rates(outlook.design, outlook.hasTracts);
            const auto deviation = [](std::uint32_t rate) {
                const double decay = std::exp(-double(rate) / Noise::rateDenominator);
                return formatNumber(std::sqrt(2 * decay) / (1 - decay), 2);
            };
            QStringList sentences{tr("Not protected: the number of jobs by %1.")
                                      .arg(listInWords(outlook.design.publicColumns())),
                                  tr("Each year and each synthetic file spends the budget again, since a "
                                     "worker may keep one home throughout.")};
            if (outlook.design.form == commuting::Form::Classic) {
                sentences << tr("The classic draw adds no noise: its epsilon follows from the largest "
                                "workplace and the least prior count.");
            } else {
                sentences << tr("For each workplace and stratum, the count in each home block gets noise of "
                                "about ±%1 jobs.")
                                 .arg(deviation(rates.block));
                if (outlook.hasTracts) {
                    sentences.back() +=
                        ' ' + tr("The count in each home tract gets about ±%1.").arg(deviation(rates.tract));
                }
            }
            m_problem->clear();
            m_promise->showMessage(Banner::Kind::Note, describe(Guarantee{.epsilon = outlook.epsilon}));
            m_scope->setText(sentences.join("\n\n"));
        },
        {.failed = [this](const QString& message) {
            m_promise->clear();
            m_scope->clear();
            m_problem->showMessage(Banner::Kind::Warning, message);
        }});
}

void BudgetEditor::forecast() {
    const std::shared_ptr<const Analysis> analysis = m_workspace.analysis();
    if (!isVisible() || !suits(analysis->study.plan) || !analysis->problem) {
        return;
    }
    showBudget();
    if (isCommuting()) {
        return showCommuting();
    }
    m_job.start(
        [analysis, item = m_item->currentText()](const Task&) {
            return budgetOutlook(*analysis->problem, item);
        },
        [this](BudgetOutlook outlook) {
            m_outlook = std::move(outlook);
            m_problem->showMessage(Banner::Kind::Warning, m_outlook.error);
            m_reset->setVisible(m_outlook.error.startsWith("query_weights"));
            if (m_workspace.study().plan.method == establishment_privacy::methodName) {
                showItems();
                showTables();
            }
        },
        {.failed = [this](const QString& message) { m_problem->showMessage(Banner::Kind::Error, message); }});
}

void BudgetEditor::showItems() {
    const Plan& plan = m_workspace.study().plan;
    const auto distances = settingOf(plan.settings.byColumn, "distance");
    auto offsets = settingOf(plan.settings.byColumn, "offset");
    resizeGrid(*m_itemGrid, m_itemLines, m_outlook.items.size(), false);
    QStringList names;
    for (const auto& [name, sizes] : m_outlook.items) {
        const Line& line = m_itemLines[names.size()];
        names << name;
        const bool given = distances.contains(name);
        const Neighborhood protection{name, Neighbor(settingValue(plan, "neighbor")),
                                      given ? distances.at(name) : 0,
                                      offsets.try_emplace(name, 1).first->second};
        line.name->setText(name);
        line.field->setAccessibleName(tr("Distance of %1").arg(name));
        line.field->setValue(given ? std::optional(protection.distance) : std::nullopt);
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            line.figures.at(size)->setText(given ? rangeText(protection, sizes.at(size)) : QString());
        }
        if (given && protection.highestNeighbor(sizes[0]) < (1 + thinProtection) * sizes[0]) {
            line.figures[0]->setText(tr("⚠ barely protected, %1").arg(line.figures[0]->text()));
        }
    }
    setEntries(m_item, names);
}

void BudgetEditor::showTables() {
    const establishment_privacy::Design& design = m_outlook.design;
    const std::vector<double> shares = sharesOf(design);
    m_errors->setVisible(!m_outlook.forecasts.empty());
    resizeGrid(*m_tableGrid, m_tableLines, m_outlook.forecasts.size(), true);
    for (std::size_t index = 0; index < m_tableLines.size(); ++index) {
        const Line& line = m_tableLines[index];
        const establishment_privacy::TableForecast& errors = m_outlook.forecasts[index];
        line.name->setText(index == design.queries.size() ? tr("Each establishment")
                           : design.queries[index].columns.isEmpty()
                               ? tr("The whole file")
                               : design.queries[index].columns.join(tr(" by ")));
        line.field->setAccessibleName(tr("Share of the budget for %1").arg(line.name->text()));
        line.field->setValue(Unit(0.1).round(100 * shares[index]));
        line.field->setEnabled(shares.size() > 1);
        line.figures[0]->setText(formatCount(errors.groups));
        line.figures[1]->setText(formatPercent(errors.median));
        line.figures[2]->setText(formatPercent(errors.worstTenth));
    }
}

} // namespace semblance
