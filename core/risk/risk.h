#pragma once

#include "core/risk/matches.h"
#include "core/sensitivity/rules.h"
#include "core/utility/compared_files.h"

#include <array>

// What synthetic files give away about their original. docs/review.md has the definitions.
// A measure that does not apply, or cannot be computed, has a `reason`. Lists of cases put the worst first,
// and hold at most `mostCases`.

namespace semblance {

inline constexpr std::size_t mostCases = 200;

struct SyntheticRow {
    std::size_t file = 0; ///< index into `ComparedFiles::synthetic`
    Row row = 0;
};

/// An original record and a synthetic one that resembles it.
struct RecordPair {
    Row original = 0;
    SyntheticRow synthetic;
    double distance = 0;
    double spacing = gap; ///< what the distance is set against: that of the next original
};

struct Copies {
    Matches matches; ///< synthetic records equal in every item to a unique original
    /// Originals that are copied, and so far from any other that chance cannot explain it. They lead `cases`.
    std::size_t unmistakable = 0;
    /// Of the distinct original records, those that a file has exactly as often: the most over the files. It
    /// shows a copy where records are so few in kind that matching one of them proves nothing.
    Matches::Count equalCounts;
    std::vector<RecordPair> cases;
    QString reason;
};

/// A largest or most negative value that at most two records have, and that a synthetic record has too.
struct ReleasedExtreme {
    QString item;
    QString cell; ///< empty for the whole file
    double value = 0;
    double expected = 0; ///< matches by chance
    Row original = 0;
    SyntheticRow synthetic;
};

struct Extremes {
    std::size_t values = 0; ///< that were sought
    std::size_t released = 0;
    double probability = 1; ///< that an independent sample matches as many of the least likely ones
    std::vector<ReleasedExtreme> cases;
    QString reason;
};

struct Closeness {
    Matches matches;
    /// The median distance between synthetic and original records, over that between originals.
    double ratio = gap;
    std::vector<RecordPair> cases;
    QString reason;
};

/// An attacker's relative errors, with the estimates of all files pooled in three ways.
struct PooledErrors {
    double mean = gap;
    double median = gap;
    double widestGap = gap;

    /// The smallest in size.
    double least() const;
};

/// The largest company in one item of one cell.
struct LargestCompany {
    QString item;
    QString cell; ///< empty for the whole file
    std::vector<Row> rows;
    double value = 0;
    double second = 0;
    PooledErrors subtraction;
    PooledErrors maximum;
    bool standsOut = false; ///< the second company's own value is no estimate within p%

    double leastError() const;
};

struct LargestCompanies {
    /// Of the largest values that stand out, those that are estimated within `percent`.
    struct Level {
        /// p, or a quarter of it if few companies lead: one estimate within p% is too often luck.
        double percent = 0;
        Matches::Count count;
        double chance = 0; ///< the share that half of the original seldom exceeds on the other half
    };

    Level whole;
    Level cells;
    std::vector<LargestCompany> cases;
    QString reason;
};

struct SensitiveTotal {
    QString item;
    QString cell;
    Sensitivity sensitivity = Sensitivity::Safe;
    std::size_t companies = 0;
    std::vector<Row> rows; ///< of its two largest companies
    double total = 0;
    double synthetic = 0; ///< the mean over the files
    double error = 0;     ///< as a share of the largest company's value
};

struct SensitiveCells {
    std::size_t totals = 0;
    std::size_t sensitive = 0;
    std::size_t reproduced = 0; ///< sensitive ones whose error is under a fifth of p%
    std::vector<SensitiveTotal> cases;
    QString reason;
};

struct RareKeptValue {
    QString label;
    std::size_t companies = 0;
    std::vector<Row> rows;
};

struct KeptValues {
    QStringList columns;  ///< cells and kept columns that are not declared public
    std::size_t rare = 0; ///< released combinations of them that too few companies share
    std::vector<RareKeptValue> cases;
    QString reason;
};

/// Shares are of the original records, as means over the files.
struct Uniqueness {
    QStringList keys;
    double original = gap;   ///< unique on the keys
    double replicated = gap; ///< and also unique, with the same keys, in a synthetic file
    Matches matches;         ///< synthetic records with the synthesized keys of a unique original
    std::vector<RecordPair> cases;
    QString reason;
};

/// Counts of combinations of the categorical keys, as means over the files. Critical: held by 1 or 2 records.
struct Combinations {
    QStringList keys;
    double original = gap;
    double synthetic = gap;
    double added = gap;
    double deleted = gap;
    double criticalOriginal = gap;
    double criticalSynthetic = gap;
    double criticalUnchanged = gap;
    double lostAbsent = gap;
    double lostCommon = gap;
    double gainedFromCommon = gap;
    double gainedNew = gap;
    QString reason;
};

/// One figure of `Combinations`, with its key in JSON and its name in a table.
struct CombinationCount {
    const char* key;
    QString label;
    double Combinations::* field;
};

std::vector<CombinationCount> combinationCounts();

/// What the other keys tell of one item. Shares are of the original records, as means over the files.
struct Attribution {
    QString target;
    double baseline = gap; ///< right by guessing from the item's own distribution
    double cap = gap;      ///< right by drawing from the synthetic records with the same keys
    double disco = gap;    ///< those records all agree, and are right
    double tcap = gap;     ///< the same, among originals whose keys are in the file
    Matches matches;       ///< synthetic records that point to one original and have its target
    std::vector<RecordPair> cases;
};

struct Attributions {
    std::vector<Attribution> targets;
    QString reason;
};

struct LocationAttack {
    /// The share of originals that are placed within a distance.
    struct Ring {
        double distance = 0; ///< in the unit of the coordinates
        double placed = gap;
        double heldOut = gap; ///< by a forest that learnt from the other originals
        double guessed = gap; ///< by taking the location of a synthetic record at random
    };

    std::vector<Ring> rings; ///< nearest first
    Matches matches;         ///< of the nearest ring
    QString reason;
};

/// An attacker links each real record, whose location they lack, to the most similar synthetic record.
struct Linkage {
    double distance = 0; ///< in the unit of the coordinates
    Matches matches;     ///< links that lead to within that distance of the real location
    QString reason;
};

struct Risk {
    SensitivityRules sensitivity;
    Copies copies;
    Extremes extremes;
    Closeness closeness;
    Closeness largeUnits;
    Closeness outliers;
    LargestCompanies largest;
    SensitiveCells sensitiveCells;
    KeptValues kept;
    Uniqueness uniqueness;
    Combinations combinations;
    Attributions attribution;
    LocationAttack location;
    Linkage linkage;
};

/// Every measure. The same files give the same numbers, at any thread count. Throws Cancelled.
Risk measureRisk(const ComparedFiles& files, const SensitivityRules& sensitivity = {},
                 const Table& publishedTotals = {}, const Task& task = {});

/// How far the files are on the way from an independent sample (0) to a copy (1): the most that copies, near
/// copies, unique keys or the location attack show.
double likenessToCopy(const Risk& risk);

// Its parts, for whoever needs just one.

class RecordSpace;

Copies findCopies(const ComparedFiles& files, const RecordSpace& space, const Task& task = {});
Extremes findExtremes(const ComparedFiles& files, const Task& task = {});
Closeness measureCloseness(const ComparedFiles& files, const RecordSpace& space, const Task& task = {});
/// For large units, then for outliers.
std::array<Closeness, 2> measureUnusual(const ComparedFiles& files, const RecordSpace& space,
                                        const Task& task = {});
std::pair<LargestCompanies, SensitiveCells> measureCompanies(const ComparedFiles& files,
                                                             const SensitivityRules& rules,
                                                             const Table& publishedTotals = {},
                                                             const Task& task = {});
KeptValues findRareKeptValues(const ComparedFiles& files, int leastCompanies);
Uniqueness measureUniqueness(const ComparedFiles& files);
Combinations countCombinations(const ComparedFiles& files);
Attributions measureAttribution(const ComparedFiles& files, const Task& task = {});
LocationAttack attackLocation(const ComparedFiles& files, const Task& task = {});
/// At the nearest distance of `attack`.
Linkage measureLinkage(const ComparedFiles& files, const LocationAttack& attack, const Task& task = {});

} // namespace semblance
