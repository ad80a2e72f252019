#pragma once

#include "core/utility/compared_files.h"
#include "ui/state/job.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QListWidget;

namespace semblance {

class Banner;

/// What the controls at the top of the page have chosen.
struct Choice {
    std::shared_ptr<const ComparedFiles> files; ///< within the chosen cell
    Baseline baseline = Baseline::Passing;
    std::size_t implicate = 0;
    bool overlay = false;
    std::shared_ptr<const Run> run;

    const Table& original() const {
        return files->originals(baseline)[files->originalOf(implicate, baseline)];
    }
    const Table& synthetic() const { return files->synthetic[implicate].table; }
    QString originalLabel() const { return describe(files->available(baseline)); }
    Tone originalTone() const;
    /// The rows of `original` that fail an edit.
    std::vector<Row> failingRows() const;

    bool operator==(const Choice&) const = default;
};

Tone toneOf(Baseline baseline);

/// One tab of the page: a row of controls, a sentence of explanation, and what it shows.
class CompareView : public QWidget {
    Q_OBJECT

public:
    /// The parts of a Choice that make a difference to a view. The page disables the other controls.
    struct Uses {
        bool baseline = true;
        bool implicate = false; ///< and the overlay
        bool scope = true;
    };

    Uses uses() const { return m_uses; }
    void setChoice(Choice choice);
    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    /// The user wants a closer look at one column, or at the first of two against the second.
    void closeUpWanted(const QStringList& columns);

protected:
    CompareView(const QString& name, Uses uses);

    /// The files have changed, and perhaps their columns.
    virtual void fillControls() {}
    virtual void refresh() = 0;

    const Choice& choice() const { return m_choice; }
    /// A change to it refreshes the view.
    QComboBox* addChooser(const QString& label, const QString& name, const QString& help,
                          const QStringList& entries = {});
    void addControl(QWidget* control);
    void setExplanation(const QString& text);
    /// Says why something is not shown; an empty text says nothing.
    void setNotice(const QString& text);
    QBoxLayout* body() const { return m_body; }

    /// Does `work(choice, task)` in the background, and hands its result to `show`.
    template <class Work, class Show>
    void compute(Work work, Show show) {
        showBusySoon();
        m_job.start([work, choice = m_choice](const Task& task) { return work(choice, task); },
                    [this, show](auto result) {
                        finish({});
                        show(std::move(result));
                    },
                    {.failed = [this](const QString& message) { finish(message); }});
    }
    /// Shows why there is nothing to see, instead of the body.
    void showNothing(const QString& reason);

private:
    void showBusySoon();
    void finish(const QString& failure);

    Uses m_uses;
    Choice m_choice;
    QBoxLayout* m_controls;
    QLabel* m_busy;
    QLabel* m_explanation;
    Banner* m_notice;
    QWidget* m_content;
    QBoxLayout* m_body;
    Job m_job;
};

/// Replaces the entries without a signal, and keeps the current one if it is still there.
void setEntries(QComboBox* chooser, const QStringList& entries, int otherwise = 0);

/// A list of columns to tick.
QListWidget* makeCheckList(const QString& name);
void setEntries(QListWidget* list, const QStringList& entries, const QStringList& ticked);

} // namespace semblance
