#include "core/methods/edit_synthesis/diagnostics.h"

#include "core/base/tr.h"
#include "core/stats/mixing.h"

#include <set>

namespace semblance::edit_synthesis {
namespace {

QString logDensityName() {
    return Tr::tr("log density");
}

std::set<std::pair<int, int>> ratioPairs(const Pool& pool) {
    std::set<std::pair<int, int>> pairs;
    for (const Region& region : pool.regions) {
        for (const auto& [rule, guard, constraint] : region.system().edits) {
            if (constraint.terms.size() == 2 && constraint.constant == 0 &&
                constraint.relation != Relation::Equal) {
                pairs.insert(std::minmax(constraint.terms[0].item, constraint.terms[1].item));
            }
        }
    }
    return pairs;
}

} // namespace

Diagnostics::Diagnostics(const Model& model, std::size_t chains)
    : m_model(&model), m_cleanTotals(model.pool.items()), m_histories(chains) {
    const Pool& pool = model.pool;
    for (std::size_t record = 0; record < pool.size(); ++record) {
        if (std::ranges::binary_search(pool.reports, record, {}, &Report::record)) {
            continue;
        }
        for (std::size_t item = 0; item < pool.items(); ++item) {
            const double value = pool.valuesOf(record)[item];
            m_cleanTotals[item] += isGap(value) ? 0 : pool.weights[record] * value;
        }
    }
    clear();
}

void Diagnostics::clear() {
    std::ranges::fill(m_histories, History{.totals = std::vector<std::vector<double>>(m_cleanTotals.size())});
}

void Diagnostics::record(std::size_t index, const Chain& chain) {
    History& history = m_histories[index];
    history.logDensity.push_back(chain.mixing().logDensity());
    const std::vector<double> totals = chain.faultyTotals();
    for (std::size_t item = 0; item < totals.size(); ++item) {
        history.totals[item].push_back(m_cleanTotals[item] + totals[item]);
    }
    history.components += static_cast<double>(chain.mixing().mixture().occupied());
}

std::vector<Convergence> Diagnostics::convergence() const {
    std::vector<Convergence> results;
    const auto add = [&](const QString& quantity, const auto& seriesOf) {
        std::vector<std::vector<double>> chains(m_histories.size());
        std::ranges::transform(m_histories, chains.begin(), seriesOf);
        if (const std::optional<Mixing> mixing = mixingOf(chains)) {
            results.push_back({quantity, mixing->rHat, mixing->effectiveSize, mixing->deviation});
        }
    };
    const auto logOfTotal = [](const History& history, int item) {
        std::vector<double> logs = history.totals[item];
        // Like the logarithm for all but tiny totals, and it survives zeros and losses.
        std::ranges::transform(logs, logs.begin(), [](double total) { return std::asinh(total); });
        return logs;
    };
    add(logDensityName(), &History::logDensity);
    const QStringList& names = m_model->pool.itemNames;
    for (int item = 0; item < names.size(); ++item) {
        add(Tr::tr("total of %1").arg(names[item]),
            [&](const History& history) { return logOfTotal(history, item); });
    }
    for (const std::pair<int, int>& pair : ratioPairs(m_model->pool)) {
        add(names[pair.first] + " / " + names[pair.second], [&](const History& history) {
            std::vector<double> logs = logOfTotal(history, pair.first);
            std::ranges::transform(logs, logOfTotal(history, pair.second), logs.begin(), std::minus());
            return logs;
        });
    }
    return results;
}

double Diagnostics::meanComponents() const {
    const History& first = m_histories.front();
    return first.components / static_cast<double>(std::max<std::size_t>(first.logDensity.size(), 1));
}

bool Diagnostics::isGood(const Convergence& convergence) {
    const bool mixes = convergence.rHat <= 1.1 && convergence.effectiveSize >= 10;
    return mixes || convergence.spread <= (convergence.quantity == logDensityName() ? 0.05 : 0.005);
}

} // namespace semblance::edit_synthesis
