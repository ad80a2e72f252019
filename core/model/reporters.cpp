#include "core/model/reporters.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/model/roles.h"
#include "core/model/study_changes.h"
#include "core/table/grouping.h"

#include <QRegularExpression>

#include <algorithm>

namespace semblance {
namespace {

QStringList partYearLabels(const ReporterTypes& types) {
    return types.births + types.firstQuarterDeaths + types.laterDeaths;
}

} // namespace

ReporterScheme reporterScheme(const Study& study) {
    const Plan plan = inDataSpelling(study);
    const Roles& roles = plan.columns;
    const QStringList others =
        roles.cells + roles.keep + QStringList{roles.reporter, roles.months, roles.weight};
    QStringList items;
    for (const Column& column : study.data.columns()) {
        if (column.isNumber() && !others.contains(column.name())) {
            items.append(column.name());
        }
    }
    return {plan.reporters, roles.reporter,     roles.months, items,
            roles.flows,    roles.firstQuarter, roles.profit};
}

QStringList distinctLabels(const Table& data, const QString& column) {
    QStringList labels;
    for (const std::vector<Row>& rows : groupBy(data, {column}).rows) {
        labels.append(data.column(column).textAt(rows.front()));
    }
    labels.removeAll(QString());
    return labels;
}

void checkReporterTypes(const Study& study, QStringList& notes) {
    const Roles& roles = study.plan.columns;
    const QStringList listed = partYearLabels(study.plan.reporters);
    if (listed.isEmpty()) {
        return;
    }
    if (roles.reporter.isEmpty()) {
        notes.append(Tr::tr("No edits are derived for births and deaths: no column has the role reporter."));
        return;
    }
    const Column& column = study.data.column(roles.reporter);
    const QStringList labels =
        column.isNumber() ? distinctLabels(study.data, roles.reporter) : column.labels();
    for (const QString& label : listed) {
        if (listed.count(label) > 1) {
            throw Error(Tr::tr("The label \"%1\" is listed twice among the reporter types.").arg(label));
        }
        if (!labels.contains(label)) {
            notes.append(Tr::tr("No record has the reporter type \"%1\".").arg(label) +
                         suggestion(label, labels));
        }
    }
    if (roles.months.isEmpty() || roles.flows.isEmpty()) {
        notes.append(
            Tr::tr("No limit is prorated for births and deaths: that needs the months and the flow items."));
    }
}

std::vector<Row> fullYearRows(const Study& study) {
    const QString reporter = reporterScheme(study).reporter;
    const QStringList partYear = partYearLabels(study.plan.reporters);
    const Column* column = study.data.find(reporter);
    const Grouping types = groupBy(study.data, column ? QStringList{reporter} : QStringList());
    std::vector<Row> rows;
    for (const std::vector<Row>& group : types.rows) {
        if (!column || !partYear.contains(column->textAt(group.front()))) {
            rows.insert(rows.end(), group.begin(), group.end());
        }
    }
    return rows;
}

ReporterTypes guessReporterTypes(const QStringList& labels) {
    const auto says = [](const QString& label, const char* pattern) {
        return label.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    ReporterTypes types;
    for (const QString& label : labels) {
        if (says(label, "birth|born|^new|entr(y|ant)")) {
            types.births.append(label);
        } else if (says(label, "death|dead|closed|exit")) {
            (says(label, "q1|1st|first|early") ? types.firstQuarterDeaths : types.laterDeaths).append(label);
        }
    }
    return types;
}

} // namespace semblance
