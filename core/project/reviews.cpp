#include "core/base/tr.h"
#include "core/project/bundle.h"
#include "core/project/database.h"
#include "core/project/entry.h"
#include "core/project/project_store.h"

#include <QFile>
#include <QScopeGuard>

// A review is a part of its run, and goes when that is deleted.

namespace semblance {

QByteArray ProjectStore::review(RunId id) const {
    return Entry(*m_database, id).text("review").toUtf8();
}

void ProjectStore::putReview(RunId id, const QByteArray& review, const QStringList& actions) {
    write(actions, [&] {
        if (m_database->value("SELECT id FROM run WHERE id = ?", {id}).isValid()) {
            Entry(*m_database, id).putText("review", QString::fromUtf8(review));
        }
    });
}

void writeBundle(const Run& run, const QString& title, const Review& review, const QString& path) {
    std::unique_ptr<ProjectStore> store = ProjectStore::create(path);
    auto removal = qScopeGuard([&] {
        store.reset();
        QFile::remove(path);
    });
    store->putStudy(run.study, {});
    store->putRun(1, title, run, Tr::tr("Send %1 for review").arg(title));
    store->putReview(1, formatReview(review), {});
    removal.dismiss();
}

} // namespace semblance
