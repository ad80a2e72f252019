#pragma once

#include "core/table/table.h"
#include "ui/state/job.h"

#include <QStackedWidget>

namespace semblance {

class Banner;
class ColumnsTab;
class PageHeading;
class RecordsTab;
class StudyEditor;
class Workspace;

/// The reported data: its records, what each column is for, its cells, and the totals published from it.
class DataPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit DataPage(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void dataWanted();

private:
    QWidget* makeContent();
    void showStudy();
    void showAnalysis();
    void askForReplacement();

    Workspace& m_workspace;
    StudyEditor* m_editor;
    PageHeading* m_heading;
    Banner* m_problem;
    Banner* m_outcome;
    RecordsTab* m_records;
    ColumnsTab* m_columns;
    Table m_profiled;
    Job m_profiling;
};

} // namespace semblance
