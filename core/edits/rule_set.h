#pragma once

#include "core/base/error.h"
#include "core/edits/expression.h"

#include <optional>

namespace semblance {

inline constexpr int mostRules = 10'000;
inline constexpr int mostNesting = 100;

struct RuleProblem {
    TextPosition position;
    QString message;

    /// The message, after its line and column.
    QString located() const;
};

/// An Error at a place in the rules.
class RuleError : public Error {
public:
    explicit RuleError(RuleProblem problem) : Error(problem.located()), m_problem(std::move(problem)) {}
    RuleError(TextPosition position, const QString& message) : RuleError(RuleProblem{position, message}) {}

    const RuleProblem& problem() const { return m_problem; }

private:
    RuleProblem m_problem;
};

struct Rule {
    QString name; ///< as the user gave it, or empty
    QString text; ///< the rule without its name, `off:` and comment
    int line = 0;
    bool enabled = true;
    int column = 1;  ///< where `text` starts in its line
    QString comment; ///< from its `#` on, or empty
    std::optional<Expression> condition;
    Expression body;
    /// Records that this is known to hold for are exempt: their reporter type has an edit of its own.
    std::optional<Expression> exemption;
    /// For the edit of a reporter type, the index of the rule that it replaces.
    std::optional<int> parent;
    /// It is not in the text, but follows from the reporter types. Its `line` is that of its parent.
    bool derived = false;

    /// The name, or else the text.
    QString label() const { return name.isEmpty() ? text : name; }
    /// The distinct columns and bounds that it reads.
    QStringList names() const;
    /// What an expression of this rule says, as it was written.
    QString source(const Expression& expression) const;
};

struct RuleSet {
    std::vector<Rule> rules;
    std::vector<RuleProblem> problems; ///< lines that could not be read; a run refuses them
};

RuleSet parseRules(const QString& text);

/// The lines of a rule file, whatever ends them, and without a byte order mark.
QStringList ruleLines(const QString& text);

/// A column or rule name as it must be written in a rule: in backticks, unless it is plain.
QString quotedName(const QString& name);

} // namespace semblance
