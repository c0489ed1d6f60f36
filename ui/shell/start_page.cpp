#include "ui/shell/start_page.h"

#include "core/base/names.h"

#include <QDir>
#include <QFileInfo>

namespace seawall {
namespace {

/// A button with a title and a line of detail.
class Entry : public QPushButton {
public:
    Entry(const Studio& studio, const char* name, const QString& title, QString detail,
          const std::function<void()>& onClick)
        : studio_(studio), detail_(std::move(detail)) {
        studio.named(this, name, Message::of(title));
        setAccessibleDescription(detail_);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QPushButton::clicked, this, onClick);
    }

    QSize sizeHint() const override { return {200, 52}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour, int baseline) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(12, baseline,
                             painter.fontMetrics().elidedText(oneLine(text), Qt::ElideMiddle, width() - 24));
        };
        write(accessibleName(), uiFont(13, QFont::Medium), studio_.theme.text, 21);
        write(detail_, uiFont(), studio_.theme.muted, 40);
    }

private:
    const Studio& studio_;
    QString detail_;
};

} // namespace

// It keeps to three fonts, since each that it loads adds to the start-up time.
QWidget* makeStartPage(const Studio& studio, const QStringList& recentFiles, const StartActions& actions) {
    QLabel* logo = studio.label();
    logo->setPixmap(studio.theme.icon("seawall", Qt::black).pixmap(QSize(48, 48), logo->devicePixelRatioF()));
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
                               studio.button("pasteDiagram", Tr::tr("Paste a diagram"), actions.pasteDiagram),
                               studio.button("import", Tr::tr("Import…"), actions.import),
                               {},
                               studio.button("present", Tr::tr("Present (F5)"), actions.present)});

    QBoxLayout* content = column({{}, heading, buttons}, 14);
    const auto addGroup = [&](const Message& title, const std::vector<QLayout*>& entries) {
        auto* grid = new QGridLayout;
        grid->setSpacing(8);
        for (int i = 0; i < std::ssize(entries); ++i)
            grid->addLayout(entries[i], i / 2, i % 2);
        for (const int side : {0, 1})
            grid->setColumnStretch(side, 1);
        content->addLayout(column({studio.label(title, "group"), grid}, 6));
    };
    std::vector<QLayout*> entries;
    for (const QString& path : recentFiles.mid(0, 4))
        entries.push_back(
            row({new Entry(studio, "recent", QFileInfo(path).baseName().left(50), QDir::toNativeSeparators(path),
                           [open = actions.open, path] { open(path); })}));
    if (!entries.empty())
        addGroup(Tr::tr("Recent"), std::exchange(entries, {}));
    for (const Example& example : examples()) {
        const auto opening = [&](bool mended) {
            return [open = actions.openExample, name = example.name + (mended ? "-mended" : "")] { open(name); };
        };
        QWidget* broken =
            new Entry(studio, "example", studio.say(example.title), studio.say(example.summary), opening(false));
        entries.push_back(row({{broken, 1}}, 2));
        if (example.hasMendedTwin)
            entries.back()->addWidget(studio.button("mended", Tr::tr("Mended"), opening(true), "link"));
    }
    addGroup(Tr::tr("Examples"), entries);
    QBoxLayout* practice = row({studio.label(Tr::tr("Exercises"), "group")}, 12);
    for (const Exercise& exercise : exercises())
        practice->addWidget(studio.button(
            "exercise", exercise.title, [start = actions.startExercise, &exercise] { start(exercise); }, "link"));
    practice->addStretch();
    content->addLayout(practice);
    content->addStretch(2);

    QWidget* centre = panel(content, "clear", {0, 20, 0, 20});
    centre->setFixedWidth(960);
    QWidget* page = scrolling(row({{}, centre, {}}));
    page->setFocusProxy(create);
    return page;
}

} // namespace seawall
