#include "core/utility/utility_json.h"

#include "core/utility/json_figures.h"

namespace semblance {
namespace {

using namespace json;

constexpr std::array baselineKeys{"passing", "imputed", "reported"};
constexpr std::array correlationKeys{"pearson", "pearson_logs", "spearman"};
constexpr std::array measureKeys{"moments",    "correlations", "means",         "ratio_slopes", "models",
                                 "propensity", "tables",       "small_classes", "areas"};

QJsonObject momentsJson(const Moments& moments) {
    return with({{"quantiles", listOf(moments.quantiles, number)}}, {{"records", moments.records},
                                                                     {"total", moments.total},
                                                                     {"mean", moments.mean},
                                                                     {"deviation", moments.deviation},
                                                                     {"zero_share", moments.zeroShare}});
}

QJsonObject itemJson(const ItemMoments& item) {
    return with({{"item", item.item},
                 {"original", momentsJson(item.original)},
                 {"synthetic", momentsJson(item.synthetic)}},
                {{"total_gap", item.totalGap}, {"ks", item.ks}}, item.reason);
}

QJsonObject correlationsJson(const Correlations& correlations) {
    const auto size = std::size_t(correlations.items.size());
    const auto matrix = [size](std::span<const double> values) {
        QJsonArray rows;
        for (std::size_t row = 0; row < size; ++row) {
            rows.append(listOf(values.subspan(row * size, size), number));
        }
        return rows;
    };
    return with({{"kind", correlationKeys[std::size_t(correlations.kind)]},
                 {"items", QJsonArray::fromStringList(correlations.items)},
                 {"original", matrix(correlations.original)},
                 {"synthetic", matrix(correlations.synthetic)}},
                {{"mean_difference", correlations.meanDifference},
                 {"largest_difference", correlations.largestDifference}},
                correlations.reason);
}

QJsonObject estimateJson(const ComparedEstimate& compared) {
    const auto side = [](const Estimate& estimate) {
        const QJsonObject object = with({},
                                        {{"estimate", estimate.value},
                                         {"standard_error", estimate.standardError},
                                         {"low", estimate.low},
                                         {"high", estimate.high}},
                                        estimate.reason);
        return std::isfinite(estimate.df) ? with(object, {{"df", estimate.df}}) : object;
    };
    return with({{"label", compared.label},
                 {"original", side(compared.original)},
                 {"synthetic", side(compared.synthetic)}},
                {{"overlap", compared.overlap}}, compared.reason);
}

QJsonObject modelJson(const ComparedModel& model) {
    return with({{"kind", model.spec.kind == ModelSpec::Kind::Linear ? "linear" : "logistic"},
                 {"formula", model.spec.formula()},
                 {"coefficients", listOf(model.coefficients, estimateJson)}},
                {{"original_fit", model.originalFit}, {"synthetic_fit", model.syntheticFit}}, model.reason);
}

QJsonObject propensityJson(const Propensity& model) {
    return with(model.order > 0 ? QJsonObject{{"order", model.order}} : QJsonObject(),
                {{"pmse", model.pMse},
                 {"null_pmse", model.nullPMse},
                 {"s_pmse", model.ratio},
                 {"records", double(model.records)}},
                model.reason);
}

QJsonObject tableJson(const TableFit& table) {
    return with({{"columns", QJsonArray::fromStringList(table.columns)}},
                {{"vw", table.vw}, {"g", table.g}, {"df", table.df}, {"s_pmse", table.sPMse}}, table.reason);
}

QJsonObject smallClassJson(const SmallClass& small) {
    QJsonObject object = estimateJson(small.share);
    object["column"] = small.column;
    return object;
}

QJsonObject areaJson(const Area& area) {
    return with({{"column", area.column}, {"row", area.row}}, {{"original_records", area.originalRecords},
                                                               {"synthetic_records", area.syntheticRecords},
                                                               {"original", area.original},
                                                               {"synthetic", area.synthetic}});
}

QJsonObject areasJson(const Areas& areas) {
    return with(areas.areas.empty() ? QJsonObject()
                                    : QJsonObject{{"item", areas.item},
                                                  {"category", areas.category},
                                                  {"side", areas.side},
                                                  {"least", listOf(areas.least, number)},
                                                  {"most", listOf(areas.most, number)},
                                                  {"cells", listOf(areas.areas, areaJson)}},
                {}, areas.reason);
}

} // namespace

QJsonObject utilityJson(const Utility& utility) {
    QJsonObject meanings;
    for (std::size_t measure = 0; measure < measureKeys.size(); ++measure) {
        meanings[QLatin1String(measureKeys[measure])] = meaningOf(Measure(measure));
    }
    return {{"baseline", QJsonObject{{"relationships", baselineKeys[std::size_t(utility.relationships)]},
                                     {"totals", baselineKeys[std::size_t(utility.totals)]}}},
            {"synthetic_files", qint64(utility.files)},
            {"quantile_levels", listOf(quantileLevels, number)},
            {"moments", listOf(utility.moments, itemJson)},
            {"correlations", listOf(utility.correlations, correlationsJson)},
            {"means", listOf(utility.means, estimateJson)},
            {"ratio_slopes", listOf(utility.slopes, estimateJson)},
            {"models", listOf(utility.models, modelJson)},
            {"propensity", QJsonObject{{"logistic", propensityJson(utility.logistic)},
                                       {"cart", propensityJson(utility.cart)}}},
            {"tables", listOf(utility.tables, tableJson)},
            {"small_classes", listOf(utility.smallClasses, smallClassJson)},
            {"areas", areasJson(utility.areas)},
            {"meanings", meanings},
            {"notes", QJsonArray::fromStringList(utility.notes)}};
}

} // namespace semblance
