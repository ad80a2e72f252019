#include "ui/synthesize/settings_form.h"

#include "core/engine/engine.h"
#include "core/model/plan_file.h"
#include "ui/state/workspace.h"
#include "ui/synthesize/number_field.h"
#include "ui/widgets/access.h"
#include "ui/widgets/card_choices.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace semblance {
namespace {

QFormLayout* makeForm() {
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(6);
    return form;
}

void showText(QLineEdit* field, const QString& text) {
    if (field->text() != text) {
        field->setText(text);
    }
}

} // namespace

SettingsForm::SettingsForm(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent), m_workspace(workspace), m_methods(makeNarrowBox()),
      m_purpose(makeLabel({}, TextStyle::Muted)), m_basic(makeForm()), m_advanced(makeForm()),
      m_refusal(new Banner) {
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(8);
    for (const MethodInfo& method : methodInfos()) {
        m_methods->addItem(method.title, method.name);
        m_methods->setItemData(m_methods->count() - 1, method.purpose, Qt::AccessibleDescriptionRole);
    }
    showChoicesAsCards(*m_methods);
    m_methods->setObjectName("method");
    m_methods->setAccessibleName(tr("Method"));
    explain(*m_methods, tr("How the synthetic records are made. Each card says what its method is for."));
    m_methods->setMaxVisibleItems(m_methods->count());
    connect(m_methods, &QComboBox::activated, this,
            [this](int index) { chooseMethod(methodInfos()[index]); });
    m_purpose->setWordWrap(true);
    layout->addWidget(makeLabel(tr("Method"), TextStyle::Section));
    layout->addWidget(m_methods);
    layout->addWidget(m_purpose);
    auto* fold = new QToolButton;
    fold->setObjectName("advanced");
    fold->setText(tr("Advanced settings"));
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setArrowType(Qt::RightArrow);
    fold->setIconSize({10, 10});
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* advanced = new QWidget;
    advanced->setLayout(m_advanced);
    advanced->hide();
    connect(fold, &QToolButton::toggled, this, [fold, advanced](bool open) {
        fold->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        advanced->setVisible(open);
    });
    m_refusal->setObjectName("settingRefusal");
    layout->addWidget(m_refusal);
    layout->addLayout(m_basic);
    layout->addWidget(fold);
    layout->addWidget(advanced);
    layout->addStretch(1);
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::studyChanged, this, &SettingsForm::refresh);
    refresh();
}

bool SettingsForm::commit() {
    m_refusal->clear();
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        Q_EMIT field->editingFinished();
    }
    return m_refusal->text().isEmpty();
}

void SettingsForm::refresh() {
    const Plan& plan = m_workspace.study().plan;
    const MethodInfo& method = findMethod(methodInfos(), m_workspace.study());
    if (&method != m_method) {
        rebuild(method);
    }
    for (const auto& refresher : m_refreshers) {
        refresher(plan);
    }
}

void SettingsForm::rebuild(const MethodInfo& method) {
    m_method = &method;
    m_methods->setCurrentIndex(m_methods->findData(method.name));
    m_purpose->setText(method.purpose);
    m_refreshers.clear();
    for (QFormLayout* form : {m_basic, m_advanced}) {
        while (form->rowCount() > 0) {
            form->removeRow(0);
        }
    }
    for (const SettingSpec& spec : method.settings) {
        QWidget* field = makeField(spec);
        field->setObjectName(spec.key);
        addRow(spec.advanced ? *m_advanced : *m_basic, spec.label, spec.help, field);
    }
    addPlanFields();
    // The secret is the key to that scaling, and to nothing else.
    if (std::ranges::contains(method.settings, "protect_percent", &SettingSpec::key)) {
        addSecretField();
    }
}

void SettingsForm::chooseMethod(const MethodInfo& method) {
    if (&method != m_method) {
        change(tr("Method"), [&](Plan& plan) {
            plan.method = method.name;
            plan.settings = {};
        });
    }
}

void SettingsForm::change(const QString& label, const std::function<void(Plan&)>& edit, bool merged) {
    Study study = m_workspace.study();
    edit(study.plan);
    m_refusal->clear();
    m_workspace.change(tr("Change the setting \"%1\"").arg(label), std::move(study),
                       merged ? label : QString());
}

void SettingsForm::addRow(QFormLayout& form, const QString& label, const QString& help, QWidget* field) {
    QLabel* name = makeLabel(label);
    name->setWordWrap(true);
    name->setFixedWidth(fontMetrics().horizontalAdvance('0') * 20);
    name->setMinimumHeight(field->sizeHint().height());
    name->setToolTip(plainToolTip(help));
    field->setToolTip(plainToolTip(help));
    field->setAccessibleName(label);
    field->setAccessibleDescription(help);
    form.addRow(name, field);
    if (auto* number = qobject_cast<NumberField*>(field)) {
        connect(number, &NumberField::refused, this,
                [this, label](const QString& demand) { refuse(label, demand); });
    }
}

void SettingsForm::refuse(const QString& label, const QString& demand) {
    m_refusal->showMessage(Banner::Kind::Warning, tr("%1: %2.").arg(label, demand));
    ensureWidgetVisible(m_refusal);
}

QComboBox* SettingsForm::makeNarrowBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

void SettingsForm::addPlanFields() {
    auto* seed = new QLineEdit;
    seed->setObjectName("seed");
    seed->setPlaceholderText(tr("random"));
    seed->setAlignment(Qt::AlignRight);
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed));
    connect(seed, &QLineEdit::textEdited, this, [this](const QString& text) {
        const auto value = text.isEmpty() ? std::nullopt : std::optional<std::uint64_t>(text.toULongLong());
        change(tr("Seed"), [&](Plan& plan) { plan.seed = value; }, true);
    });
    addRow(*m_basic, tr("Seed"),
           tr("The same plan and seed give the same files. Each run records the seed that it used. Leave it "
              "empty for a release: whoever knows a seed can repeat the random draws."),
           seed);

    auto* tolerance = new NumberField({.least = Plan().balanceTolerance, .most = 1e6},
                                      formatExact(Plan().balanceTolerance));
    tolerance->setObjectName("balance_tolerance");
    connect(tolerance, &NumberField::valueEntered, this, [this](std::optional<double> units) {
        change(tr("Balance tolerance"),
               [&](Plan& plan) { plan.balanceTolerance = units.value_or(Plan().balanceTolerance); });
    });
    addRow(*m_advanced, tr("Balance tolerance (units)"),
           tr("How far a reported balance may be out and still pass. Its total is then recomputed."),
           tolerance);

    m_refreshers.emplace_back([seed, tolerance](const Plan& plan) {
        showText(seed, plan.seed ? QString::number(*plan.seed) : QString());
        tolerance->setValue(plan.balanceTolerance);
    });
}

void SettingsForm::addSecretField() {
    auto* secret = new QLineEdit;
    secret->setObjectName("secret");
    secret->setAlignment(Qt::AlignRight);
    secret->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    secret->setPlaceholderText(tr("from the data"));
    connect(secret, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(tr("Secret"), [&](Plan& plan) { plan.secret = text; }, true);
    });
    addRow(*m_advanced, tr("Secret"),
           tr("The key to the scaling of the largest companies. Keep it the same for every release of these "
              "companies, even from corrected data, or the releases can be averaged."),
           secret);
    m_refreshers.emplace_back([secret](const Plan& plan) { showText(secret, plan.secret); });
}

} // namespace semblance
