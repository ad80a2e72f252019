#pragma once

#include "core/formats/import.h"

#include <QTableView>

namespace semblance {

/// A table that the user can copy from and save, with any model. See `ValueRole`.
/// Actions added to it join its context menu.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    /// Columns are fitted to their contents whenever the model is reset.
    void setModel(QAbstractItemModel* model) override;
    /// Lets a click on a header sort, and leaves the model's own order until then.
    void allowSorting();

    /// Puts the selection on the clipboard; whole rows come with their headers. No selection means all.
    void copy() const;
    /// Asks where and how, and saves all of the table. The accessible name suggests a name for the file.
    void save();
    /// The labels to save with it.
    void setCodebook(Codebook codebook) { m_codebook = std::move(codebook); }
    /// All that is shown, in the order shown.
    Table contents() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();

    Codebook m_codebook;
};

} // namespace semblance
