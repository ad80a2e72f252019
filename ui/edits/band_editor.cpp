#include "ui/edits/band_editor.h"

#include "core/edits/bounds_table.h"
#include "core/edits/implied.h"
#include "core/engine/preview.h"
#include "ui/edits/band_plots.h"
#include "ui/edits/choices.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace semblance {
namespace {

struct Side {
    std::optional<Limit> BandForm::* limit;
    double Limits::* value;
};
constexpr std::array sides{Side{&BandForm::lower, &Limits::lower}, Side{&BandForm::upper, &Limits::upper}};

/// The loosest limits that the other rules imply for any of the rows; none if their rules differ in many
/// ways.
Limits impliedFor(const Problem& problem, int rule, const BandForm& form, const std::vector<Row>& rows) {
    constexpr std::size_t mostSystems = 100;
    std::vector<bool> used(problem.edits.systems.size());
    std::ranges::for_each(rows, [&](Row row) { used[problem.edits.systemOf[row]] = true; });
    const auto item = [&](const QString& name) {
        return static_cast<int>(problem.items.names.indexOf(name));
    };
    Limits loosest{unlimited, -unlimited};
    for (std::size_t system = 0, count = 0; system < used.size(); ++system) {
        if (used[system] && ++count > mostSystems) {
            return {};
        }
        const auto below = form.isRatio() ? std::optional(item(form.denominator)) : std::nullopt;
        if (const auto band =
                used[system] ? impliedBand(problem.edits.systems[system], rule, item(form.numerator), below)
                             : std::nullopt) {
            loosest = {std::min(loosest.lower, band->lower), std::max(loosest.upper, band->upper)};
        }
    }
    // That a ratio of amounts is not negative is no news.
    loosest.lower = form.isRatio() && loosest.lower == 0 ? -unlimited : loosest.lower;
    return loosest.lower <= loosest.upper ? loosest : Limits();
}

} // namespace

BandEditor::BandEditor(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_numerator(makeChoice("numerator", tr("Item or numerator"))),
      m_slash(makeLabel("/")), m_denominator(makeChoice("denominator", tr("Denominator"))),
      m_lower(named(new QLineEdit, "lowerBound", tr("Lower bound"))),
      m_upper(named(new QLineEdit, "upperBound", tr("Upper bound"))), m_cellLabel(new QLabel(tr("S&how"))),
      m_cell(makeChoice("shownCell", tr("Cell to show"), 18)),
      m_live(named(new QCheckBox(tr("Live &preview")), "livePreview")),
      m_note(named(makeLabel({}, TextStyle::Muted), "bandNote")), m_plots(new BandPlots) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRuleRow());
    layout->addWidget(m_plots, 1);
    layout->addLayout(makeViewRow());
    connect(m_plots, &BandPlots::moved, this, &BandEditor::follow);
    connect(m_plots, &BandPlots::changed, this, &BandEditor::commit);
}

QLayout* BandEditor::makeRuleRow() {
    auto* suggestions = named(new QPushButton(tr("Su&ggest")), "suggestBounds");
    auto* menu = new QMenu(suggestions);
    suggestions->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillSuggestions(*menu); });
    for (QLineEdit* field : {m_lower, m_upper}) {
        field->setAlignment(Qt::AlignRight);
        field->setFixedWidth(fontMetrics().horizontalAdvance("0") * 12);
        connect(field, &QLineEdit::editingFinished, this, &BandEditor::commitTyped);
    }
    for (QComboBox* box : {m_numerator, m_denominator}) {
        connect(box, &QComboBox::activated, this, &BandEditor::changeItems);
    }
    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_lower, makeLabel("≤"), m_numerator, m_slash, m_denominator,
                                         makeLabel("≤"), m_upper, suggestions}) {
        row->addWidget(widget);
    }
    row->addStretch();
    return row;
}

QLayout* BandEditor::makeViewRow() {
    m_cellLabel->setBuddy(m_cell);
    m_live->setChecked(true);
    m_live->setToolTip(tr("After each change of the limits, show a quick synthesis under the new rule"));
    m_note->setWordWrap(true);
    // A note that grew a line would resize the plots under the pointer.
    m_note->setFixedHeight(2 * fontMetrics().lineSpacing());
    connect(m_cell, &QComboBox::activated, this, &BandEditor::refresh);
    connect(m_live, &QCheckBox::toggled, this, [this](bool on) {
        m_wantsPreview = on;
        showPreview();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_cellLabel);
    row->addWidget(m_cell);
    row->addWidget(m_live);
    row->addWidget(m_note, 1);
    return row;
}

void BandEditor::fillSuggestions(QMenu& menu) {
    menu.clear();
    const bool hasCells = session().problem() && !boundsColumns(*session().problem()).isEmpty();
    for (const bool byCell : {false, true}) {
        if (byCell ? hasCells : m_limits.has_value()) {
            menu.addSection(byCell ? tr("For each cell") : tr("For the records shown"));
            for (const auto& [method, title] : boundsMethods()) {
                menu.addAction(byCell ? tr("%1, by cell").arg(title) : title, this,
                               [this, chosen = method, byCell] { suggest(chosen, byCell); });
            }
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("These limits can be changed only as text"))->setEnabled(false);
    }
}

void BandEditor::highlight(const std::vector<Row>& rows) {
    m_plots->highlight(rows);
}

bool BandEditor::isByCell(const std::optional<Limit>& limit) const {
    const Study& study = session().study();
    return limit && !study.data.find(limit->name) && study.bounds.find(limit->name);
}

void BandEditor::refresh() {
    const auto form = session().current() ? bandOf(*session().current(), session().items()) : std::nullopt;
    if (!form) {
        return;
    }
    m_form = *form;
    if (!session().isChanging()) {
        setChoices(*m_numerator, session().items(), m_form.numerator);
        setChoices(*m_denominator, session().items(), m_form.denominator);
    }
    m_slash->setVisible(m_form.isRatio());
    m_denominator->setVisible(m_form.isRatio());
    showCells();
    m_limits = storedLimits();
    showPicture();
    showLimits();
    showImplied();
    showPreview();
    showNote();
}

void BandEditor::showCells() {
    const Study& study = session().study();
    const QStringList columns =
        usesCellBounds() ? boundKeys(study.bounds, study.data) : boundsColumns(*session().problem());
    m_cellLabel->setVisible(!columns.isEmpty());
    m_cell->setVisible(!columns.isEmpty());
    if (columns == m_cellColumns && study.data == m_data) {
        return;
    }
    m_cellColumns = columns;
    m_data = study.data;
    m_cells.reset();
    m_subject.clear();
    m_cell->clear();
    m_grouping.drop();
    if (columns.isEmpty()) {
        return;
    }
    m_grouping.start([data = m_data, columns](
                         const Task&) { return std::make_shared<const Grouping>(groupBy(data, columns)); },
                     [this](std::shared_ptr<const Grouping> cells) {
                         m_cells = std::move(cells);
                         QStringList labels{tr("All cells")};
                         for (const std::vector<Row>& rows : m_cells->rows) {
                             labels.append(groupLabel(m_data, m_cellColumns, rows.front()));
                         }
                         m_cell->addItems(labels);
                         refresh();
                     });
}

std::shared_ptr<const std::vector<Row>> BandEditor::cellRows() const {
    const int cell = m_cell->currentIndex() - 1;
    return m_cells && cell >= 0 ? std::shared_ptr<const std::vector<Row>>(m_cells, &m_cells->rows[cell])
                                : nullptr;
}

std::optional<Limits> BandEditor::storedLimits() const {
    Limits limits;
    const auto rows = cellRows();
    Table bounds;
    if (usesCellBounds() && rows && !failureOf([&] {
                                         bounds = boundsOf(session().study().bounds, m_data,
                                                           std::span(*rows).first(1));
                                     }).isEmpty()) {
        return {};
    }
    for (const Side& side : sides) {
        const std::optional<Limit>& limit = m_form.*side.limit;
        const Column* bound = isByCell(limit) ? bounds.find(limit->name) : nullptr;
        if (limit && !limit->number && !bound) {
            return {};
        }
        if (limit && !(bound && bound->isGapAt(0))) {
            limits.*side.value = bound ? bound->numbers()[0] : *limit->number;
        }
    }
    return limits;
}

void BandEditor::showPicture() {
    const Rule rule = *session().current();
    const Roles& roles = session().study().plan.columns;
    const ReporterTypes& types = session().study().plan.reporters;
    const QString exempt =
        roles.reporter + (types.births + types.firstQuarterDeaths + types.laterDeaths).join('\n');
    const auto factor = [](const std::optional<Limit>& limit) { return limit ? limit->factor : QString(); };
    const QStringList subject{m_form.numerator,
                              m_form.denominator,
                              factor(m_form.lower),
                              factor(m_form.upper),
                              m_form.linear ? "linear" : "ratio",
                              RuleDraft::of(rule).condition,
                              rule.exemption ? exempt + QString::number(rule.exemption->parts.size())
                                             : QString(),
                              cellRows() ? m_cell->currentText() : QString()};
    if (std::exchange(m_subject, subject) == subject) {
        return;
    }
    m_wantsPreview = false;
    m_status.clear();
    m_plots->setPicture(nullptr, m_form);
    m_picturing.start(
        [problem = session().problem(), rule, form = m_form, rows = cellRows(),
         limits = m_limits](const Task&) {
            return std::make_shared<const BandPicture>(*problem, rule, form, rows.get(),
                                                       limits.value_or(Limits()));
        },
        [this](std::shared_ptr<const BandPicture> picture) {
            m_plots->setPicture(std::move(picture), m_form);
            m_impliedFor.reset();
            m_previewed.reset();
            refresh();
        },
        {.failed = [this](const QString& message) {
            m_status = message;
            showNote();
        }});
}

void BandEditor::showFields(const std::optional<Limits>& limits) {
    for (const auto& [field, side] : {std::pair(m_lower, sides[0]), std::pair(m_upper, sides[1])}) {
        const double value = limits ? *limits.*side.value : unlimited;
        field->setEnabled(limits.has_value());
        field->setPlaceholderText(limits ? tr("none") : tr("varies"));
        if (!field->isModified()) {
            field->setText(std::isinf(value) ? QString() : formatExact(value));
        }
    }
}

void BandEditor::showLimits() {
    showFields(m_limits);
    const auto index = session().checkedIndex(*session().current());
    static const std::vector<Row> none;
    m_plots->setLimits(m_limits, index ? session().check()->failingRows[*index] : none);
    if (session().isCurrent()) {
        m_counted = m_limits && m_plots->picture() && index;
        m_failingOffset = m_counted ? std::ssize(m_plots->picture()->points.outside(*m_limits)) : 0;
    } else if (m_limits) {
        follow(*m_limits);
    }
}

void BandEditor::showImplied() {
    const auto problem = session().problem();
    const auto index = session().checkedIndex(*session().current());
    // A limit that is implied for the item or ratio says nothing about it once it has been prorated.
    if (!m_plots->picture() || !index || m_impliedFor.lock() == problem || !commonFactor(m_form).isEmpty()) {
        return;
    }
    m_impliedFor = problem;
    m_implying.start([problem, index, form = m_form, picture = m_plots->picture()](
                         const Task&) { return impliedFor(*problem, *index, form, picture->points.rows); },
                     [this, picture = m_plots->picture()](const Limits& limits) {
                         if (picture == m_plots->picture()) {
                             m_plots->setImplied(limits);
                         }
                     });
}

void BandEditor::showPreview() {
    const auto picture = m_plots->picture();
    if (!m_wantsPreview || !m_live->isChecked() || !picture || picture->points.rows.empty() ||
        !session().current()) {
        m_previewing.drop();
        m_previewed.reset();
        m_plots->setPreview(nullptr);
        return;
    }
    if (std::exchange(m_previewed, session().study()) == session().study()) {
        return;
    }
    m_plots->setPreview(nullptr);
    m_status = tr("Synthesizing a preview…");
    const auto end = [this](std::shared_ptr<const BandPoints> points, const QString& status) {
        m_plots->setPreview(std::move(points));
        m_status = status;
        showNote();
    };
    m_previewing.start(
        [study = session().study(), problem = session().problem(), rule = *session().current(), form = m_form,
         picture](const Task& task) {
            return std::make_shared<const BandPoints>(
                *problem, rule, form, previewSynthesis(study, picture->points.rows, task), nullptr);
        },
        [end](std::shared_ptr<const BandPoints> points) { end(std::move(points), {}); },
        {.failed = [end](const QString& message) {
            end(nullptr, tr("No preview. %1").arg(message.section('\n', 0, 0)));
        }});
}

void BandEditor::showNote() {
    const auto picture = m_plots->picture();
    QString note = tr("Drag an edge of the band, or type a bound.");
    if (!m_status.isEmpty() && (m_wantsPreview || !picture)) {
        note = m_status;
    } else if (picture && picture->points.rows.empty()) {
        note = tr("The rule applies to none of these records.");
    } else if (!m_limits) {
        note = usesCellBounds() && !cellRows()
                   ? tr("The bounds differ by cell. Show one cell to drag its bounds.")
                   : tr("These limits can be changed only as text.");
    } else if (picture && !picture->points.hasOneBand()) {
        note = tr("The band is drawn before prorating. Each record is judged by its own limits.");
    } else if (usesCellBounds()) {
        note = tr("A change holds for this cell, in every rule that uses these bounds.");
    }
    m_note->setText(note);
    m_note->setToolTip(plainToolTip(note));
}

void BandEditor::follow(const Limits& limits) {
    showFields(limits);
    if (m_counted && m_plots->picture() && session().current()) {
        Q_EMIT session().failingShifted(std::ssize(m_plots->picture()->points.outside(limits)) -
                                        m_failingOffset);
    }
}

void BandEditor::commit(const Limits& limits) {
    if (!m_limits || limits == m_limits || !session().current()) {
        return;
    }
    Study next = session().study();
    BandForm form = m_form;
    for (const Side& side : sides) {
        std::optional<Limit>& limit = form.*side.limit;
        const double value = limits.*side.value;
        if (value == *m_limits.*side.value) {
            continue;
        }
        if (isByCell(limit)) {
            next.bounds =
                withBound(next.bounds, m_data.select(m_cellColumns).take(std::span(*cellRows()).first(1)),
                          {limit->name, std::vector{std::isinf(value) ? gap : value}});
        } else if (std::isinf(value)) {
            limit.reset();
        } else {
            limit = Limit{value,
                          {},
                          limit && limit->number != 0.0 ? limit->factor : commonFactor(m_form),
                          limit && limit->strict};
        }
    }
    const Rule& rule = *session().current();
    if (form != m_form) {
        RuleDraft draft = RuleDraft::of(rule);
        draft.body = form.text();
        next = withChangedRule(next, session().ruleSet(), session().currentIndex(), draft);
    }
    m_wantsPreview = true;
    session().workspace().change(
        tr("Move the limits of %1").arg(rule.name.isEmpty() ? form.defaultName() : rule.name), next);
}

void BandEditor::commitTyped() {
    if (!m_limits) {
        return;
    }
    Limits limits = *m_limits;
    for (const auto& [field, side] : {std::pair(m_lower, sides[0]), std::pair(m_upper, sides[1])}) {
        if (!field->isModified()) {
            continue;
        }
        field->setModified(false);
        const QString text = field->text().trimmed();
        if (const auto value = text.isEmpty() ? Limits().*side.value : parseNumber(text)) {
            limits.*side.value = *value;
        } else {
            Q_EMIT session().reported(tr("“%1” is not a number, so the bound stays as it was.").arg(text),
                                      true);
        }
    }
    commit(limits);
    showFields(m_limits);
}

void BandEditor::changeItems() {
    BandForm form{m_numerator->currentText(), m_form.isRatio() ? m_denominator->currentText() : QString()};
    if (form.numerator == form.denominator) {
        form = {m_form.denominator, m_form.numerator};
    }
    if (form.defaultName() != m_form.defaultName() || session().isChanging()) {
        session().changeInBackground(
            tr("Choose the items of a rule"),
            [form, index = session().currentIndex()](const Study& study, const Task&, QStringList&) {
                return withSuggestedRule(study, form, index);
            });
    }
}

void BandEditor::suggest(BoundsMethod method, bool byCell) {
    if (byCell) {
        session().changeInBackground(tr("Suggest bounds for each cell"),
                                     [problem = session().problem(), rule = *session().current(),
                                      form = m_form, method](const Study& study, const Task&, QStringList&) {
                                         return withBoundsByCell(study, rule, form, boundsColumns(*problem),
                                                                 rowsUnder(rule, *problem, study.data),
                                                                 method);
                                     });
    } else if (const auto picture = m_plots->picture()) {
        m_suggesting.start(
            [picture, method](const Task&) {
                std::vector<double> values = picture->points.values;
                std::erase_if(values, isGap);
                return suggestBand(std::move(values), method);
            },
            [this, picture](const std::optional<Band>& band) {
                if (!band) {
                    Q_EMIT session().reported(tr("It takes five records with a value to suggest bounds."),
                                              true);
                } else if (picture == m_plots->picture() && isVisible()) {
                    commit({band->lower, band->upper});
                }
            });
    }
}

} // namespace semblance
