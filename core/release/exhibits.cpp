#include "core/release/exhibits.h"

#include "core/base/tr.h"
#include "core/engine/document.h"
#include "core/release/privacy_rules.h"
#include "core/risk/records.h"
#include <ranges>

namespace semblance {
namespace {

constexpr std::size_t mostRecordsShown = 8;

QString unitLabel(const ComparedFiles& files, Row row) {
    QStringList id;
    for (const QString& name : files.roles.id) {
        id << files.reported.column(name).textAt(row);
    }
    const QString label = id.join(' ').trimmed();
    return label.isEmpty() ? Tr::tr("Record %1").arg(row + 1) : label;
}

QString companyLabel(const ComparedFiles& files, Row row) {
    const Column* company = files.reported.find(files.roles.company);
    return company != nullptr && !company->isGapAt(row) ? company->textAt(row) : unitLabel(files, row);
}

QString syntheticLabel(const ComparedFiles& files, const SyntheticRow& record) {
    const SyntheticFile& file = files.synthetic[record.file];
    return Tr::tr("File %1.%2, record %3").arg(file.imputation).arg(file.synthesis).arg(record.row + 1);
}

/// The labels alone, without the names of their columns.
QString cellLabel(const ComparedFiles& files, QString cell) {
    for (const QString& name : files.roles.cells) {
        cell.remove(name + " = ");
    }
    return cell.isEmpty() ? Tr::tr("Whole file") : cell;
}

/// Makes an exhibit with a row for each of some results.
template <typename Result>
class Builder {
public:
    Builder(const std::vector<Result>& results, Exhibit exhibit)
        : m_results(results), m_exhibit(std::move(exhibit)) {}

    Builder& text(const QString& name, const std::function<QString(const Result&)>& of) {
        auto texts = m_results | std::views::transform(of) | std::ranges::to<QStringList>();
        m_exhibit.table.set(Column::fromTexts(name, texts));
        return *this;
    }

    Builder& number(const QString& name, const QString& help,
                    const std::function<double(const Result&)>& of) {
        auto numbers = m_results | std::views::transform(of) | std::ranges::to<std::vector<double>>();
        m_exhibit.table.set(Column(name, std::move(numbers)));
        m_exhibit.help[name] = help;
        return *this;
    }

    Builder& share(const QString& name, const QString& help, const std::function<double(const Result&)>& of) {
        m_exhibit.percentColumns << name;
        return number(name, help, of);
    }

    Builder& cases(const std::function<Exhibit::Case(const Result&)>& of) {
        std::ranges::transform(m_results, std::back_inserter(m_exhibit.cases), of);
        return *this;
    }

    Exhibit done() const { return m_exhibit; }

private:
    const std::vector<Result>& m_results;
    Exhibit m_exhibit;
};

/// `lesson` has %1 for the real unit.
Builder<RecordPair> pairs(const ComparedFiles& files, const std::vector<RecordPair>& cases, Exhibit exhibit,
                          const QString& lesson) {
    return Builder(cases, std::move(exhibit))
        .text(Tr::tr("Real unit"), [&](const RecordPair& pair) { return unitLabel(files, pair.original); })
        .text(Tr::tr("Synthetic"),
              [&](const RecordPair& pair) { return syntheticLabel(files, pair.synthetic); })
        .cases([&](const RecordPair& pair) {
            return Exhibit::Case{
                lesson.arg(unitLabel(files, pair.original)), {pair.original}, pair.synthetic};
        });
}

Exhibit nearPairs(const ComparedFiles& files, const Closeness& closeness, Exhibit exhibit) {
    return pairs(files, closeness.cases, std::move(exhibit),
                 Tr::tr("Someone who knows a few values of %1 could pick this synthetic record, and read the "
                        "others roughly. Some records come this near by chance."))
        .number(Tr::tr("Distance"), Tr::tr("How unlike the two records are, over all items: 0 for a copy."),
                &RecordPair::distance)
        .number(Tr::tr("To the next real unit"),
                Tr::tr("The distance that it is set against: that of the next real record."),
                &RecordPair::spacing)
        .done();
}

Exhibit extremes(const ComparedFiles& files, const Extremes& found) {
    using Found = ReleasedExtreme;
    return Builder(
               found.cases,
               {"extremes", Tr::tr("Extreme values"),
                Tr::tr(
                    "The largest value, or the worst loss, in a cell belongs to a unit that others can name, "
                    "so it should appear in no synthetic file.")})
        .text(Tr::tr("Item"), &Found::item)
        .text(Tr::tr("Cell"), [&](const Found& each) { return cellLabel(files, each.cell); })
        .text(Tr::tr("Real unit"), [&](const Found& each) { return unitLabel(files, each.original); })
        .number(Tr::tr("Value"), Tr::tr("The real extreme value, which a synthetic record has too."),
                &Found::value)
        .share(Tr::tr("Chance of a match"),
               Tr::tr("How often an independent sample would hold this very value."),
               [](const Found& each) { return -std::expm1(-each.expected); })
        .cases([&](const Found& each) {
            return Exhibit::Case{
                Tr::tr("Anyone who knows that %1 is at the extreme of \"%2\" can read its value, %3.")
                    .arg(unitLabel(files, each.original), each.item, roundedFigure(each.value)),
                {each.original},
                each.synthetic};
        })
        .done();
}

Exhibit largest(const ComparedFiles& files, const LargestCompanies& found) {
    using Found = LargestCompany;
    return Builder(found.cases, {"largest_company", Tr::tr("Largest company"),
                                 Tr::tr("A rival estimates the largest company from the synthetic maximum, "
                                        "or by subtracting itself "
                                        "and the rest from the total; the larger its errors, the better. "
                                        "Each error shown is the least of "
                                        "three ways to pool the files.")})
        .text(Tr::tr("Item"), &Found::item)
        .text(Tr::tr("Cell"), [&](const Found& each) { return cellLabel(files, each.cell); })
        .text(Tr::tr("Company"), [&](const Found& each) { return companyLabel(files, each.rows.front()); })
        .number(Tr::tr("Real value"),
                Tr::tr("The largest company's value, added up over its establishments."), &Found::value)
        .number(Tr::tr("Second"), Tr::tr("The value of the second-largest company, which knows its own."),
                &Found::second)
        .share(Tr::tr("By maximum"),
               Tr::tr("The error of taking the largest synthetic value for the real one."),
               [](const Found& each) { return each.maximum.least(); })
        .share(
            Tr::tr("By subtraction"),
            Tr::tr(
                "The error of taking the total, less the rival's own value and the smaller synthetic ones."),
            [](const Found& each) { return each.subtraction.least(); })
        .cases([&](const Found& each) {
            return Exhibit::Case{
                Tr::tr("The best of a rival's six estimates of \"%1\" for %2 is off by %3. The rival "
                       "does not know which is the best.")
                    .arg(each.item, companyLabel(files, each.rows.front()), percent(each.leastError())),
                each.rows};
        })
        .done();
}

Exhibit sensitive(const ComparedFiles& files, const SensitiveCells& found) {
    using Found = SensitiveTotal;
    const std::array causes{QString(), Tr::tr("Few companies"), Tr::tr("Dominance"), Tr::tr("p% rule")};
    return Builder(
               found.cases,
               {"sensitive_cells", Tr::tr("Sensitive cells"),
                Tr::tr(
                    "A table would suppress these totals, so the synthetic ones should differ from them. The "
                    "error is a share of the largest company's value.")})
        .text(Tr::tr("Item"), &Found::item)
        .text(Tr::tr("Cell"), [&](const Found& each) { return cellLabel(files, each.cell); })
        .text(Tr::tr("Why"), [&](const Found& each) { return causes.at(std::size_t(each.sensitivity)); })
        .number(Tr::tr("Companies"), Tr::tr("How many companies contribute to the total."),
                [](const Found& each) { return double(each.companies); })
        .number(Tr::tr("Real total"), Tr::tr("The true total, which is confidential."), &Found::total)
        .number(Tr::tr("Synthetic total"), Tr::tr("The same total, averaged over the synthetic files."),
                &Found::synthetic)
        .share(Tr::tr("Error"), Tr::tr("The gap between the two, as a share of the largest company's value."),
               &Found::error)
        .cases([](const Found& each) {
            return Exhibit::Case{
                Tr::tr("A company that subtracts its own \"%1\" from the synthetic total learns that of "
                       "the largest, with an error of %2 from the synthesis.")
                    .arg(each.item, percent(std::abs(each.error))),
                each.rows};
        })
        .done();
}

Exhibit kept(const ComparedFiles& files, const KeptValues& found) {
    return Builder(found.cases,
                   {"kept_values", Tr::tr("Kept values"),
                    Tr::tr("Cell labels and kept columns are real, so each combination of them should be "
                           "shared by several companies.")})
        .text(Tr::tr("Values"), &RareKeptValue::label)
        .number(Tr::tr("Companies"), Tr::tr("How many companies have these values."),
                [](const RareKeptValue& each) { return double(each.companies); })
        .number(Tr::tr("Records"), Tr::tr("How many records have these values."),
                [](const RareKeptValue& each) { return double(each.rows.size()); })
        .cases([&](const RareKeptValue& each) {
            return Exhibit::Case{
                Tr::tr("Anyone who knows these values of %1 learns that it is in the data, and finds "
                       "the synthetic record that stands for it.")
                    .arg(companyLabel(files, each.rows.front())),
                each.rows};
        })
        .done();
}

Exhibit unique(const ComparedFiles& files, const Uniqueness& found) {
    const QString meaning =
        Tr::tr("%1 of the real records are unique on the keys (%2), and %3 are also unique, with the same "
               "keys, in a "
               "synthetic file; the fewer, the better.")
            .arg(percent(found.original), found.keys.join(", "), percent(found.replicated));
    return pairs(
               files, found.cases, {"uniqueness", Tr::tr("Unique keys"), meaning},
               Tr::tr(
                   "Someone who knows the keys of %1 finds this synthetic record, and may take it for real."))
        .done();
}

Exhibit combinations(const Combinations& found) {
    const std::vector<CombinationCount> counts = combinationCounts();
    return Builder(
               counts,
               {"uniqueness", Tr::tr("Combinations"),
                Tr::tr("A combination of the categorical keys is critical when one or two records have it; "
                       "few should be critical in both files. Counts are means over the files.")})
        .text(Tr::tr("Combinations"), &CombinationCount::label)
        .number(Tr::tr("Count"), Tr::tr("How many combinations of the keys are of this kind."),
                [&found](const CombinationCount& count) { return found.*count.field; })
        .done();
}

Exhibit attributions(const Attributions& found) {
    std::vector<Attribution> targets = found.targets;
    std::ranges::stable_sort(targets, std::greater(), &Attribution::disco);
    return Builder(
               targets,
               {"attribution", Tr::tr("Attribution"),
                Tr::tr("An attacker looks up a unit's keys in a synthetic file and reads off an item, or its "
                       "decile. That should be right little more often than a guess (CAP), and seldom both "
                       "certain and right (DiSCO; TCAP among the units that are found).")})
        .text(Tr::tr("Item"), &Attribution::target)
        .share(Tr::tr("By guessing"), Tr::tr("How often a guess without the keys is right."),
               &Attribution::baseline)
        .share(Tr::tr("CAP"),
               Tr::tr("Correct attribution probability: how often the synthetic records with the keys of a "
                      "real unit have its value."),
               &Attribution::cap)
        .share(Tr::tr("DiSCO"),
               Tr::tr("The share of real units for which all synthetic records with their keys agree, and "
                      "are right."),
               &Attribution::disco)
        .share(Tr::tr("TCAP"),
               Tr::tr("The same share, among the units whose keys are in the synthetic file."),
               &Attribution::tcap)
        .cases([](const Attribution& each) {
            Exhibit::Case shown{
                Tr::tr("For %1 of the real units, all synthetic records with their keys agree on \"%2\" "
                       "and are right. A guess is right for %3.")
                    .arg(percent(each.disco), each.target, percent(each.baseline))};
            if (!each.cases.empty()) {
                shown.originals = {each.cases.front().original};
                shown.synthetic = each.cases.front().synthetic;
            }
            return shown;
        })
        .done();
}

Exhibit location(const LocationAttack& found) {
    using Ring = LocationAttack::Ring;
    return Builder(found.rings,
                   {"location", Tr::tr("Location"),
                    Tr::tr("A forest learns location from the other columns and places the real units. It "
                           "should do little better from the synthetic files than from other real units.")})
        .number(Tr::tr("Within"), Tr::tr("How near to its true location a unit must be placed."),
                &Ring::distance)
        .share(
            Tr::tr("From the synthetic files"),
            Tr::tr("The share of real units that a model learnt from the synthetic files places that near."),
            &Ring::placed)
        .share(Tr::tr("From other real units"),
               Tr::tr("The share that a model learnt from other real units places that near."),
               &Ring::heldOut)
        .share(Tr::tr("By guessing"), Tr::tr("The share that a guess places that near."), &Ring::guessed)
        .done();
}

} // namespace

std::vector<Exhibit> exhibitsOf(const Assessment& assessment) {
    if (assessment.run.output.privacy) {
        return privacyExhibits(assessment.run);
    }
    const ComparedFiles& files = assessment.files;
    const Risk& risk = assessment.risk;
    std::vector<Exhibit> all;
    const auto add = [&all](const auto& measure, Exhibit exhibit) {
        if (measure.reason.isEmpty()) {
            all.push_back(std::move(exhibit));
        }
    };
    add(risk.copies,
        pairs(
            files, risk.copies.cases,
            {"copies", Tr::tr("Copied records"),
             Tr::tr(
                 "A synthetic record that equals a unique real one in every item gives it away. Small values "
                 "match now and then by chance; the least likely come first.")},
            Tr::tr("Someone who recognizes %1 by a few of its values learns all the others exactly."))
            .done());
    add(risk.extremes, extremes(files, risk.extremes));
    const QString ratio =
        isGap(risk.closeness.ratio)
            ? QString()
            : ' ' + Tr::tr("Synthetic records lie %1 times as far from real ones as those do from each "
                           "other; about 1 is good.")
                        .arg(figure(risk.closeness.ratio, 2));
    add(risk.closeness,
        nearPairs(
            files, risk.closeness,
            {"closeness", Tr::tr("Near copies"),
             Tr::tr("A near copy is under half as far from one real record as from the next.") + ratio}));
    const QString reach = Tr::tr("A near copy lies within a quarter of the distance to the next real unit.");
    add(risk.largeUnits,
        nearPairs(
            files, risk.largeUnits,
            {"large_units", Tr::tr("Large units"),
             Tr::tr("The largest units are the easiest to recognize, so each file is searched for each.") +
                 ' ' + reach}));
    add(risk.outliers,
        nearPairs(
            files, risk.outliers,
            {"outliers", Tr::tr("Outliers"),
             Tr::tr("An extreme ratio, profit or loss marks a unit, so each file is searched for each.") +
                 ' ' + reach}));
    add(risk.largest, largest(files, risk.largest));
    add(risk.sensitiveCells, sensitive(files, risk.sensitiveCells));
    add(risk.kept, kept(files, risk.kept));
    add(risk.uniqueness, unique(files, risk.uniqueness));
    add(risk.combinations, combinations(risk.combinations));
    add(risk.attribution, attributions(risk.attribution));
    add(risk.location, location(risk.location));
    return all;
}

Table recordsBehind(const Assessment& assessment, const Exhibit::Case& shown) {
    const ComparedFiles& files = assessment.files;
    Table table({Column::fromTexts(Tr::tr("Column"), files.columns)});
    const bool numeric =
        std::ranges::all_of(files.columns, [&files](const QString& name) { return files.isNumeric(name); });
    const auto add = [&](const QString& title, const Table& source, Row row) {
        QStringList texts;
        std::vector<double> numbers;
        for (const QString& name : files.columns) {
            texts << source.column(name).textAt(row);
            numbers.push_back(numeric ? source.column(name).numbers()[row] : gap);
        }
        table.set(numeric ? Column(title, std::move(numbers)) : Column::fromTexts(title, texts));
    };
    const Table& best = bestOriginal(files);
    for (const Row row : shown.originals | std::views::take(mostRecordsShown)) {
        const QString unit = unitLabel(files, row);
        add(unit + ' ' + Tr::tr("reported"), files.reported, row);
        if (const std::array rows{row}; best.take(rows) != files.reported.take(rows)) {
            add(unit + ' ' + Tr::tr("imputed"), best, row);
        }
    }
    if (shown.synthetic) {
        add(Tr::tr("Synthetic"), files.synthetic[shown.synthetic->file].table, shown.synthetic->row);
    }
    return table;
}

} // namespace semblance
