#pragma once

#include "core/formats/import.h"

#include <QStringList>

#include <functional>

class QIODevice;
class QWidget;

namespace semblance {

/// Asks where to save, and says that the file is confidential. `filters` read like "CSV table (*.csv)".
/// Empty if the user declines.
QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters);

/// Writes a file that only its owner can read, whole or not at all. Throws an Error.
void saveConfidential(const QString& path, const std::function<void(QIODevice&)>& write);

/// Asks where and in which format, and saves in the background. Says what the format changed, or why it
/// failed.
void saveTable(QWidget* parent, const QString& name, const std::function<Table()>& table,
               const Codebook& codebook = {});

void showSaveError(QWidget* parent, const QString& message);

} // namespace semblance
