#pragma once

#include "core/model/study_changes.h"
#include "core/table/column_profile.h"

#include <QHeaderView>

namespace semblance {

using ColumnProfiles = std::map<QString, ColumnProfile>;

/// Column headers that show a small histogram, the gaps and zeros, the type and the role.
class ProfileHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit ProfileHeader(QWidget* parent = nullptr);

    void setProfiles(ColumnProfiles profiles);
    void setRoles(Roles roles);
    /// Where a click opens the column's menu.
    QRect roleRect(int section) const;

Q_SIGNALS:
    void menuWanted(int section, const QPoint& globalPosition);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const Column& columnAt(int section) const;
    const ColumnProfile* profileAt(int section) const;
    QFont smallFont() const;
    QString description(int section) const;

    ColumnProfiles m_profiles;
    std::optional<Roles> m_roles;
};

} // namespace semblance
