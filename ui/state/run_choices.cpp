#include "ui/state/run_choices.h"

#include "core/base/tr.h"

#include <QComboBox>

namespace semblance {

void listRunsIn(QComboBox& box, const std::vector<RunSummary>& runs, bool follow) {
    const QSignalBlocker quiet(box);
    const bool added = !runs.empty() && box.findData(runs.back().id) < 0;
    const QVariant chosen = added && follow ? QVariant() : box.currentData();
    box.clear();
    for (const RunSummary& run : runs) {
        box.addItem(run.stale ? Tr::tr("%1 (stale)").arg(run.title) : run.title, run.id);
    }
    const int index = box.findData(chosen);
    box.setCurrentIndex(index >= 0 ? index : box.count() - 1);
    box.setVisible(!runs.empty());
}

} // namespace semblance
