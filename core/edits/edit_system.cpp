#include "core/edits/edit_system.h"

#include <algorithm>

namespace semblance {
namespace {

void collectItems(const Constraint& constraint, std::vector<int>& items) {
    for (const Term& term : constraint.terms) {
        items.push_back(term.item);
    }
}

void collectItems(const Guard& guard, std::vector<int>& items) {
    collectItems(guard.test, items);
    for (const Guard& part : guard.parts) {
        collectItems(part, items);
    }
}

} // namespace

Verdict Guard::check(std::span<const double> record) const {
    if (kind == Kind::Test) {
        return test.check(record);
    }
    if (kind == Kind::Not) {
        const Verdict inner = parts.front().check(record);
        return inner == Verdict::Pass ? Verdict::Fail : inner == Verdict::Fail ? Verdict::Pass : inner;
    }
    Verdict verdict = kind == Kind::All ? Verdict::Pass : Verdict::Fail;
    for (const Guard& part : parts) {
        const Verdict next = part.check(record);
        verdict = kind == Kind::All ? std::max(verdict, next) : std::min(verdict, next);
    }
    return verdict;
}

Verdict Edit::underGuard(Verdict verdict, std::span<const double> record) const {
    const Verdict applies = guard->check(record);
    return applies == Verdict::Pass ? verdict : applies == Verdict::Fail ? Verdict::Pass : applies;
}

std::vector<int> Edit::items() const {
    std::vector<int> items;
    collectItems(constraint, items);
    if (guard) {
        collectItems(*guard, items);
    }
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

Verdict EditSystem::check(std::span<const double> record) const {
    Verdict worst = Verdict::Pass;
    for (const Edit& edit : edits) {
        const Verdict verdict = edit.check(record);
        if (verdict == Verdict::Fail) {
            return verdict;
        }
        worst = std::max(worst, verdict);
    }
    return worst;
}

} // namespace semblance
