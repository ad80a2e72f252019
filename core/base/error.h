#pragma once

#include <QString>

#include <stdexcept>

namespace semblance {

/// A failure that the user can act on. Its message names the file, row, column or rule, and what to do.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace semblance
