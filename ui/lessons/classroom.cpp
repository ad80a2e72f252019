#include "ui/lessons/classroom.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/model/problem.h"

#include <numeric>

namespace semblance {
namespace {

void requireName(const QString& name, const QStringList& known, const QString& complaint) {
    if (!name.isEmpty() && !known.contains(name)) {
        throw Error(complaint.arg(name) + suggestion(name, known));
    }
}

/// Rules are left out: the learner may be the one who adds them.
void requireNames(const Lesson& lesson, const Problem& problem) {
    const QStringList columns = problem.data().names();
    const QString noColumn = Tr::tr("The sample has no column \"%1\".");
    QStringList settings;
    for (const MethodInfo& method : methodInfos()) {
        std::ranges::transform(method.settings, std::back_inserter(settings), &SettingSpec::key);
    }
    for (const auto& [name, figure] : lesson.figures) {
        requireName(figure.item, problem.items.names, Tr::tr("The sample has no numeric item \"%1\"."));
        requireName(figure.setting, settings, Tr::tr("No method has a setting \"%1\"."));
        for (const auto& [column, label] : figure.cell) {
            requireName(column, figure.run > 0 ? problem.releasedColumns() : columns, noColumn);
            if (const Column& labels = problem.data().column(column); !labels.isNumber()) {
                requireName(label, labels.labels(), Tr::tr("The sample has no cell \"%1\"."));
            }
        }
    }
    for (const Step& step : lesson.steps) {
        const Goal goal = step.goal.value_or(Goal());
        QStringList named =
            goal.balance ? parseRules(goal.balance->text()).rules.front().names() : QStringList();
        for (const auto& [role, names] : goal.columns) {
            named += names;
        }
        for (const QString& name : named) {
            requireName(name, columns, noColumn);
        }
    }
}

std::vector<Row> largestFirst(const Column& column) {
    std::vector<Row> rows(column.size());
    std::iota(rows.begin(), rows.end(), Row(0));
    std::ranges::stable_sort(rows, std::greater(),
                             [&](Row row) { return std::fmax(column.numbers()[row], -unlimited); });
    return rows;
}

/// The synthetic file, with the real records that are largest in `item` in place of its own.
Table withLeak(const Table& synthetic, const Table& real, const QString& item, std::size_t count) {
    const std::vector<Row> from = largestFirst(real.column(item));
    const std::vector<Row> to = largestFirst(synthetic.column(item));
    count = std::min({count, from.size(), to.size()});
    Table leaky;
    for (const Column& column : synthetic.columns()) {
        const Column& source = real.column(column.name());
        QStringList texts;
        for (Row row = 0; row < column.size(); ++row) {
            texts.append(column.textAt(row));
        }
        for (std::size_t rank = 0; rank < count; ++rank) {
            texts[to[rank]] = source.textAt(from[rank]);
        }
        std::vector<double> numbers;
        std::ranges::transform(texts, std::back_inserter(numbers),
                               [](const QString& text) { return text.isEmpty() ? gap : text.toDouble(); });
        leaky.set(column.isNumber() ? Column(column.name(), std::move(numbers))
                                    : Column::fromTexts(column.name(), texts));
    }
    return leaky;
}

void prepareRuns(Classroom& room, const Problem& problem, const Task& task) {
    Study seeded = room.study;
    room.seed(seeded);
    const auto sound = std::make_shared<const Run>(execute(seeded, task));
    for (const PreparedRun& prepared : room.lesson.runs) {
        if (prepared.leak == 0) {
            room.runs.push_back(sound);
            continue;
        }
        if (problem.items.names.isEmpty()) {
            throw Error(Tr::tr("A leak takes the largest records, so it needs a numeric item."));
        }
        const Table file = withLeak(sound->output.synthetic.front().table, room.truth,
                                    problem.items.names.front(), prepared.leak);
        room.runs.push_back(std::make_shared<const Run>(Run{.study = room.study,
                                                            .output = {.synthetic = {{.table = file}}},
                                                            .started = sound->started,
                                                            .author = sound->author}));
    }
}

} // namespace

void Classroom::seed(Study& other) const {
    if (holds(other) && !other.plan.seed) {
        other.plan.seed = lesson.seed;
    }
}

Classroom setUp(const Lesson& lesson, const Task& task) {
    const Sample sample = generateSample(lesson.sample, {.records = lesson.records});
    Classroom room{lesson, sample.study, sample.truth};
    room.study.plan = lesson.plan.value_or(sample.study.plan);
    room.study.rules = lesson.rules.value_or(sample.study.rules);
    try {
        const Problem problem = prepare(room.study);
        requireNames(lesson, problem);
        if (!lesson.runs.empty()) {
            prepareRuns(room, problem, task);
        }
    } catch (const Error& error) {
        throw Error(
            Tr::tr("%1 does not fit the sample \"%2\". %3").arg(lesson.path, lesson.sample, error.message()));
    }
    return room;
}

} // namespace semblance
