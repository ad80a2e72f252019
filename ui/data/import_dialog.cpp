#include "ui/data/import_dialog.h"

#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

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
        box->setItemText(0, ImportDialog::tr("Automatic: %1").arg(box->itemText(index).toLower()));
    }
}

} // namespace

QString askForTable(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title, {},
                                        ImportDialog::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
}

ImportDialog::ImportDialog(const QString& title, QString path, CsvOptions options, QWidget* parent)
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
    m_encoding = makeChoice("encoding", tr("Unicode"),
                            {{tr("Western European"), "windows-1252"},
                             {tr("Central European"), "windows-1250"},
                             {tr("Cyrillic"), "windows-1251"}},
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

    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins(0, 0, 0, 0);
    const auto place = [grid](int row, int column, const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, 2 * column, Qt::AlignRight);
        grid->addWidget(field, row, 2 * column + 1);
        grid->setColumnStretch(2 * column + 1, 1);
    };
    place(0, 0, tr("&Separator"), m_separator);
    place(0, 1, tr("&Decimal mark"), m_decimalMark);
    place(0, 2, tr("&Encoding"), m_encoding);
    place(1, 0, tr("&Names on line"), m_headerLine);
    place(1, 1, tr("Codes for a &gap"), m_missing);
    place(2, 0, tr("&Read column"), m_column);
    place(2, 1, tr("&as"), m_type);

    for (QComboBox* box : {m_separator, m_decimalMark, m_encoding}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::takeChoices);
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
    return choices;
}

void ImportDialog::addQuestion(QWidget* question, std::function<QString()> objection) {
    m_questions->addWidget(question);
    m_objection = std::move(objection);
}

void ImportDialog::setCheck(std::function<void(const CsvImport&)> check) {
    m_check = std::move(check);
}

void ImportDialog::takeChoices() {
    m_options.separator = markOf(m_separator);
    m_options.decimalMark = markOf(m_decimalMark);
    m_options.encoding = m_encoding->currentData().toString();
    m_options.headerLine = m_headerLine->value() > 0 ? std::optional(m_headerLine->value()) : std::nullopt;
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
                    const Task& task) { return readCsv(path, options, task, previewRecords); },
                [this](const CsvImport& start) { showPreview(start); },
                {.failed = [this](const QString& message) {
                    m_model->setTable({});
                    m_summary->clear();
                    m_banner->showMessage(Banner::Kind::Error, message);
                }});
}

void ImportDialog::showPreview(const CsvImport& start) {
    const Table& table = start.table;
    m_model->setTable(table);
    m_banner->showMessage(Banner::Kind::Note, start.notes.join('\n'));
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
            CsvImport whole = readCsv(path, options, task);
            if (check) {
                check(whole);
            }
            return whole;
        },
        [this](CsvImport whole) {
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
