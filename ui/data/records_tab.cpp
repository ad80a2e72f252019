#include "ui/data/records_tab.h"

#include "ui/data/records_model.h"
#include "ui/data/study_editor.h"
#include "ui/state/locks.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace semblance {
namespace {

using Mark = RecordsModel::Mark;

constexpr qint64 mostLocksAtOnce = 10'000;

/// Marks have a shape as well as a colour: a cross for a failure, a dash for a gap, a padlock for a lock.
class MarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto mark = Mark(index.data(RecordsModel::MarkRole).toInt());
        if (mark == Mark::Failing || mark == Mark::Gap) {
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1),
                              toneBackground(mark == Mark::Gap ? Tone::Warning : Tone::Failing));
        }
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QPointF centre(option.rect.left() + 10, option.rect.center().y() + 1);
        if (mark == Mark::Failing) {
            painter->setPen(QPen(toneColor(Tone::Failing), 1.5));
            painter->drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
            painter->drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
            centre.rx() += 13;
        } else if (mark != Mark::None) {
            painter->setPen(toneColor(mark == Mark::Gap ? Tone::Warning : Tone::Border));
            painter->drawText(option.rect.adjusted(6, 0, -6, 0), index.data(Qt::TextAlignmentRole).toInt(),
                              mark == Mark::Gap ? "–" : "·");
        }
        if (index.data(RecordsModel::LockedRole).toBool()) {
            painter->setPen(QPen(toneColor(Tone::Accent), 1.3));
            painter->drawRoundedRect(QRectF(centre + QPointF(-2.5, -5.5), QSizeF(5, 8)), 2.5, 2.5);
            painter->fillRect(QRectF(centre + QPointF(-4, -1.5), QSizeF(8, 6.5)), toneColor(Tone::Accent));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(22, 0);
    }
};

} // namespace

RecordsTab::RecordsTab(StudyEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_model(new RecordsModel(editor.workspace(), this)),
      m_view(new TableView), m_header(new ProfileHeader), m_kind(new QComboBox), m_column(new QComboBox),
      m_filter(new QLineEdit), m_count(makeLabel({}, TextStyle::Muted)), m_lock(new QAction(this)) {
    m_view->setObjectName("records");
    m_view->setAccessibleName(tr("Reported records"));
    m_view->setHorizontalHeader(m_header);
    m_header->setResizeContentsPrecision(20);
    m_view->setItemDelegate(new MarkDelegate(m_view));
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setCornerButtonEnabled(false);
    m_view->verticalHeader()->show();
    m_view->verticalHeader()->setHighlightSections(false);
    m_view->verticalHeader()->setSectionsClickable(false);
    m_view->setModel(m_model);
    m_view->allowSorting();
    m_lock->setShortcut(Qt::CTRL | Qt::Key_L);
    m_view->addAction(m_lock);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view, 1);

    const auto showAnalysis = [this] {
        m_header->setRoles(m_editor.workspace().analysis()->roles);
        showLockAction();
    };
    connect(&editor.workspace(), &Workspace::analysisChanged, this, showAnalysis);
    connect(&editor.workspace(), &Workspace::projectReplaced, this, [this] {
        m_kind->setCurrentIndex(0);
        m_filter->clear();
        m_header->setSortIndicator(-1, Qt::AscendingOrder);
    });
    connect(m_model, &RecordsModel::modelReset, this, &RecordsTab::showColumns);
    connect(m_header, &ProfileHeader::menuWanted, this, &RecordsTab::showMenu);
    connect(m_lock, &QAction::triggered, this, &RecordsTab::toggleLocks);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RecordsTab::showLockAction);
    showColumns();
    showAnalysis();
}

QLayout* RecordsTab::makeBar() {
    m_kind->setObjectName("show");
    m_kind->setAccessibleName(tr("Records to show"));
    m_kind->addItems({tr("All records"), tr("Failing records"), tr("Records with gaps"),
                      tr("Passing records"), tr("Records with locks")});
    m_column->setObjectName("filterColumn");
    m_column->setAccessibleName(tr("Column to filter"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(14);
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter: text, > 100 or 10 .. 20"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(280);
    explain(*m_kind, tr("Shows all records, or only those of one kind."));
    explain(*m_column, tr("The column that the filter looks in."));
    explain(*m_filter, tr("Shows only records with this text, this number, or a number in this range."));
    new QShortcut(QKeySequence::Find, this, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RecordsTab::takeQuery);
    connect(m_column, &QComboBox::currentIndexChanged, this, &RecordsTab::takeQuery);
    connect(m_filter, &QLineEdit::textChanged, this, &RecordsTab::takeQuery);

    auto* lock = new QPushButton;
    lock->setObjectName("lock");
    lock->setToolTip(plainToolTip(tr("Vouch for the selected values, so that no run changes them (Ctrl+L)")));
    connect(lock, &QPushButton::clicked, m_lock, &QAction::trigger);
    connect(m_lock, &QAction::changed, lock, [this, lock] {
        lock->setText(m_lock->text());
        lock->setEnabled(m_lock->isEnabled());
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_kind);
    bar->addWidget(m_column);
    bar->addWidget(m_filter, 2);
    bar->addWidget(m_count);
    bar->addStretch(1);
    bar->addWidget(lock);
    return bar;
}

void RecordsTab::showColumns() {
    m_view->setCodebook(m_editor.workspace().study().plan.codebook);
    showCount();
    showLockAction();
    if (const QStringList names = m_model->table().names(); names != m_names) {
        m_names = names;
        const bool wasNarrowed = m_column->currentIndex() > 0;
        const QSignalBlocker quiet(m_column);
        m_column->clear();
        m_column->addItem(tr("Any column"));
        m_column->addItems(names);
        if (wasNarrowed) {
            takeQuery();
        }
    }
}

void RecordsTab::showCount() {
    const std::size_t all = m_model->table().rowCount();
    const std::size_t shown = m_model->rows().size();
    m_count->setText(shown == all ? QString()
                                  : tr("%1 of %2 shown").arg(formatCount(shown), formatCount(all)));
}

void RecordsTab::takeQuery() {
    m_model->setQuery({.kind = RecordQuery::Kind(m_kind->currentIndex()),
                       .column = m_names.value(m_column->currentIndex() - 1),
                       .filter = parseFilter(m_filter->text())});
}

void RecordsTab::showMenu(int section, const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_editor.addRoleActions(*menu, m_names[section]);
    menu->addSeparator();
    m_editor.addTypeActions(*menu->addMenu(tr("Type")), m_names[section]);
    menu->popup(position);
}

void RecordsTab::showLockAction() {
    const QModelIndex current = m_view->currentIndex();
    m_lock->setText(current.data(RecordsModel::LockedRole).toBool() ? tr("Unlock Values")
                                                                    : tr("Lock Values"));
    m_lock->setEnabled(current.isValid() && m_model->lockAt(current).has_value());
}

void RecordsTab::toggleLocks() {
    const QItemSelection selection = m_view->selectionModel()->selection();
    qint64 selected = 0;
    for (const QItemSelectionRange& range : selection) {
        selected += qint64(range.width()) * range.height();
    }
    if (selected > mostLocksAtOnce) {
        Q_EMIT m_editor.ended(
            tr("Up to %1 values can be locked at once. To trust a whole item more, raise its "
               "reliability on the Columns tab.")
                .arg(formatCount(mostLocksAtOnce)));
        return;
    }
    std::vector<Lock> locks;
    for (const QModelIndex& index :
         selection.isEmpty() ? QModelIndexList{m_view->currentIndex()} : selection.indexes()) {
        if (const std::optional<Lock> lock = m_model->lockAt(index)) {
            locks.push_back(*lock);
        }
    }
    changeLocks(m_editor.workspace(), locks, !m_view->currentIndex().data(RecordsModel::LockedRole).toBool());
}

} // namespace semblance
