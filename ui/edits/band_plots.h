#pragma once

#include "ui/edits/band_picture.h"

namespace semblance {

class ScatterPlot;

/// The scatter and the histogram of a ratio, or the histogram of a range, with limits that move together.
class BandPlots : public QWidget {
    Q_OBJECT

public:
    explicit BandPlots(QWidget* parent = nullptr);

    /// Null empties the plots.
    void setPicture(std::shared_ptr<const BandPicture> picture, const BandForm& form);
    const std::shared_ptr<const BandPicture>& picture() const { return m_picture; }
    /// With no limits that hold for all that is shown, `failing` lists the rows of the data to be marked.
    void setLimits(const std::optional<Band>& limits, const std::vector<Row>& failing);
    void setImplied(const Band& limits);
    void setPreview(std::shared_ptr<const BandPoints> preview);
    void highlight(const std::vector<Row>& dataRows);

Q_SIGNALS:
    void moved(semblance::Band limits);
    void changed(semblance::Band limits);

private:
    void follow(const Band& limits);
    void showLayers();
    void showDistributions();
    std::vector<Row> pointsOf(const std::vector<Row>& dataRows) const;

    ScatterPlot* m_scatter;
    HistogramPlot* m_histogram;
    std::shared_ptr<const BandPicture> m_picture;
    std::shared_ptr<const BandPoints> m_preview;
    bool m_isRatio = true;
    std::optional<Band> m_limits;
    std::vector<Row> m_marked;
};

} // namespace semblance
