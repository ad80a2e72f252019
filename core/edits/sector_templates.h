#pragma once

#include "core/edits/rule_forms.h"
#include "core/table/table.h"

#include <map>

// The general statistics items and edits of the Economic Census, by sector.

namespace semblance {

struct SectorTemplate {
    struct Item {
        enum class Kind : std::uint8_t {
            Flow,
            Cost,
            FirstQuarter,
            Stock
        }; ///< a Cost is a flow and a profit item

        QString key;
        QString label;
        Kind kind = Kind::Flow;
        bool money = true;
        QStringList aliases; ///< other names that its column often has
    };
    struct Ratio {
        QString name;
        QString numerator;
        QString denominator;
    };

    QString key; ///< as written in a plan
    QString title;
    std::vector<Item> items;
    std::vector<Ratio> ratios;
    std::vector<BalanceForm> balances;
};

std::span<const SectorTemplate> sectorTemplates();

/// By the key of a template's item, its column. An item that has none is left out, with its edits.
using ItemColumns = std::map<QString, QString>;

/// Fills in the items that `given` lacks, from the names of the columns.
ItemColumns matchColumns(const SectorTemplate& sector, const QStringList& columns, ItemColumns given = {});

/// The template's rules on those columns, with resistant fences from the records `rows`.
QString templateRules(const SectorTemplate& sector, const ItemColumns& columns, const Table& data,
                      std::span<const Row> rows);

} // namespace semblance
