#pragma once

#include "core/formats/cell_text.h"

#include <array>
#include <string>

namespace semblance {

/// How many cells of one kind a column has, and the first of them.
struct Sighting {
    std::size_t count = 0;
    int line = 0;
    std::string text;

    void see(std::string_view cell, int atLine) {
        if (count++ == 0) {
            line = atLine;
            text = cell;
        }
    }

    void add(const Sighting& later, int linesBefore) {
        if (count == 0) {
            line = later.line + linesBefore;
            text = later.text;
        }
        count += later.count;
    }
};

/// The kinds of cell in a column, or in a piece of it.
struct ColumnTally {
    std::size_t numbers = 0;
    std::size_t codes = 0;
    std::size_t respelled = 0; ///< numbers that would not be written back as they were read
    Sighting words;
    std::array<Sighting, 5> hints;

    const Sighting& hint(MarkHint which) const { return hints.at(static_cast<std::size_t>(which)); }

    void see(const CellReading& reading, std::string_view cell, int line) {
        if (reading.kind == CellKind::Word) {
            words.see(cell, line);
        } else if (reading.kind != CellKind::Gap) {
            ++(reading.kind == CellKind::Code ? codes : numbers);
            respelled += reading.plain ? 0 : 1;
            if (reading.hint != MarkHint::None) {
                hints[static_cast<std::size_t>(reading.hint)].see(cell, line);
            }
        }
    }

    void add(const ColumnTally& later, int linesBefore) {
        numbers += later.numbers;
        codes += later.codes;
        respelled += later.respelled;
        words.add(later.words, linesBefore);
        for (std::size_t index = 0; index < hints.size(); ++index) {
            hints.at(index).add(later.hints.at(index), linesBefore);
        }
    }
};

} // namespace semblance
