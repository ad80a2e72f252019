#pragma once

#include "core/formats/csv.h"
#include "ui/state/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSpinBox;
class QVBoxLayout;

namespace semblance {

class Banner;
class TableModel;

/// Asks for a CSV file. Empty if the user declines.
QString askForTable(QWidget* parent, const QString& title);

/// Shows the start of a CSV file as it will be read, and lets the user choose otherwise. It is accepted once
/// the whole file has been read; until then every error appears in the dialog, where it can be mended.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& title, QString path, CsvOptions options, QWidget* parent = nullptr);

    /// Adds a question below the preview. `objection` says why its answer will not do, or is empty.
    void addQuestion(QWidget* question, std::function<QString()> objection);
    /// Runs in the background on the whole file, and may refuse it by throwing an Error.
    void setCheck(std::function<void(const CsvImport&)> check);

    const CsvOptions& options() const { return m_options; }
    const CsvImport& imported() const { return m_imported; }

    void accept() override;
    void reject() override;

private:
    QWidget* makeChoices();
    void takeChoices();
    void preview();
    void showPreview(const CsvImport& start);
    void showType();
    void setReading(bool reading);

    QString m_path;
    CsvOptions m_options;
    CsvImport m_imported;
    std::function<QString()> m_objection;
    std::function<void(const CsvImport&)> m_check;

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
};

} // namespace semblance
