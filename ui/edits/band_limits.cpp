#include "ui/edits/band_limits.h"

#include "core/base/failure.h"
#include "core/edits/bounds_table.h"
#include "core/edits/implied.h"
#include "core/model/rule_changes.h"
#include "core/model/rule_points.h"
#include "ui/state/worker.h"

namespace semblance {
namespace {

struct Side {
    std::optional<Limit> BandForm::* limit;
    double Band::* value;
};
constexpr std::array sides{Side{&BandForm::lower, &Band::lower}, Side{&BandForm::upper, &Band::upper}};

bool isByCell(const Study& study, const std::optional<Limit>& limit) {
    return limit && !study.data.find(limit->name) && study.bounds.find(limit->name);
}

} // namespace

bool usesCellBounds(const Study& study, const BandForm& form) {
    return isByCell(study, form.lower) || isByCell(study, form.upper);
}

std::optional<Band> limitsOf(const Study& study, const BandForm& form, std::optional<Row> member) {
    Table bounds;
    const auto lookUp = [&] { bounds = boundsOf(study.bounds, study.data, std::array{*member}); };
    if (usesCellBounds(study, form) && member && !failureOf(lookUp).isEmpty()) {
        return {};
    }
    Band limits;
    for (const Side& side : sides) {
        const std::optional<Limit>& limit = form.*side.limit;
        const Column* bound = isByCell(study, limit) ? bounds.find(limit->name) : nullptr;
        if (limit && !limit->number && !bound) {
            return {};
        }
        if (limit && !(bound && bound->isGapAt(0))) {
            limits.*side.value = bound ? bound->numbers()[0] : *limit->number;
        }
    }
    return limits;
}

Study withLimits(Study study, const RuleSet& rules, int index, const BandForm& form,
                 std::optional<Row> member, const Band& limits) {
    const Band before = limitsOf(study, form, member).value();
    BandForm moved = form;
    for (const Side& side : sides) {
        std::optional<Limit>& limit = moved.*side.limit;
        const double value = limits.*side.value;
        if (value == before.*side.value) {
            continue;
        }
        if (isByCell(study, limit)) {
            const Table cell =
                study.data.select(boundKeys(study.bounds, study.data)).take(std::array{*member});
            study.bounds =
                withBound(study.bounds, cell, {limit->name, std::vector{std::isinf(value) ? gap : value}});
        } else if (std::isinf(value)) {
            limit.reset();
        } else {
            const QString factor = limit && limit->number != 0.0 ? limit->factor : commonFactor(form);
            limit = Limit{value, {}, factor, limit && limit->strict};
        }
    }
    if (moved == form) {
        return study;
    }
    RuleDraft draft = RuleDraft::of(rules.rules[index]);
    draft.body = moved.text();
    return withChangedRule(study, rules, index, draft);
}

Band impliedLimits(const Problem& problem, int rule, const BandForm& form, const std::vector<Row>& rows) {
    constexpr std::size_t mostSystems = 100;
    std::vector<bool> used(problem.edits.systems.size());
    std::ranges::for_each(rows, [&](Row row) { used[problem.edits.systemOf[row]] = true; });
    const auto item = [&](const QString& name) {
        return static_cast<int>(problem.items.names.indexOf(name));
    };
    Band loosest{unlimited, -unlimited};
    for (std::size_t system = 0, count = 0; system < used.size(); ++system) {
        if (used[system] && ++count > mostSystems) {
            return {};
        }
        const auto below = form.isRatio() ? std::optional(item(form.denominator)) : std::nullopt;
        if (const auto band =
                used[system] ? impliedBand(problem.edits.systems[system], rule, item(form.numerator), below)
                             : std::nullopt) {
            loosest = {std::min(loosest.lower, band->lower), std::max(loosest.upper, band->upper)};
        }
    }
    // That a ratio of amounts is not negative is no news.
    loosest.lower = form.isRatio() && loosest.lower == 0 ? -unlimited : loosest.lower;
    return loosest.lower <= loosest.upper ? loosest : Band();
}

} // namespace semblance
