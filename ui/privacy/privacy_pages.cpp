#include "ui/privacy/privacy_pages.h"

#include "core/engine/engine.h"
#include "core/release/privacy_rules.h"
#include "ui/compare/compare_page.h"
#include "ui/privacy/budget_editor.h"
#include "ui/privacy/commuting_view.h"
#include "ui/privacy/table_views.h"
#include "ui/synthesize/synthesize_page.h"

namespace semblance {

Run executeTrial(const Study& study, const Task& task) {
    Run run = execute(study, task);
    recordTrial(run, {});
    return run;
}

void addPrivacy(SynthesizePage& page, Workspace& workspace) {
    page.setMethodPanel(new BudgetEditor(workspace), BudgetEditor::tr("Plan the Budget"),
                        BudgetEditor::suits);
}

void addPrivacy(ComparePage& page) {
    const auto ofEstablishments = [](const Run& run) {
        return run.output.privacy && !run.output.privacy->items.empty();
    };
    page.addRunTab(
        {SuppressionView::tr("Suppression"), ofEstablishments, [] { return new SuppressionView; }});
    page.addRunTab({SmallAreaView::tr("Small areas"), ofEstablishments, [] { return new SmallAreaView; }});
    page.addRunTab({CommutingView::tr("Commuting"),
                    [](const Run& run) { return run.output.privacy && run.output.privacy->items.empty(); },
                    [] { return new CommutingView; }, true});
}

} // namespace semblance
