#include "core/edits/sector_templates.h"

#include "core/edits/rule_text.h"
#include "core/edits/suggested_bounds.h"

#include <algorithm>

// Titles and labels stay English here, as they match columns and go into rules. The dialog translates them.

namespace semblance {
namespace {

using Kind = SectorTemplate::Item::Kind;

SectorTemplate basic() {
    return {"basic",
            QT_TRANSLATE_NOOP(
                "Templates",
                "Finance, insurance, real estate, transportation, communication, utilities and retail"),
            {{"payroll",
              QT_TRANSLATE_NOOP("Templates", "Annual payroll"),
              Kind::Flow,
              true,
              {"annual_payroll", "payann", "pay"}},
             {"payroll_q1",
              QT_TRANSLATE_NOOP("Templates", "First-quarter payroll"),
              Kind::FirstQuarter,
              true,
              {"q1_payroll", "first_quarter_payroll", "payqtr1"}},
             {"employment",
              QT_TRANSLATE_NOOP("Templates", "First-quarter employment"),
              Kind::FirstQuarter,
              false,
              {"employees", "emp"}},
             {"sales",
              QT_TRANSLATE_NOOP("Templates", "Total receipts"),
              Kind::Flow,
              true,
              {"receipts", "revenue", "turnover", "shipments", "rcptot"}}},
            {{"quarter", "payroll", "payroll_q1"},
             {"wage", "payroll", "employment"},
             {"markup", "sales", "payroll"}}};
}

SectorTemplate::Item expenses() {
    return {"expenses",
            QT_TRANSLATE_NOOP("Templates", "Operating expenses"),
            Kind::Cost,
            true,
            {"operating_expenses", "opex"}};
}

void addInventories(SectorTemplate& sector) {
    sector.items.push_back({"stock_begin",
                            QT_TRANSLATE_NOOP("Templates", "Beginning inventories"),
                            Kind::Stock,
                            true,
                            {"inventory_begin", "beginning_inventory", "beginning_inventories", "invtotb"}});
    sector.items.push_back({"stock_end",
                            QT_TRANSLATE_NOOP("Templates", "Ending inventories"),
                            Kind::Stock,
                            true,
                            {"inventory_end", "ending_inventory", "ending_inventories", "invtote"}});
    sector.ratios.push_back({"stock_turnover", "sales", "stock_end"});
    sector.ratios.push_back({"stock_change", "stock_end", "stock_begin"});
}

SectorTemplate services() {
    SectorTemplate sector = basic();
    sector.key = "services";
    sector.title = QT_TRANSLATE_NOOP("Templates", "Services");
    sector.items.push_back(expenses());
    sector.ratios.push_back({"overhead", "expenses", "payroll"});
    sector.ratios.push_back({"margin", "sales", "expenses"});
    return sector;
}

SectorTemplate wholesale() {
    SectorTemplate sector = services();
    sector.key = "wholesale";
    sector.title = QT_TRANSLATE_NOOP("Templates", "Wholesale trade");
    sector.items.push_back({"purchases",
                            QT_TRANSLATE_NOOP("Templates", "Cost of purchases"),
                            Kind::Cost,
                            true,
                            {"cost_of_purchases", "cogs"}});
    sector.ratios.push_back({"purchase_share", "purchases", "sales"});
    addInventories(sector);
    return sector;
}

SectorTemplate manufacturing() {
    SectorTemplate sector = basic();
    sector.key = "manufacturing";
    sector.title = QT_TRANSLATE_NOOP("Templates", "Manufacturing and mining");
    addInventories(sector);
    sector.items.insert(
        sector.items.end(),
        {{"workers",
          QT_TRANSLATE_NOOP("Templates", "Production workers"),
          Kind::FirstQuarter,
          false,
          {"production_workers"}},
         {"staff",
          QT_TRANSLATE_NOOP("Templates", "Other employees"),
          Kind::FirstQuarter,
          false,
          {"other_employees"}},
         {"wages",
          QT_TRANSLATE_NOOP("Templates", "Production workers' wages"),
          Kind::Flow,
          true,
          {"production_wages"}},
         {"salaries",
          QT_TRANSLATE_NOOP("Templates", "Other employees' wages"),
          Kind::Flow,
          true,
          {"other_wages"}},
         {"hours",
          QT_TRANSLATE_NOOP("Templates", "Hours worked"),
          Kind::Flow,
          false,
          {"hours_worked", "production_hours"}},
         {"benefits", QT_TRANSLATE_NOOP("Templates", "Benefits"), Kind::Flow, true, {"fringe_benefits"}},
         {"capital",
          QT_TRANSLATE_NOOP("Templates", "Capital expenditures"),
          Kind::Flow,
          true,
          {"capex", "investment"}},
         {"materials",
          QT_TRANSLATE_NOOP("Templates", "Total cost of materials"),
          Kind::Cost,
          true,
          {"cost_of_materials", "cstmtot"}},
         {"parts", QT_TRANSLATE_NOOP("Templates", "Materials and parts")},
         {"resales", QT_TRANSLATE_NOOP("Templates", "Goods for resale")},
         {"fuel", QT_TRANSLATE_NOOP("Templates", "Fuels"), Kind::Flow, true, {"fuels"}},
         {"power", QT_TRANSLATE_NOOP("Templates", "Electricity"), Kind::Flow, true, {"electricity"}},
         {"contract_work", QT_TRANSLATE_NOOP("Templates", "Contract work")},
         {"begin_finished",
          QT_TRANSLATE_NOOP("Templates", "Finished goods at the beginning"),
          Kind::Stock,
          true,
          {"finished_begin"}},
         {"begin_progress",
          QT_TRANSLATE_NOOP("Templates", "Work in progress at the beginning"),
          Kind::Stock,
          true,
          {"progress_begin", "unfinished_begin"}},
         {"begin_supplies",
          QT_TRANSLATE_NOOP("Templates", "Supplies at the beginning"),
          Kind::Stock,
          true,
          {"supplies_begin"}},
         {"end_finished",
          QT_TRANSLATE_NOOP("Templates", "Finished goods at the end"),
          Kind::Stock,
          true,
          {"finished_end"}},
         {"end_progress",
          QT_TRANSLATE_NOOP("Templates", "Work in progress at the end"),
          Kind::Stock,
          true,
          {"progress_end", "unfinished_end"}},
         {"end_supplies",
          QT_TRANSLATE_NOOP("Templates", "Supplies at the end"),
          Kind::Stock,
          true,
          {"supplies_end"}}});
    sector.ratios.insert(sector.ratios.end(), {{"material_share", "materials", "sales"},
                                               {"benefit_rate", "benefits", "payroll"},
                                               {"hours_per_worker", "hours", "workers"},
                                               {"hourly_wage", "wages", "hours"},
                                               {"worker_share", "workers", "employment"}});
    sector.balances = {{"payroll", {{"wages"}, {"salaries"}}},
                       {"employment", {{"workers"}, {"staff"}}},
                       {"materials", {{"parts"}, {"resales"}, {"fuel"}, {"power"}, {"contract_work"}}},
                       {"stock_begin", {{"begin_finished"}, {"begin_progress"}, {"begin_supplies"}}},
                       {"stock_end", {{"end_finished"}, {"end_progress"}, {"end_supplies"}}}};
    return sector;
}

QString lettersOf(QString name) {
    return name.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toCaseFolded();
}

} // namespace

std::span<const SectorTemplate> sectorTemplates() {
    static const std::vector all{basic(), services(), wholesale(), manufacturing()};
    return all;
}

ItemColumns matchColumns(const SectorTemplate& sector, const QStringList& columns, ItemColumns given) {
    QStringList free = columns;
    for (const auto& [key, column] : given) {
        free.removeAll(column);
    }
    for (const SectorTemplate::Item& item : sector.items) {
        for (const QString& name : QStringList{item.key, item.label} + item.aliases) {
            const auto found = std::ranges::find(free, lettersOf(name), lettersOf);
            if (found != free.end() && !given.contains(item.key)) {
                given[item.key] = *found;
                free.erase(found);
            }
        }
    }
    std::erase_if(given, [](const auto& entry) { return entry.second.isEmpty(); });
    return given;
}

QString templateRules(const SectorTemplate& sector, const ItemColumns& columns, const Table& data,
                      std::span<const Row> rows) {
    QStringList lines{"# " + sector.title};
    for (const SectorTemplate::Ratio& ratio : sector.ratios) {
        if (!columns.contains(ratio.numerator) || !columns.contains(ratio.denominator)) {
            continue;
        }
        BandForm form{columns.at(ratio.numerator), columns.at(ratio.denominator), Limit::of(0)};
        const auto band = suggestBand(bandValues(data, form, rows), BoundsMethod::ResistantFences);
        if (band) {
            form.lower = Limit::of(band->lower);
            form.upper = Limit::of(band->upper);
        }
        lines.append(RuleDraft{ratio.name, {}, form.text()}.line() +
                     (band ? QString() : "  # too few records to suggest bounds"));
    }
    for (BalanceForm form : sector.balances) {
        const auto takeColumn = [&](QString& item) {
            item = columns.contains(item) ? columns.at(item) : QString();
            return !item.isEmpty();
        };
        if (takeColumn(form.total) && std::ranges::all_of(form.parts, takeColumn, &BalanceForm::Part::item)) {
            lines.append(form.text());
        }
    }
    for (const SectorTemplate::Item& item : sector.items) {
        if (columns.contains(item.key)) {
            lines.append(BandForm{columns.at(item.key), {}, Limit::of(0)}.text());
        }
    }
    return lines.join('\n') + '\n';
}

} // namespace semblance
