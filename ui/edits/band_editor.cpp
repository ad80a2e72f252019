#include "ui/edits/band_editor.h"

#include "core/edits/bounds_table.h"
#include "core/engine/preview.h"
#include "core/model/rule_probes.h"
#include "ui/edits/band_fields.h"
#include "ui/edits/band_limits.h"
#include "ui/edits/band_plots.h"
#include "ui/edits/cell_chooser.h"
#include "ui/edits/choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace semblance {

BandEditor::BandEditor(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_fields(new BandFields), m_cells(new CellChooser),
      m_live(named(new QCheckBox(tr("Live &preview")), "livePreview")),
      m_note(named(makeLabel({}, TextStyle::Muted), "bandNote")), m_plots(new BandPlots) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRuleRow());
    layout->addWidget(m_plots, 1);
    layout->addLayout(makeViewRow());
    connect(m_plots, &BandPlots::moved, this, &BandEditor::follow);
    connect(m_plots, &BandPlots::changed, this, &BandEditor::commit);
    connect(m_fields, &BandFields::limitsTyped, this, &BandEditor::commit);
    connect(m_fields, &BandFields::itemsChosen, this, &BandEditor::changeItems);
    connect(m_fields, &BandFields::refused, this,
            [&session](const QString& message) { Q_EMIT session.reported(message, true); });
    connect(m_cells, &CellChooser::chosen, this, &BandEditor::refresh);
}

QLayout* BandEditor::makeRuleRow() {
    auto* suggestions = named(new QPushButton(tr("Su&ggest")), "suggestBounds");
    auto* menu = new QMenu(suggestions);
    suggestions->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillSuggestions(*menu); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_fields, 1);
    row->addWidget(suggestions);
    return row;
}

QLayout* BandEditor::makeViewRow() {
    m_live->setChecked(true);
    m_live->setToolTip(tr("After each change of the limits, show a quick synthesis under the new rule"));
    m_note->setWordWrap(true);
    // A note that grew a line would resize the plots under the pointer.
    m_note->setFixedHeight(2 * fontMetrics().lineSpacing());
    connect(m_live, &QCheckBox::toggled, this, [this](bool on) {
        m_wantsPreview = on;
        showPreview();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_cells);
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

void BandEditor::refresh() {
    const auto form = session().current() ? bandOf(*session().current(), session().items()) : std::nullopt;
    if (!form) {
        return;
    }
    m_form = *form;
    if (!session().isChanging()) {
        m_fields->setItems(session().items(), m_form);
    }
    const Study& study = session().study();
    m_cells->setCells(study.data, usesCellBounds(study, m_form) ? boundKeys(study.bounds, study.data)
                                                                : boundsColumns(*session().problem()));
    session().showCell(m_cells->rows());
    m_limits = limitsOf(study, m_form, m_cells->member());
    showPicture();
    showLimits();
    showImplied();
    showPreview();
    showNote();
}

void BandEditor::hideEvent(QHideEvent*) {
    session().showCell(nullptr);
}

BandEditor::Subject BandEditor::subject() const {
    const Rule& rule = *session().current();
    const Study& study = session().study();
    const auto factor = [](const std::optional<Limit>& limit) { return limit ? limit->factor : QString(); };
    QStringList wording{m_form.numerator,
                        m_form.denominator,
                        factor(m_form.lower),
                        factor(m_form.upper),
                        m_form.linear ? "linear" : "ratio",
                        RuleDraft::of(rule).condition};
    if (rule.exemption) {
        const ReporterTypes& types = study.plan.reporters;
        wording << study.plan.columns.reporter << types.births << types.firstQuarterDeaths
                << types.laterDeaths << QString::number(rule.exemption->parts.size());
    }
    return {study.data, m_cells->rows(), wording};
}

void BandEditor::showPicture() {
    if (const Subject next = subject(); std::exchange(m_subject, next) == next) {
        return;
    }
    m_wantsPreview = false;
    m_status.clear();
    m_plots->setPicture(nullptr, m_form);
    m_picturing.start(
        [problem = session().problem(), rule = *session().current(), form = m_form, rows = m_cells->rows(),
         limits = m_limits](const Task&) {
            return std::make_shared<const BandPicture>(*problem, rule, form, rows.get(),
                                                       limits.value_or(Band()));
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

void BandEditor::showLimits() {
    m_fields->setLimits(m_limits);
    const auto index = session().checkedIndex(*session().current());
    static const std::vector<Row> none;
    m_plots->setLimits(m_limits, index ? session().check()->failingRows[*index] : none);
    if (session().isCurrent()) {
        m_counted = m_limits && m_plots->picture() && index;
        m_failingOffset = m_counted ? qint64(m_plots->picture()->outside.of(*m_limits).size()) : 0;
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
                         const Task&) { return impliedLimits(*problem, *index, form, picture->points.rows); },
                     [this, picture = m_plots->picture()](const Band& limits) {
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
    QString note =
        tr("Drag an edge of the band, or type a bound. In a plot, Space picks an edge and the arrow "
           "keys move it.");
    if (!m_status.isEmpty() && (m_wantsPreview || !picture)) {
        note = m_status;
    } else if (picture && picture->points.rows.empty()) {
        note = tr("The rule applies to none of these records.");
    } else if (!m_limits) {
        note = usesCellBounds(session().study(), m_form) && !m_cells->rows()
                   ? tr("The bounds differ by cell. Show one cell to drag its bounds.")
                   : tr("These limits can be changed only as text.");
    } else if (picture && !picture->points.hasOneBand()) {
        note = tr("The band is drawn before prorating. Each record is judged by its own limits.");
    } else if (usesCellBounds(session().study(), m_form)) {
        note = tr("A change holds for this cell, in every rule that uses these bounds.");
    }
    m_note->setText(note);
    m_note->setToolTip(plainToolTip(note));
}

void BandEditor::follow(const Band& limits) {
    m_fields->setLimits(limits);
    if (m_counted && m_plots->picture() && session().current()) {
        Q_EMIT session().failingShifted(qint64(m_plots->picture()->outside.of(limits).size()) -
                                        m_failingOffset);
    }
}

void BandEditor::commit(const Band& limits) {
    if (!m_limits || limits == m_limits || !session().current()) {
        return;
    }
    const Rule& rule = *session().current();
    m_wantsPreview = true;
    session().workspace().change(
        tr("Move the limits of %1").arg(rule.name.isEmpty() ? m_form.defaultName() : rule.name),
        withLimits(session().study(), session().ruleSet(), session().currentIndex(), m_form,
                   m_cells->member(), limits));
}

void BandEditor::changeItems(const BandForm& form) {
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
                std::vector<double> values(std::from_range, picture->points.values.numbers());
                std::erase_if(values, isGap);
                return suggestBand(std::move(values), method);
            },
            [this, picture](const std::optional<Band>& band) {
                if (!band) {
                    Q_EMIT session().reported(tr("It takes five records with a value to suggest bounds."),
                                              true);
                } else if (picture == m_plots->picture() && isVisible()) {
                    commit(*band);
                }
            });
    }
}

} // namespace semblance
