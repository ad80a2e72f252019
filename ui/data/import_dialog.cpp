#include "ui/data/import_dialog.h"

#include "core/base/wording.h"
#include "core/formats/table_file.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace semblance {
namespace {

constexpr std::size_t previewRecords = 200;
constexpr int mostNotes = 5;

using Choices = std::initializer_list<std::pair<QString, QVariant>>;

/// Its first choice is the automatic one, and has no data.
QComboBox* makeChoice(const char* name, const QString& automatic, Choices choices, const QVariant& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItem(automatic);
    for (const auto& [text, data] : choices) {
        box->addItem(text, data);
    }
    if (chosen.isValid() && box->findData(chosen) < 0) {
        box->addItem(chosen.toString(), chosen);
    }
    box->setCurrentIndex(chosen.isValid() ? box->findData(chosen) : 0);
    return box;
}

QVariant dataOf(std::optional<char> mark) {
    return mark ? QVariant(QChar(*mark)) : QVariant();
}

std::optional<char> markOf(const QComboBox* box) {
    return box->currentIndex() == 0 ? std::nullopt : std::optional(box->currentData().toChar().toLatin1());
}

void showDetected(QComboBox* box, char mark) {
    const int index = box->findData(QChar(mark));
    if (box->currentIndex() == 0 && index > 0) {
        box->setItemText(0, ImportDialog::tr("Automatic: %1").arg(inSentence(box->itemText(index))));
    }
}

} // namespace

QString askForTable(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title, {},
                                        ImportDialog::tr("Tables (%1);;All files (*)").arg(tablePatterns()));
}

ImportDialog::ImportDialog(const QString& title, QString path, ImportOptions options, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_options(std::move(options)), m_choices(makeChoices()),
      m_summary(makeLabel({}, TextStyle::Muted)), m_banner(new Banner), m_model(new TableModel(this)),
      m_questions(new QVBoxLayout), m_progress(new QProgressBar) {
    setWindowTitle(title);
    auto* view = new TableView;
    view->setAccessibleName(tr("Preview"));
    view->setSelectionBehavior(QAbstractItemView::SelectColumns);
    view->setModel(m_model);
    connect(view->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            [this](const QModelIndex& index) { m_column->setCurrentIndex(std::max(index.column(), 0)); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    makePrimary(m_import);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    m_progress->setAccessibleName(tr("Reading the file"));
    m_progress->hide();
    auto* last = new QHBoxLayout;
    last->addWidget(m_progress, 1);
    last->addWidget(buttons, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(QFileInfo(m_path).fileName(), TextStyle::Title));
    layout->addWidget(m_choices);
    layout->addWidget(view, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_banner);
    layout->addLayout(m_questions);
    layout->addLayout(last);
    resize(940, 620);
    if (kindOfFile(m_path) == FileKind::Workbook) {
        listSheets();
    }
    preview();
}

QWidget* ImportDialog::makeChoices() {
    m_separator = makeChoice("separator", tr("Automatic"),
                             {{tr("Comma"), QChar(',')},
                              {tr("Semicolon"), QChar(';')},
                              {tr("Tab"), QChar('\t')},
                              {tr("Bar"), QChar('|')}},
                             dataOf(m_options.separator));
    m_decimalMark =
        makeChoice("decimalMark", tr("Automatic"), {{tr("Point"), QChar('.')}, {tr("Comma"), QChar(',')}},
                   dataOf(m_options.decimalMark));
    m_encoding =
        makeChoice("encoding", kindOfFile(m_path) == FileKind::Text ? tr("Unicode") : tr("As the file says"),
                   {{tr("Western European"), "windows-1252"},
                    {tr("Central European"), "windows-1250"},
                    {tr("Cyrillic"), "windows-1251"},
                    {tr("Greek"), "windows-1253"},
                    {tr("Turkish"), "windows-1254"},
                    {tr("Arabic"), "windows-1256"},
                    {tr("Baltic"), "windows-1257"},
                    {tr("Japanese"), "Shift_JIS"},
                    {tr("Chinese, simplified"), "GB18030"},
                    {tr("Chinese, traditional"), "Big5"},
                    {tr("Korean"), "EUC-KR"}},
                   m_options.encoding.isEmpty() ? QVariant() : m_options.encoding);
    m_headerLine = new QSpinBox;
    m_headerLine->setRange(0, 9999);
    m_headerLine->setSpecialValueText(tr("Automatic"));
    m_headerLine->setValue(m_options.headerLine.value_or(0));
    m_missing = new QLineEdit(m_options.missing.join("; "));
    m_missing->setObjectName("missing");
    m_missing->setPlaceholderText(tr("such as -999; unknown"));
    m_column = new QComboBox;
    m_column->setObjectName("column");
    m_type = makeChoice("type", tr("Automatic"),
                        {{tr("Numbers"), int(ColumnType::Number)}, {tr("Text"), int(ColumnType::Text)}}, {});
    m_sheet =
        makeChoice("sheet", tr("Automatic"), {}, m_options.sheet.isEmpty() ? QVariant() : m_options.sheet);
    m_dateOrder = makeChoice(
        "dateOrder", tr("Automatic"),
        {{tr("Day first"), int(DateOrder::DayFirst)}, {tr("Month first"), int(DateOrder::MonthFirst)}},
        m_options.dateOrder ? QVariant(int(*m_options.dateOrder)) : QVariant());
    m_valueLabels = new QCheckBox(tr("Read categories as their &labels"));
    m_valueLabels->setObjectName("valueLabels");
    m_valueLabels->setChecked(m_options.valueLabels);
    m_keepMissingCodes = new QCheckBox(tr("&Keep missing codes apart from gaps"));
    m_keepMissingCodes->setObjectName("keepMissingCodes");
    m_keepMissingCodes->setChecked(m_options.keepMissingCodes);

    for (QComboBox* box : {m_separator, m_decimalMark, m_encoding, m_sheet, m_dateOrder}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::takeChoices);
    }
    for (QCheckBox* box : {m_valueLabels, m_keepMissingCodes}) {
        connect(box, &QCheckBox::toggled, this, &ImportDialog::takeChoices);
    }
    connect(m_headerLine, &QSpinBox::valueChanged, this, &ImportDialog::takeChoices);
    connect(m_missing, &QLineEdit::textEdited, this, &ImportDialog::takeChoices);
    connect(m_column, &QComboBox::currentIndexChanged, this, &ImportDialog::showType);
    connect(m_type, &QComboBox::activated, this, [this](int index) {
        if (index == 0) {
            m_options.types.erase(m_column->currentText());
        } else if (m_column->count() > 0) {
            m_options.types[m_column->currentText()] = ColumnType(m_type->currentData().toInt());
        }
        preview();
    });
    return arrangeChoices();
}

QWidget* ImportDialog::arrangeChoices() {
    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins(0, 0, 0, 0);
    int next = 0;
    const auto place = [&](bool applies, const QString& text, QWidget* field) {
        if (!applies) {
            field->setParent(choices);
            field->hide();
            return;
        }
        const int column = 2 * (next % 3);
        if (!text.isEmpty()) {
            auto* label = new QLabel(text);
            label->setBuddy(field);
            grid->addWidget(label, next / 3, column, Qt::AlignRight);
        }
        grid->addWidget(field, next++ / 3, column + 1);
        grid->setColumnStretch(column + 1, 1);
    };
    const FileKind kind = kindOfFile(m_path);
    const bool labelled = kind == FileKind::Statistical;
    place(kind == FileKind::Workbook, tr("&Sheet"), m_sheet);
    place(kind == FileKind::Text, tr("&Separator"), m_separator);
    place(!labelled, tr("&Decimal mark"), m_decimalMark);
    place(kind != FileKind::Workbook, tr("&Encoding"), m_encoding);
    place(!labelled, kind == FileKind::Text ? tr("&Names on line") : tr("&Names in row"), m_headerLine);
    place(true, tr("Codes for a &gap"), m_missing);
    place(!labelled, tr("Da&tes"), m_dateOrder);
    next = (next + 2) / 3 * 3;
    place(labelled, {}, m_valueLabels);
    place(labelled, {}, m_keepMissingCodes);
    next = (next + 2) / 3 * 3;
    place(true, tr("&Read column"), m_column);
    place(true, tr("&as"), m_type);
    return choices;
}

void ImportDialog::listSheets() {
    // The preview says why a file cannot be read.
    m_sheetsJob.start([path = m_path](const Task& task) { return sheetNames(path, task); },
                      [this](const QStringList& names) {
                          for (const QString& name : names) {
                              if (m_sheet->findData(name) < 0) {
                                  m_sheet->addItem(name, name);
                              }
                          }
                      });
}

void ImportDialog::addQuestion(QWidget* question, std::function<QString()> objection) {
    m_questions->addWidget(question);
    m_objection = std::move(objection);
}

void ImportDialog::setCheck(std::function<void(const Imported&)> check) {
    m_check = std::move(check);
}

void ImportDialog::takeChoices() {
    m_options.separator = markOf(m_separator);
    m_options.decimalMark = markOf(m_decimalMark);
    m_options.encoding = m_encoding->currentData().toString();
    m_options.headerLine = m_headerLine->value() > 0 ? std::optional(m_headerLine->value()) : std::nullopt;
    m_options.sheet = m_sheet->currentData().toString();
    m_options.dateOrder = m_dateOrder->currentIndex() == 0
                              ? std::nullopt
                              : std::optional(DateOrder(m_dateOrder->currentData().toInt()));
    m_options.valueLabels = m_valueLabels->isChecked();
    m_options.keepMissingCodes = m_keepMissingCodes->isChecked();
    m_options.missing.clear();
    for (const QString& code : m_missing->text().split(';')) {
        if (!code.trimmed().isEmpty()) {
            m_options.missing.append(code.trimmed());
        }
    }
    preview();
}

void ImportDialog::preview() {
    m_job.start([path = m_path, options = m_options](
                    const Task& task) { return readTable(path, options, task, previewRecords); },
                [this](const Imported& start) { showPreview(start); },
                {.failed = [this](const QString& message) {
                    m_model->setTable({});
                    m_summary->clear();
                    m_banner->showMessage(Banner::Kind::Error, message);
                }});
}

void ImportDialog::showPreview(const Imported& start) {
    const Table& table = start.table;
    m_model->setTable(table);
    m_banner->showMessage(Banner::Kind::Note, start.notes.mid(0, mostNotes).join('\n') +
                                                  (start.notes.size() > mostNotes ? "\n…" : ""));
    if (m_sheet->currentIndex() == 0) {
        m_sheet->setItemText(0, tr("Automatic: %1").arg(start.sheet));
    }
    showDetected(m_separator, start.separator);
    showDetected(m_decimalMark, start.decimalMark);

    const QString chosen = m_column->currentText();
    m_column->clear();
    m_column->addItems(table.names());
    m_column->setCurrentIndex(std::max(0, int(table.names().indexOf(chosen))));
    const auto numbers = std::size_t(std::ranges::count_if(table.columns(), &Column::isNumber));
    const QString columns = tr("Columns of numbers: %1. Columns of text: %2.")
                                .arg(formatCount(numbers), formatCount(table.columnCount() - numbers));
    m_summary->setText(table.rowCount() < previewRecords
                           ? tr("Records: %1. %2").arg(formatCount(table.rowCount()), columns)
                           : tr("The first %1 records. %2").arg(formatCount(previewRecords), columns));
}

void ImportDialog::showType() {
    const auto given = m_options.types.find(m_column->currentText());
    const bool automatic = given == m_options.types.end();
    m_type->setCurrentIndex(automatic ? 0 : m_type->findData(int(given->second)));
    const Column* column = m_model->table().find(m_column->currentText());
    m_type->setItemText(0, !automatic || column == nullptr ? tr("Automatic")
                           : column->isNumber()            ? tr("Automatic: numbers")
                                                           : tr("Automatic: text"));
}

void ImportDialog::setReading(bool reading) {
    m_progress->setValue(0);
    m_progress->setVisible(reading);
    m_import->setEnabled(!reading);
    m_choices->setEnabled(!reading);
}

void ImportDialog::accept() {
    if (const QString objection = m_objection ? m_objection() : QString(); !objection.isEmpty()) {
        m_banner->showMessage(Banner::Kind::Error, objection);
        return;
    }
    setReading(true);
    m_job.start(
        [path = m_path, options = m_options, check = m_check](const Task& task) {
            Imported whole = readTable(path, options, task);
            if (check) {
                check(whole);
            }
            return whole;
        },
        [this](Imported whole) {
            m_imported = std::move(whole);
            QDialog::accept();
        },
        {.failed =
             [this](const QString& message) {
                 setReading(false);
                 m_banner->showMessage(Banner::Kind::Error, message);
             },
         .progress =
             [this](const Progress& progress) { m_progress->setValue(int(100 * progress.fraction)); }});
}

void ImportDialog::reject() {
    m_job.drop();
    QDialog::reject();
}

} // namespace semblance
