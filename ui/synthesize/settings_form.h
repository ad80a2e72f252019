#pragma once

#include "core/model/plan.h"

#include <QScrollArea>

class QComboBox;
class QFormLayout;
class QLabel;

namespace semblance {

class Banner;
class Workspace;

/// The choice of a method, and a form made from the settings that the chosen one declares.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsForm(Workspace& workspace, QWidget* parent = nullptr);

    /// Takes what is being typed. False if that is refused.
    bool commit();

private:
    void refresh();
    void rebuild(const MethodInfo& method);
    static QComboBox* makeNarrowBox();
    QWidget* makeField(const SettingSpec& spec);
    QWidget* makeScalarField(const SettingSpec& spec);
    QWidget* makeNumbersField(const SettingSpec& spec);
    QWidget* makeColumnField(const SettingSpec& spec);
    QWidget* makeSummaryField(const SettingSpec& spec);
    void importFile(const SettingSpec& spec);
    void askFor(const SettingSpec& spec);
    void refuse(const QString& label, const QString& demand);
    void addPlanFields();
    void addSecretField();
    void addRow(QFormLayout& form, const QString& label, const QString& help, QWidget* field);
    void change(const QString& label, const std::function<void(Plan&)>& edit, bool merged = false);
    void chooseMethod(const MethodInfo& method);

    Workspace& m_workspace;
    QComboBox* m_methods;
    QLabel* m_purpose;
    QFormLayout* m_basic;
    QFormLayout* m_advanced;
    Banner* m_refusal;
    const MethodInfo* m_method = nullptr;
    std::vector<std::function<void(const Plan&)>> m_refreshers;
};

} // namespace semblance
