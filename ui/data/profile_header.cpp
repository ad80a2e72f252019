#include "ui/data/profile_header.h"

#include "core/base/wording.h"
#include "ui/data/study_editor.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace semblance {
namespace {

constexpr int margin = 7;
constexpr int barsHeight = 26;

void drawBars(QPainter& painter, const QRect& area, const std::vector<std::size_t>& bars) {
    if (bars.empty()) {
        return;
    }
    const double tallest = double(std::max<std::size_t>(std::ranges::max(bars), 1));
    const double width = std::min(double(area.width()) / double(bars.size()), 14.0);
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const double height = bars[bar] == 0 ? 0 : std::max(1.0, area.height() * double(bars[bar]) / tallest);
        painter.fillRect(
            QRectF(area.left() + double(bar) * width, area.bottom() + 1 - height, width - 0.7, height),
            blend(toneColor(Tone::Reported), toneColor(Tone::Surface), 0.25));
    }
}

QString gapsText(const ColumnProfile& profile) {
    return profile.gaps == 0   ? ProfileHeader::tr("no gaps")
           : profile.gaps == 1 ? ProfileHeader::tr("1 gap")
                               : ProfileHeader::tr("%Ln gaps", nullptr, int(profile.gaps));
}

QString kindsText(const Column& column, const ColumnProfile& profile) {
    if (!column.isNumber()) {
        const auto labels = std::size_t(column.labels().size());
        return labels == 1 ? ProfileHeader::tr("1 label")
                           : ProfileHeader::tr("%Ln labels", nullptr, int(labels));
    }
    return profile.zeros == 0   ? ProfileHeader::tr("no zeros")
           : profile.zeros == 1 ? ProfileHeader::tr("1 zero")
                                : ProfileHeader::tr("%Ln zeros", nullptr, int(profile.zeros));
}

QString typeText(const Column& column) {
    return column.isNumber() ? ProfileHeader::tr("num") : ProfileHeader::tr("text");
}

QString chipText(Role role) {
    return roleName(role) + " ▾";
}

} // namespace

ProfileHeader::ProfileHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setObjectName("profiles");
    setSectionsClickable(true);
    setSortIndicatorClearable(true);
}

void ProfileHeader::setProfiles(ColumnProfiles profiles) {
    m_profiles = std::move(profiles);
    viewport()->update();
}

void ProfileHeader::setRoles(Roles roles) {
    m_roles = std::move(roles);
    viewport()->update();
}

const Column& ProfileHeader::columnAt(int section) const {
    return static_cast<const TableModel*>(model())->table().columns()[section];
}

const ColumnProfile* ProfileHeader::profileAt(int section) const {
    const auto found = m_profiles.find(columnAt(section).name());
    return found == m_profiles.end() ? nullptr : &found->second;
}

QFont ProfileHeader::smallFont() const {
    QFont small = font();
    small.setWeight(QFont::Normal);
    small.setPointSizeF(small.pointSizeF() * 0.88);
    return small;
}

QSize ProfileHeader::sectionSizeFromContents(int section) const {
    const QFontMetrics small(smallFont());
    const int name = fontMetrics().horizontalAdvance(columnAt(section).name()) * 11 / 10 + 12;
    int width = std::max(name, small.horizontalAdvance(gapsText({}) + ' ' + typeText(columnAt(section))));
    for (const Role role : {Role::ReporterType, Role::Company, Role::Kept}) {
        width = std::max(width, small.horizontalAdvance(chipText(role)) + 6);
    }
    return {width + 2 * margin, fontMetrics().height() + barsHeight + 3 * small.height() + 28};
}

QRect ProfileHeader::roleRect(int section) const {
    const int tall = QFontMetrics(smallFont()).height() + 4;
    return {sectionViewportPosition(section) + margin, viewport()->height() - tall - 6,
            sectionSize(section) - 2 * margin, tall};
}

void ProfileHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const Column& column = columnAt(section);
    painter->save();
    painter->setClipRect(rect);
    painter->fillRect(rect, palette().alternateBase());
    painter->fillRect(rect.right(), rect.top(), 1, rect.height(), toneColor(Tone::Grid));
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, toneColor(Tone::Border));
    painter->setRenderHint(QPainter::Antialiasing);

    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(toneColor(Tone::Text));
    QRect line(rect.left() + margin, rect.top() + 6, rect.width() - 2 * margin, fontMetrics().height());
    painter->drawText(line, Qt::AlignLeft,
                      painter->fontMetrics().elidedText(column.name(), Qt::ElideMiddle, line.width() - 12));
    if (sortIndicatorSection() == section) {
        painter->setPen(toneColor(Tone::Accent));
        painter->drawText(line, Qt::AlignRight, sortIndicatorOrder() == Qt::AscendingOrder ? "↑" : "↓");
    }

    const QRect bars(line.left(), line.bottom() + 5, line.width(), barsHeight);
    painter->setFont(smallFont());
    painter->setPen(toneColor(Tone::MutedText));
    line = QRect(line.left(), bars.bottom() + 4, line.width(), painter->fontMetrics().height());
    if (const ColumnProfile* profile = profileAt(section)) {
        drawBars(*painter, bars, profile->bars);
        painter->drawText(line.translated(0, line.height()), Qt::AlignLeft,
                          painter->fontMetrics().elidedText(kindsText(column, *profile), Qt::ElideRight,
                                                            line.width() + margin));
        if (painter->fontMetrics().horizontalAdvance(gapsText(*profile) + typeText(column)) < line.width()) {
            painter->drawText(line, Qt::AlignRight, typeText(column));
        }
        painter->setPen(toneColor(profile->gaps > 0 ? Tone::Warning : Tone::MutedText));
        painter->drawText(line, Qt::AlignLeft, gapsText(*profile));
    }

    if (m_roles) {
        const Role role = roleOf(*m_roles, column.name());
        const bool released =
            role == Role::Cell || role == Role::ReporterType || role == Role::Kept || role == Role::Months;
        const Tone tone = role == Role::Item ? Tone::Accent : released ? Tone::Passing : Tone::MutedText;
        QRect chip = roleRect(section);
        chip.setWidth(std::min(chip.width(), painter->fontMetrics().horizontalAdvance(chipText(role)) + 14));
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(toneBackground(tone), toneColor(tone), 0.04));
        painter->drawRoundedRect(chip, 5, 5);
        painter->setPen(toneColor(tone));
        painter->drawText(chip, Qt::AlignCenter, chipText(role));
    }
    painter->restore();
}

QString ProfileHeader::description(int section) const {
    const Column& column = columnAt(section);
    QStringList lines{tr("%1 (%2)").arg(column.name(), inSentence(typeName(column.type())))};
    if (const ColumnProfile* profile = profileAt(section); profile != nullptr && !isGap(profile->least)) {
        lines.append((profile->logarithmic ? tr("From %1 to %2, drawn on a log scale") : tr("From %1 to %2"))
                         .arg(formatExact(profile->least), formatExact(profile->most)));
    }
    if (m_roles) {
        const Role role = roleOf(*m_roles, column.name());
        lines.append(tr("%1: %2").arg(roleName(role), roleHelp(role)));
    }
    return lines.join('\n');
}

void ProfileHeader::mousePressEvent(QMouseEvent* event) {
    const int section = logicalIndexAt(event->pos());
    if (event->button() == Qt::LeftButton && section >= 0 && roleRect(section).contains(event->pos())) {
        Q_EMIT menuWanted(section, viewport()->mapToGlobal(roleRect(section).bottomLeft()));
    } else {
        QHeaderView::mousePressEvent(event);
    }
}

void ProfileHeader::contextMenuEvent(QContextMenuEvent* event) {
    if (const int section = logicalIndexAt(event->pos()); section >= 0) {
        Q_EMIT menuWanted(section, event->globalPos());
    }
}

bool ProfileHeader::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QHeaderView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int section = logicalIndexAt(help->pos());
    QToolTip::showText(help->globalPos(), section < 0 ? QString() : plainToolTip(description(section)), this);
    return true;
}

} // namespace semblance
