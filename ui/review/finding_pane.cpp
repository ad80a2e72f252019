#include "ui/review/finding_pane.h"

#include "core/base/wording.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace semblance {
namespace {

QLabel* makeSelectable(const char* name, TextStyle style) {
    QLabel* label = makeParagraph({}, style);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

ResultsTable* makeTable(const char* name, const QString& title, TableModel::Format format) {
    auto* view = new ResultsTable(title);
    view->results().setFormat(format);
    view->setObjectName(name);
    view->verticalHeader()->hide();
    return view;
}

/// Records side by side are text if they have a label. Their amounts are then written as elsewhere.
Table readable(Table records, const ComparedFiles& files) {
    for (const QString& title : records.names().mid(1)) {
        if (const Column& column = records.column(title); !column.isNumber()) {
            QStringList texts;
            for (Row row = 0; row < column.size(); ++row) {
                const bool isAmount = files.isNumeric(files.columns[row]) && !column.isGapAt(row);
                texts << (isAmount ? formatExact(column.textAt(row).toDouble()) : column.textAt(row));
            }
            records.set(Column::fromTexts(title, texts));
        }
    }
    return records;
}

} // namespace

FindingPane::FindingPane()
    : m_title(makeLabel({}, TextStyle::Section)), m_reason(makeSelectable("reason", TextStyle::Body)),
      m_override(new QPushButton(tr("Override…"))), m_withdraw(new QPushButton(tr("Withdraw Override"))),
      m_choice(new QComboBox), m_meaning(makeSelectable("meaning", TextStyle::Muted)),
      m_cases(makeTable("cases", tr("Worst cases"), TableModel::Format::Rounded)), m_behind(new QWidget),
      m_lesson(makeSelectable("lesson", TextStyle::Body)),
      m_records(makeTable("records", tr("Records behind a case"), TableModel::Format::Exact)) {
    m_override->setObjectName("override");
    m_withdraw->setObjectName("withdraw");
    m_choice->setObjectName("exhibit");
    m_choice->setAccessibleName(tr("Table"));
    explain(*m_choice, tr("This rule has several tables to show."));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_cases->setSelectionBehavior(QAbstractItemView::SelectRows);

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_choice, m_override, m_withdraw}) {
        top->addWidget(control);
    }
    auto* behind = new QVBoxLayout(m_behind);
    behind->setContentsMargins(0, 4, 0, 0);
    behind->addWidget(m_lesson);
    behind->addWidget(m_records, 1);
    behind->addStretch();
    auto* tables = new QSplitter(Qt::Vertical);
    tables->setChildrenCollapsible(false);
    tables->addWidget(m_cases);
    tables->addWidget(m_behind);
    tables->setSizes({800, 1000});
    m_tables = tables;

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(m_reason);
    column->addWidget(m_meaning);
    column->addWidget(m_tables, 1);
    column->addStretch();

    connect(m_override, &QPushButton::clicked, this, &FindingPane::overrideWanted);
    connect(m_withdraw, &QPushButton::clicked, this, &FindingPane::withdrawalWanted);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &FindingPane::showExhibit);
    connect(m_cases->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FindingPane::showCase);
}

void FindingPane::showFinding(const Finding& finding, std::shared_ptr<const Assessment> assessment,
                              std::vector<Exhibit> exhibits, bool mayOverride) {
    m_assessment = std::move(assessment);
    m_exhibits = std::move(exhibits);
    m_purpose = finding.purpose;
    m_title->setText(tr("%1: %2").arg(finding.title, inSentence(describe(finding.ruling.outcome))));
    m_reason->setText(finding.ruling.reason);
    m_override->setVisible(mayOverride && finding.ruling.outcome == Outcome::Fail);
    m_withdraw->setVisible(finding.ruling.outcome == Outcome::Overridden);
    {
        const QSignalBlocker quiet(m_choice);
        m_choice->clear();
        for (const Exhibit& exhibit : m_exhibits) {
            m_choice->addItem(exhibit.title);
        }
    }
    m_choice->setVisible(m_exhibits.size() > 1);
    showExhibit();
}

void FindingPane::showExhibit() {
    const Exhibit& exhibit = m_exhibits.empty() ? Exhibit() : m_exhibits[m_choice->currentIndex()];
    m_meaning->setText(m_exhibits.empty() ? m_purpose
                       : exhibit.table.rowCount() > 0
                           ? exhibit.meaning
                           : exhibit.meaning + "\n\n" + tr("There is no case to show."));
    for (const QString& name : exhibit.table.names()) {
        m_cases->results().setFormat(name, exhibit.percentColumns.contains(name)
                                               ? TableModel::Format::Percent
                                               : TableModel::Format::Rounded);
    }
    for (const auto& [name, help] : exhibit.help) {
        m_cases->results().setColumnHelp(name, help);
    }
    m_cases->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_cases->results().setTable(exhibit.table);
    m_tables->setVisible(exhibit.table.rowCount() > 0);
    m_behind->setVisible(!exhibit.cases.empty());
    m_cases->selectRow(0);
}

void FindingPane::showCase() {
    const int row = m_cases->currentIndex().row();
    if (row < 0 || m_exhibits.empty() || m_exhibits[m_choice->currentIndex()].cases.empty()) {
        return;
    }
    const Exhibit::Case& shown =
        m_exhibits[m_choice->currentIndex()].cases.at(m_cases->results().rows()[row]);
    m_lesson->setText(shown.lesson);
    m_records->results().setTable(readable(recordsBehind(*m_assessment, shown), m_assessment->files));
    m_records->setVisible(!shown.originals.empty());
}

} // namespace semblance
