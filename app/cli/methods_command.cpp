#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/engine/engine.h"
#include "core/engine/method_comparison.h"
#include "core/table/unit.h"

#include <ranges>

namespace semblance::cli {
namespace {

void printTable(const Table& table) {
    QStringList lines(qsizetype(table.rowCount()) + 1);
    for (const Column& column : table.columns()) {
        QStringList texts{column.name()};
        for (Row row = 0; row < column.size(); ++row) {
            const bool isFigure = column.isNumber() && std::abs(column.numbers()[row]) < 1000;
            texts.append(isFigure ? withDecimalMark(numberText(roundedTo(column.numbers()[row], 3)))
                         : column.isNumber() ? numberText(std::rint(column.numbers()[row]))
                                             : column.textAt(row));
        }
        const qsizetype width = std::ranges::max(texts, {}, &QString::size).size();
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line] +=
                (column.isNumber() ? texts[line].rightJustified(width) : texts[line].leftJustified(width)) +
                "  ";
        }
    }
    for (const QString& line : std::as_const(lines)) {
        printLine(stdout, line.trimmed());
    }
}

void compareMethods(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const Study study = loadStudy(arguments.positionalArguments().front(), {stop});
    const std::uint64_t seed = seedValue(arguments).value_or(study.plan.seed.value_or(randomSeed()));
    std::vector<Contender> contenders = contendersFor(study, seed);
    if (arguments.isSet("only")) {
        auto known = contenders | std::views::transform(&Contender::key) | std::ranges::to<QStringList>();
        const QStringList wanted = arguments.value("only").split(',');
        for (const QString& key : wanted) {
            if (!known.contains(key)) {
                throw UsageError(
                    Tr::tr("--only takes some of %1, and not \"%2\".").arg(known.join(','), key));
            }
        }
        std::erase_if(contenders, [&](const Contender& each) { return !wanted.contains(each.key); });
    }
    std::vector<MethodScores> scores;
    for (const Contender& contender : contenders) {
        scores.push_back(scoreMethod(study, contender, ProgressBar(stop).task()));
    }
    if (std::ranges::none_of(scores, &QString::isEmpty, &MethodScores::reason)) {
        throw Error(scores.front().reason);
    }
    printTable(scoreTable(scores));
    printLine(stdout, {});
    printTable(combinationTable(scores));
    printLine(stdout, '\n' + Tr::tr("Seed %1. %2").arg(QString::number(seed), describeScores(scores)));
}

} // namespace

Command methodsCommand() {
    return {"methods",
            Tr::tr("Run the methods for mixed data on a plan, and tabulate their utility and risk."),
            "PLAN",
            Tr::tr("The plan, a TOML file."),
            {{"only", Tr::tr("The methods to run, with commas between them."), "NAMES"},
             {"seed", Tr::tr("The seed. Default: the plan's, or else a random one."), "N"}},
            compareMethods};
}

} // namespace semblance::cli
