#include "core/methods/geomask/geomask.h"

#include "core/base/tr.h"
#include "core/methods/mixed/column_kinds.h"
#include "core/methods/mixed/settings.h"
#include "core/methods/mixed/source.h"
#include "core/table/coordinates.h"

#include <numbers>
#include <numeric>

namespace semblance::geomask {
namespace {

constexpr int mostDraws = 200;

std::vector<SettingSpec> settingSpecs() {
    using Type = SettingSpec::Type;
    SettingSpec files = mixed::synthesesSpec();
    files.help = Tr::tr("How many masked files to draw. Several can be averaged to find the true locations.");
    files.defaultValue = 1;
    return {files,
            {.key = "inner",
             .label = Tr::tr("Least move (m)"),
             .help = Tr::tr("The inner radius of the ring, in metres."),
             .type = Type::Real,
             .defaultValue = 100,
             .most = 1e6},
            {.key = "outer",
             .label = Tr::tr("Largest move (m)"),
             .help = Tr::tr("The outer radius of the ring, in metres."),
             .type = Type::Real,
             .defaultValue = 500,
             .most = 1e6},
            {.key = "coordinates",
             .label = Tr::tr("Coordinates"),
             .help = Tr::tr("The unit of the location columns. By default their names and values decide."),
             .type = Type::Choice,
             .choices = {{"metres", Tr::tr("Metres")}, {"degrees", Tr::tr("Degrees")}}},
            mixed::faultySpec()};
}

class Mask {
public:
    explicit Mask(const Problem& problem)
        : m_problem(problem),
          m_inner(mixed::settingValue(problem.study.plan.settings, settingSpecs(), "inner")),
          m_outer(mixed::settingValue(problem.study.plan.settings, settingSpecs(), "outer")) {
        const std::optional<Coordinates> found = coordinatesOf(problem.data(), problem.roles.location);
        const QStringList movable = problem.roles.keep + problem.roles.items;
        if (!found || !movable.contains(found->east) || !movable.contains(found->north)) {
            throw Error(
                Tr::tr("Geomasking needs two location columns of numbers that are kept or items. In a plan, "
                       "write location = [\"x\", \"y\"] under [columns]."));
        }
        if (m_outer <= m_inner) {
            throw Error(Tr::tr("The largest move (%1 m) must be larger than the least (%2 m).")
                            .arg(numberText(m_outer), numberText(m_inner)));
        }
        m_axes = *found;
        const std::map<QString, double>& given = problem.study.plan.settings.given;
        m_axes.degrees = given.contains("coordinates") ? given.at("coordinates") == 1 : m_axes.degrees;
        for (const int axis : {0, 1}) {
            const qsizetype item = problem.items.names.indexOf(nameOf(axis));
            m_units[axis] = item < 0 ? Unit::infer(problem.data().column(nameOf(axis)).numbers())
                                     : problem.items.units[item];
        }
    }

    QString note() const {
        return (m_axes.degrees ? Tr::tr("\"%1\" and \"%2\" are taken as degrees of longitude and latitude.")
                               : Tr::tr("\"%1\" and \"%2\" are taken as metres east and north."))
                   .arg(m_axes.east, m_axes.north) +
               ' ' + Tr::tr("Only they are changed: every other value is real.");
    }

    /// The given rows of `data`, moved.
    Table apply(const Table& data, std::span<const Row> rows, Random& random, const Task& task) const {
        Table table = data.select(m_problem.releasedColumns()).take(rows);
        const std::array<Column, 2> real{table.column(m_axes.east), table.column(m_axes.north)};
        std::array<std::vector<double>, 2> moved{std::vector<double>(rows.size()),
                                                 std::vector<double>(rows.size())};
        std::vector<std::uint32_t> cells;
        std::ranges::transform(rows, std::back_inserter(cells),
                               [this](Row row) { return m_problem.cells.groupOf[row]; });
        std::vector<Row> waiting(rows.size());
        std::iota(waiting.begin(), waiting.end(), 0U);
        for (int draws = 0; draws < mostDraws; ++draws) {
            task.throwIfCancelled();
            for (const Row row : waiting) {
                std::tie(moved[0][row], moved[1][row]) =
                    move(real[0].numbers()[row], real[1].numbers()[row], random);
            }
            table.set(Column(m_axes.east, moved[0]));
            table.set(Column(m_axes.north, moved[1]));
            const BoundRules edits =
                withoutUncollected(bindRules(m_problem.rules, table, m_problem.items, m_problem.study.bounds),
                                   cells, m_problem.collected);
            const CheckResult check = checkRecords(m_problem.rules, edits, table, m_problem.items);
            std::erase_if(waiting, [&](Row row) { return check.verdicts[row] != Verdict::Fail; });
            if (waiting.empty()) {
                return table;
            }
        }
        throw Error(
            Tr::tr("No point in the ring around %1 passes the edits. Change the ring, or the rules on the "
                   "location.")
                .arg(m_problem.recordLabel(rows[waiting.front()])));
    }

private:
    const QString& nameOf(int axis) const { return axis == 0 ? m_axes.east : m_axes.north; }

    /// Uniform over the area of the ring, as written after rounding. Half a location cannot be moved, and
    /// goes.
    std::pair<double, double> move(double east, double north, Random& random) const {
        if (isGap(east + north)) {
            return {gap, gap};
        }
        const std::array<double, 2> metres = m_axes.metresPerUnit(north);
        for (int draws = 0; draws < mostDraws; ++draws) {
            const double radius =
                std::sqrt(std::lerp(m_inner * m_inner, m_outer * m_outer, random.uniform()));
            const double angle = 2 * std::numbers::pi * random.uniform();
            const double x = m_units[0].round(east + radius * std::cos(angle) / metres[0]);
            const double y = m_units[1].round(north + radius * std::sin(angle) / metres[1]);
            const double distance = std::hypot((x - east) * metres[0], (y - north) * metres[1]);
            if (distance > 0 && distance >= m_inner && distance <= m_outer &&
                (!m_axes.degrees || std::abs(y) <= 90)) {
                return {x, y};
            }
        }
        throw Error(Tr::tr("The coordinates are too coarse for a move of %1 to %2 m. Widen the ring.")
                        .arg(numberText(m_inner), numberText(m_outer)));
    }

    const Problem& m_problem;
    double m_inner;
    double m_outer;
    Coordinates m_axes;
    std::array<Unit, 2> m_units{Unit(), Unit()};
};

} // namespace

MethodInfo Geomask::info() const {
    return {.name = "geomask",
            .title = Tr::tr("Geomasking"),
            .purpose =
                Tr::tr("A baseline, and no synthesis: moves each location within a ring, and leaves every "
                       "other value real."),
            .settings = settingSpecs(),
            .takesText = true,
            .keepsGaps = true};
}

Output Geomask::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    const Mask mask(problem);
    Output output{.items = problem.items.names, .notes = {mask.note()}};
    QStringList unused;
    const mixed::Source source =
        mixed::cleanSource(problem, mixed::findColumnKinds(problem, unused), seed, task, output);
    std::vector<Row> rows;
    for (Row row = 0; row < source.usable.size(); ++row) {
        if (source.usable[row]) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        throw Error(Tr::tr("Every record fails an edit, so none is left to mask."));
    }
    if (!problem.roles.weight.isEmpty()) {
        output.notes.append(Tr::tr("The masked records are those of the sample, without their weights."));
    }
    const auto files = int(mixed::settingValue(problem.study.plan.settings, settingSpecs(), "syntheses"));
    for (int file = 1; file <= files; ++file) {
        task.report({Tr::tr("Moving the locations"), 0.5 + 0.5 * (file - 1) / files});
        Random random(seed, {std::uint64_t(file)});
        random.shuffle(rows);
        output.synthetic.push_back({1, file, mask.apply(source.data, rows, random, task)});
    }
    return output;
}

} // namespace semblance::geomask
