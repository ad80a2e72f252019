#include "core/project/project_writer.h"

#include "core/base/tr.h"

namespace semblance {

void ProjectWriter::create(const QString& path) {
    m_store = ProjectStore::create(path);
    log(Tr::tr("Create the project"));
}

ProjectContents ProjectWriter::open(const QString& path) {
    m_store = ProjectStore::open(path);
    ProjectContents contents{m_store->study(), m_store->runs(), m_store->lastRunId(), m_store->unfinished()};
    for (const RunSummary& run : contents.runs) {
        if (const QByteArray review = m_store->review(run.id); !review.isEmpty()) {
            contents.reviews[run.id] = review;
        }
    }
    log(Tr::tr("Open the project"));
    return contents;
}

void ProjectWriter::moveTo(const QString& path) {
    m_store = store().copyTo(path);
    log(Tr::tr("Save the project as %1").arg(path));
}

ProjectStore& ProjectWriter::store() {
    if (!m_store) {
        m_store = ProjectStore::create({});
    }
    return *m_store;
}

void ProjectWriter::addRun(RunId id, const QString& title, std::shared_ptr<const Run> run) {
    m_runs[id] = {title, std::move(run)};
}

void ProjectWriter::deleteRun(RunId id) {
    m_runs.erase(id);
    m_deletions.insert(id);
}

void ProjectWriter::setReview(RunId id, const QByteArray& review, const QString& action) {
    auto& [text, actions] = m_reviews[id];
    text = review;
    actions << (action.isEmpty() ? QStringList() : QStringList{action});
}

void ProjectWriter::catchUp() {
    if (m_study) {
        store().putStudy(*m_study, m_actions);
    } else if (!m_actions.isEmpty()) {
        store().addToLog(m_actions);
    }
    m_study.reset();
    m_actions.clear();
    while (!m_deletions.empty()) {
        const RunId id = *m_deletions.begin();
        store().deleteRun(id, Tr::tr("Delete run %1").arg(id));
        m_deletions.erase(id);
    }
    while (!m_runs.empty()) {
        const auto& [id, added] = *m_runs.begin();
        store().putRun(id, added.title, *added.run, Tr::tr("Finish run %1").arg(id));
        m_runs.erase(m_runs.begin());
    }
    while (!m_reviews.empty()) {
        const auto& [id, review] = *m_reviews.begin();
        store().putReview(id, review.first, review.second);
        m_reviews.erase(m_reviews.begin());
    }
    if (m_unfinished) {
        store().putUnfinished(*m_unfinished);
        m_unfinished.reset();
    }
}

} // namespace semblance
