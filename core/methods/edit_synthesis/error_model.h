#pragma once

#include "core/methods/edit_synthesis/pool.h"
#include "core/stats/random.h"

#include <array>

namespace semblance::edit_synthesis {

/// The ways in which a wrong report can follow exactly from the true value.
enum Slip : std::uint8_t {
    Times10,
    Times100,
    Times1000,
    Digits1000, ///< a thousand times too large, with real digits in place of the zeros
    Over10,
    Over100,
    Over1000,
    Blanked, ///< reported as zero
    Negated,
    Rounded, ///< a total that is out by the rounding of its parts
    NoSlip,
};

/// Any other error is wild. Its size is counted in octaves: floor(log2 |reported / true|).
inline constexpr int octaves = 80;
inline constexpr int errorKinds = int{NoSlip} + octaves;

/// The slip that explains a wrong report, if any. `roundingSlack` is zero for an item that is no total.
Slip slipOf(double reported, double value, const Unit& unit, double roundingSlack);

struct ErrorTally {
    explicit ErrorTally(std::size_t items) : wrong(items), right(items) {}

    void clear();
    void add(const ErrorTally& other);

    std::vector<double> wrong; ///< by item, among the records with an error
    std::vector<double> right;
    std::array<double, errorKinds> kinds{};
    double records = 0; ///< with an error in some item
    double inThousands = 0;
    double carried = 0; ///< of the totals with a wrong part, those that were added up from it
    double notCarried = 0;
};

/// How reports differ from true values: a rate for each item, shares of the kinds of error, and the rate
/// of whole records in the wrong unit. All are learned.
class ErrorModel {
public:
    explicit ErrorModel(const Pool& pool);

    /// The probability of a wrong report given the true value, over that of a right one.
    double oddsOf(int item, double reported, double value, const Unit& unit, double roundingSlack) const;
    /// For a true value of the report's sign that is no slip, those odds are this times its octave's share.
    double wildScale(int item, double reported, const Unit& unit) const;
    /// From the octave -`octaves` / 2 up.
    const double* octaveShares() const { return &m_shares[NoSlip]; }
    /// That a total with a wrong part was added up from it, as a form does, rather than reported on its own.
    double chanceOfCarrying() const { return m_carryingChance; }
    /// That chance, over that of a right report.
    double oddsOfCarrying(int total) const { return m_carryingChance * (1 + m_odds[total]); }
    double logOddsOfWrongUnit() const { return m_logUnitOdds; }

    /// Counts the errors of a faulty record, drawing the kind of each.
    void count(const Report& report, bool inThousands, const Region& region, const double* values,
               Random& random, ErrorTally& tally) const;
    void update(const ErrorTally& tally, Random& random);

private:
    struct Explanation {
        Slip slip = NoSlip;
        double slipMass = 0;
        int wildKind = -1;
        double wildMass = 0;
    };
    Explanation explain(double reported, double value, const Unit& unit, double roundingSlack) const;

    const Pool* m_pool;
    std::vector<double> m_odds; ///< by item
    std::array<double, errorKinds> m_shares;
    double m_logUnitOdds;
    double m_carryingChance;
};

} // namespace semblance::edit_synthesis
