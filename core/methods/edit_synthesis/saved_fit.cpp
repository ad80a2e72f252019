#include "core/methods/edit_synthesis/saved_fit.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace semblance::edit_synthesis {
namespace {

/// A value of an imputation that differs from where the chains started. The item past the last is the factor.
struct Change {
    Row row;
    std::uint32_t item;
    double value;
};

struct Saved {
    std::vector<std::vector<Change>> changes; ///< by imputation
    std::vector<std::vector<Predictive::Parameters>> predictives;
    ModelReport report;
    std::vector<Repair> repairs;
    QStringList notes;
};

auto fieldsOf(Normal& normal) {
    return std::tie(normal.mean, normal.root, normal.whitening);
}

auto fieldsOf(Predictive::Parameters& parameters) {
    return std::tie(parameters.normals, parameters.weights);
}

auto fieldsOf(Convergence& entry) {
    return std::tie(entry.quantity, entry.rHat, entry.effectiveSize, entry.spread);
}

auto fieldsOf(ModelReport& report) {
    return std::tie(report.sweeps, report.components, report.rejectedShare, report.cappedShare,
                    report.converged, report.convergence, report.trace);
}

auto fieldsOf(Saved& saved) {
    return std::tie(saved.changes, saved.predictives, saved.report, saved.repairs, saved.notes);
}

/// Writes or reads, as the stream is open.
template <class T>
void transfer(QDataStream& stream, T& value) {
    const bool writes = stream.device()->isWritable();
    if constexpr (std::is_trivially_copyable_v<T>) {
        char* bytes = reinterpret_cast<char*>(&value);
        writes ? stream.writeRawData(bytes, sizeof value) : stream.readRawData(bytes, sizeof value);
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QStringList>) {
        writes ? stream << value : stream >> value;
    } else if constexpr (std::ranges::range<T>) {
        std::size_t size = value.size();
        transfer(stream, size);
        value.resize(size);
        std::ranges::for_each(value, [&](auto& element) { transfer(stream, element); });
    } else {
        std::apply([&](auto&... fields) { (transfer(stream, fields), ...); }, fieldsOf(value));
    }
}

constexpr auto algorithm = QCryptographicHash::Blake2b_256;

} // namespace

QByteArray saveFit(const Fit& fit, std::span<const Imputation> imputations) {
    const Pool& pool = fit.model->pool;
    Saved saved{.report = fit.report, .repairs = fit.repairs, .notes = fit.notes};
    for (std::size_t index = 0; index < imputations.size(); ++index) {
        const auto& [items, factors] = imputations[index];
        std::vector<Change>& changes = saved.changes.emplace_back();
        for (std::size_t record = 0; record < pool.size(); ++record) {
            const Row row = pool.records[record].row;
            for (std::uint32_t item = 0; item < items.size(); ++item) {
                if (!isGap(items[item][row]) && items[item][row] != pool.valuesOf(record)[item]) {
                    changes.push_back({row, item, items[item][row]});
                }
            }
            if (factors[row] != 1) {
                changes.push_back({row, static_cast<std::uint32_t>(items.size()), factors[row]});
            }
        }
        std::ranges::transform(fit.predictives[index], std::back_inserter(saved.predictives.emplace_back()),
                               &Predictive::parameters);
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    transfer(stream, saved);
    return QCryptographicHash::hash(bytes, algorithm) + bytes;
}

bool restoreFit(const QByteArray& bytes, Fit& fit, std::span<Imputation> imputations) {
    const QByteArray body = bytes.mid(QCryptographicHash::hashLength(algorithm));
    if (!bytes.startsWith(QCryptographicHash::hash(body, algorithm))) {
        return false;
    }
    const Pool& pool = fit.model->pool;
    Saved saved{.report = fit.report};
    QDataStream stream(body);
    transfer(stream, saved);
    fit.report = std::move(saved.report);
    fit.repairs = std::move(saved.repairs);
    fit.notes = std::move(saved.notes);
    for (std::size_t index = 0; index < imputations.size(); ++index) {
        auto& [items, factors] = imputations[index];
        for (std::size_t record = 0; record < pool.size(); ++record) {
            const Row row = pool.records[record].row;
            factors[row] = 1;
            for (std::size_t item = 0; item < items.size(); ++item) {
                items[item][row] = pool.valuesOf(record)[item];
            }
        }
        for (const auto& [row, item, value] : saved.changes[index]) {
            (item < items.size() ? items[item] : factors)[row] = value;
        }
        std::vector<Predictive>& predictives = fit.predictives.emplace_back();
        for (Predictive::Parameters& parameters : saved.predictives[index]) {
            predictives.emplace_back(*fit.model, std::move(parameters));
        }
    }
    return true;
}

} // namespace semblance::edit_synthesis
