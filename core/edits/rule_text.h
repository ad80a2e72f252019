#pragma once

#include "core/edits/rule_set.h"

// Changes to the text of the rules. Each touches one line, and keeps its comment.

namespace semblance {

/// The parts of a rule's line, as text.
struct RuleDraft {
    QString name;
    QString condition;
    QString body;
    bool enabled = true;

    static RuleDraft of(const Rule& rule);
    QString line() const;

    bool operator==(const RuleDraft&) const = default;
};

/// `rule` must come from `text`. A derived rule has no line, so it gets one after its parent's, and thereby
/// stops following it.
QString withRule(const QString& text, const Rule& rule, const RuleDraft& draft);

/// The rule becomes the last line that is not empty.
QString withNewRule(const QString& text, const RuleDraft& draft);

/// Removes a line, counted from 1. Its comment stays.
QString withoutLine(const QString& text, int line);

/// `wanted`, or else the first of `wanted_2`, `wanted_3` and so on that is not `taken`.
QString unusedName(const QString& wanted, const QStringList& taken);

/// A rule that two sets do not have in common. It is in one of them, or in both in different words.
struct RuleDifference {
    QString before;
    QString after;
};

/// Rules are the same rule if they have the same name or, with no names, are on the same columns.
std::vector<RuleDifference> compareRules(const QString& before, const QString& after);

} // namespace semblance
