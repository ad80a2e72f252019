#pragma once

#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <functional>

namespace semblance {

/// A sortable table of measures, with its own model.
class ResultsTable : public TableView {
public:
    explicit ResultsTable(const QString& name);

    TableModel& results() const { return *static_cast<TableModel*>(model()); }
    /// Makes the view just high enough for its rows, and spreads its columns of figures evenly.
    void fitHeight();
};

/// Makes a table with one row for each of some results.
template <class Result>
class Tabulation {
public:
    Tabulation(const std::vector<Result>& results, ResultsTable& view) : m_results(results), m_view(view) {}

    void text(const QString& name, const std::function<QString(const Result&)>& of) {
        QStringList texts;
        for (const Result& result : m_results) {
            texts << of(result);
        }
        m_table.set(Column::fromTexts(name, texts));
    }

    /// `help` says in a sentence what the column measures.
    void number(const QString& name, const QString& help, const std::function<double(const Result&)>& of) {
        std::vector<double> numbers;
        for (const Result& result : m_results) {
            numbers.push_back(of(result));
        }
        m_table.set(Column(name, std::move(numbers)));
        m_view.results().setColumnHelp(name, help);
    }

    void percent(const QString& name, const QString& help, const std::function<double(const Result&)>& of) {
        number(name, help, of);
        m_view.results().setFormat(name, TableModel::Format::Percent);
    }

    const Table& table() const { return m_table; }

    /// Shows the table. Reasons get a last column, but one that holds for every row is returned instead.
    QString show() {
        const QString name = TableView::tr("Note");
        text(name, &Result::reason);
        const Column notes = m_table.column(name);
        const bool shared =
            notes.labels().size() == 1 && !std::ranges::contains(notes.codes(), Column::noLabel);
        const bool drop = shared || notes.labels().isEmpty();
        m_view.results().setTable(
            m_table.select(m_table.names().mid(0, m_table.columnCount() - (drop ? 1 : 0))));
        return shared ? notes.labels().front() : QString();
    }

private:
    const std::vector<Result>& m_results;
    ResultsTable& m_view;
    Table m_table;
};

} // namespace semblance
