#pragma once

#include "core/model/plan.h"

#include <QScrollArea>

class QButtonGroup;
class QFormLayout;

namespace semblance {

class Banner;
class Workspace;

/// A card for each method, and a form made from the settings that the chosen one declares.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsForm(Workspace& workspace, QWidget* parent = nullptr);

    /// Takes what is being typed. False if that is refused.
    bool commit();

private:
    void refresh();
    void rebuild(const MethodInfo& method);
    void addSetting(const SettingSpec& spec);
    void addPlanFields();
    void addRow(QFormLayout& form, const QString& label, const QString& help, QWidget* field);
    void change(const QString& label, const std::function<void(Plan&)>& edit, bool merged = false);
    void chooseMethod(const MethodInfo& method);

    Workspace& m_workspace;
    QButtonGroup* m_cards;
    QFormLayout* m_basic;
    QFormLayout* m_advanced;
    Banner* m_refusal;
    const MethodInfo* m_method = nullptr;
    std::vector<std::function<void(const Plan&)>> m_refreshers;
};

} // namespace semblance
