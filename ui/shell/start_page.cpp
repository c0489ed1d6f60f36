#include "ui/shell/start_page.h"

#include <QDir>
#include <QFileInfo>

namespace seawall {
namespace {

QPushButton* entry(const Studio& studio, const char* name, const QString& title, const QString& detail,
                   const std::function<void()>& onClick) {
    QPushButton* button = studio.button(name, {}, onClick, "entry");
    button->setAccessibleName(title);
    QLabel* heading = studio.label(Message::of(title), "strong");
    QLabel* note =
        studio.label(Message::of(QFontMetrics(uiFont(12)).elidedText(detail, Qt::ElideMiddle, 400)), "small");
    button->setLayout(column({heading, note}, 1));
    button->layout()->setContentsMargins(12, 7, 12, 7);
    button->setMinimumHeight(50);
    return button;
}

} // namespace

QWidget* makeStartPage(const Studio& studio, const QStringList& recentFiles, const StartActions& actions) {
    QLabel* logo = studio.label();
    logo->setPixmap(studio.theme.icon("seawall", Qt::white).pixmap(QSize(48, 48), logo->devicePixelRatioF()));
    QBoxLayout* heading =
        row({logo,
             column({studio.label(Message::of("Seawall"), "title"),
                     studio.label(Tr::tr("Decide what a system does when its dependencies fail."), "muted")},
                    0),
             {}},
            14);
    QPushButton* create = studio.button("new", Tr::tr("New design"), actions.create, "primary");
    QBoxLayout* buttons = row({create,
                               studio.button("open", Tr::tr("Open…"), actions.browse),
                               studio.button("pasteTable", Tr::tr("Paste a table"), actions.paste),
                               studio.button("import", Tr::tr("Import…"), actions.import),
                               {},
                               studio.button("present", Tr::tr("Present (F5)"), actions.present)});

    QBoxLayout* content = column({{}, heading, buttons}, 14);
    const auto addGroup = [&](const Message& title, const std::vector<QWidget*>& entries) {
        auto* grid = new QGridLayout;
        grid->setSpacing(8);
        for (int i = 0; i < std::ssize(entries); ++i)
            grid->addWidget(entries[i], i / 2, i % 2);
        for (const int side : {0, 1})
            grid->setColumnStretch(side, 1);
        content->addLayout(column({studio.label(title, "heading"), grid}, 6));
    };
    std::vector<QWidget*> entries;
    for (const QString& path : recentFiles.mid(0, 4))
        entries.push_back(entry(studio, "recent", QFileInfo(path).baseName().left(50), QDir::toNativeSeparators(path),
                                [open = actions.open, path] { open(path); }));
    if (!entries.empty())
        addGroup(Tr::tr("Recent"), std::exchange(entries, {}));
    for (const Example& example : examples()) {
        const auto opening = [&](bool mended) {
            return [open = actions.openExample, name = example.name + (mended ? "-mended" : "")] { open(name); };
        };
        QWidget* broken =
            entry(studio, "example", studio.say(example.title), studio.say(example.summary), opening(false));
        entries.push_back(
            example.hasMendedTwin
                ? panel(row({{broken, 1}, studio.button("mended", Tr::tr("Mended"), opening(true), "link")}, 2))
                : broken);
    }
    addGroup(Tr::tr("Examples"), entries);
    QBoxLayout* practice = row({studio.label(Tr::tr("Exercises"), "heading")}, 12);
    for (const Exercise& exercise : exercises())
        practice->addWidget(studio.button(
            "exercise", exercise.title, [start = actions.startExercise, &exercise] { start(exercise); }, "link"));
    practice->addStretch();
    content->addLayout(practice);
    content->addStretch(2);

    QWidget* centre = panel(content, "clear", {0, 20, 0, 20});
    centre->setFixedWidth(880);
    QWidget* page = panel(row({scrolling(panel(row({{}, centre, {}})))}), "canvas");
    page->setFocusProxy(create);
    return page;
}

} // namespace seawall
