#include "ui/shell/log_dialog.h"

#include "ui/state/workspace.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QVBoxLayout>

#include <ranges>

namespace semblance {

LogDialog::LogDialog(Workspace& workspace, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Project Log"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 480);
    auto* model = new TableModel(this);
    auto* view = new TableView;
    view->setAccessibleName(windowTitle());
    view->setModel(model);
    view->horizontalHeader()->setStretchLastSection(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(view);
    layout->addWidget(buttons);

    workspace.loadLog(this, [model](const std::vector<LogLine>& lines) {
        QStringList times;
        QStringList users;
        QStringList actions;
        for (const LogLine& line : lines | std::views::reverse) {
            times.append(line.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"));
            users.append(line.user);
            actions.append(line.action);
        }
        model->setTable(Table({Column::fromTexts(tr("When"), times), Column::fromTexts(tr("Who"), users),
                               Column::fromTexts(tr("What"), actions)}));
    });
}

} // namespace semblance
