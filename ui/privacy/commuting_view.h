#pragma once

#include "core/methods/commuting/geography.h"
#include "ui/compare/compare_view.h"

class QLineEdit;

namespace semblance {

class BlockMap;
class ResultsTable;

/// Where the workers of a chosen area live, original beside synthetic.
class CommutingView : public CompareView {
    Q_OBJECT

public:
    CommutingView();

protected:
    void refresh() override;

private:
    struct Files;
    struct Homes;

    void takeFiles(std::shared_ptr<const Files> files);
    void chooseArea(commuting::Block block);
    void showHomes(const Homes& homes);

    QComboBox* m_year;
    QComboBox* m_workLayer;
    QLineEdit* m_area;
    QComboBox* m_homeLayer;
    BlockMap* m_original;
    BlockMap* m_synthetic;
    ResultsTable* m_homes;
    std::shared_ptr<const Files> m_files;
};

} // namespace semblance
