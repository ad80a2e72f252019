#pragma once

#include "core/table/table.h"

#include <optional>

namespace semblance {

/// Whether a name is that of an identifier: id, firm_no, RecordID and the like.
bool isIdentifierName(const QString& name);

/// Whether a name is that of an identifier, or of a classification such as zip or naics.
bool isCodeName(const QString& name);

/// Whether a column plainly names its records instead of measuring them: text that is nearly all distinct,
/// or whole numbers under a name such as id.
bool looksLikeIdentifier(const Column& column);

/// Two records that agree in all of `columns`, earlier one first. Records with gaps in them all are ignored.
std::optional<std::pair<Row, Row>> findDuplicate(const Table& table, const QStringList& columns);

} // namespace semblance
