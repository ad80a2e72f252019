#include "core/risk/risk_json.h"

#include "core/utility/json_figures.h"

namespace semblance {
namespace {

using namespace json;

constexpr std::array sensitivityKeys{"safe", "threshold", "dominance", "percent"};

QJsonObject matchesJson(const Matches& matches) {
    const Matches::Count all = matches.pooled();
    return with({}, {{"hits", all.hits},
                     {"trials", all.trials},
                     {"held_out_hits", matches.heldOut.hits},
                     {"held_out_trials", matches.heldOut.trials}});
}

QJsonObject closenessJson(const Closeness& closeness) {
    const QJsonObject object = matchesJson(closeness.matches);
    return isGap(closeness.ratio) ? object : with(object, {{"distance_ratio", closeness.ratio}});
}

QJsonObject extremeJson(const ReleasedExtreme& extreme) {
    return with({{"item", extreme.item}, {"cell", extreme.cell}},
                {{"value", extreme.value}, {"expected", extreme.expected}});
}

QJsonObject largestJson(const LargestCompanies& largest) {
    const auto errors = [](const PooledErrors& pooled) {
        return with({}, {{"mean", pooled.mean}, {"median", pooled.median}, {"widest_gap", pooled.widestGap}});
    };
    const auto level = [](const LargestCompanies::Level& own) {
        return with({}, {{"percent", own.percent},
                         {"standing_out", own.count.trials},
                         {"estimated", own.count.hits},
                         {"chance", own.chance}});
    };
    return {{"whole_file", level(largest.whole)},
            {"cells", level(largest.cells)},
            {"cases", listOf(largest.cases, [&](const LargestCompany& each) {
                 return with({{"item", each.item},
                              {"cell", each.cell},
                              {"stands_out", each.standsOut},
                              {"subtraction", errors(each.subtraction)},
                              {"maximum", errors(each.maximum)}},
                             {{"value", each.value}, {"second", each.second}});
             })}};
}

QJsonObject sensitiveJson(const SensitiveCells& cells) {
    const auto totalJson = [](const SensitiveTotal& each) {
        return with({{"item", each.item},
                     {"cell", each.cell},
                     {"rule", sensitivityKeys.at(std::size_t(each.sensitivity))}},
                    {{"companies", double(each.companies)},
                     {"total", each.total},
                     {"synthetic", each.synthetic},
                     {"error", each.error}});
    };
    return {{"totals", qint64(cells.totals)},
            {"sensitive", qint64(cells.sensitive)},
            {"reproduced", qint64(cells.reproduced)},
            {"cases", listOf(cells.cases, totalJson)}};
}

QJsonObject combinationsJson(const Combinations& combinations) {
    QJsonObject object{{"keys", QJsonArray::fromStringList(combinations.keys)}};
    for (const CombinationCount& count : combinationCounts()) {
        object[QLatin1String(count.key)] = number(combinations.*count.field);
    }
    return object;
}

QJsonObject attributionJson(const Attribution& each) {
    QJsonObject object =
        with(matchesJson(each.matches),
             {{"baseline", each.baseline}, {"cap", each.cap}, {"disco", each.disco}, {"tcap", each.tcap}});
    object["target"] = each.target;
    return object;
}

QJsonObject ringJson(const LocationAttack::Ring& ring) {
    return with({}, {{"distance", ring.distance},
                     {"placed", ring.placed},
                     {"held_out", ring.heldOut},
                     {"guessed", ring.guessed}});
}

} // namespace

QJsonObject riskJson(const Risk& risk) {
    QJsonObject all;
    const auto put = [&all](const char* key, const auto& measure, const QJsonObject& object) {
        all[QLatin1String(key)] = measure.reason.isEmpty() ? object : QJsonObject{{"reason", measure.reason}};
    };
    put("copies", risk.copies,
        with(matchesJson(risk.copies.matches), {{"unmistakable", double(risk.copies.unmistakable)},
                                                {"kinds", risk.copies.equalCounts.trials},
                                                {"kinds_as_often", risk.copies.equalCounts.hits}}));
    put("extremes", risk.extremes,
        with({{"cases", listOf(risk.extremes.cases, extremeJson)}},
             {{"values", double(risk.extremes.values)},
              {"released", double(risk.extremes.released)},
              {"probability", risk.extremes.probability}}));
    put("closeness", risk.closeness, closenessJson(risk.closeness));
    put("large_units", risk.largeUnits, closenessJson(risk.largeUnits));
    put("outliers", risk.outliers, closenessJson(risk.outliers));
    put("largest_company", risk.largest, largestJson(risk.largest));
    put("sensitive_cells", risk.sensitiveCells, sensitiveJson(risk.sensitiveCells));
    put("kept_values", risk.kept,
        {{"columns", QJsonArray::fromStringList(risk.kept.columns)}, {"rare", qint64(risk.kept.rare)}});
    QJsonObject uniqueness =
        with(matchesJson(risk.uniqueness.matches),
             {{"original", risk.uniqueness.original}, {"replicated", risk.uniqueness.replicated}});
    uniqueness["keys"] = QJsonArray::fromStringList(risk.uniqueness.keys);
    put("uniqueness", risk.uniqueness, uniqueness);
    put("combinations", risk.combinations, combinationsJson(risk.combinations));
    put("attribution", risk.attribution, {{"targets", listOf(risk.attribution.targets, attributionJson)}});
    put("location", risk.location, {{"rings", listOf(risk.location.rings, ringJson)}});
    put("linkage", risk.linkage,
        with({}, {{"distance", risk.linkage.distance},
                  {"linked", risk.linkage.matches.pooled().share()},
                  {"held_out", risk.linkage.matches.heldOut.share()}}));
    return all;
}

} // namespace semblance
