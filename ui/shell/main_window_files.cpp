#include "core/compare/document_diff.h"
#include "core/io/text_file.h"
#include "core/lessons/examples.h"
#include "core/model/new_items.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QEvent>
#include <QFileInfo>
#include <QSettings>

// Opening and saving, so that nothing is lost on the way.
namespace seawall {

void MainWindow::createDesign() {
    if (mayDropChanges())
        showDesign({}, {});
}

void MainWindow::browse() {
    if (const auto path =
            dialogs_.pathToOpen(this, say(Tr::tr("Open a design")), "Seawall (*.seawall.json);;JSON (*.json)"))
        openFile(*path);
}

bool MainWindow::openFile(const QString& path) {
    if (const Result<ImportSource> source = sourceAt(path, QFileInfo(path).fileName());
        source && !isDesignFile(*source)) {
        previewImport({*source});
        return true;
    }
    if (!mayDropChanges())
        return false;
    Result<DesignFile> file = loadDesign(path);
    if (!file) {
        dialogs_.tell(this, say(Tr::tr("Cannot open the design")),
                      say(Tr::tr("%1\n\n%2\n\nThe file was not changed.")
                              .with(QDir::toNativeSeparators(path), file.error().describe())));
        return false;
    }
    showDesign(std::move(*file), QFileInfo(path).absoluteFilePath());
    remember(document_.path());
    return true;
}

void MainWindow::openExample(const QString& name) {
    if (!mayDropChanges())
        return;
    Design design = exampleDesign(name, studio_->say);
    numberNewItems(design);
    showDesign({design}, {}, twinsOf(name, studio_->say));
}

void MainWindow::startExercise(const Exercise& exercise) {
    if (!mayDropChanges())
        return;
    showDesign({exerciseDesign(exercise, studio_->say)}, {});
    document_.setExercise(&exercise);
}

void MainWindow::recoverUnsavedWork() {
    recover(document_.path());
    if (const auto other = autosave_.peek(); other && !document_.isModified())
        emit document_.informed(Tr::tr("Seawall did not close properly, and unsaved work on “%1” is kept. File → "
                                       "Recover unsaved work brings it back.")
                                    .with(other->path.isEmpty()
                                              ? other->design.name.value_or(say(Tr::tr("Untitled design")))
                                              : QFileInfo(other->path).fileName()));
}

void MainWindow::recover(const QString& path) {
    const std::optional<Autosave::Orphan> orphan = autosave_.adopt(path);
    if (!orphan)
        return;
    // The file as it was then, so that Undo leads back to it, and a change on disk since then is noticed.
    showDesign(readDesign(orphan->savedBytes).value_or(DesignFile()), orphan->path);
    document_.applyOrAnnounce(replacingWith(orphan->design));
    autosave_.flush();
    emit document_.informed(
        Tr::tr("Seawall did not close properly. Your unsaved work is back; Undo returns to what was saved."));
}

bool MainWindow::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool MainWindow::saveAs() {
    return askAndSave(document_.path().isEmpty() ? document_.baseName() + ".seawall.json" : document_.path());
}

bool MainWindow::askAndSave(const QString& suggestion) {
    const auto path = dialogs_.pathToSave(this, say(Tr::tr("Save as")), suggestion, "seawall.json");
    return path && saveTo(QFileInfo(*path).absoluteFilePath());
}

bool MainWindow::saveTo(const QString& path) {
    if (QFileInfo(path) == QFileInfo(document_.path()) && document_.hasChangedOnDisk()) {
        const Dialogs::Choice choice = dialogs_.askToSave(
            this,
            {say(Tr::tr("Something else has changed %1 since you opened it. Saving over it would lose those changes.")
                     .with(QFileInfo(path).fileName())),
             say(Tr::tr("Save a copy…")), say(Tr::tr("Save over it")), say(Tr::tr("Cancel"))});
        if (choice == Dialogs::Choice::Cancel)
            return false;
        if (choice == Dialogs::Choice::Save)
            return askAndSave(QFileInfo(path).dir().filePath(document_.baseName() + "-2.seawall.json"));
    }
    const Result<> saved = document_.saveAs(path);
    if (saved)
        remember(path);
    else
        dialogs_.tell(this, say(Tr::tr("Cannot save the design")),
                      say(Tr::tr("%1\n\n%2\n\nThe file was not changed.")
                              .with(QDir::toNativeSeparators(path), saved.error().describe())));
    return saved.has_value();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && document_.hasChangedOnDisk())
        emit document_.announced(Tr::tr("Something else has changed %1. Open it again to see its changes.")
                                     .with(QFileInfo(document_.path()).fileName()));
}

bool MainWindow::mayDropChanges() {
    if (QWidget* editing = focusWidget()) { // what is still being typed counts too
        editing->clearFocus();
        editing->setFocus();
    }
    if (!document_.isModified())
        return true;
    const Dialogs::Choice choice = dialogs_.askToSave(
        this, {say(Tr::tr("Save the changes to “%1”?").with(document_.design().name.value_or(document_.baseName()))),
               say(Tr::tr("Save")), say(Tr::tr("Discard them")), say(Tr::tr("Cancel"))});
    return choice == Dialogs::Choice::Discard || (choice == Dialogs::Choice::Save && save());
}

void MainWindow::remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList recent = settings_.value("recent").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings_.setValue("recent", recent.mid(0, mostRecent));
}

} // namespace seawall
