#pragma once

#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace semblance {

/// A report as plain text, tables and charts. Nothing that a user wrote can become markup in it.
class Document {
public:
    enum class Tone : std::uint8_t { Plain, Muted, Warning, Good, Bad, Code };

    struct Heading {
        QString text;
    };
    struct Paragraph {
        QString text;
        Tone tone = Tone::Plain;
    };
    struct Grid {
        QStringList header;
        int textColumns = 1; ///< these come first, and are aligned left
        std::vector<QStringList> rows;
    };
    /// For each label, a horizontal bar for the original and one for the synthetic files.
    struct Chart {
        struct Pair {
            QString label;
            double original = 0;
            double synthetic = 0;
            double limit = 0; ///< marked if it is above zero
        };

        QStringList legend; ///< for the original, the synthetic files and the limit
        std::vector<Pair> shares;
    };
    /// Small histograms, with the original filled and the synthetic files in outline.
    struct Histograms {
        struct Panel {
            QString title;
            QString least;
            QString most;
            std::vector<double> original;
            std::vector<double> synthetic;
        };

        QStringList legend;
        std::vector<Panel> panels;
    };
    using Block = std::variant<Heading, Paragraph, Grid, Chart, Histograms>;

    explicit Document(QString title = {}) : m_title(std::move(title)) {}

    const QString& title() const { return m_title; }

    void add(Block block) { m_blocks.push_back(std::move(block)); }
    void addText(const QString& text, Tone tone = Tone::Plain) { add(Paragraph{text, tone}); }
    /// A titled table; nothing if there are no rows.
    void addTable(const QString& title, const QString& about, const QStringList& header, int textColumns,
                  const std::vector<QStringList>& rows);
    void append(const Document& other);

    /// A page that needs no other file.
    QString html() const;
    /// The contents of that page. `embed` gives the markup for a drawing, from its SVG.
    QString body(const std::function<QString(const QString&)>& embed) const;

private:
    QString m_title;
    std::vector<Block> m_blocks;
};

QString svgOf(const Document::Chart& chart);
QString svgOf(const Document::Histograms& histograms);

/// Numbers as reports write them. A gap is empty.
QString figure(double value, int decimals = 0);
QString percent(double share, int decimals = 1);
/// Four digits, or more before the decimal point.
QString roundedFigure(double value);

} // namespace semblance
