#pragma once

#include "ui/data/profile_header.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace semblance {

class RecordsModel;
class StudyEditor;
class TableView;

/// The grid of reported records, with its filters and locks.
class RecordsTab : public QWidget {
    Q_OBJECT

public:
    explicit RecordsTab(StudyEditor& editor, QWidget* parent = nullptr);

    void setProfiles(const ColumnProfiles& profiles) { m_header->setProfiles(profiles); }

private:
    QLayout* makeBar();
    void showColumns();
    void showCount();
    void takeQuery();
    void showMenu(int section, const QPoint& position);
    void toggleLocks();
    void showLockAction();

    StudyEditor& m_editor;
    RecordsModel* m_model;
    TableView* m_view;
    ProfileHeader* m_header;
    QComboBox* m_kind;
    QComboBox* m_column;
    QLineEdit* m_filter;
    QLabel* m_count;
    QAction* m_lock;
    QStringList m_names;
};

} // namespace semblance
