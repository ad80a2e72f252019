#include "ui/shell/welcome_page.h"

#include "core/engine/samples.h"
#include "ui/lessons/lesson_file.h"
#include "ui/shell/page_rail.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_commands.h"
#include "ui/widgets/card_button.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>

namespace semblance {
namespace {

QVBoxLayout* section(const QString& title) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addWidget(makeLabel(title, TextStyle::Section));
    return layout;
}

QLayout* masthead() {
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(56, 56), icon->devicePixelRatio()));
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(icon);
    row->addWidget(new PageHeading(WelcomePage::tr("Semblance"),
                                   WelcomePage::tr("Turn confidential business microdata into synthetic data "
                                                   "that passes your edits. Nothing leaves this computer.")),
                   1);
    return row;
}

} // namespace

WelcomePage::WelcomePage(ProjectCommands& commands, QWidget* parent)
    : QScrollArea(parent), m_commands(commands), m_recent(new QVBoxLayout) {
    QVBoxLayout* start = section(tr("Start"));
    auto* source =
        new CardButton(tr("Open data…"), tr("Begin a project from a CSV file, or from a plan with its "
                                            "data and rules. You can also drop a file on this window."));
    source->setObjectName("openData");
    connect(source, &CardButton::clicked, &commands, &ProjectCommands::askForData);
    auto* project =
        new CardButton(tr("Open a project…"), tr("Go on with the data, edits and runs of earlier work."));
    project->setObjectName("openProject");
    connect(project, &CardButton::clicked, &commands, &ProjectCommands::askForProject);
    start->addWidget(source);
    start->addWidget(project);
    start->addSpacing(16);
    start->addWidget(makeLabel(tr("Fictional samples"), TextStyle::Section));
    for (const SampleInfo& sample : samples()) {
        auto* card = new CardButton(sample.title, sample.description);
        card->setObjectName(sample.name);
        connect(card, &CardButton::clicked, this,
                [this, name = sample.name] { m_commands.openSample(name); });
        start->addWidget(card);
    }
    start->addStretch(1);

    QVBoxLayout* recent = section(tr("Recent projects"));
    recent->addLayout(m_recent);
    recent->addSpacing(16);
    recent->addWidget(makeLabel(tr("Lessons"), TextStyle::Section));
    for (const QString& path : builtInLessons()) {
        const Lesson lesson = readLesson(path);
        auto* card = new CardButton(lesson.title, lesson.summary);
        card->setObjectName(QFileInfo(path).baseName());
        connect(card, &CardButton::clicked, this, [this, path] { m_commands.openFile(path); });
        recent->addWidget(card);
    }
    recent->addStretch(1);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(28);
    columns->addLayout(start, 1);
    columns->addLayout(recent, 1);
    auto* body = new QWidget;
    body->setMaximumWidth(1040);
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(40, 40, 40, 20);
    layout->addLayout(masthead());
    layout->addSpacing(24);
    layout->addLayout(columns, 1);
    setWidget(body);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void WelcomePage::showEvent(QShowEvent* event) {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : preferences::recentProjects()) {
        const QFileInfo file(path);
        auto* card = new CardButton(
            file.completeBaseName(),
            fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, 340));
        card->setObjectName("recent");
        card->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(card, &CardButton::clicked, this, [this, path] { m_commands.openFile(path); });
        m_recent->addWidget(card);
    }
    if (m_recent->count() == 0) {
        m_recent->addWidget(
            makeLabel(tr("The projects that you open will be listed here."), TextStyle::Muted));
    }
    QScrollArea::showEvent(event);
}

} // namespace semblance
