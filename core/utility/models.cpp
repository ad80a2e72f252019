#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/stats/regression.h"
#include "core/utility/values.h"

#include <QRegularExpression>

#include <algorithm>

namespace semblance {
namespace {

constexpr qsizetype mostCoefficients = 200;

/// Turns the columns of a model into numbers, in the same way for every file.
class ModelFrame {
public:
    ModelFrame(const ComparedFiles& files, const ModelSpec& spec, const std::vector<const Table*>& tables)
        : m_files(files), m_spec(spec), m_labels{Tr::tr("(intercept)")} {
        for (const QString& name : spec.predictors + QStringList{spec.response}) {
            if (!files.isNumeric(name)) {
                m_categories.try_emplace(name, tables, name);
            } else if (spec.logs) {
                m_logs.try_emplace(name, tables, name);
            }
        }
        for (const QString& name : spec.predictors) {
            if (files.isNumeric(name)) {
                m_labels << (spec.logs ? Tr::tr("log %1").arg(name) : name);
                continue;
            }
            // The first category is the reference, and the last stands for gaps.
            const QStringList& labels = m_categories.at(name).labels();
            for (qsizetype code = 1; code + 1 < labels.size(); ++code) {
                m_labels << name + " = " + labels[code];
            }
        }
    }

    const QStringList& labels() const { return m_labels; }

    /// The records that have every column of the model.
    Regression of(const Table& file) const {
        QStringList names = m_spec.predictors + QStringList{m_spec.response};
        const Table used = file.select(names);
        std::vector<Row> rows;
        for (Row row = 0; row < used.rowCount(); ++row) {
            if (std::ranges::none_of(used.columns(),
                                     [row](const Column& column) { return column.isGapAt(row); })) {
                rows.push_back(row);
            }
        }
        const bool weighted = file.find(m_files.roles.weight) != nullptr;
        const Table table = (weighted ? file.select(names << m_files.roles.weight) : used).take(rows);
        Regression data{.response = response(table)};
        if (weighted) {
            data.weights = weightsOf(table, m_files.roles.weight);
        }
        for (const QString& name : m_spec.predictors) {
            if (m_files.isNumeric(name)) {
                data.predictors.push_back(numbers(table, name));
                continue;
            }
            const std::vector<std::uint32_t> codes = m_categories.at(name).codes(table);
            for (std::uint32_t code = 1; code + 1 < m_categories.at(name).size(); ++code) {
                std::ranges::transform(codes, data.predictors.emplace_back(codes.size()).begin(),
                                       [code](std::uint32_t each) { return double(each == code); });
            }
        }
        return data;
    }

private:
    std::vector<double> numbers(const Table& table, const QString& name) const {
        const std::span<const double> values = table.column(name).numbers();
        std::vector<double> result(values.begin(), values.end());
        if (m_spec.logs) {
            std::ranges::transform(values, result.begin(), m_logs.at(name));
        }
        return result;
    }

    std::vector<double> response(const Table& table) const {
        if (m_spec.kind == ModelSpec::Kind::Linear) {
            return numbers(table, m_spec.response);
        }
        std::vector<double> events(table.rowCount());
        if (m_files.isNumeric(m_spec.response)) {
            std::ranges::transform(table.column(m_spec.response).numbers(), events.begin(),
                                   [](double value) { return double(value > 0); });
        } else {
            const Categories& categories = m_categories.at(m_spec.response);
            std::ranges::transform(categories.codes(table), events.begin(), [&](std::uint32_t code) {
                return double(m_spec.events.contains(categories.labels()[code]));
            });
        }
        return events;
    }

    const ComparedFiles& m_files;
    const ModelSpec& m_spec;
    QStringList m_labels;
    std::map<QString, Categories> m_categories;
    std::map<QString, Logarithm> m_logs;
};

QString faultOf(const ComparedFiles& files, const ModelSpec& spec) {
    for (const QString& name : spec.predictors + QStringList{spec.response}) {
        if (!files.columns.contains(name)) {
            return Tr::tr("\"%1\" is not a column that every file has.").arg(name);
        }
    }
    if (spec.predictors.contains(spec.response)) {
        return Tr::tr("\"%1\" cannot predict itself.").arg(spec.response);
    }
    if (spec.kind == ModelSpec::Kind::Linear && !files.isNumeric(spec.response)) {
        return Tr::tr("A linear model needs numbers to predict, and \"%1\" holds categories.")
            .arg(spec.response);
    }
    return {};
}

struct FileFit {
    std::vector<FileEstimate> coefficients;
    double explained = gap;
    QString reason;
};

FileFit fitFile(const Regression& data, ModelSpec::Kind kind, const Task& task) {
    FileFit result{.coefficients = std::vector<FileEstimate>(data.predictors.size() + 1)};
    if (data.response.size() <= result.coefficients.size()) {
        result.reason = Tr::tr("A file has no more complete records than the model has coefficients.");
        return result;
    }
    if (std::ranges::min(data.response) == std::ranges::max(data.response)) {
        result.reason = Tr::tr("What the model predicts does not vary in a file.");
        return result;
    }
    const bool linear = kind == ModelSpec::Kind::Linear;
    const RegressionFit fit = linear ? fitLinear(data) : fitLogistic(data, task);
    if (!fit.converged) {
        result.reason = Tr::tr("In a file the predictors tell some outcomes with certainty, so the "
                               "coefficients are not finite.");
        return result;
    }
    result.explained = 1 - fit.deviance / fit.nullDeviance;
    for (std::size_t index = 0; index < result.coefficients.size(); ++index) {
        result.coefficients[index] = {fit.coefficients[index],
                                      fit.standardErrors[index] * fit.standardErrors[index]};
        if (linear) {
            result.coefficients[index].df = double(data.response.size()) - fit.rank;
        }
    }
    return result;
}

} // namespace

QString ModelSpec::formula() const {
    const QString left = kind == Kind::Linear ? response
                         : events.isEmpty()   ? response + " > 0"
                                              : response + " = " + events.join(" | ");
    const QString text = left + " ~ " + (predictors.isEmpty() ? QStringLiteral("1") : predictors.join(" + "));
    return logs ? text + ", on logs" : text;
}

ModelSpec ModelSpec::fromFormula(const QString& text) {
    const auto pieces = [](const QString& list, QChar separator) {
        QStringList names = list.split(separator);
        std::ranges::transform(names, names.begin(), [](const QString& name) { return name.trimmed(); });
        return names;
    };
    static const QRegularExpression form(
        R"(^\s*([^~=>]+?)\s*(?:=([^~]+)|(>\s*0\s*))?~(.+?)(,\s*on logs)?\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        throw Error(
            Tr::tr("\"%1\" is no model. Write one such as \"sales ~ payroll + employment\".").arg(text));
    }
    ModelSpec spec{match.hasCaptured(2) || match.hasCaptured(3) ? Kind::Logistic : Kind::Linear,
                   match.captured(1), match.hasCaptured(2) ? pieces(match.captured(2), '|') : QStringList(),
                   pieces(match.captured(4), '+'), match.hasCaptured(5)};
    spec.predictors.removeAll("1");
    return spec;
}

ComparedModel compareModel(const ComparedFiles& files, Baseline baseline, const ModelSpec& spec,
                           const Task& task) {
    ComparedModel model{.spec = spec, .reason = faultOf(files, spec)};
    if (!model.reason.isEmpty()) {
        return model;
    }
    const std::vector<const Table*> tables = allTables(files, baseline);
    const ModelFrame frame(files, spec, tables);
    if (frame.labels().size() > mostCoefficients) {
        model.reason = Tr::tr("The model has %1 coefficients, and the limit is %2.")
                           .arg(frame.labels().size())
                           .arg(mostCoefficients);
        return model;
    }
    std::vector<FileFit> fits(tables.size());
    parallelFor(fits.size(), [&](std::size_t file) {
        task.throwIfCancelled();
        fits[file] = fitFile(frame.of(*tables[file]), spec.kind, task);
    });

    Mean original;
    Mean synthetic;
    for (std::size_t file = 0; file < fits.size(); ++file) {
        (file < files.originals(baseline).size() ? original : synthetic).add(fits[file].explained);
        model.reason = model.reason.isEmpty() ? fits[file].reason : model.reason;
    }
    model.originalFit = original.value();
    model.syntheticFit = synthetic.value();
    const Combiner combiner(files, baseline);
    for (qsizetype index = 0; index < frame.labels().size(); ++index) {
        std::vector<FileEstimate> estimates;
        for (const FileFit& fit : fits) {
            estimates.push_back(fit.coefficients[index]);
        }
        ComparedEstimate& coefficient =
            model.coefficients.emplace_back(combiner.combine(frame.labels()[index], estimates));
        for (Estimate* side : {&coefficient.original, &coefficient.synthetic}) {
            if (isGap(side->value)) {
                side->reason =
                    !model.reason.isEmpty()
                        ? model.reason
                        : Tr::tr("In a file it is constant, or follows from the predictors before it.");
            }
        }
        judge(coefficient);
    }
    return model;
}

std::vector<ModelSpec> defaultModels(const ComparedFiles& files) {
    const QString& reporter = files.roles.reporter;
    if (!files.columns.contains(reporter)) {
        return {};
    }
    ModelSpec death{.kind = ModelSpec::Kind::Logistic,
                    .response = reporter,
                    .events = files.reported.column(reporter).labels().filter("death", Qt::CaseInsensitive),
                    .predictors = files.numericColumns(),
                    .logs = true};
    // An item that some cells do not collect would leave their records out.
    death.predictors.removeIf([&files](const QString& name) {
        return !files.roles.items.contains(name) ||
               std::ranges::any_of(files.synthetic.front().table.column(name).numbers(), isGap);
    });
    return death.events.isEmpty() ? std::vector<ModelSpec>() : std::vector{death};
}

} // namespace semblance
