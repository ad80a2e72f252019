#include "ui/synthesize/settings_form_dialogs.h"

#include "core/base/tr.h"
#include "ui/synthesize/number_field.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace semblance {
namespace {

/// A setting's help, its editor with buttons beside it, and OK and Cancel.
class SettingDialog : public QDialog {
public:
    SettingDialog(QWidget* parent, const SettingSpec& spec, QWidget* editor)
        : QDialog(parent), m_side(new QVBoxLayout), m_refusal(new Banner) {
        setWindowTitle(spec.label);
        setObjectName("settingDialog");
        editor->setAccessibleName(spec.label);
        QLabel* help = makeLabel(spec.help, TextStyle::Muted);
        help->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            if (m_refusal->text().isEmpty()) {
                accept();
            }
            m_refusal->clear();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_side->addStretch(1);
        auto* middle = new QHBoxLayout;
        middle->addWidget(editor, 1);
        middle->addLayout(m_side);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(help);
        layout->addLayout(middle, 1);
        layout->addWidget(m_refusal);
        layout->addWidget(buttons);
        resize(460, 480);
    }

    void addButton(const char* name, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        m_side->insertWidget(m_side->count() - 1, button);
    }

    Banner& refusal() { return *m_refusal; }

private:
    QVBoxLayout* m_side;
    Banner* m_refusal;
};

} // namespace

QString columnSetText(const QStringList& columns) {
    return columns.isEmpty() ? Tr::tr("the whole file") : columns.join(" × ");
}

std::optional<QStringList> askForColumns(QWidget* parent, const SettingSpec& spec, const QStringList& offered,
                                         const QStringList& chosen) {
    auto* list = new QListWidget;
    list->setDragDropMode(QAbstractItemView::InternalMove);
    QStringList names = chosen + offered;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        auto* item = new QListWidgetItem(name, list);
        item->setCheckState(chosen.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    list->setCurrentRow(0);
    const auto move = [list](int step) {
        const int row = list->currentRow();
        if (row >= 0 && row + step >= 0 && row + step < list->count()) {
            QListWidgetItem* item = list->takeItem(row);
            item->setCheckState(Qt::Checked);
            list->insertItem(row + step, item);
            // The ticked columns come first, and so the list shows them.
            for (int from = 0, to = 0; from < list->count(); ++from) {
                if (list->item(from)->checkState() == Qt::Checked) {
                    list->insertItem(to++, list->takeItem(from));
                }
            }
            list->setCurrentItem(item);
        }
    };
    SettingDialog dialog(parent, spec, list);
    dialog.addButton("moveUp", Tr::tr("Move &Up"), [move] { move(-1); });
    dialog.addButton("moveDown", Tr::tr("Move &Down"), [move] { move(1); });
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        const bool all = state == Qt::Checked;
        dialog.addButton(all ? "tickAll" : "tickNone", all ? Tr::tr("Tick &All") : Tr::tr("Tick &None"),
                         [list, state] {
                             for (int row = 0; row < list->count(); ++row) {
                                 list->item(row)->setCheckState(state);
                             }
                         });
    }
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    return tickedEntries(list);
}

std::optional<std::vector<QStringList>> askForColumnSets(QWidget* parent, const SettingSpec& spec,
                                                         const QStringList& offered,
                                                         std::vector<QStringList> sets) {
    auto* list = new QListWidget;
    for (const QStringList& set : sets) {
        list->addItem(columnSetText(set));
    }
    SettingDialog dialog(parent, spec, list);
    dialog.addButton("addSet", Tr::tr("&Add…"), [&] {
        const SettingSpec one{.label = spec.label,
                              .help = Tr::tr("Tick the columns to cross. None stands for the whole file.")};
        const std::optional<QStringList> set = askForColumns(&dialog, one, offered, {});
        if (set && !std::ranges::contains(sets, *set)) {
            sets.push_back(*set);
            list->addItem(columnSetText(*set));
        }
    });
    dialog.addButton("removeSet", Tr::tr("&Remove"), [&] {
        if (const int row = list->currentRow(); row >= 0) {
            sets.erase(sets.begin() + row);
            delete list->takeItem(row);
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(sets) : std::nullopt;
}

std::optional<std::map<QString, double>> askByColumn(QWidget* parent, const SettingSpec& spec,
                                                     const QStringList& offered,
                                                     std::map<QString, double> values) {
    QStringList names = offered;
    for (const auto& entry : values) {
        names.append(entry.first);
    }
    names.removeDuplicates();
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(new QWidget);
    auto* form = new QFormLayout(area->widget());
    SettingDialog dialog(parent, spec, area);
    for (const QString& name : std::as_const(names)) {
        const auto set = [&values, &dialog, name](std::optional<double> value) {
            dialog.refusal().clear();
            values.erase(name);
            if (value) {
                values[name] = *value;
            }
        };
        const auto value = values.contains(name) ? std::optional(values.at(name)) : std::nullopt;
        QWidget* field = nullptr;
        if (spec.choices.empty()) {
            auto* number = new NumberField({spec.least, spec.most},
                                           spec.defaultValue ? formatExact(*spec.defaultValue) : QString());
            number->setValue(value);
            QObject::connect(number, &NumberField::valueEntered, &dialog, set);
            QObject::connect(number, &NumberField::refused, &dialog, [&dialog, name](const QString& demand) {
                dialog.refusal().showMessage(Banner::Kind::Warning, Tr::tr("%1: %2.").arg(name, demand));
            });
            field = number;
        } else {
            auto* box = new QComboBox;
            box->addItem(Tr::tr("automatic"));
            for (const SettingSpec::Choice& choice : spec.choices) {
                box->addItem(choice.label);
            }
            box->setCurrentIndex(int(value.value_or(-1)) + 1);
            QObject::connect(box, &QComboBox::activated, &dialog, [set](int index) {
                set(index == 0 ? std::nullopt : std::optional<double>(index - 1));
            });
            field = box;
        }
        field->setObjectName(name);
        field->setAccessibleName(name);
        form->addRow(makeLabel(name), field);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(values) : std::nullopt;
}

} // namespace semblance
