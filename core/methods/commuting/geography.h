#pragma once

#include "core/methods/commuting/design.h"

namespace semblance::commuting {

/// A block's place in the geography.
using Block = std::uint32_t;

/// The blocks that public tables name, in the order of their tracts and codes.
class Geography {
public:
    /// `workplaces` is the data's column of them. Throws an Error for a table that lacks a column.
    Geography(const Design& design, const Column& workplaces);

    std::size_t size() const { return m_tractOf.size(); }
    /// False if each block is a tract to itself.
    bool hasTracts() const { return m_hasTracts; }
    std::uint32_t tractOf(Block block) const { return m_tractOf[block]; }

    /// Text columns with a row for each block: "block", then "tract" if there are tracts, then the others.
    const std::vector<Column>& layers() const { return m_layers; }

    /// Gaps where the place is not known.
    double x(Block block) const { return m_x[block]; }
    double y(Block block) const { return m_y[block]; }
    bool hasPlaces() const { return m_hasPlaces; }

    /// The block of each row. A code that no public table has, or a gap, stands for the block whose code
    /// is most like it.
    std::vector<Block> blocksOf(const Column& codes) const;

private:
    Block standIn(const QString& code) const;

    QStringList m_sortedCodes;
    std::vector<Block> m_blockOfSorted;
    std::vector<std::uint32_t> m_tractOf;
    std::vector<Column> m_layers;
    std::vector<double> m_x;
    std::vector<double> m_y;
    bool m_hasTracts = false;
    bool m_hasPlaces = false;
};

} // namespace semblance::commuting
