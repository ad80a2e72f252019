#pragma once

#include "core/model/problem.h"

// The changes that a user makes to a study one at a time. Each leaves the rest of the study meaning what it
// meant, and throws an Error if it cannot.

namespace semblance {

/// The roles of a column that exclude each other.
enum class Role : std::uint8_t { Item, Id, Company, Cell, ReporterType, Kept, Months, Weight, Unused };

Role roleOf(const Roles& roles, const QString& column);

/// The plan with its columns named as the data names them, and without those that the data lacks.
Plan inDataSpelling(const Study& study);

/// The roles with their defaults filled in, as far as a study that may not be fit to prepare allows.
Roles suggestedRoles(const Study& study);

/// Locks follow their records if the id changes.
Study withRole(Study study, const QString& column, Role role);

/// Text becomes numbers only if every value is one.
Study withType(Study study, const QString& column, ColumnType type);

/// Locks or unlocks reported values.
Study withLocks(Study study, const std::vector<Lock>& locks, bool locked);

/// Says whether a cell of `problem` asks for an item.
Study withCollected(const Problem& problem, std::size_t cell, int item, bool collected);

} // namespace semblance
