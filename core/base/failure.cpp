#include "core/base/failure.h"

#include "core/base/task.h"
#include "core/base/tr.h"

namespace semblance {

QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        const QString message = QString::fromUtf8(error.what());
        return message.isEmpty() ? Tr::tr("It failed, and no reason was given.") : message;
    }
}

} // namespace semblance
