#pragma once

#include <QString>

#include <vector>

namespace semblance {

/// A place in the text of the rules. Lines and columns count from 1.
struct TextPosition {
    int line = 0;
    int column = 0;
    int length = 0;
};

struct RuleProblem {
    TextPosition position;
    QString message;
};

struct Rule {
    QString name; ///< as the user gave it, or empty
    QString text; ///< the rule without its name, `off:` and comment
    int line = 0;
    bool enabled = true;

    /// The name, or else the text.
    QString label() const { return name.isEmpty() ? text : name; }
};

struct RuleSet {
    std::vector<Rule> rules;
    std::vector<RuleProblem> problems; ///< lines that could not be read; a run refuses them
};

RuleSet parseRules(const QString& text);

} // namespace semblance
