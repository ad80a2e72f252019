#include "core/release/review_report.h"

#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/engine/amounts.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "core/engine/run_folder.h"
#include "core/release/exhibits.h"
#include "core/risk/risk_json.h"
#include "core/utility/utility_json.h"

namespace semblance {
namespace {

using Tone = Document::Tone;

constexpr std::size_t rowsOfFailed = 12;
constexpr std::size_t rowsOfPassed = 5;

void addFindings(Document& page, const Run& run, const Review& review, const Judgement& judgement) {
    std::vector<Finding> findings = judgement.findings;
    std::ranges::stable_partition(findings,
                                  [](const Finding& each) { return each.ruling.outcome == Outcome::Fail; });
    std::vector<QStringList> rows;
    Document::Chart chart{{Tr::tr("An independent sample"), Tr::tr("These files"), Tr::tr("Limit")}};
    for (const auto& [key, title, ruling, purpose] : findings) {
        const QString outcome = describe(ruling.outcome).replace(' ', QChar::Nbsp);
        rows.push_back(
            {QString(title).replace(' ', QChar::Nbsp),
             ruling.outcome == Outcome::Fail ? QString(u'✕') + QChar(QChar::Nbsp) + outcome : outcome,
             ruling.reason});
        if (!isGap(ruling.observed)) {
            chart.shares.push_back({title, ruling.chance, ruling.observed, ruling.limit});
        }
    }
    page.addTable(Tr::tr("Rules"),
                  Tr::tr("Judged by: %1.").arg(review.policy.title()) + ' ' +
                      (run.output.privacy ? describe(*run.output.privacy) : noGuarantee()),
                  {Tr::tr("Rule"), Tr::tr("Result"), Tr::tr("Why")}, 3, rows);
    if (!chart.shares.empty()) {
        page.add(Document::Heading{Tr::tr("Matches against chance")});
        page.add(chart);
    }
}

void addGrid(Document& page, const Table& table, const QStringList& percentColumns, std::size_t mostRows) {
    Document::Grid grid{table.names(),
                        int(std::ranges::count(table.columns(), ColumnType::Text, &Column::type))};
    for (Row row = 0; row < std::min(mostRows, table.rowCount()); ++row) {
        QStringList& cells = grid.rows.emplace_back();
        for (const Column& column : table.columns()) {
            cells << (!column.isNumber()                       ? column.textAt(row)
                      : percentColumns.contains(column.name()) ? percent(column.numbers()[row])
                                                               : roundedFigure(column.numbers()[row]));
        }
    }
    page.add(grid);
}

void addExhibits(Document& page, const Assessment& assessment, const Judgement& judgement) {
    const auto failed = [&judgement](const Exhibit& exhibit) {
        const Outcome outcome =
            std::ranges::find(judgement.findings, exhibit.rule, &Finding::key)->ruling.outcome;
        return outcome == Outcome::Fail || outcome == Outcome::Overridden;
    };
    std::vector<Exhibit> exhibits = exhibitsOf(assessment);
    std::erase_if(exhibits, [](const Exhibit& exhibit) { return exhibit.table.rowCount() == 0; });
    std::ranges::stable_partition(exhibits, failed);
    bool recordsShown = false;
    for (const Exhibit& exhibit : exhibits) {
        page.add(Document::Heading{exhibit.cases.empty() ? exhibit.title
                                                         : Tr::tr("%1: the worst cases").arg(exhibit.title)});
        page.addText(exhibit.meaning, Tone::Muted);
        addGrid(page, exhibit.table, exhibit.percentColumns,
                failed(exhibit) || exhibit.cases.empty() ? rowsOfFailed : rowsOfPassed);
        if (failed(exhibit) && !exhibit.cases.empty()) {
            const Exhibit::Case& worst = exhibit.cases.front();
            page.addText(Tr::tr("The first case. %1").arg(worst.lesson));
            if (worst.synthetic && !std::exchange(recordsShown, true)) {
                addGrid(page, recordsBehind(assessment, worst), {}, 2 * rowsOfFailed);
            }
        }
    }
}

void addRecord(Document& page, const Assessment& assessment, const Review& review,
               const Judgement& judgement) {
    Plan plan = assessment.run.study.plan;
    plan.secret.clear();
    plan.import = {};
    if (!isOwnRun(assessment.run)) {
        plan.seed.reset();
        plan.method.clear();
        plan.settings = {};
    }
    page.add(Document::Heading{Tr::tr("Plan")});
    const QString text = planText(plan).trimmed();
    page.addText(text.isEmpty() ? Tr::tr("All defaults.") : text, Tone::Code);
    page.add(Document::Heading{Tr::tr("Policy")});
    page.addText(formatPolicy(review.policy).trimmed(), Tone::Code);
    std::vector<QStringList> rows{{Tr::tr("Measured by"), Tr::tr("Semblance %1").arg(version())},
                                  {Tr::tr("Author"), assessment.run.author},
                                  {Tr::tr("SHA-256"), assessment.digest}};
    for (const Override& each : review.overrides) {
        const QString entry = Tr::tr("%1, by %2: %3").arg(each.rule, describe(each.signature), each.reason);
        rows.push_back({each.signature.digest == assessment.digest ? Tr::tr("Override", "noun")
                                                                   : Tr::tr("Void override"),
                        entry});
    }
    rows.push_back({Tr::tr("Sign-off"), judgement.findings.back().ruling.reason});
    page.addTable(Tr::tr("Record of the review"), {}, {}, 2, rows);
}

} // namespace

Document reviewReport(const Assessment& assessment, const Utility& utility, const Review& review,
                      const Judgement& judgement) {
    const Run& run = assessment.run;
    Document page(Tr::tr("Disclosure review of %1").arg(run.study.dataName));
    page.addText(judgement.verdict(), judgement.allowsRelease() ? Tone::Good : Tone::Bad);
    page.addText(Tr::tr("Confidential. This report holds reported values: do not publish it."),
                 Tone::Warning);
    page.addText((isOwnRun(run) ? Tr::tr("Synthetic files: %1, made by Semblance with %2.")
                                      .arg(run.output.synthetic.size())
                                      .arg(run.study.plan.method)
                                : Tr::tr("Synthetic files: %1, made or changed by another program.")
                                      .arg(run.output.synthetic.size())) +
                 ' ' +
                 Tr::tr("Original records: %1. Columns to be released: %2.")
                     .arg(figure(double(run.study.data.rowCount())), assessment.files.columns.join(", ")));
    addFindings(page, run, review, judgement);
    if (!review.notes.trimmed().isEmpty()) {
        page.add(Document::Heading{Tr::tr("The reviewer's notes")});
        for (const QString& paragraph : review.notes.split('\n', Qt::SkipEmptyParts)) {
            page.addText(paragraph);
        }
    }
    addExhibits(page, assessment, judgement);
    page.append(utilityReport(withoutSpecialCodes(assessment.files, run.study), utility));
    if (isOwnRun(run)) {
        page.append(RunReport(run).account());
    }
    addRecord(page, assessment, review, judgement);
    return page;
}

QJsonObject measuresJson(const Assessment& assessment, const Utility& utility, const Judgement& judgement) {
    QJsonObject json = utilityJson(utility);
    const QJsonObject risk = assessment.run.output.privacy ? QJsonObject() : riskJson(assessment.risk);
    for (auto entry = risk.begin(); entry != risk.end(); ++entry) {
        json[entry.key()] = entry.value();
    }
    json["verdict"] = judgementJson(judgement);
    return json;
}

QString noGuarantee() {
    return Tr::tr("These rules look for known kinds of disclosure. None of them is a formal guarantee.");
}

} // namespace semblance
