#include "ui/shell/main_window.h"

#include "core/base/names.h"
#include "ui/pages/help/help_window.h"
#include "ui/pages/present/presentation.h"
#include "ui/pages/proposals/proposals_screen.h"
#include "ui/shell/deployment_views.h"
#include "ui/shell/start_page.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/frame_clock.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace seawall {

MainWindow::MainWindow(QSettings& settings, Dialogs& dialogs, FrameClock& clock, JobPool& pool)
    : fontsListed_(std::async(std::launch::async, [] { return QFontDatabase::families(); })), settings_(settings),
      dialogs_(dialogs), clock_(clock), pool_(pool), document_(pool),
      autosave_(document_, pool, QFileInfo(settings.fileName()).dir().filePath("unsaved")) {
    constexpr QSize frame(16, 48); // not known until the window is shown
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() - frame));
    restoreGeometry(settings.value("geometry").toByteArray());
    setAcceptDrops(true);
    // The menus keep the theme, and start-up need not ask the desktop whether it has a bar for them.
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    build();
    connect(&document_, &Document::presentationRequested, this, [this] { togglePresentation(); });
    connect(&document_, &Document::importRequested, this, [this] { pasteTable(); });
    connect(&document_, &Document::proposed, this,
            [this](const Message& title, const std::vector<Proposal>& proposals) {
                showOverlay(new ProposalsScreen(
                    *studio_, title, {Tr::tr("Before"), Tr::tr("After"), true},
                    [proposals] { return DocumentEdits{proposals}; }, [this] { showOverlay(nullptr); }));
            });
    connect(&document_, &Document::changed, this, [this] { updateTitle(); });
    connect(&document_, &Document::saved, this, [this] { updateTitle(); });
    connect(&document_.history(), &QUndoStack::cleanChanged, this, [this](bool clean) { setWindowModified(!clean); });
}

// The pages refer to the document and the studio, so they must go first.
MainWindow::~MainWindow() {
    document_.history().disconnect();
    delete centralWidget();
}

void MainWindow::build() {
    const std::optional<int> mode = workspace_ ? std::optional(workspace_->mode()) : std::nullopt;
    delete centralWidget();
    delete menuBar()->cornerWidget(); // it refers to the studio
    workspace_ = nullptr;
    overlay_ = nullptr;
    help_ = nullptr;
    clock_.setRunning(false);
    const Language language(
        Language::codeFrom(settings_.value("language").toString()).value_or(Language::systemCode()));
    const Theme theme = Theme::of(settings_.value("theme") == "dark" ? Theme::Variant::Dark : Theme::Variant::Light);
    studio_ = std::make_unique<Studio>(Studio{{language, theme}, document_, dialogs_, clock_, pool_, settings_});
    document_.setLanguage(language);
    theme.install(*this);
    setWindowIcon(theme.icon("seawall", Qt::black));
    QApplication::removeTranslator(&qtTranslator_);
    if (qtTranslator_.load("qtbase_" + language.tag(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtTranslator_);

    screens_ = new QStackedWidget;
    QWidget* strip = makeDeploymentStrip(*studio_, [this](QWidget* screen) { showOverlay(screen); });
    setCentralWidget(panel(column({strip, {screens_, 1}}, 0)));
    strip->hide();
    connect(screens_, &QStackedWidget::currentChanged, strip,
            [this, strip] { strip->setVisible(workspace_ && screens_->currentWidget() == workspace_); });
    if (mode) {
        screens_->addWidget(workspace_ = new Workspace(*studio_));
        workspace_->setMode(*mode);
    } else if (isVisible()) {
        addStartPage();
    }
    buildMenus();
    updateTitle();
}

void MainWindow::addStartPage() {
    if (screens_->count() > 0)
        return;
    screens_->addWidget(makeStartPage(
        *studio_, settings_.value("recent").toStringList(),
        {[this] { createDesign(); }, [this] { browse(); }, [this] { pasteTable(); }, [this] { pasteDiagram(); },
         [this] { importPaths(dialogs_.pathsToOpen(this, say(Tr::tr("Import…")))); },
         [this](const QString& path) { openFile(path); }, [this](const QString& name) { openExample(name); },
         [this](const Exercise& exercise) { startExercise(exercise); }, [this] { togglePresentation(); }}));
}

void MainWindow::setVisible(bool visible) {
    if (visible)
        addStartPage();
    QMainWindow::setVisible(visible);
}

void MainWindow::buildMenus() {
    setMenuBar(new QMenuBar);
    const auto add = [this](QMenu* menu, const Message& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& run) {
        QAction* action = menu->addAction(say(text), this, run);
        action->setShortcuts(keys);
        return action;
    };
    QMenu* file = menuBar()->addMenu(say(Tr::tr("&File")));
    add(file, Tr::tr("New design"), {QKeySequence::New}, [this] { createDesign(); });
    add(file, Tr::tr("Open…"), {QKeySequence::Open}, [this] { browse(); });
    add(file, Tr::tr("Import…"), {Qt::CTRL | Qt::Key_I},
        [this] { importPaths(dialogs_.pathsToOpen(this, say(Tr::tr("Import…")))); });
    add(file, Tr::tr("Paste a table"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [this] { pasteTable(); });
    add(file, Tr::tr("Paste a diagram"), {}, [this] { pasteDiagram(); });
    QMenu* recent = file->addMenu(say(Tr::tr("Recent")));
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : settings_.value("recent").toStringList())
            recent->addAction(oneLine(QDir::toNativeSeparators(path)).replace('&', "&&"), this,
                              [this, path] { openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = file->addMenu(say(Tr::tr("Examples")));
    for (const Example& example : examples()) {
        add(samples, example.title, {}, [this, &example] { openExample(example.name); });
        if (example.hasMendedTwin)
            add(samples, Tr::tr("%1, mended").with(example.title), {},
                [this, &example] { openExample(example.name + "-mended"); });
    }
    QMenu* practice = file->addMenu(say(Tr::tr("Exercises")));
    for (const Exercise& exercise : exercises())
        add(practice, exercise.title, {}, [this, &exercise] { startExercise(exercise); });
    file->addSeparator();
    needDesign_ = {
        add(file, Tr::tr("Save"), {QKeySequence::Save}, [this] { save(); }),
        add(file, Tr::tr("Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(); }),
        add(file, Tr::tr("Compare with a file…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] { compareWithFile(); }),
        add(file, Tr::tr("Compare with what runs…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
            [this] { compareWithWhatRuns(); })};
    QAction* recovering = add(file, Tr::tr("Recover unsaved work"), {}, [this] {
        if (mayDropChanges())
            recover({});
    });
    recovering->setObjectName("recover");
    connect(file, &QMenu::aboutToShow, recovering,
            [this, recovering] { recovering->setEnabled(autosave_.peek().has_value()); });
    file->addSeparator();
    add(file, Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });

    QMenu* edit = menuBar()->addMenu(say(Tr::tr("&Edit")));
    QUndoStack& history = document_.history();
    QAction* undo = add(edit, Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { stepThroughHistory(-1); });
    QAction* redo = add(edit, Tr::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { stepThroughHistory(1); });
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);

    QMenu* view = menuBar()->addMenu(say(Tr::tr("&View")));
    add(view, Tr::tr("Present"), {Qt::Key_F5}, [this] { togglePresentation(); });
    QMenu* judging = view->addMenu(say(Tr::tr("Judge the design")));
    addDeploymentChoices(*judging, *studio_);
    needDesign_.push_back(judging->menuAction());
    menuBar()->setCornerWidget(makeDeploymentButton(*studio_, judging));
    view->addSeparator();
    add(view, Tr::tr("Zoom in"), {Qt::CTRL | Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus}, [this] { zoomBy(1); });
    add(view, Tr::tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus}, [this] { zoomBy(-1); });
    view->addSeparator();
    addSetting(view, "theme", {{"", Tr::tr("Light theme")}, {"dark", Tr::tr("Dark theme")}});
    view->addSeparator();
    addSetting(view, "language",
               {{"", Tr::tr("The system's language")}, {"en", Message::of("English")}, {"ru", Message::of("Русский")}});

    QMenu* help = menuBar()->addMenu(say(Tr::tr("&Help")));
    add(help, Tr::tr("Guide and glossary"), {Qt::Key_F1}, [this] { showHelp(); });
    add(help, Tr::tr("About Seawall"), {}, [this] {
        dialogs_.tell(
            this, "Seawall",
            say(Tr::tr("Seawall %1. Built with Qt and QCustomPlot; linking QCustomPlot puts this program under GPL-3.")
                    .with(SEAWALL_VERSION)));
    });
}

void MainWindow::stepThroughHistory(int by) {
    const std::shared_ptr<const Review> left = document_.asWritten();
    document_.history().setIndex(document_.history().index() + by);
    if (workspace_ && by < 0)
        workspace_->showStep(Tr::tr("Undone: %1"), *document_.asWritten(), *left);
    else if (workspace_)
        workspace_->showStep(Tr::tr("Redone: %1"), *left, *document_.asWritten());
}

void MainWindow::showHelp() {
    if (!help_)
        help_ = new HelpWindow(*studio_, screens_);
    help_->explain(focusWidget(), workspace_ ? workspace_->modeId() : guide().front().id);
}

void MainWindow::addSetting(QMenu* menu, const QString& key, const std::vector<std::pair<QString, Message>>& values) {
    auto* group = new QActionGroup(menu);
    for (const auto& [value, title] : values) {
        QAction* action = group->addAction(menu->addAction(say(title)));
        action->setObjectName(key + '.' + value);
        action->setCheckable(true);
        action->setChecked(settings_.value(key).toString() == value);
        // Queued, because the menu that is being clicked is rebuilt too.
        connect(
            action, &QAction::triggered, this,
            [this, key, chosen = value] {
                settings_.setValue(key, chosen);
                build();
            },
            Qt::QueuedConnection);
    }
}

void MainWindow::showDesign(DesignFile file, const QString& path, std::optional<Twins> twins) {
    document_.open(std::move(file), path, std::move(twins));
    if (!workspace_)
        screens_->addWidget(workspace_ = new Workspace(*studio_));
    showOverlay(nullptr);
}

void MainWindow::showOverlay(QWidget* screen) {
    if (overlay_) {
        screens_->removeWidget(overlay_);
        overlay_->deleteLater(); // one of its own buttons may be calling
    }
    if (const auto state = std::exchange(beforePresenting_, std::nullopt)) {
        setWindowState(*state);
        menuBar()->setMaximumHeight(QWIDGETSIZE_MAX);
    }
    overlay_ = screen;
    if (screen)
        screens_->addWidget(screen);
    screens_->setCurrentIndex(screens_->count() - 1);
    screens_->currentWidget()->setFocus();
    updateTitle();
}

void MainWindow::togglePresentation() {
    if (beforePresenting_) {
        showOverlay(nullptr);
        return;
    }
    showOverlay(new Presentation(
        *studio_, {[this] { showOverlay(nullptr); }, [this](const Exercise& exercise) { startExercise(exercise); }}));
    beforePresenting_ = windowState();
    menuBar()->setMaximumHeight(0); // a hidden one would lose its shortcuts
    setWindowState(windowState() | Qt::WindowFullScreen);
    updateTitle();
}

void MainWindow::updateTitle() {
    const QString name = document_.path().isEmpty() ? document_.design().name.value_or(say(Tr::tr("Untitled design")))
                                                    : QFileInfo(document_.path()).fileName();
    setWindowTitle(workspace_ && !beforePresenting_ ? oneLine(name).replace("[*]", "[*][*]") + " [*]— Seawall"
                                                    : "Seawall[*]");
    for (QAction* action : needDesign_)
        action->setEnabled(workspace_ && !overlay_);
    menuBar()->cornerWidget()->setVisible(workspace_ && !overlay_);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDropChanges());
    if (event->isAccepted() && !beforePresenting_)
        settings_.setValue("geometry", saveGeometry());
}

} // namespace seawall
