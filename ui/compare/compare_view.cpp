#include "ui/compare/compare_view.h"

#include "ui/plots/plot.h"
#include "ui/plots/plot_export.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace semblance {
namespace {

/// Offers whatever `view` shows at that moment.
void offerToSave(QMenu* menu, QWidget* view) {
    menu->clear();
    if (std::ranges::any_of(view->findChildren<Plot*>(), &QWidget::isVisible)) {
        menu->addAction(CompareView::tr("&Plots as PNG, SVG or PDF…"), view,
                        [view] { askToSavePlots(view, view->accessibleName()); });
    }
    for (TableView* table : view->findChildren<TableView*>()) {
        if (table->isVisible()) {
            menu->addAction(CompareView::tr("%1 as CSV…").arg(table->accessibleName()), table,
                            &TableView::save);
        }
    }
    if (menu->isEmpty()) {
        menu->addAction(CompareView::tr("Nothing to save"))->setEnabled(false);
    }
}

} // namespace

Tone toneOf(Baseline baseline) {
    return baseline == Baseline::Imputed ? Tone::Imputed : Tone::Reported;
}

Tone Choice::originalTone() const {
    return toneOf(files->available(baseline));
}

std::vector<Row> Choice::failingRows() const {
    return files->available(baseline) == Baseline::Reported ? files->rowsJudged(Verdict::Fail)
                                                            : std::vector<Row>();
}

CompareView::CompareView(const QString& name, Uses uses)
    : m_uses(uses), m_controls(new QHBoxLayout), m_busy(makeLabel({}, TextStyle::Muted)),
      m_explanation(makeLabel({}, TextStyle::Muted)), m_notice(new Banner), m_content(new QWidget),
      m_body(new QVBoxLayout(m_content)) {
    setAccessibleName(name);
    m_explanation->setWordWrap(true);
    m_body->setContentsMargins(0, 0, 0, 0);

    auto* save = new QPushButton(tr("Save"));
    auto* menu = new QMenu(save);
    save->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerToSave(menu, this); });

    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addLayout(m_controls);
    top->addWidget(m_explanation, 1);
    top->addWidget(m_busy);
    top->addWidget(save);
    m_controls->setSpacing(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_notice);
    column->addWidget(m_content, 1);
    column->addStretch();
}

void CompareView::setChoice(Choice choice) {
    if (!m_uses.implicate) {
        choice.implicate = 0;
        choice.overlay = false;
    }
    if (!m_uses.baseline) {
        choice.baseline = Baseline::Imputed;
    }
    if (choice == m_choice) {
        return;
    }
    const bool otherFiles = choice.files != m_choice.files;
    m_choice = std::move(choice);
    if (otherFiles) {
        fillControls();
    }
    refresh();
}

QComboBox* CompareView::addChooser(const QString& label, const QString& name, const QString& help,
                                   const QStringList& entries) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    explain(*chooser, help);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMaximumWidth(220);
    chooser->setMaxVisibleItems(25);
    chooser->addItems(entries);
    QLabel* caption = makeLabel(label, TextStyle::Muted);
    caption->setBuddy(chooser);
    m_controls->addWidget(caption);
    addControl(chooser);
    connect(chooser, &QComboBox::currentIndexChanged, this, &CompareView::refresh);
    return chooser;
}

void CompareView::addControl(QWidget* control) {
    m_controls->addWidget(control);
    m_controls->addSpacing(4);
}

void CompareView::setExplanation(const QString& text) {
    m_explanation->setText(text);
}

void CompareView::setNotice(const QString& text) {
    m_notice->showMessage(Banner::Kind::Note, text);
}

void CompareView::showNothing(const QString& reason) {
    m_job.drop();
    finish({});
    m_content->hide();
    setNotice(reason);
}

void CompareView::showBusySoon() {
    // Quick work must not make the view flicker.
    QTimer::singleShot(250, this, [this] {
        if (isBusy()) {
            m_busy->setText(tr("Measuring…"));
            m_content->setEnabled(m_content->isAncestorOf(focusWidget()));
        }
    });
}

void CompareView::finish(const QString& failure) {
    m_busy->clear();
    m_content->setEnabled(true);
    m_content->setVisible(failure.isEmpty());
    m_notice->showMessage(Banner::Kind::Error, failure);
}

void setEntries(QComboBox* chooser, const QStringList& entries, int otherwise) {
    const QSignalBlocker quiet(chooser);
    const qsizetype kept = entries.indexOf(chooser->currentText());
    chooser->clear();
    chooser->addItems(entries);
    chooser->setCurrentIndex(kept >= 0 ? int(kept) : std::min(otherwise, chooser->count() - 1));
}

QListWidget* makeCheckList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setFixedWidth(180);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

void setEntries(QListWidget* list, const QStringList& entries, const QStringList& ticked) {
    const QSignalBlocker quiet(list);
    list->clear();
    for (const QString& entry : entries) {
        (new QListWidgetItem(entry, list))
            ->setCheckState(ticked.contains(entry) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace semblance
