#pragma once

#include <QString>

#include <functional>

namespace semblance {

/// Calls `work`, and returns why it failed, or an empty string. Cancelled is passed on.
QString failureOf(const std::function<void()>& work);

} // namespace semblance
