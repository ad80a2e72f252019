#pragma once

#include "core/methods/mixed/synthesizer.h"

namespace semblance::mixed {

/// What the records of all files have in common.
struct Layout {
    Layout(const Problem& problem, const Source& source, const QStringList& order);

    const Problem& problem;
    std::vector<Column> columns; ///< one for each variable
    std::size_t conditions = 0;
    std::size_t firstFree = 0;            ///< the variables before it decide which edits apply
    std::vector<int> itemOf;              ///< by variable: its index among the numeric items, or -1
    std::vector<std::size_t> variableOf;  ///< by numeric item
    std::vector<bool> complete;           ///< by numeric item: it has no gap where it is collected
    std::vector<std::uint32_t> contextOf; ///< by row, if text items are ruled: its cell and ruled kept values
};

/// Makes records that pass the edits. An item that completes a balance is derived. One that fails an edit is
/// drawn again, then the items before it are, and in the end the record moves to the nearest passing point.
class RecordBuilder {
public:
    RecordBuilder(const Layout& layout, const Stratum& stratum, Drawer& drawer, Random& random);

    /// The value of each variable. Throws an Error if no record with these kept values passes.
    std::span<const double> build(Row row);
    /// How many records had to be moved.
    std::size_t moved() const { return m_moved; }

private:
    /// The edits of a system, by the variable whose value completes them.
    struct Schedule {
        EditSystem system;
        std::vector<std::vector<std::size_t>> edits;
        bool hopeless = false; ///< an edit fails whatever the numbers are
    };

    const Schedule& scheduleFor(Row row);
    EditSystem bindTo(Row row) const;
    void set(std::size_t variable, double value);
    std::optional<double> derive(const Schedule& schedule, std::size_t variable) const;
    bool drawOne(const Schedule& schedule, std::size_t variable, Row row);
    bool drawItems(const Schedule& schedule, Row row);
    bool moveToPassing(const EditSystem& system);

    const Layout& m_layout;
    const Stratum& m_stratum;
    Drawer& m_drawer;
    Random& m_random;
    std::vector<double> m_values; ///< by variable
    std::vector<double> m_items;  ///< by numeric item, as edits read them
    std::vector<int> m_failures;  ///< by variable
    std::vector<double> m_key;
    std::map<std::vector<double>, Schedule> m_schedules;
    std::size_t m_moved = 0;
};

} // namespace semblance::mixed
