#include "core/base/tr.h"
#include "core/engine/report.h"
#include "core/model/run_words.h"

#include <algorithm>

namespace semblance {
namespace {

constexpr std::size_t mostRepairs = 30;

int decimalsOf(const Unit& unit) {
    return static_cast<int>(numberText(unit.size()).section('.', 1).size());
}

void addModels(Document& page, const Output& output) {
    std::vector<QStringList> rows;
    for (const ModelReport& model : output.models) {
        QStringList& row = rows.emplace_back(QStringList{
            model.label.isEmpty() ? Tr::tr("All records") : model.label,
            model.converged ? Tr::tr("Yes") : Tr::tr("No"), figure(double(model.records)),
            figure(double(model.faultyRecords)), figure(model.sweeps), figure(model.components, 1)});
        const bool measured = !model.convergence.empty();
        row.append(measured ? figure(std::ranges::max(model.convergence, {}, &Convergence::rHat).rHat, 2)
                            : QString());
        row.append(
            measured
                ? figure(std::ranges::min(model.convergence, {}, &Convergence::effectiveSize).effectiveSize)
                : QString());
    }
    page.addTable(Tr::tr("Models"), Tr::tr("One for each imputation cell, or pool of cells."),
                  {Tr::tr("Model"), Tr::tr("Converged"), Tr::tr("Records"), Tr::tr("Faulty"),
                   Tr::tr("Sweeps"), Tr::tr("Components"), Tr::tr("Worst R-hat"),
                   Tr::tr("Least effective size")},
                  2, rows);
}

void addRepairs(Document& page, const Output& output, const Problem& problem) {
    std::vector<QStringList> rows;
    for (const Repair& repair :
         std::span(output.repairs).first(std::min(mostRepairs, output.repairs.size()))) {
        const QString& item = output.items[repair.item];
        const int decimals = decimalsOf(problem.items.units.at(problem.items.names.indexOf(item)));
        rows.push_back({problem.recordLabel(repair.row), item, describe(repair.kind),
                        percent(repair.probability, 0), figure(repair.reported, decimals),
                        figure(repair.imputed, decimals), percent(repair.effectOnTotal, 2)});
    }
    page.addTable(Tr::tr("Repairs that move a total most"),
                  Tr::tr("Lock a value in the plan if you know it to be right. repairs.csv lists them all."),
                  {Tr::tr("Record"), Tr::tr("Item"), Tr::tr("Cause"), Tr::tr("Probability"),
                   Tr::tr("Reported"), Tr::tr("Imputed"), Tr::tr("Effect on total")},
                  3, rows);
}

void addCalibration(Document& page, const Output& output) {
    std::vector<QStringList> rows;
    for (const CalibrationReport& entry : output.calibration) {
        const bool tried = entry.status == CalibrationReport::Status::Calibrated ||
                           entry.status == CalibrationReport::Status::Missed;
        rows.push_back({entry.label.isEmpty() ? Tr::tr("All records") : entry.label,
                        entry.published ? Tr::tr("Published totals") : Tr::tr("Own totals"),
                        describe(entry.status), tried ? percent(entry.worstGap, 2) : QString()});
    }
    page.addTable(Tr::tr("Calibration"), {},
                  {Tr::tr("Cell"), Tr::tr("Target"), Tr::tr("Result"), Tr::tr("Largest gap")}, 3, rows);
}

void addRules(Document& page, const RuleSet& rules, const CheckResult& check) {
    std::vector<QStringList> rows;
    for (std::size_t index = 0; index < rules.rules.size(); ++index) {
        const VerdictCounts& counts = check.rules[index];
        if (const Rule& rule = rules.rules[index]; rule.enabled) {
            rows.push_back({rule.name.isEmpty() ? rule.text : rule.name + ": " + rule.text,
                            figure(double(counts.passing)), figure(double(counts.failing)),
                            figure(double(counts.undetermined))});
        }
    }
    page.addTable(Tr::tr("Edits on the reported data"),
                  Tr::tr("Every imputed and synthetic record passes them all."),
                  {Tr::tr("Rule"), Tr::tr("Pass"), Tr::tr("Fail"), Tr::tr("Undetermined")}, 1, rows);
}

} // namespace

QString RunReport::html() const {
    Document page(Tr::tr("Synthesis of %1").arg(m_run.study.dataName));
    page.addText(Tr::tr("Confidential. This page and its folder hold reported values: do not publish them."),
                 Document::Tone::Warning);
    page.append(account());
    return page.html();
}

Document RunReport::account() const {
    const Output& output = m_run.output;
    Document page;
    if (!std::ranges::all_of(output.models, &ModelReport::converged)) {
        page.addText(Tr::tr("Not every model converged: see Models below. A longer run may help."),
                     Document::Tone::Warning);
    }
    page.addTable(
        Tr::tr("The run"), {}, {}, 2,
        {{Tr::tr("Reported records"),
          Tr::tr("%1 (pass: %2, fail: %3, undetermined: %4)")
              .arg(figure(double(m_check.verdicts.size())), figure(double(m_check.records.passing)),
                   figure(double(m_check.records.failing)), figure(double(m_check.records.undetermined)))},
         {Tr::tr("Imputed files"), figure(double(output.imputed.size()))},
         {Tr::tr("Synthetic files"), figure(double(output.synthetic.size()))},
         {Tr::tr("Released columns"), m_problem.releasedColumns().join(", ")},
         {Tr::tr("Largest companies"), output.protectedPercent > 0
                                           ? Tr::tr("Scaled by at least %1%").arg(output.protectedPercent)
                                           : Tr::tr("Not scaled")},
         {Tr::tr("Method"), m_run.study.plan.method},
         {Tr::tr("Seed"), QString::number(m_run.study.plan.seed.value_or(0))},
         {Tr::tr("Made"), Tr::tr("%1 UTC, in %2 s, by Semblance %3")
                              .arg(m_run.started.toUTC().toString("yyyy-MM-dd HH:mm"),
                                   figure(m_run.seconds, 1), m_run.version)}});
    if (!output.notes.isEmpty()) {
        page.add(Document::Heading{Tr::tr("Notes")});
    }
    for (const QString& note : output.notes) {
        page.addText(note);
    }
    std::vector<QStringList> rows;
    for (int item = 0; item < m_problem.items.names.size(); ++item) {
        const Totals& totals = m_totals[item];
        const int decimals = decimalsOf(m_problem.items.units[item]);
        rows.push_back({m_problem.items.names[item], figure(totals.reported, decimals),
                        figure(totals.imputed, decimals), figure(totals.synthetic, decimals),
                        percent(totals.expanded / totals.imputed - 1, 1)});
    }
    page.addTable(Tr::tr("Totals"),
                  m_problem.roles.weight.isEmpty()
                      ? Tr::tr("Means over the files.")
                      : Tr::tr("Means over the files. Reported and imputed totals are weighted."),
                  {Tr::tr("Item"), Tr::tr("Reported"), Tr::tr("Imputed"), Tr::tr("Synthetic"),
                   Tr::tr("Synthetic against imputed")},
                  1, rows);
    addRepairs(page, output, m_problem);
    addModels(page, output);
    addCalibration(page, output);
    addRules(page, m_problem.rules, m_check);
    return page;
}

} // namespace semblance
