#include "ui/data/study_editor.h"

#include "core/base/tr.h"
#include "ui/state/workspace.h"

#include <QActionGroup>
#include <QMenu>

namespace semblance {
namespace {

struct RoleWords {
    Role role;
    QString name;
    QString help;
};

std::vector<RoleWords> roleWords() {
    return {
        {Role::Item, Tr::tr("Item"), Tr::tr("Edited, imputed and synthesized.")},
        {Role::Id, Tr::tr("Id"), Tr::tr("Names a record, alone or with other columns. Never released.")},
        {Role::Company, Tr::tr("Company"), Tr::tr("Groups the establishments of one owner. Never released.")},
        {Role::Cell, Tr::tr("Cell"),
         Tr::tr("Splits the records into imputation cells. Its labels are released.")},
        {Role::ReporterType, Tr::tr("Reporter type"),
         Tr::tr("Full-year reporters, births and deaths. It splits the cells, and its labels are released.")},
        {Role::Kept, Tr::tr("Kept"), Tr::tr("Released as it is. The model conditions on it.")},
        {Role::Months, Tr::tr("Months"),
         Tr::tr("Months in business, which scale the flows. Released as it is.")},
        {Role::Weight, Tr::tr("Weight"), Tr::tr("The sampling weight. Never released.")},
        {Role::Unused, Tr::tr("Not used"), Tr::tr("Left out of the model, and never released.")},
    };
}

RoleWords wordsFor(Role role) {
    const std::vector<RoleWords> all = roleWords();
    return *std::ranges::find(all, role, &RoleWords::role);
}

} // namespace

QString roleName(Role role) {
    return wordsFor(role).name;
}

QString roleHelp(Role role) {
    return wordsFor(role).help;
}

QString typeName(ColumnType type) {
    return type == ColumnType::Number ? StudyEditor::tr("Numbers") : StudyEditor::tr("Text");
}

StudyEditor::StudyEditor(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_job.drop();
        m_waiting.clear();
        Q_EMIT ended({});
    });
}

void StudyEditor::apply(const QString& description, Change change) {
    m_waiting.emplace_back(description, std::move(change));
    startNext();
}

void StudyEditor::startNext() {
    if (m_job.isRunning() || m_waiting.empty()) {
        return;
    }
    const Study base = m_workspace.study();
    m_job.start([base, change = m_waiting.front().second](const Task&) { return change(base); },
                [this, base](Study next) {
                    if (base != m_workspace.study()) {
                        startNext();
                        return;
                    }
                    m_workspace.change(m_waiting.front().first, std::move(next));
                    end({});
                },
                {.failed = [this](const QString& message) { end(message); }});
}

void StudyEditor::end(const QString& refusal) {
    m_waiting.pop_front();
    startNext();
    Q_EMIT ended(refusal);
}

void StudyEditor::addRoleActions(QMenu& menu, const QString& column) {
    const Role present = roleOf(m_workspace.analysis()->roles, column);
    const Column* values = m_workspace.study().data.find(column);
    auto* group = new QActionGroup(&menu);
    menu.setToolTipsVisible(true);
    for (const RoleWords& words : roleWords()) {
        const Role role = words.role;
        QAction* action = menu.addAction(roleName(role), this, [this, column, role] {
            apply(tr("Set the role of %1 to %2").arg(column, roleName(role)),
                  [column, role](Study study) { return withRole(std::move(study), column, role); });
        });
        action->setToolTip(roleHelp(role));
        action->setCheckable(true);
        action->setChecked(role == present);
        action->setEnabled(values != nullptr &&
                           (values->isNumber() || (role != Role::Months && role != Role::Weight)));
        group->addAction(action);
    }
}

void StudyEditor::addTypeActions(QMenu& menu, const QString& column) {
    const Column* values = m_workspace.study().data.find(column);
    auto* group = new QActionGroup(&menu);
    for (const ColumnType type : {ColumnType::Number, ColumnType::Text}) {
        QAction* action = menu.addAction(typeName(type), this, [this, column, type] {
            apply(tr("Set the type of %1 to %2").arg(column, typeName(type)),
                  [column, type](Study study) { return withType(std::move(study), column, type); });
        });
        action->setCheckable(true);
        action->setChecked(values != nullptr && values->type() == type);
        group->addAction(action);
    }
}

} // namespace semblance
