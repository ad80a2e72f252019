#include "ui/shell/project_location.h"

#include "ui/widgets/page_parts.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace semblance {
namespace {

QString withSuffix(const QString& path) {
    return path.isEmpty() || path.endsWith(projectSuffix) ? path : path + projectSuffix;
}

QString freePathBeside(const QFileInfo& source) {
    // Most plans are called plan.toml, which would make all recent projects look alike.
    const QDir folder = source.absoluteDir();
    const bool isNameless = source.completeBaseName() == "plan" && !folder.isRoot();
    const QString stem = folder.filePath(isNameless ? folder.dirName() : source.completeBaseName());
    QString path = stem + projectSuffix;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + '-' + QString::number(number) + projectSuffix;
    }
    return path;
}

} // namespace

QString askForProjectPath(QWidget* parent, const QString& suggestion) {
    return withSuffix(QFileDialog::getSaveFileName(parent, ProjectLocation::tr("Save Project (Confidential)"),
                                                   suggestion, ProjectLocation::tr("Project (*.semblance)"),
                                                   nullptr, QFileDialog::DontConfirmOverwrite));
}

ProjectLocation::ProjectLocation(const QString& source, QWidget* parent)
    : QWidget(parent), m_folder(QFileInfo(source).absolutePath()),
      m_path(new QLineEdit(QDir::toNativeSeparators(freePathBeside(QFileInfo(source))))),
      m_inMemory(new QCheckBox(tr("Write nothing yet: keep the project in &memory until I save it"))) {
    m_path->setObjectName("projectPath");
    m_inMemory->setObjectName("inMemory");
    auto* label = new QLabel(tr("&Project file"));
    label->setBuddy(m_path);
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    QLabel* note =
        makeLabel(tr("It will hold a copy of the confidential data and all your work, saved as you "
                     "go. Only you can read it."),
                  TextStyle::Muted);
    note->setWordWrap(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(label, 0, 0);
    grid->addWidget(m_path, 0, 1);
    grid->addWidget(browse, 0, 2);
    grid->addWidget(note, 1, 1, 1, 2);
    grid->addWidget(m_inMemory, 2, 1, 1, 2);

    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = askForProjectPath(this, path()); !chosen.isEmpty()) {
            m_path->setText(QDir::toNativeSeparators(chosen));
        }
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_path, browse, note}) {
        connect(m_inMemory, &QCheckBox::toggled, widget, &QWidget::setDisabled);
    }
}

QString ProjectLocation::path() const {
    const QString typed = withSuffix(m_path->text().trimmed());
    return m_inMemory->isChecked() || typed.isEmpty() ? QString() : QDir(m_folder).absoluteFilePath(typed);
}

QString ProjectLocation::objection() const {
    if (m_inMemory->isChecked()) {
        return {};
    }
    if (path().isEmpty()) {
        return tr("Say where the project file is to be kept.");
    }
    const QFileInfo file(path());
    const QFileInfo folder(file.absolutePath());
    if (file.exists()) {
        return tr("%1 already exists. Choose another name for the project.").arg(file.fileName());
    }
    if (!folder.isDir() || !folder.isWritable()) {
        return tr("The folder %1 is not there, or you may not write to it. Choose another for the project.")
            .arg(QDir::toNativeSeparators(folder.filePath()));
    }
    return {};
}

} // namespace semblance
