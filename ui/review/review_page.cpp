#include "ui/review/review_page.h"

#include "core/base/failure.h"
#include "core/release/review_report.h"
#include "ui/review/finding_pane.h"
#include "ui/state/other_files.h"
#include "ui/state/run_choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeWidget>
#include <numeric>

namespace semblance {
namespace {

constexpr int findingRole = Qt::UserRole;
constexpr int rowHeight = 27;

/// A shape as well as a colour.
std::pair<QString, Tone> markOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Pass:
        return {"✓", Tone::Passing};
    case Outcome::Fail:
        return {"✕", Tone::Failing};
    case Outcome::Caution:
    case Outcome::Overridden:
        return {"▲", Tone::Warning};
    default:
        return {"–", Tone::MutedText};
    }
}

/// Takes its colours from the theme whenever it is drawn.
class FindingItem : public QTreeWidgetItem {
public:
    FindingItem(const Finding& finding, int index) : m_tone(markOf(finding.ruling.outcome).second) {
        setText(0, finding.title);
        setToolTip(0, plainToolTip(finding.purpose));
        setSizeHint(0, {0, rowHeight});
        setText(1, markOf(finding.ruling.outcome).first + ' ' + describe(finding.ruling.outcome));
        QTreeWidgetItem::setData(0, findingRole, index);
        QTreeWidgetItem::setData(0, ReviewPage::ruleKeyRole, finding.key);
    }

    QVariant data(int column, int role) const override {
        return column == 1 && role == Qt::ForegroundRole ? toneColor(m_tone)
                                                         : QTreeWidgetItem::data(column, role);
    }

private:
    Tone m_tone;
};

} // namespace

ReviewPage::ReviewPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_runs(new QComboBox), m_policy(new QPushButton(tr("Policy"))),
      m_message(new Banner), m_states(new QStackedWidget), m_empty(new EmptyState({}, {})),
      m_synthesize(m_empty->addButton(tr("Go to Synthesize"))) {
    m_message->setObjectName("message");
    m_states->addWidget(m_empty);
    m_states->addWidget(makeContent());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 8);
    column->addWidget(makeHeading());
    column->addWidget(m_message);
    column->addWidget(m_states, 1);

    connect(m_synthesize, &QPushButton::clicked, this, &ReviewPage::synthesisWanted);
    connect(m_runs, &QComboBox::currentIndexChanged, this, &ReviewPage::loadRun);
    connect(&workspace, &Workspace::runsChanged, this, &ReviewPage::listRuns);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_run = 0;
        const QSignalBlocker quiet(m_runs);
        m_runs->clear();
    });
    listRuns();
}

QWidget* ReviewPage::makeHeading() {
    m_runs->setObjectName("run");
    m_runs->setAccessibleName(tr("Run"));
    explain(*m_runs, tr("The run whose files are judged."));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_runs->setMaximumWidth(320);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Load a Policy…"), this, &ReviewPage::askForPolicy);
    menu->addAction(tr("Use the Default Policy"), this, [this] { setPolicy({}); });
    menu->addAction(tr("Save This Policy…"), this, &ReviewPage::savePolicy);
    m_policy->setObjectName("policy");
    m_policy->setAccessibleName(tr("Policy"));
    m_policy->setMaximumWidth(260);
    m_policy->setMenu(menu);
    auto* heading = new PageHeading(tr("Review"));
    heading->addWidget(m_runs);
    heading->addWidget(m_policy);
    heading->addWidget(makeOpenFilesButton(m_workspace, [this](RunId run) { showRun(run); }));
    return heading;
}

QWidget* ReviewPage::makeContent() {
    m_verdict = new Banner;
    m_verdict->setObjectName("verdict");
    QFont font = m_verdict->font();
    font.setWeight(QFont::DemiBold);
    m_verdict->setFont(font);
    m_rules = new QTreeWidget;
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Rules of the policy"));
    m_rules->setColumnCount(2);
    m_rules->setHeaderHidden(true);
    m_rules->setRootIsDecorated(false);
    m_rules->header()->setStretchLastSection(false);
    m_rules->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_rules->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_notes = new QPlainTextEdit;
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setTabChangesFocus(true);
    m_notes->setMaximumHeight(90);
    m_pane = new FindingPane;

    auto* left = new QWidget;
    auto* list = new QVBoxLayout(left);
    list->setContentsMargins(0, 0, 0, 0);
    list->addWidget(m_rules, 1);
    list->addWidget(makeLabel(tr("Notes for the report"), TextStyle::Muted));
    list->addWidget(m_notes);
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(left);
    sides->addWidget(m_pane);
    sides->setStretchFactor(1, 1);
    sides->setSizes({280, 700});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_verdict);
    column->addWidget(sides, 1);
    column->addLayout(makeActions());

    connect(m_rules, &QTreeWidget::currentItemChanged, this, &ReviewPage::showFinding);
    connect(m_pane, &FindingPane::overrideWanted, this, &ReviewPage::overrideRule);
    connect(m_pane, &FindingPane::withdrawalWanted, this, &ReviewPage::withdrawOverride);
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString notes = m_notes->toPlainText(); notes != m_review.notes) {
            m_review.notes = notes;
            m_workspace.setReview(
                m_run, formatReview(m_review),
                std::exchange(m_notesLogged, true) ? QString() : tr("Write notes on run %1").arg(m_run));
        }
    });
    return content;
}

QLayout* ReviewPage::makeActions() {
    auto* row = new QHBoxLayout;
    m_caveat = makeLabel({}, TextStyle::Muted);
    m_caveat->setWordWrap(true);
    row->addWidget(m_caveat, 1);
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         void (ReviewPage::*action)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainToolTip(tip));
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add("report", tr("Report…"), tr("Save the confidential report as PDF or HTML"), &ReviewPage::saveReport);
    add("send", tr("Send for Review…"),
        tr("Save this run as a confidential project that a reviewer can open"), &ReviewPage::sendForReview);
    m_signOff = add("signOff", tr("Sign Off…"), tr("Vouch for these files, once they fail no rule"),
                    &ReviewPage::signOff);
    m_twoFiles = add("twoFileRelease", tr("Two Files…"),
                     tr("For controlled access: the synthetic files, and apart from them the real records "
                        "without their locations"),
                     &ReviewPage::releaseTwoFiles);
    m_release =
        add("release", tr("Release…"), tr("Write the files for publication, once the verdict allows it"),
            &ReviewPage::releaseFiles);
    makePrimary(m_release);
    return row;
}

void ReviewPage::showRun(RunId run) {
    if (const int index = m_runs->findData(run); index >= 0) {
        m_runs->setCurrentIndex(index);
    }
}

void ReviewPage::showEvent(QShowEvent*) {
    // The ledger may have grown meanwhile.
    if (m_assessment != nullptr && m_run == m_runs->currentData().toLongLong()) {
        rejudge();
    }
    loadRun();
}

void ReviewPage::listRuns() {
    // A run that ends must not take the place of the one that an officer is looking at.
    listRunsIn(*m_runs, m_workspace.runs(), !isVisible());
    loadRun();
}

void ReviewPage::showEmpty(const QString& title, const QString& advice) {
    m_empty->setText(title, advice);
    m_synthesize->setVisible(m_runs->count() == 0);
    m_states->setCurrentWidget(m_empty);
}

void ReviewPage::loadRun() {
    const RunId id = m_runs->currentData().toLongLong();
    if (id != 0 && id == m_run) {
        return;
    }
    m_measuring.drop();
    m_message->clear();
    m_assessment = nullptr;
    m_policy->hide();
    m_run = isVisible() ? id : 0;
    m_loading = m_run != 0;
    if (m_loading) {
        Q_EMIT runShown(m_run);
    }
    m_notesLogged = false;
    if (id == 0) {
        return showEmpty(
            tr("Nothing to review yet"),
            tr("Make a run on the Synthesize page, or open synthetic files from another program."));
    }
    showEmpty(tr("Reading the run…"), {});
    if (m_loading) {
        m_workspace.loadRun(id, this, [this, id](std::shared_ptr<const Run> run) {
            if (id != m_run) {
                return;
            }
            m_loading = false;
            if (const QString failure =
                    failureOf([&] { m_review = parseReview(m_workspace.review(id), tr("The review")); });
                !failure.isEmpty()) {
                return showEmpty(tr("This cannot be reviewed"), failure);
            }
            measure(std::move(run));
        });
    }
}

void ReviewPage::measure(std::shared_ptr<const Run> run) {
    m_assessment = nullptr;
    m_policy->hide();
    showEmpty(tr("Measuring risk…"), {});
    m_measuring.start(
        [run = std::move(run), rules = m_review.policy.sensitivity](const Task& task) {
            auto assessment = std::make_shared<const Assessment>(assess(*run, rules, task));
            return std::pair(assessment, exhibitsOf(*assessment));
        },
        [this](auto result) {
            std::tie(m_assessment, m_exhibits) = std::move(result);
            const QSignalBlocker quiet(m_notes);
            m_notes->setPlainText(m_review.notes);
            m_rules->clear();
            rejudge();
        },
        {.failed = [this](const QString& message) { showEmpty(tr("This cannot be reviewed"), message); },
         .progress =
             [this](const Progress& progress) {
                 showEmpty(tr("Measuring risk…"), tr("%1% done").arg(qRound(100 * progress.fraction)));
             }});
}

void ReviewPage::rejudge() {
    m_policy->setText(m_review.policy.title().replace('&', "&&"));
    m_policy->show();
    m_signOff->setEnabled(false);
    m_release->setEnabled(false);
    m_twoFiles->setEnabled(false);
    m_twoFiles->setVisible(!m_assessment->risk.location.rings.empty());
    m_measuring.start(
        [assessment = m_assessment, review = m_review](const Task&) {
            return judge(*assessment, review, readLedger(ledgerPath(review.policy)));
        },
        [this](Judgement judgement) {
            m_judgement = std::move(judgement);
            showJudgement();
        },
        {.failed = [this](const QString& message) { showEmpty(tr("This cannot be judged"), message); }});
}

void ReviewPage::showJudgement() {
    m_caveat->setText(m_assessment->run.output.privacy
                          ? tr("These files are judged by their formal guarantee, not by how the noise fell.")
                          : noGuarantee());
    const std::vector<Finding>& findings = m_judgement.findings;
    const bool overridden = std::ranges::any_of(
        findings, [](const Finding& finding) { return finding.ruling.outcome == Outcome::Overridden; });
    m_verdict->showMessage(!m_judgement.passesRules()                   ? Banner::Kind::Error
                           : overridden || !m_judgement.allowsRelease() ? Banner::Kind::Warning
                                                                        : Banner::Kind::Success,
                           m_judgement.verdict());
    m_signOff->setEnabled(m_judgement.passesRules() && !m_judgement.isSignedOff);
    m_signOff->setText(m_judgement.isSignedOff ? tr("Signed Off") : tr("Sign Off…"));
    m_release->setEnabled(m_judgement.allowsRelease());
    m_twoFiles->setEnabled(m_judgement.allowsRelease());

    // Worst first. An overridden rule keeps its place.
    std::vector<int> order(findings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&findings](int index) {
        constexpr std::array ranks{2, 0, 3, 1, 0, 3};
        return findings[index].key == signOffKey ? 4 : ranks.at(std::size_t(findings[index].ruling.outcome));
    });
    const QTreeWidgetItem* current = m_rules->currentItem();
    const int chosen = current != nullptr ? current->data(0, findingRole).toInt() : order.front();
    m_rules->clear();
    for (const int index : order) {
        auto* item = new FindingItem(findings[index], index);
        m_rules->addTopLevelItem(item);
        if (index == chosen) {
            m_rules->setCurrentItem(item);
        }
    }
    m_states->setCurrentIndex(1);
}

const Finding* ReviewPage::chosenFinding() const {
    const QTreeWidgetItem* item = m_rules->currentItem();
    return item != nullptr && m_assessment != nullptr
               ? &m_judgement.findings.at(item->data(0, findingRole).toInt())
               : nullptr;
}

void ReviewPage::showFinding() {
    if (const Finding* finding = chosenFinding()) {
        std::vector<Exhibit> exhibits;
        std::ranges::copy_if(m_exhibits, std::back_inserter(exhibits),
                             [finding](const Exhibit& exhibit) { return exhibit.rule == finding->key; });
        m_pane->showFinding(*finding, m_assessment, std::move(exhibits),
                            m_review.policy.overrides && finding->key != signOffKey &&
                                finding->key != secretNoiseKey);
    }
}

} // namespace semblance
