#include "core/engine/samples.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engine/samples/recipe.h"
#include "core/model/problem.h"

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

using namespace sampling;

struct Entry {
    SampleInfo info;
    Recipe (*recipe)(std::size_t, Random&);
};

std::vector<Entry> entries() {
    return {
        {{"furniture", Tr::tr("Furniture makers"),
          Tr::tr("One industry with ratio, range and nested balance edits. It has gaps, errors, zeros and "
                 "losses."),
          1500},
         furniture},
        {{"census", Tr::tr("Wholesale census"),
          Tr::tr("Five industries that collect different items, with births and deaths, small cells, "
                 "companies, a "
                 "giant, bounds by cell, locks and published totals."),
          3000},
         census},
        {{"nation", Tr::tr("National census"),
          Tr::tr(
              "400 industries of very unequal size, with 4 or 8 items. A third of the records are faulty."),
          40'000},
         nation},
        {{"survey", Tr::tr("Services survey"),
          Tr::tr("A sample that favours large businesses, with sampling weights."), 1200},
         survey},
        {{"residents", Tr::tr("A county's residents"),
          Tr::tr("Persons with the coordinates of their homes, categories, gaps and special codes."), 12000},
         residents},
        {{"manufacturing", Tr::tr("Manufacturing"),
          Tr::tr("25 items under 10 ratio edits and 5 balances, with many zeros."), 2000},
         manufacturing},
        {{"establishments", Tr::tr("A state's establishments"),
          Tr::tr("Monthly employment and quarterly wages by county and industry, for formal privacy. Many "
                 "cells are tiny, and one plant dominates its county."),
          12000},
         establishments},
        {{"commuters", Tr::tr("A region's commuters"),
          Tr::tr("The workplace and home of each job over three years, with public flows and a map."), 90000},
         commuters},
    };
}

/// Gives a true record the faults that respondents make, each at a rate typical of a business census.
void misreport(std::span<double> record, const std::vector<bool>& isMoney, const EditSystem& system,
               double rate, Random& random) {
    const auto anyItem = [&]() -> double& { return record[random.below(record.size())]; };
    const double fault = random.uniform() / rate;
    if (fault < 0.06) {
        const double direction = random.uniform() < 0.5 ? -1 : 1;
        const double factor = std::exp(direction * (1.5 + 2 * random.uniform()));
        double& value = anyItem();
        value = std::rint(value * factor) + 0.0;
    } else if (fault < 0.09) {
        anyItem() *= 10;
    } else if (fault < 0.105) {
        for (std::size_t item = 0; item < record.size(); ++item) {
            record[item] *= isMoney[item] ? 1000 : 1;
        }
    } else if (fault < 0.12) {
        const auto balance = std::ranges::find_if(
            system.edits, [](const Edit& edit) { return edit.constraint.total.has_value(); });
        if (balance != system.edits.end()) {
            record[*balance->constraint.total] += 1;
        }
    }
    for (double chance = 0.08 * rate; random.uniform() < chance; chance = 0.3) {
        anyItem() = gap;
    }
}

Sample make(const Recipe& recipe, std::uint64_t seed) {
    Sample sample{recipe.study};
    const Roles& roles = recipe.study.plan.columns;
    const std::size_t records = recipe.study.data.rowCount();
    const auto width = static_cast<std::size_t>(roles.items.size());
    std::vector<bool> isMoney;
    Study blank = recipe.study;
    const Column gaps("", std::vector(records, gap));
    for (const QString& name : roles.items) {
        blank.data.set(gaps.renamed(name));
        isMoney.push_back(roles.money.contains(name));
    }
    const Problem problem = prepare(blank);

    std::vector truth(width, std::vector<double>(records));
    std::vector reported = truth;
    constexpr std::size_t block = 4096;
    parallelFor((records + block - 1) / block, [&](std::size_t index) {
        Random random(seed, {1, index});
        std::vector<double> record(width);
        for (auto row = static_cast<Row>(index * block); row < std::min(records, (index + 1) * block);
             ++row) {
            const EditSystem& system = problem.edits.of(row);
            do {
                recipe.draw(row, random, record);
            } while (!system.passes(record));
            for (std::size_t item = 0; item < width; ++item) {
                truth[item][row] = record[item];
            }
            if (row >= recipe.faultless) {
                misreport(record, isMoney, system, recipe.faultRate, random);
            }
            for (std::size_t item = 0; item < width; ++item) {
                reported[item][row] = record[item];
            }
        }
    });
    sample.truth = recipe.study.data;
    for (int item = 0; item < roles.items.size(); ++item) {
        sample.truth.set({roles.items[item], std::move(truth[item])});
        sample.study.data.set({roles.items[item], std::move(reported[item])});
    }
    if (recipe.finish) {
        recipe.finish(sample);
    }
    return sample;
}

} // namespace

Column sampling::idColumn(std::size_t records) {
    const auto digits = static_cast<int>(QString::number(records).size());
    QStringList labels;
    std::vector<std::int32_t> codes(records);
    for (std::size_t row = 0; row < records; ++row) {
        labels.append('E' + QString::number(row + 1).rightJustified(digits, '0'));
        codes[row] = static_cast<std::int32_t>(row);
    }
    return {"id", std::move(codes), std::move(labels)};
}

double sampling::drawSize(Random& random) {
    return 1 + (random.uniform() < 0.8 ? around(random, 9, 0.85) : around(random, 55, 0.95));
}

double sampling::around(Random& random, double median, double spread) {
    return median * std::exp(spread * random.normal());
}

double sampling::amount(Random& random, double median, double spread) {
    return std::rint(around(random, median, spread));
}

double sampling::amountOrZero(Random& random, double zeroChance, double median, double spread) {
    return random.uniform() < zeroChance ? 0 : amount(random, median, spread);
}

QString sampling::nonNegative(const QStringList& items) {
    return items.join(" >= 0\n") + " >= 0\n";
}

std::vector<SampleInfo> samples() {
    return entries() | std::views::transform(&Entry::info) | std::ranges::to<std::vector<SampleInfo>>();
}

Sample generateSample(const QString& name, const SampleOptions& options) {
    QStringList names;
    for (const Entry& entry : entries()) {
        names.append(entry.info.name);
        if (entry.info.name == name) {
            Random random(options.seed, {0});
            Recipe recipe = entry.recipe(options.records > 0 ? options.records : entry.info.records, random);
            recipe.study.dataName = name + ".csv";
            return recipe.draw ? make(recipe, options.seed) : Sample{recipe.study, recipe.study.data};
        }
    }
    throw Error(Tr::tr("There is no sample \"%1\". The samples are: %2.").arg(name, names.join(", ")));
}

} // namespace semblance
