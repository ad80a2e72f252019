#include "core/methods/mixed/column_kinds.h"

#include "core/base/tr.h"
#include "core/methods/mixed/settings.h"
#include "core/table/identifiers.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace semblance::mixed {
namespace {

/// 97 to 99, 997 to 999 and so on, and 77, 888 and their like.
bool isRepeatedDigit(double size) {
    for (double power = 100; size >= 77 && power <= 1e12; power *= 10) {
        const double ones = (power - 1) / 9;
        if (size < power) {
            return size == std::rint(size) && (size >= power - 3 || size == 7 * ones || size == 8 * ones);
        }
    }
    return false;
}

/// Codes lie apart from the amounts: a few small negative numbers where no amount is negative, or nines far
/// above every amount.
std::vector<double> findSpecialCodes(std::span<const double> values) {
    constexpr std::size_t mostNegativeCodes = 4;
    constexpr double mostOfScale = 10;
    std::map<double, std::size_t> suspects;
    double least = HUGE_VAL;
    double most = 0;
    for (const double value : values) {
        if ((value < 0 && value > -10 && value == std::rint(value)) || isRepeatedDigit(std::abs(value))) {
            ++suspects[value];
        } else {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
    }
    const auto negatives = std::size_t(std::distance(suspects.begin(), suspects.lower_bound(0)));
    // A rating from -3 to 3 runs on through zero.
    const bool isRating = suspects.contains(-1) && suspects.contains(-2) && least == 0 &&
                          most <= mostOfScale && suspects.contains(-most);
    std::vector<double> codes;
    for (const auto& [value, count] : suspects) {
        const bool repeated = count >= 3;
        if (value < 0 ? least >= 0 && negatives <= mostNegativeCodes && !isRating && (repeated || value > -10)
                      : repeated && value > 1.5 * most) {
            codes.push_back(value);
        }
    }
    return codes;
}

/// Small whole numbers, as in a rating or a count of rooms, have nothing between them to blur into.
bool isSmallScale(std::span<const double> values, const std::vector<double>& codes) {
    constexpr double largest = 12;
    return std::ranges::all_of(values, [&](double value) {
        return isGap(value) || (std::abs(value) <= largest && value == std::rint(value)) ||
               std::ranges::binary_search(codes, value);
    });
}

} // namespace

std::map<QString, ColumnKind> findColumnKinds(const Problem& problem, QStringList& notes) {
    const Settings& settings = problem.study.plan.settings;
    const bool smooth = settingValue(settings, withCommonSettings({}), "smooth") != 0;
    const QStringList categories = settingOf(settings.columns, "categories") + problem.roles.cells;
    const std::vector<double> given = settingOf(settings.numbers, "special_codes");
    std::map<QString, ColumnKind> kinds;
    for (const QString& name : problem.releasedColumns()) {
        const Column& column = problem.data().column(name);
        const qsizetype item = problem.items.names.indexOf(name);
        ColumnKind& kind = kinds[name];
        kind.categorical = !column.isNumber() || categories.contains(name) || isCodeName(name);
        if (kind.categorical) {
            continue;
        }
        const std::vector<double> found = findSpecialCodes(column.numbers());
        std::set<double> codes(found.begin(), found.end());
        if (const Codebook& codebook = problem.study.plan.codebook; codebook.contains(name)) {
            codes.insert(codebook.at(name).missingCodes.begin(), codebook.at(name).missingCodes.end());
        }
        std::ranges::copy_if(given, std::inserter(codes, codes.end()),
                             [&](double code) { return std::ranges::contains(column.numbers(), code); });
        kind.specialCodes.assign(codes.begin(), codes.end());
        kind.rare = item < 0 || !smooth                                 ? Rare::Released
                    : isSmallScale(column.numbers(), kind.specialCodes) ? Rare::TopCoded
                                                                        : Rare::Smoothed;
        kind.unit = item < 0 ? Unit() : problem.items.units[item];
        if (item >= 0 && !codes.empty()) {
            auto texts = codes | std::views::transform(numberText) | std::ranges::to<QStringList>();
            notes.append(
                Tr::tr("In \"%1\", these are special codes and no amounts: %2.").arg(name, texts.join(", ")));
        }
    }
    return kinds;
}

} // namespace semblance::mixed
