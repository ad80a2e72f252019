#pragma once

#include "core/edits/band.h"
#include "core/edits/rule_forms.h"
#include "core/model/plan.h"

// What a lesson file holds; docs/lessons.md has the format. Its texts are already in the user's language.

namespace semblance {

struct Control;

/// A number that a lesson works out from the project, to show it, ask for it or wait for it.
struct Figure {
    enum class Kind : std::uint8_t {
        Records,
        Passing,
        Failing,
        Undetermined,
        Lower,
        Upper,
        Setting,
        Total,
        Largest,
        Second,
        Rest,
        Sum,
    };

    Kind kind = Kind::Records;
    QString rule;
    QString setting;
    QString item;
    std::map<QString, QString> cell; ///< labels by column
    std::size_t run = 0;             ///< one of `Lesson::runs`, from 1; 0 for the sample's true values
    QStringList add;                 ///< these two name figures that are no sums
    QStringList subtract;
};

/// An entry of a list or chooser.
struct ControlEntry {
    const Control* control = nullptr;
    QString key;
};

/// What must hold, all at once, for a step to be done.
struct Goal {
    const Control* shown = nullptr;
    std::vector<ControlEntry> chosen; ///< in the order in which a user comes to them
    std::map<QString, Band> between;  ///< by figure
    std::optional<BalanceForm> balance;
    std::map<QString, QStringList> columns; ///< by the key of a role, columns that must have it
    std::size_t runs = 0;                   ///< at least so many, the last of which is not stale
    qint64 signedOff = 0;                   ///< a run, or 0
};

struct Question {
    enum class Kind : std::uint8_t {
        Choice,
        Number,   ///< must equal the figure
        Estimate, ///< any number will do, and is set against the figure
    };

    Kind kind = Kind::Choice;
    QString text;
    QStringList choices;
    qsizetype rightChoice = 0;
    QString figure;
    double withinPercent = 0;
};

struct Step {
    QString title;
    QString text;
    QString hint;
    QString explanation; ///< shown once the step is done
    const Control* point = nullptr;
    std::optional<Goal> goal;
    std::optional<Question> question;
};

/// A run that is there when the lesson begins.
struct PreparedRun {
    QString title;
    /// If not 0, the run is one file from "another program", in which so many of the largest records are
    /// real.
    std::size_t leak = 0;
};

struct Lesson {
    QString path;
    QString title;
    QString summary;
    QString sample;
    std::size_t records = 0; ///< 0: the sample's usual size
    std::uint64_t seed = 1;
    std::optional<QString> rules; ///< these two replace the sample's
    std::optional<Plan> plan;
    const Control* start = nullptr; ///< where it opens
    std::vector<PreparedRun> runs;
    std::map<QString, Figure> figures;
    std::vector<Step> steps;
};

/// What a text has for the learner's number, and for how far that is off, as a share.
inline constexpr auto answerName = "answer";
inline constexpr auto errorName = "error";

/// Matches `{name}`, and captures the name.
inline constexpr auto placeholderPattern = "\\{([^{}\\s]+)\\}";

} // namespace semblance
