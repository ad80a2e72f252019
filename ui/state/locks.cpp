#include "ui/state/locks.h"

#include "core/base/tr.h"
#include "core/model/study_changes.h"
#include "ui/state/workspace.h"
#include "ui/widgets/numbers.h"

namespace semblance {

void changeLocks(Workspace& workspace, const std::vector<Lock>& locks, bool locked) {
    const QString what =
        locks.size() == 1 ? Tr::tr("%1 of record %2").arg(locks.front().item, locks.front().record.join(' '))
                          : Tr::tr("%Ln values", nullptr, int(locks.size()));
    workspace.change((locked ? Tr::tr("Lock %1") : Tr::tr("Unlock %1")).arg(what),
                     withLocks(workspace.study(), locks, locked));
}

} // namespace semblance
