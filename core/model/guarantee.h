#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

class QJsonValue;

namespace semblance {

enum class Neighbor : std::uint8_t { Sqrt, Log };

/// Which values of one item a release must not tell apart: those with |psi(x) - psi(x')| <= distance,
/// where psi(x) is sqrt(x) or log(x + offset).
struct Neighborhood {
    QString item;
    Neighbor neighbor = Neighbor::Sqrt;
    double distance = 0;
    double offset = 1;

    double psi(double value) const;
    /// The inverse of psi; zero for anything below psi(0).
    double valueAt(double transformed) const;
    double lowestNeighbor(double value) const { return valueAt(psi(value) - distance); }
    double highestNeighbor(double value) const { return valueAt(psi(value) + distance); }

    bool operator==(const Neighborhood&) const = default;
};

/// What a formally private run promises, and so what its release spends. It follows from the plan and the
/// public columns alone, never from the noise.
struct Guarantee {
    double mu = 0;                   ///< Gaussian privacy of an establishment's items, over all implicates
    std::vector<Neighborhood> items; ///< what `mu` refers to
    double epsilon = 0;              ///< privacy of a job's home, over all years and implicates
    bool seeded = false;             ///< the noise came from a seed that the user gave, so it is no secret
    QString draw; ///< a random name for this run's noise, by which the ledger knows it; empty if seeded

    bool operator==(const Guarantee&) const = default;
};

/// How often the best attacker picks the right one of two equally likely neighbours.
double bestGuess(const Guarantee& guarantee);

/// The promise in plain words, a sentence or two.
QString describe(const Guarantee& guarantee);

/// A promise of nothing yet, for a new run.
Guarantee newGuarantee(bool seeded);

/// Why a run with a given seed cannot be released.
QString seededNote();

QJsonValue guaranteeJson(const Guarantee& guarantee);
/// Empty for anything but an object.
std::optional<Guarantee> guaranteeFromJson(const QJsonValue& json);

} // namespace semblance
