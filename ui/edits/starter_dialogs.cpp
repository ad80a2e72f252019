#include "ui/edits/starter_dialogs.h"

#include "core/base/tr.h"
#include "core/edits/suggested_balances.h"
#include "core/model/reporters.h"
#include "ui/edits/choices.h"
#include "ui/edits/rule_session.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace semblance {
namespace {

QString translated(const QString& templateText) {
    return QCoreApplication::translate("Templates", qUtf8Printable(templateText));
}

/// A table with a sentence under it, and a button that adds rules.
class StarterDialog : public QDialog {
protected:
    StarterDialog(const QString& title, const QStringList& headings, QWidget* parent)
        : QDialog(parent), m_table(named(new QTreeWidget, "starterTable", title)),
          m_summary(named(makeLabel({}), "starterSummary")), m_layout(new QVBoxLayout(this)) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        m_table->setHeaderLabels(headings);
        m_table->setRootIsDecorated(false);
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_summary->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_add = named(buttons->addButton(Tr::tr("Add Rules"), QDialogButtonBox::AcceptRole), "addRules");
        makePrimary(m_add);
        m_layout->addWidget(m_table);
        m_layout->addWidget(m_summary);
        m_layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    QTreeWidget* m_table;
    QLabel* m_summary;
    QVBoxLayout* m_layout;
    QPushButton* m_add = nullptr;
};

class TemplateDialog : public StarterDialog {
public:
    TemplateDialog(RuleSession& session, QWidget* parent)
        : StarterDialog(Tr::tr("Sector Template"), {Tr::tr("Item of the template"), Tr::tr("Your column")},
                        parent),
          m_sector(makeChoice("sector", Tr::tr("Sector"), 30)), m_columns(session.items()) {
        const auto matches = [this](const SectorTemplate& sector) {
            return 2 * std::ssize(matchColumns(sector, m_columns)) - std::ssize(sector.items);
        };
        for (const SectorTemplate& sector : sectorTemplates()) {
            m_sector->addItem(translated(sector.title));
        }
        m_sector->setCurrentIndex(static_cast<int>(std::ranges::max_element(sectorTemplates(), {}, matches) -
                                                   sectorTemplates().begin()));
        m_layout->insertWidget(0, m_sector);
        m_table->setColumnWidth(1, 220);
        resize(620, 520);
        showSector();
        connect(m_sector, &QComboBox::activated, this, &TemplateDialog::showSector);
        connect(this, &QDialog::accepted, &session, [this, &session] {
            session.changeInBackground(Tr::tr("Add the rules of a sector template"),
                                       [&chosen = sector(), columns = mapping()](
                                           const Study& study, const Task&, QStringList& notes) {
                                           return withTemplate(study, chosen, columns, notes);
                                       });
        });
    }

private:
    const SectorTemplate& sector() const { return sectorTemplates()[m_sector->currentIndex()]; }

    void showSector() {
        m_table->clear();
        ItemColumns matched = matchColumns(sector(), m_columns);
        for (const SectorTemplate::Item& item : sector().items) {
            QComboBox* column = makeChoice("templateColumn", translated(item.label));
            setChoices(*column, QStringList{Tr::tr("Not collected")} + m_columns, matched[item.key]);
            m_table->setItemWidget(new QTreeWidgetItem(m_table, {translated(item.label)}), 1, column);
            connect(column, &QComboBox::activated, this, &TemplateDialog::showSummary);
        }
        showSummary();
    }

    ItemColumns mapping() const {
        ItemColumns columns;
        for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
            const auto* box = static_cast<QComboBox*>(m_table->itemWidget(m_table->topLevelItem(row), 1));
            columns[sector().items[row].key] = box->currentIndex() == 0 ? QString() : box->currentText();
        }
        return columns;
    }

    void showSummary() {
        ItemColumns columns = mapping();
        std::erase_if(columns, [](const auto& entry) { return entry.second.isEmpty(); });
        QStringList used;
        std::ranges::transform(columns, std::back_inserter(used),
                               [](const auto& entry) { return entry.second; });
        const auto has = [&](const QString& key) { return columns.contains(key); };
        const auto ratios = std::ranges::count_if(sector().ratios, [&](const auto& ratio) {
            return has(ratio.numerator) && has(ratio.denominator);
        });
        const auto balances = std::ranges::count_if(sector().balances, [&](const BalanceForm& form) {
            return has(form.total) && std::ranges::all_of(form.parts, has, &BalanceForm::Part::item);
        });
        const bool repeated = used.removeDuplicates() > 0;
        m_summary->setText(
            repeated ? Tr::tr("A column can stand for one item only.")
                     : Tr::tr("Ratios: %1 of %2, with bounds suggested from your data. Balances: %3 of %4. "
                              "No item may be negative. Rules that you have already stay as they are.")
                           .arg(ratios)
                           .arg(sector().ratios.size())
                           .arg(balances)
                           .arg(sector().balances.size()));
        m_add->setEnabled(!repeated && ratios + balances > 0);
    }

    QComboBox* m_sector;
    QStringList m_columns;
};

class BalanceSuggestions : public StarterDialog {
public:
    BalanceSuggestions(RuleSession& session, QWidget* parent)
        : StarterDialog(Tr::tr("Suggested Balances"), {Tr::tr("Balance"), Tr::tr("Records that meet it")},
                        parent) {
        m_table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        m_summary->setText(Tr::tr("Looking for sums that the data nearly satisfy…"));
        m_add->setEnabled(false);
        resize(720, 360);
        std::vector<BalanceForm> known;
        for (const Rule& rule : session.ruleSet().rules) {
            if (const auto form = balanceOf(rule, session.items()); form && !rule.condition) {
                known.push_back(*form);
            }
        }
        m_search.start(
            [problem = session.problem(), known](const Task& task) {
                return suggestBalances(problem->data(), problem->items, known, task);
            },
            [this](const std::vector<SuggestedBalance>& found) { list(found); },
            {.failed = [this](const QString& message) { m_summary->setText(message); }});
        connect(this, &QDialog::accepted, &session, [this, &session] {
            Study next = session.study();
            for (QTreeWidgetItemIterator item(m_table, QTreeWidgetItemIterator::Checked); *item; ++item) {
                next.rules = withNewRule(next.rules, {.body = (*item)->text(0)});
            }
            session.workspace().change(Tr::tr("Add suggested balances"), next);
        });
    }

private:
    void list(const std::vector<SuggestedBalance>& found) {
        for (const SuggestedBalance& balance : found) {
            auto* item = new QTreeWidgetItem(m_table, {balance.form.text(), formatPercent(balance.share)});
            item->setCheckState(0, Qt::Checked);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_summary->setText(found.empty()
                               ? Tr::tr("No new balance was found: no other item is a sum of items in "
                                        "at least half the records.")
                               : Tr::tr("Tick those that must hold by definition."));
        m_add->setEnabled(!found.empty());
    }

    Job m_search;
};

} // namespace

void openTemplateDialog(RuleSession& session, QWidget* parent) {
    (new TemplateDialog(session, parent))->open();
}

void openBalanceSuggestions(RuleSession& session, QWidget* parent) {
    (new BalanceSuggestions(session, parent))->open();
}

} // namespace semblance
