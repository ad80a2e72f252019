#pragma once

#include "core/utility/combining.h"
#include "core/utility/compared_files.h"

#include <array>

// How well synthetic files resemble their original. docs/utility.md has the definitions.
// A figure from several files is the mean over them. One that cannot be computed is a gap, and the
// `reason` beside it says why. For an industry or a cell, measure `files.within(scope)`.

namespace semblance {

inline constexpr std::array<double, 5> quantileLevels{0.05, 0.25, 0.5, 0.75, 0.95};

struct Moments {
    double records = 0; ///< that have a value
    double total = gap;
    double mean = gap;
    double deviation = gap;
    std::array<double, quantileLevels.size()> quantiles{gap, gap, gap, gap, gap};
    double zeroShare = gap;
};

struct ItemMoments {
    QString item;
    Moments original;
    Moments synthetic;
    double totalGap = gap; ///< synthetic less original, as a share of the original's size
    double ks = gap;
    QString reason;
};

enum class CorrelationKind : std::uint8_t { Pearson, PearsonOnLogs, Spearman };

struct Correlations {
    CorrelationKind kind = CorrelationKind::Pearson;
    QStringList items;
    std::vector<double> original; ///< a square matrix, row by row
    std::vector<double> synthetic;
    double meanDifference = gap; ///< absolute, over the pairs
    double largestDifference = gap;
    QString reason;
};

/// One quantity as an analyst would estimate it from the original and from the synthetic files.
struct ComparedEstimate {
    QString label;
    Estimate original;
    Estimate synthetic;
    double overlap = gap;
    QString reason;
};

/// A regression that the user cares about.
struct ModelSpec {
    enum class Kind : std::uint8_t { Linear, Logistic };

    Kind kind = Kind::Linear;
    QString response;
    /// Logistic: the categories that count as the event. For numbers it is a value above zero.
    QStringList events;
    QStringList predictors;
    bool logs = false; ///< numbers enter as their logarithms

    QString formula() const;
    /// The model that `formula` describes. Throws an Error if there is no `~`.
    static ModelSpec fromFormula(const QString& text);
    bool operator==(const ModelSpec&) const = default;
};

struct ComparedModel {
    ModelSpec spec;
    std::vector<ComparedEstimate> coefficients;
    double originalFit = gap; ///< the share of deviance explained: R squared, or McFadden's
    double syntheticFit = gap;
    QString reason;
};

struct Propensity {
    double pMse = gap;
    double nullPMse = gap; ///< expected of a correct synthesis
    double ratio = gap;
    std::size_t records = 0; ///< in each model, from both files
    int order = 0;           ///< logistic: 1 for main effects, 2 with all pairs
    QString reason;
};

/// A one- or two-way table.
struct TableFit {
    QStringList columns;
    double vw = gap;
    double g = gap;
    double df = gap;
    double sPMse = gap;
    QString reason;
};

struct SmallClass {
    QString column;
    ComparedEstimate share; ///< its label is the category
};

struct Area {
    int column = 0; ///< from the west
    int row = 0;    ///< from the south
    double originalRecords = 0;
    double syntheticRecords = 0;
    double original = gap;
    double synthetic = gap;
};

struct Areas {
    QString item;
    QString category; ///< if the figures are the rate of a category and no mean
    int side = 0;     ///< the grid has this many columns and rows
    std::array<double, 2> least{gap, gap};
    std::array<double, 2> most{gap, gap};
    std::vector<Area> areas; ///< those with records in either file
    QString reason;
};

struct UtilityOptions {
    /// For relationships. Totals, counts and other figures of one column use the imputed files.
    Baseline baseline = Baseline::Passing;
    std::vector<ModelSpec> models; ///< besides `defaultModels`
    QString areaItem;              ///< empty: the first item that is no coordinate
    QString areaCategory;          ///< empty: its commonest
    int areaSide = 10;
    double areaMetres = 0; ///< above 0, areas are squares of this side, as many as it takes
};

struct Utility {
    Baseline relationships = Baseline::Passing; ///< what was really used
    Baseline totals = Baseline::Imputed;
    std::size_t files = 0;
    std::vector<ItemMoments> moments;
    std::vector<Correlations> correlations; ///< one of each kind
    std::vector<ComparedEstimate> means;
    std::vector<ComparedEstimate> slopes; ///< for each of `ComparedFiles::ratios`
    std::vector<ComparedModel> models;
    Propensity logistic;
    Propensity cart;
    std::vector<TableFit> tables; ///< all one-way tables, then all two-way ones
    std::vector<SmallClass> smallClasses;
    Areas areas;
    QStringList notes;
};

/// Every measure. The same files give the same numbers, at any thread count. Throws Cancelled.
Utility measureUtility(const ComparedFiles& files, const UtilityOptions& options = {}, const Task& task = {});

// Its parts, for whoever needs just one.

std::vector<ItemMoments> compareMoments(const ComparedFiles& files, const Task& task = {});
Correlations compareCorrelations(const ComparedFiles& files, Baseline baseline, CorrelationKind kind,
                                 const Task& task = {});
std::vector<ComparedEstimate> compareMeans(const ComparedFiles& files, const Task& task = {});
std::vector<ComparedEstimate> compareSlopes(const ComparedFiles& files, Baseline baseline,
                                            const Task& task = {});
ComparedModel compareModel(const ComparedFiles& files, Baseline baseline, const ModelSpec& spec,
                           const Task& task = {});
Propensity logisticPropensity(const ComparedFiles& files, Baseline baseline, const Task& task = {});
Propensity cartPropensity(const ComparedFiles& files, Baseline baseline, const Task& task = {});
std::vector<TableFit> compareTables(const ComparedFiles& files, Baseline baseline, const Task& task = {});
std::vector<SmallClass> compareSmallClasses(const ComparedFiles& files, const Task& task = {});
Areas compareAreas(const ComparedFiles& files, const UtilityOptions& options = {});

/// Death on the items, if the reporter types include deaths.
std::vector<ModelSpec> defaultModels(const ComparedFiles& files);

/// A few figures by which runs can be ranked. A gap is explained in the measure that it comes from.
struct UtilitySummary {
    double largestTotalGap = gap; ///< absolute
    double meanKs = gap;
    double correlationDifference = gap; ///< mean, on logs
    double slopeOverlap = gap;          ///< mean
    double meanSPMse = gap;             ///< of all tables
    double largestSPMse = gap;
    double logisticRatio = gap;
    double cartRatio = gap;
};

UtilitySummary summarize(const Utility& utility);

enum class Measure : std::uint8_t {
    Moments,
    Correlations,
    Means,
    Slopes,
    Models,
    Propensity,
    Tables,
    SmallClasses,
    Areas,
};

/// One plain sentence on what a measure means and what is good.
QString meaningOf(Measure measure);
QString describe(CorrelationKind kind);

} // namespace semblance
