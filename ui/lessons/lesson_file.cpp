#include "ui/lessons/lesson_file.h"

#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/formats/files.h"
#include "core/model/plan_file.h"
#include "core/model/roles.h"
#include "core/model/toml_value.h"
#include "ui/lessons/controls.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

// Resources of a static library must be named, outside any namespace, or the linker drops them.
static void keepLessons() {
    Q_INIT_RESOURCE(lessons);
}

namespace semblance {
namespace {

using Value = TomlValue;
using Kind = Figure::Kind;

/// Enough for any classroom, and few enough for the figures to keep up with the mouse.
constexpr double mostRecords = 20'000;

/// In the order of Figure::Kind, with the keys that each kind needs and those that it may have.
struct FigureSyntax {
    const char* name;
    QStringList needs;
    QStringList takes;
};

const FigureSyntax figureSyntax[] = {
    {"records", {}, {"cell"}},
    {"passing", {}, {"cell"}},
    {"failing", {}, {"cell", "rule"}},
    {"undetermined", {}, {"cell"}},
    {"lower", {"rule"}, {}},
    {"upper", {"rule"}, {}},
    {"setting", {"setting"}, {}},
    {"total", {"item"}, {"cell", "run"}},
    {"largest", {"item"}, {"cell", "run"}},
    {"second", {"item"}, {"cell", "run"}},
    {"rest", {"item"}, {"cell", "run"}},
    {"sum", {"add"}, {"subtract"}},
};

template <class Map>
QStringList keysOf(const Map& map) {
    QStringList keys;
    for (const auto& entry : map) {
        keys.append(entry.first);
    }
    return keys;
}

void require(const Value& table, const QStringList& keys) {
    const QStringList given = keysOf(table.entries());
    for (const QString& key : keys) {
        if (!given.contains(key)) {
            throw table.error(Tr::tr("the key \"%1\" is needed here.").arg(key));
        }
    }
}

/// The lessons that come with the program are translated with it. Any other text stays as it is.
QString wording(const Value& value) {
    return QCoreApplication::translate("Lessons", value.text().toUtf8().constData()).trimmed();
}

const Control* controlNamed(const QString& name, const Value& place) {
    const Control* control = findControl(name);
    if (control == nullptr) {
        auto names = controls() | std::views::transform(&Control::name) | std::ranges::to<QStringList>();
        throw place.error(Tr::tr("the window has no control \"%1\".").arg(name) + suggestion(name, names));
    }
    return control;
}

BalanceForm readBalance(const Value& value) {
    const RuleSet set = parseRules(value.text());
    const std::optional<BalanceForm> form =
        set.rules.size() == 1 ? balanceOf(set.rules.front(), set.rules.front().names()) : std::nullopt;
    if (!form) {
        throw value.mustBe(Tr::tr("a balance, such as \"total == a + b\""));
    }
    return *form;
}

/// `lastLine` is the line of the file on which the text of the plan ends.
Plan readPlan(const Value& value, qsizetype lastLine, const QString& path) {
    const QString text = value.text();
    const QString above(std::max<qsizetype>(0, lastLine - 1 - text.count('\n')), '\n');
    const PlanFile file = parsePlan(above + text, methodInfos(), path);
    if (file != PlanFile{file.plan} || !file.plan.settings.files.empty()) {
        throw value.error(
            Tr::tr("the plan of a lesson cannot name files, locks or a template. A lesson works "
                   "on its fictional sample alone."));
    }
    if (file.plan.seed || !file.plan.secret.isEmpty()) {
        throw value.error(Tr::tr("the plan of a lesson cannot hold a seed or a secret, which would stay with "
                                 "the project. Give the seed at the top of the lesson."));
    }
    return file.plan;
}

/// Reads the parts that refer to each other, once the figures and the runs are known.
class StepReader {
public:
    explicit StepReader(const Lesson& lesson) : m_lesson(lesson) {}

    Step read(const Value& table) const {
        Step step;
        Question question;
        std::optional<Value> answer;
        std::optional<Value> explanation;
        const auto textInto = [this](QString& field) {
            return [this, &field](const Value& value) { field = text(value); };
        };
        table.read({
            {"title", textInto(step.title)},
            {"text", textInto(step.text)},
            {"hint", textInto(step.hint)},
            {"explanation", [&](const Value& value) { explanation.emplace(value); }},
            {"point", [&](const Value& value) { step.point = controlNamed(value.text(), value); }},
            {"done", [&](const Value& value) { step.goal = readGoal(value); }},
            {"question", textInto(question.text)},
            {"choices",
             [&](const Value& value) {
                 for (const Value& choice : value.elements()) {
                     question.choices.append(text(choice));
                 }
             }},
            {"answer", [&](const Value& value) { answer.emplace(value); }},
            {"estimate",
             [&](const Value& value) {
                 question.kind = Question::Kind::Estimate;
                 question.figure = figureName(value.text(), value);
             }},
            {"within", [&](const Value& value) { question.withinPercent = value.between(0, 100, false); }},
        });
        require(table, {"title", "text"});
        if (question.kind == Question::Kind::Estimate && (answer || !question.choices.isEmpty())) {
            throw table.error(Tr::tr("a step that asks for an estimate has no answer and no choices."));
        }
        if (answer || !question.text.isEmpty() || !question.choices.isEmpty() || !question.figure.isEmpty()) {
            require(table, {"question", question.figure.isEmpty() ? "answer" : "estimate"});
            if (!question.choices.isEmpty()) {
                question.rightChoice =
                    qsizetype(answer->between(1, double(question.choices.size()), true)) - 1;
            } else if (answer) {
                question.kind = Question::Kind::Number;
                question.figure = figureName(answer->label(), *answer);
            }
            step.question = question;
        }
        if (explanation) {
            step.explanation = text(
                *explanation, question.figure.isEmpty() ? QStringList() : QStringList{answerName, errorName});
        }
        return step;
    }

    QString figureName(const QString& name, const Value& place) const {
        if (!m_lesson.figures.contains(name)) {
            throw place.error(Tr::tr("there is no figure \"%1\" under [figures].").arg(name) +
                              suggestion(name, keysOf(m_lesson.figures)));
        }
        return name;
    }

private:
    QString text(const Value& value, const QStringList& moreNames = {}) const {
        static const QRegularExpression placeholder(placeholderPattern);
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(value.text())) {
            if (!moreNames.contains(match.captured(1))) {
                figureName(match.captured(1), value);
            }
        }
        return wording(value);
    }

    static std::vector<ControlEntry> readChosen(const Value& table) {
        std::vector<ControlEntry> chosen;
        for (const auto& [name, value] : table.columnEntries()) {
            chosen.push_back({controlNamed(name, value), value.label()});
            if (chosen.back().control->keyRole < 0) {
                throw value.error(Tr::tr("the control \"%1\" has no entries to choose from.").arg(name));
            }
        }
        std::ranges::sort(chosen, {}, &ControlEntry::control);
        return chosen;
    }

    std::map<QString, Band> readRanges(const Value& table) const {
        std::map<QString, Band> ranges;
        for (const auto& [name, value] : table.entries()) {
            const QString demand = Tr::tr("the least and the most, as in [80, 150]");
            const auto end = [&](const Value& each) {
                return each.number([](double) { return true; }, demand);
            };
            const std::vector<Value> ends = value.elements();
            if (ends.size() != 2 || end(ends[0]) > end(ends[1])) {
                throw value.mustBe(demand);
            }
            ranges[figureName(name, value)] = {end(ends[0]), end(ends[1])};
        }
        return ranges;
    }

    Goal readGoal(const Value& table) const {
        Goal goal;
        Value::Readers roles;
        for (const QString& key : keysOf(listRoles) + keysOf(singleRoles)) {
            roles[key] = [&goal, key](const Value& value) { goal.columns[key] = value.labels(); };
        }
        table.read({
            {"shown", [&](const Value& value) { goal.shown = controlNamed(value.text(), value); }},
            {"chosen", [&](const Value& value) { goal.chosen = readChosen(value); }},
            {"between", [&](const Value& value) { goal.between = readRanges(value); }},
            {"balance", [&](const Value& value) { goal.balance = readBalance(value); }},
            {"columns", [&](const Value& value) { value.read(roles); }},
            {"runs", [&](const Value& value) { goal.runs = std::size_t(value.between(1, 100, true)); }},
            {"signed_off", [&](const Value& value) { goal.signedOff = qint64(value.between(1, 100, true)); }},
        });
        return goal;
    }

    const Lesson& m_lesson;
};

Figure readFigure(const Value& table, std::size_t runs) {
    Figure figure;
    auto kinds = figureSyntax | std::views::transform(&FigureSyntax::name) | std::ranges::to<QStringList>();
    table.read({
        {"is", [&](const Value& value) { figure.kind = Kind(value.choice(kinds)); }},
        {"rule", [&](const Value& value) { figure.rule = value.text(); }},
        {"setting", [&](const Value& value) { figure.setting = value.text(); }},
        {"item", [&](const Value& value) { figure.item = value.text(); }},
        {"cell",
         [&](const Value& value) {
             for (const auto& [column, label] : value.columnEntries()) {
                 figure.cell[column] = label.label();
             }
         }},
        {"run",
         [&](const Value& value) {
             figure.run = std::size_t(value.number(
                 [runs](double run) { return run >= 1 && run <= double(runs) && run == std::rint(run); },
                 Tr::tr("the number of one of the lesson's own runs, each under [[run]]")));
         }},
        {"add", [&](const Value& value) { figure.add = value.labels(); }},
        {"subtract", [&](const Value& value) { figure.subtract = value.labels(); }},
    });
    require(table, {"is"});
    const FigureSyntax& syntax = figureSyntax[std::size_t(figure.kind)];
    require(table, syntax.needs);
    for (const QString& key : keysOf(table.entries())) {
        if (key != "is" && !syntax.needs.contains(key) && !syntax.takes.contains(key)) {
            throw table.error(Tr::tr("a figure that is \"%1\" has no \"%2\".").arg(syntax.name, key));
        }
    }
    return figure;
}

void readFigures(const Value& table, Lesson& lesson) {
    for (const auto& [name, value] : table.entries()) {
        if (name == answerName || name == errorName) {
            throw value.error(Tr::tr("the name \"%1\" is kept for what the learner answers.").arg(name));
        }
        lesson.figures[name] = readFigure(value, lesson.runs.size());
    }
    for (const auto& [name, value] : table.entries()) {
        for (const QString& term : lesson.figures[name].add + lesson.figures[name].subtract) {
            if (lesson.figures[StepReader(lesson).figureName(term, value)].kind == Kind::Sum) {
                throw value.error(Tr::tr("\"%1\" is a sum, and so cannot be part of one.").arg(term));
            }
        }
    }
}

PreparedRun readRun(const Value& table) {
    PreparedRun run;
    table.read({
        {"title", [&](const Value& value) { run.title = wording(value); }},
        {"leak", [&](const Value& value) { run.leak = std::size_t(value.between(1, mostRecords, true)); }},
    });
    return run;
}

} // namespace

QStringList builtInLessons() {
    keepLessons();
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        paths.append(file.filePath());
    }
    return paths;
}

Lesson parseLesson(const QString& text, const QString& path) {
    const toml::table root = Value::parse(text, path);
    Lesson lesson{.path = path};
    auto sampleNames = samples() | std::views::transform(&SampleInfo::name) | std::ranges::to<QStringList>();
    std::optional<Value> figures;
    std::vector<Value> steps;
    const Value top(root, {}, path);
    top.read({
        {"title", [&](const Value& value) { lesson.title = wording(value); }},
        {"summary", [&](const Value& value) { lesson.summary = wording(value); }},
        {"sample", [&](const Value& value) { lesson.sample = sampleNames[value.choice(sampleNames)]; }},
        {"records",
         [&](const Value& value) { lesson.records = std::size_t(value.between(100, mostRecords, true)); }},
        {"seed", [&](const Value& value) { lesson.seed = std::uint64_t(value.between(0, 1e9, true)); }},
        {"start", [&](const Value& value) { lesson.start = controlNamed(value.text(), value); }},
        {"rules", [&](const Value& value) { lesson.rules = value.text(); }},
        {"plan",
         [&](const Value& value) {
             lesson.plan = readPlan(value, root.get("plan")->source().end.line, path);
         }},
        {"run",
         [&](const Value& value) {
             std::ranges::transform(value.elements(), std::back_inserter(lesson.runs), readRun);
         }},
        {"figures", [&](const Value& value) { figures.emplace(value); }},
        {"step", [&](const Value& value) { steps = value.elements(); }},
    });
    require(top, {"title", "sample"});
    if (steps.empty()) {
        throw top.error(Tr::tr("a lesson needs at least one [[step]]."));
    }
    if (figures) {
        readFigures(*figures, lesson);
    }
    for (const Value& step : steps) {
        lesson.steps.push_back(StepReader(lesson).read(step));
    }
    return lesson;
}

Lesson readLesson(const QString& path) {
    return parseLesson(readTextFile(path), path);
}

} // namespace semblance
