#pragma once

#include "core/formats/import.h"
#include "ui/state/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSpinBox;
class QVBoxLayout;

namespace semblance {

class Banner;
class TableModel;

/// Asks for a data file. Empty if the user declines.
QString askForTable(QWidget* parent, const QString& title);

/// Shows the start of a data file as it will be read, and lets the user choose otherwise. It is accepted once
/// the whole file has been read; until then every error appears in the dialog, where it can be mended.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& title, QString path, ImportOptions options, QWidget* parent = nullptr);

    /// Adds a question below the preview. `objection` says why its answer will not do, or is empty.
    void addQuestion(QWidget* question, std::function<QString()> objection);
    /// Runs in the background on the whole file, and may refuse it by throwing an Error.
    void setCheck(std::function<void(const Imported&)> check);

    const ImportOptions& options() const { return m_options; }
    const Imported& imported() const { return m_imported; }

    void accept() override;
    void reject() override;

private:
    QWidget* makeChoices();
    QWidget* arrangeChoices();
    void listSheets();
    void takeChoices();
    void preview();
    void showPreview(const Imported& start);
    void showType();
    void setReading(bool reading);

    QString m_path;
    ImportOptions m_options;
    Imported m_imported;
    std::function<QString()> m_objection;
    std::function<void(const Imported&)> m_check;

    QComboBox* m_sheet;
    QComboBox* m_dateOrder;
    QCheckBox* m_valueLabels;
    QCheckBox* m_keepMissingCodes;
    QComboBox* m_separator;
    QComboBox* m_decimalMark;
    QComboBox* m_encoding;
    QSpinBox* m_headerLine;
    QLineEdit* m_missing;
    QComboBox* m_column;
    QComboBox* m_type;
    QWidget* m_choices;
    QLabel* m_summary;
    Banner* m_banner;
    TableModel* m_model;
    QVBoxLayout* m_questions;
    QProgressBar* m_progress;
    QPushButton* m_import;
    Job m_job;
    Job m_sheetsJob;
};

} // namespace semblance
