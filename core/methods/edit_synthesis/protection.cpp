#include "core/methods/edit_synthesis/protection.h"

#include "core/model/secret.h"

#include <QCryptographicHash>
#include <QMessageAuthenticationCode>
#include <QtEndian>

#include <map>
#include <set>

namespace semblance::edit_synthesis {
namespace {

constexpr std::ptrdiff_t largestCompanies = 2;

/// Adds the companies that are largest in some item among `records`.
void addLargest(const Chain& chain, std::vector<std::size_t> records, std::set<std::uint32_t>& largest,
                const Task& task) {
    const Pool& pool = chain.model().pool;
    const auto companyOf = [&](std::size_t record) { return pool.records[record].company; };
    std::ranges::sort(records, {}, companyOf);
    std::vector<std::pair<double, std::uint32_t>> sizes;
    for (std::size_t item = 0; item < pool.items(); ++item) {
        task.throwIfCancelled();
        sizes.clear();
        for (const std::size_t record : records) {
            if (const double size = std::abs(chain.valuesOf(record)[item]); size > 0) {
                if (sizes.empty() || sizes.back().second != companyOf(record)) {
                    sizes.emplace_back(0, companyOf(record));
                }
                sizes.back().first += size;
            }
        }
        const auto end = sizes.begin() + std::min(largestCompanies, std::ssize(sizes));
        std::partial_sort(sizes.begin(), end, sizes.end(), std::greater());
        std::for_each(sizes.begin(), end, [&](const auto& size) { largest.insert(size.second); });
    }
}

} // namespace

Protection::Protection(const Frame& frame, double percent, const Task& task)
    : m_frame(&frame), m_percent(percent) {
    if (percent > 0) {
        m_key = secretOf(frame.problem.study, task).toUtf8();
    }
}

double Protection::factorOf(Row row) const {
    const Problem& problem = m_frame->problem;
    const Column* company = problem.data().find(problem.roles.company);
    QString name = company != nullptr ? company->textAt(row) : QString();
    if (name.isEmpty()) {
        name = problem.roles.id.isEmpty() ? QString::number(row)
                                          : groupLabel(problem.data(), problem.roles.id, row);
    }
    const QByteArray code =
        QMessageAuthenticationCode::hash(name.toUtf8(), m_key, QCryptographicHash::Sha256);
    const double signedShare = qFromLittleEndian<qint32>(code.constData()) * 0x1p-31;
    return 1 + m_percent / 100 * (signedShare + (signedShare < 0 ? -1 : 1));
}

std::vector<double> Protection::factors(const Chain& chain, const Task& task) const {
    const Pool& pool = chain.model().pool;
    std::vector<double> factors(pool.size(), 1);
    if (m_percent == 0) {
        return factors;
    }
    std::map<std::uint32_t, std::vector<std::size_t>> cells;
    std::vector<std::size_t> all;
    for (std::size_t record = 0; record < pool.size(); ++record) {
        cells[m_frame->problem.cells.groupOf[pool.records[record].row]].push_back(record);
        all.push_back(record);
    }
    std::set<std::uint32_t> largest;
    for (auto& [cell, records] : cells) {
        addLargest(chain, std::move(records), largest, task);
    }
    if (cells.size() > 1) {
        addLargest(chain, std::move(all), largest, task);
    }
    for (std::size_t record = 0; record < pool.size(); ++record) {
        if (largest.contains(pool.records[record].company)) {
            factors[record] = factorOf(pool.records[record].row);
        }
    }
    return factors;
}

} // namespace semblance::edit_synthesis
