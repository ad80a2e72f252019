#include "core/base/spelling.h"
#include "core/base/wording.h"
#include "core/engine/engine.h"
#include "core/formats/table_file.h"
#include "core/model/study_changes.h"
#include "ui/state/waiting.h"
#include "ui/state/workspace.h"
#include "ui/synthesize/number_field.h"
#include "ui/synthesize/settings_form.h"
#include "ui/synthesize/settings_form_dialogs.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLocale>
#include <QRegularExpression>
#include <QToolButton>

#include <ranges>

// The field for each type of setting.

namespace semblance {
namespace {

QStringList offeredColumns(const Study& study, SettingSpec::Offer offer) {
    if (offer == SettingSpec::Offer::Any) {
        return study.data.names();
    }
    const Roles roles = suggestedRoles(study);
    return offer == SettingSpec::Offer::Items ? roles.items : roles.cells + roles.keep;
}

/// An empty value leaves the setting to the method.
template <typename Value>
void store(std::map<QString, Value>& values, const QString& key, const Value& value) {
    values.erase(key);
    if (value != Value()) {
        values[key] = value;
    }
}

QString summaryOf(const Settings& settings, const SettingSpec& spec) {
    QStringList parts = settingOf(settings.columns, spec.key);
    for (const QStringList& set : settingOf(settings.columnSets, spec.key)) {
        parts.append(columnSetText(set));
    }
    for (const auto& [column, value] : settingOf(settings.byColumn, spec.key)) {
        parts.append(column + ": " +
                     (spec.choices.empty() ? formatExact(value) : spec.choices.at(std::size_t(value)).label));
    }
    return parts.join(", ") + settingOf(settings.files, spec.key).name;
}

bool hasDecimalComma() {
    return QLocale().decimalPoint() == u",";
}

QString listText(const std::vector<double>& numbers) {
    auto texts = numbers | std::views::transform(numberText) | std::ranges::to<QStringList>();
    return withDecimalMark(texts.join(hasDecimalComma() ? "; " : ", "));
}

} // namespace

QWidget* SettingsForm::makeField(const SettingSpec& spec) {
    switch (spec.type) {
    case SettingSpec::Type::Integer:
    case SettingSpec::Type::Real:
    case SettingSpec::Type::Switch:
    case SettingSpec::Type::Choice:
        return makeScalarField(spec);
    case SettingSpec::Type::Numbers:
        return makeNumbersField(spec);
    case SettingSpec::Type::Column:
        return makeColumnField(spec);
    default:
        return makeSummaryField(spec);
    }
}

QWidget* SettingsForm::makeScalarField(const SettingSpec& spec) {
    const auto set = [this, &spec](std::optional<double> value) {
        change(spec.label, [&](Plan& plan) {
            plan.settings.given.erase(spec.key);
            if (value && value != spec.defaultValue) {
                plan.settings.given[spec.key] = *value;
            }
        });
    };
    if (spec.type == SettingSpec::Type::Switch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [set](bool on) { set(on ? 1 : 0); });
        m_refreshers.emplace_back(
            [box, &spec](const Plan& plan) { box->setChecked(plan.settings.value(spec) == 1); });
        return box;
    }
    if (spec.type == SettingSpec::Type::Choice) {
        QComboBox* box = makeNarrowBox();
        for (const SettingSpec::Choice& choice : spec.choices) {
            box->addItem(choice.label);
        }
        box->setPlaceholderText(tr("automatic"));
        connect(box, &QComboBox::activated, this, [set](int index) { set(index); });
        m_refreshers.emplace_back([box, &spec](const Plan& plan) {
            box->setCurrentIndex(int(plan.settings.value(spec).value_or(-1)));
        });
        return box;
    }
    auto* number = new NumberField({spec.least, spec.most, spec.type == SettingSpec::Type::Integer},
                                   spec.defaultValue ? formatExact(*spec.defaultValue) : tr("automatic"));
    connect(number, &NumberField::valueEntered, this, set);
    m_refreshers.emplace_back(
        [number, &spec](const Plan& plan) { number->setValue(plan.settings.value(spec)); });
    return number;
}

QWidget* SettingsForm::makeNumbersField(const SettingSpec& spec) {
    auto* field = new QLineEdit;
    field->setAlignment(Qt::AlignRight);
    field->setPlaceholderText(tr("automatic"));
    const auto show = [field, &spec](const Plan& plan) {
        field->setText(listText(settingOf(plan.settings.numbers, spec.key)));
    };
    connect(field, &QLineEdit::editingFinished, this, [this, field, show, &spec] {
        if (!field->isModified()) {
            return;
        }
        std::vector<double> numbers;
        // A decimal comma parts two numbers only if a space follows it.
        const QRegularExpression separator(hasDecimalComma() ? ",?[;\\s]+" : "[,;\\s]+");
        for (const QString& word : field->text().split(separator, Qt::SkipEmptyParts)) {
            if (isGap(numbers.emplace_back(parseNumber(word).value_or(gap)))) {
                show(m_workspace.study().plan);
                refuse(spec.label, tr("give a list of numbers, as in %1").arg(listText({-8, 0.5})));
                return;
            }
        }
        field->setModified(false);
        change(spec.label, [&](Plan& plan) { store(plan.settings.numbers, spec.key, numbers); });
    });
    m_refreshers.emplace_back(show);
    return field;
}

QWidget* SettingsForm::makeColumnField(const SettingSpec& spec) {
    QComboBox* box = makeNarrowBox();
    connect(box, &QComboBox::activated, this, [this, box, &spec](int index) {
        const QString name = index == 0 ? QString() : box->itemText(index);
        change(spec.label, [&](Plan& plan) { store(plan.settings.column, spec.key, name); });
    });
    m_refreshers.emplace_back([this, box, &spec](const Plan& plan) {
        const QStringList names = offeredColumns(m_workspace.study(), spec.offer);
        box->clear();
        box->addItems(QStringList{tr("not set")} + names);
        box->setCurrentIndex(int(indexOfName(names, settingOf(plan.settings.column, spec.key))) + 1);
    });
    return box;
}

QWidget* SettingsForm::makeSummaryField(const SettingSpec& spec) {
    const bool isFile = spec.type == SettingSpec::Type::File;
    auto* summary = new QLineEdit;
    summary->setObjectName(spec.key + "Summary");
    summary->setAccessibleName(spec.label);
    summary->setReadOnly(true);
    summary->setFocusPolicy(Qt::NoFocus);
    summary->setPlaceholderText(isFile ? tr("none") : tr("automatic"));
    auto* button = new QToolButton;
    button->setObjectName(spec.key + "Button");
    button->setAccessibleName(spec.label);
    connect(button, &QToolButton::clicked, this, [this, &spec] { askFor(spec); });
    m_refreshers.emplace_back([summary, button, isFile, &spec](const Plan& plan) {
        summary->setText(summaryOf(plan.settings, spec));
        summary->setCursorPosition(0);
        button->setText(!isFile ? tr("Edit…") : summary->text().isEmpty() ? tr("Import…") : tr("Remove"));
    });
    auto* field = new QWidget;
    auto* layout = new QHBoxLayout(field);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(summary, 1);
    layout->addWidget(button);
    return field;
}

void SettingsForm::importFile(const SettingSpec& spec) {
    const QString path =
        QFileDialog::getOpenFileName(this, spec.label, {}, tr("Tables (%1)").arg(tablePatterns()));
    if (path.isEmpty()) {
        return;
    }
    const auto file = std::make_shared<SettingFile>(SettingFile{QFileInfo(path).fileName()});
    const auto notes = std::make_shared<QStringList>();
    waitFor(
        this, tr("Reading %1").arg(file->name),
        [file, notes, path, study = m_workspace.study()](const Task& task) {
            file->table = readCellTable(path, study, task, *notes);
        },
        [this, file, notes, &spec] {
            change(spec.label, [&](Plan& plan) { plan.settings.files[spec.key] = *file; });
            m_refusal->showMessage(Banner::Kind::Note, notes->join('\n'));
        });
}

void SettingsForm::askFor(const SettingSpec& spec) {
    const Study study = m_workspace.study();
    const QStringList offered = offeredColumns(study, spec.offer);
    Settings settings = study.plan.settings;
    const auto take = [&](auto& values, auto ask) {
        if (const auto answer = ask(this, spec, offered, settingOf(values, spec.key))) {
            store(values, spec.key, *answer);
        }
    };
    if (spec.type == SettingSpec::Type::Columns) {
        take(settings.columns, askForColumns);
    } else if (spec.type == SettingSpec::Type::ColumnSets) {
        take(settings.columnSets, askForColumnSets);
    } else if (spec.type != SettingSpec::Type::File) {
        take(settings.byColumn, askByColumn);
    } else if (settings.files.erase(spec.key) == 0) {
        importFile(spec);
    }
    if (settings != study.plan.settings) {
        change(spec.label, [&](Plan& plan) { plan.settings = settings; });
    }
}

} // namespace semblance
