#include "core/methods/commuting/geography.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/table/as_text.h"
#include "core/table/grouping.h"

#include <QHash>

#include <algorithm>
#include <ranges>

namespace semblance::commuting {
namespace {

/// In the United States, a block's code has 15 digits, and the first 11 are its tract.
constexpr qsizetype blockDigits = 15;
constexpr qsizetype tractDigits = 11;

QStringList publicCodes(const Design& design, const Column& workplaces) {
    QStringList codes = asText(workplaces).labels();
    codes += asText(columnOf(design.prior, "prior", {"work", design.work})).labels();
    codes += asText(columnOf(design.prior, "prior", {"home", design.home})).labels();
    if (design.geography.columnCount() > 0) {
        codes += asText(columnOf(design.geography, "geography", {"block"})).labels();
    }
    if (design.changes.columnCount() > 0) {
        codes += asText(columnOf(design.changes, "changes", {"from"})).labels();
        codes += asText(columnOf(design.changes, "changes", {"to"})).labels();
    }
    codes.removeDuplicates();
    codes.sort();
    return codes;
}

/// The columns of the geography, with a row for each of `codes`.
Table describe(const QStringList& codes, const Table& geography) {
    Table blocks({Column::fromTexts("block", codes)});
    if (geography.columnCount() == 0) {
        return blocks;
    }
    const Column key = columnOf(geography, "geography", {"block"});
    QHash<QString, Row> rowOf;
    for (Row row = 0; row < key.size(); ++row) {
        rowOf.insert(key.textAt(row), row);
        if (rowOf.size() <= row) {
            throw Error(Tr::tr("The geography has the block \"%1\" twice.").arg(key.textAt(row)));
        }
    }
    for (const Column& column : geography.columns()) {
        const QString lower = column.name().toLower();
        if (lower == "x" || lower == "y") {
            if (!column.isNumber()) {
                throw Error(Tr::tr("The coordinate \"%1\" of the geography holds text.").arg(column.name()));
            }
            std::vector<double> places;
            for (const QString& code : codes) {
                places.push_back(rowOf.contains(code) ? column.numbers()[rowOf.value(code)] : gap);
            }
            blocks.set({lower, std::move(places)});
        } else if (column.name() != key.name()) {
            QStringList labels;
            for (const QString& code : codes) {
                labels.append(rowOf.contains(code) ? column.textAt(rowOf.value(code)) : QString());
            }
            blocks.set(Column::fromTexts(lower == "tract" ? lower : column.name(), labels));
        }
    }
    return blocks;
}

} // namespace

Geography::Geography(const Design& design, const Column& workplaces)
    : m_sortedCodes(publicCodes(design, workplaces)) {
    Table blocks = describe(m_sortedCodes, design.geography);
    if (blocks.find("tract") == nullptr &&
        std::ranges::all_of(m_sortedCodes, [](const QString& code) { return code.size() == blockDigits; })) {
        QStringList tracts;
        std::ranges::transform(m_sortedCodes, std::back_inserter(tracts),
                               [](const QString& code) { return code.first(tractDigits); });
        blocks.set(Column::fromTexts("tract", tracts));
    }
    m_hasTracts = blocks.find("tract") != nullptr;
    const Grouping tracts = groupBy(blocks, {m_hasTracts ? "tract" : "block"});
    std::vector<Row> order;
    m_blockOfSorted.resize(blocks.rowCount());
    for (const Row row : tracts.rows | std::views::join) {
        m_blockOfSorted[row] = static_cast<Block>(order.size());
        m_tractOf.push_back(tracts.groupOf[row]);
        order.push_back(row);
    }
    blocks = blocks.take(order);
    std::ranges::copy_if(blocks.columns(), std::back_inserter(m_layers), std::not_fn(&Column::isNumber));
    std::ranges::stable_partition(
        m_layers, [](const Column& layer) { return layer.name() == "block" || layer.name() == "tract"; });
    m_hasPlaces = blocks.find("x") != nullptr && blocks.find("y") != nullptr;
    for (const auto& [name, places] : {std::pair("x", &m_x), std::pair("y", &m_y)}) {
        places->assign(size(), gap);
        if (m_hasPlaces) {
            std::ranges::copy(blocks.column(name).numbers(), places->begin());
        }
    }
}

Block Geography::standIn(const QString& code) const {
    auto found = std::ranges::lower_bound(m_sortedCodes, code);
    const auto shared = [&](const QString& other) {
        return std::ranges::mismatch(code, other).in1 - code.begin();
    };
    if (found == m_sortedCodes.end() ||
        (found != m_sortedCodes.begin() && shared(found[-1]) > shared(*found))) {
        --found;
    }
    return m_blockOfSorted[found - m_sortedCodes.begin()];
}

std::vector<Block> Geography::blocksOf(const Column& codes) const {
    const Column text = asText(codes);
    std::vector<Block> ofLabel{standIn({})};
    std::ranges::transform(text.labels(), std::back_inserter(ofLabel),
                           [&](const QString& label) { return standIn(label); });
    std::vector<Block> blocks(text.size());
    std::ranges::transform(text.codes(), blocks.begin(),
                           [&](std::int32_t code) { return ofLabel[code + 1]; });
    return blocks;
}

} // namespace semblance::commuting
