#pragma once

#include "core/utility/utility.h"
#include "ui/compare/compare_view.h"

#include <array>

namespace semblance {

class GridMap;

/// A rate or a mean by grid square: in the original, in the synthetic files, and their difference.
class MapView : public CompareView {
    Q_OBJECT

public:
    MapView();

private:
    void fillControls() override;
    void refresh() override;
    void showAreas(const Areas& areas, double metres);

    QComboBox* m_item;
    QComboBox* m_figure;
    QComboBox* m_size;
    QLabel* m_agreement;
    std::array<GridMap*, 3> m_maps{};
    std::vector<double> m_sizes; ///< in metres
};

} // namespace semblance
