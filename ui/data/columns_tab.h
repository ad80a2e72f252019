#pragma once

#include "core/model/plan.h"
#include "ui/data/profile_header.h"

#include <QAbstractTableModel>

namespace semblance {

class StudyEditor;
class TableView;

/// One row for each column of the data, with all that the plan says of it.
class ColumnsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field {
        Name,
        Type,
        RoleField,
        Money,
        Flow,
        Location,
        Public,
        UnitField,
        Reliability,
        Gaps,
        Zeros,
        Least,
        Most,
        FieldCount
    };

    explicit ColumnsModel(StudyEditor& editor, QObject* parent = nullptr);

    void setProfiles(ColumnProfiles profiles);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();
    bool isAmount(int row) const;
    /// The list of columns that a tick in this cell stands for, or null.
    QStringList Roles::* tickedList(const QModelIndex& index) const;
    std::optional<double> given(const QModelIndex& index) const;
    QString text(const QModelIndex& index) const;
    QString profileText(const Column& column, Field field) const;
    bool setNumber(const QModelIndex& index, const QString& typed);

    StudyEditor& m_editor;
    Table m_data;
    ColumnProfiles m_profiles;
};

class ColumnsTab : public QWidget {
    Q_OBJECT

public:
    explicit ColumnsTab(StudyEditor& editor, QWidget* parent = nullptr);

    void setProfiles(const ColumnProfiles& profiles);

private:
    void offerChoices(const QModelIndex& index);

    StudyEditor& m_editor;
    ColumnsModel* m_model;
    TableView* m_view;
};

} // namespace semblance
