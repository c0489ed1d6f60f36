#include "ui/pages/present/presentation.h"

#include "core/phrases/field_text.h"
#include "ui/drawing/scene_drawing.h"
#include "ui/drawing/units.h"
#include "ui/widgets/canvas.h"

#include <QApplication>

namespace seawall {

using namespace std::chrono_literals;

Presentation::Presentation(const Studio& studio, const Actions& actions)
    : studio_(studio), close_(actions.close),
      deck_(studio.document.design(),
            idsOf(studio.document.design(), ItemKind::Call).value(studio.document.currentCall().value_or(0)),
            studio.say),
      picture_(new Canvas(studio, Tr::tr("Demonstration"), 100, std::bind_front(&Presentation::paintPicture, this))) {
    setObjectName("presentation");
    setMinimumSize(640, 360); // or the letters of a large screen would keep it from moving to a smaller one
    setFocusPolicy(Qt::StrongFocus);
    side_ = panel(
        column({words_, claims_, {}, column({row({reset_, {studio.progressOf(job_), 1}, {}}), knobs_, demo_}, 4)}, 12));
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    system_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    system_->findChild<QWidget*>("livingReset")->hide(); // the slide's own takes back more
    QLayout* body = row({{side_, 29}, {card(column({{system_, 1}, picture_}, 9), {14, 10, 14, 8}), 71}}, 20);
    setLayout(row({panel(column({title_, {body, 1}, notes_, makeFooter(actions)}, 10), "clear", {28, 14, 28, 10})}));
    notes_->hide();

    connect(system_, &LivingSystem::moved, picture_, qOverload<>(&QWidget::update));
    // The slide plays it anew, so that a protection which is switched on has the design's own settings.
    connect(system_, &LivingSystem::recordingChanged, this, [this] {
        if (system_->recording() == played_.recording)
            return;
        byHand_ = system_->recording();
        recompute();
    });
    QApplication::instance()->installEventFilter(this);
    goTo(0);
}

Presentation::~Presentation() {
    QApplication::instance()->removeEventFilter(this);
}

QLayout* Presentation::makeFooter(const Actions& actions) {
    QStringList titles;
    for (int slide = 0; slide < Deck::size(); ++slide)
        titles << QString("%1. ").arg(slide + 1) + studio_.say(Deck::sceneAt(slide).title);
    setEntries(contents_, titles, 0);
    contents_->setMaximumWidth(QWIDGETSIZE_MAX);
    contents_->setMaxVisibleItems(Deck::size());
    connect(contents_, &QComboBox::activated, this, [this](int slide) { goTo(slide); });

    QPushButton* practise = studio_.button("exercises", Tr::tr("Exercises"), [] {}, "tab");
    QMenu* menu = addMenu(practise);
    for (const Exercise& exercise : exercises())
        menu->addAction(studio_.say(exercise.title), this,
                        [start = actions.startExercise, &exercise] { start(exercise); });
    for (QPushButton* toggle : {showNotes_, hideNames_})
        toggle->setCheckable(true);
    return row({studio_.button("previousSlide", Message::of("←"), [this] { goTo(slide_ - 1); }),
                studio_.button("nextSlide", Message::of("→"), [this] { goTo(slide_ + 1); }),
                contents_,
                studio_.button(
                    "questions", Tr::tr("Questions"), [this] { goTo(Deck::firstQuestion()); }, "tab"),
                practise,
                {},
                showNotes_,
                studio_.iconButton("notesInWindow", "copy", Tr::tr("Notes in a window of their own (W)"),
                                   [this] { obey(SlideCommand::NotesWindow); }),
                hideNames_,
                studio_.button("closePresentation", Tr::tr("Close (Esc)"), actions.close, "tab")},
               6);
}

void Presentation::goTo(int slide) {
    slide_ = std::clamp(slide, 0, Deck::size() - 1);
    contents_->setCurrentIndex(slide_);
    studio_.set(title_, scene().title);
    studio_.set(notes_, scene().notes);
    notesWindow_->setSlide(slide_);
    byHand_.reset();
    display({});
    setFocus();
    makeKnobs();
    obey(SlideCommand::Replay);
    recompute();
}

void Presentation::showNotes(NotesPlace where) {
    showNotes_->setChecked(where != NotesPlace::Hidden);
    notes_->setVisible(where == NotesPlace::OnSlide);
    if (where == NotesPlace::InWindow)
        notesWindow_->open();
    else
        notesWindow_->hide();
}

void Presentation::makeKnobs() {
    clear(knobs_);
    fields_.clear();
    const Stage stage = deck_.stageAt(slide_);
    const bool isQuestion = slide_ >= Deck::firstQuestion();
    for (const Knob& knob : scene().knobs) {
        const FieldRef field = knob.fieldOn(stage);
        Message label = field.key.field().label;
        if (knob.of == StageRole::Partner)
            label = Tr::tr("%1 of the partner").with(label);
        if (!isQuestion && std::ranges::count(stage.demo, field) > 0)
            label = Tr::tr("%1 (demo)").with(label);
        QLabel* caption = studio_.paragraph(label, "slideSmall");
        QWidget* input =
            studio_.named(makeKnob(field, valueOf(stage.design, field)), "knob." + field.key.path(), label);
        knobs_->addWidget(panel(column({{}, caption, input}, 3)), 1);
    }
    QStringList madeUp =
        mapped(stage.demo, [&](const FieldRef& field) { return studio_.say(field.key.top().field().label).toLower(); });
    madeUp.removeDuplicates();
    studio_.set(demo_, isQuestion ? Tr::tr("All figures are demo values.")
                                  : Tr::tr("Demo values: %1.").with(madeUp.join(", ")));
    demo_->setVisible(!madeUp.isEmpty());
}

QWidget* Presentation::makeKnob(const FieldRef& field, const Value& written) {
    const FieldInfo& info = field.key.field();
    const Value value = isSet(written) ? written : info.byDefault;
    const auto change = [this, field](const Value& chosen) {
        const bool isTaken = deck_.edit(slide_, field, chosen);
        if (isTaken)
            recompute();
        return isTaken;
    };
    if (info.type == FieldType::Choice) {
        auto* box = new QComboBox;
        box->setProperty("role", "knob");
        for (const Choice& choice : info.choices)
            box->addItem(studio_.say(choice.label));
        box->setCurrentText(fieldText(info, value, studio_.say));
        connect(box, &QComboBox::activated, this, [&info, change](int index) { change(info.choices[index].key); });
        return stretching(box);
    }
    auto* line = new QLineEdit(fieldText(info, value, studio_.say));
    fields_[line] = &info;
    connect(line, &QLineEdit::textEdited, this, [&info, line, change](const QString& text) {
        const Result<Value> typed = parseField(info, text);
        restyle(line, "invalid", !typed || !change(*typed));
    });
    connect(line, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    return line;
}

void Presentation::recompute() {
    const bool hidesNames = hideNames_->isChecked() && slide_ < Deck::firstQuestion();
    job_.run(
        [deck = deck_, slide = slide_, hidesNames, byHand = byHand_](const Progress& progress) {
            const Stage stage = deck.stageAt(slide);
            return play(Deck::sceneAt(slide), hidesNames ? withNamesHidden(stage) : stage, byHand.get(), progress);
        },
        [this](PlayedScene played) { display(std::move(played)); });
}

void Presentation::display(PlayedScene played) {
    played_ = std::move(played);
    words_->setText(withUnitsAttached(studio_.say(played_.words)));
    clear(claims_);
    const auto add = [this](const QString& sign, const Message& text, Tone tone) {
        QLabel* label = studio_.paragraph({}, tone, "slideClaim");
        label->setText(sign + withUnitsAttached(studio_.say(text)));
        claims_->addWidget(label);
        label->show(); // now, so that it is measured
    };
    for (const Claim& claim : played_.claims)
        add(claim.holds ? "✓ " : "✗ ", claim.text, claim.holds ? Tone::Good : Tone::Warn);
    if (played_.isByHand)
        add({}, Tr::tr("You have changed the run by hand, so the words above may no longer describe it."), Tone::Warn);
    reset_->setVisible(deck_.isEdited() || played_.isByHand);
    picture_->setFixedHeight(static_cast<int>(leastSizeOf(scene()).height() * scale()));
    system_->display(played_.recording);
    fitWords();
}

/// The user's names and sentences can be of any length.
void Presentation::fitWords() {
    for (int size = 23; size >= 13; --size) {
        const QString sheet =
            QString(
                "[role='slideWords'] { font-size: %1px; } [role='slideClaim'] { font-size: %2px; font-weight: 600; }")
                .arg(static_cast<int>(size * scale()))
                .arg(static_cast<int>(size * 0.75 * scale()));
        side_->setStyleSheet(sheet);
        side_->layout()->invalidate();
        if (side_->layout()->totalHeightForWidth(side_->width()) <= side_->height())
            return;
    }
}

void Presentation::paintPicture(const Pen& pen, const QRectF& area) const {
    if (played_.runs.empty())
        return;
    const QSizeF least = leastSizeOf(scene());
    const double factor = std::min(area.width() / least.width(), area.height() / least.height());
    pen.painter.scale(factor, factor);
    drawScene(pen, {QPointF(), area.size() / factor}, scene(), played_, system_->moment());
}

void Presentation::obey(SlideCommand command) {
    using enum SlideCommand;
    const bool showsNotes = notes_->isVisible() || notesWindow_->isVisible();
    switch (command) {
    case Next:
    case Previous:
        goTo(slide_ + (command == Next ? 1 : -1));
        break;
    case First:
        goTo(0);
        break;
    case Replay:
        system_->setMoment(0s);
        system_->setPlaying(true);
        break;
    case Pause:
        system_->setPlaying(!system_->isPlaying());
        break;
    case Earlier:
    case Later:
        system_->setMoment(system_->moment() + (command == Later ? 1s : -1s));
        break;
    case ToEnd:
        system_->setMoment(longestDuration);
        break;
    case Notes: {
        const auto usual = notesWindow_->otherScreen() ? NotesPlace::InWindow : NotesPlace::OnSlide;
        showNotes(showsNotes ? NotesPlace::Hidden : usual);
        break;
    }
    case NotesWindow:
        showNotes(notesWindow_->isVisible() ? NotesPlace::Hidden : NotesPlace::InWindow);
        break;
    case HideNames:
        hideNames_->click();
        break;
    case Reset:
        deck_.reset();
        goTo(slide_);
        break;
    case Leave:
        if (fields_.contains(QApplication::focusWidget()))
            setFocus();
        else
            close_();
        break;
    }
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (watched == side_ && event->type() == QEvent::Resize)
        fitWords();
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() || !isVisible())
        return false;
    // Open lists, menus and dialogs are windows of their own, and keep their keys.
    const auto& focused = *static_cast<const QWidget*>(watched);
    if (focused.window() != window() && focused.window() != notesWindow_)
        return false;
    const auto command =
        commandOf(*static_cast<QKeyEvent*>(event), focused, fields_.contains(watched) ? fields_[watched] : nullptr);
    if (command)
        obey(*command);
    return command.has_value();
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    const auto pixels = [&](int usual) { return static_cast<int>(usual * scale()); };
    setStyleSheet(QString("[role='slideTitle'] { font-size: %1px; font-weight: 700; }"
                          "QLineEdit, QComboBox[role='knob'] { font-size: %2px; }"
                          "[role='slideNotes'] { font-size: %3px; }"
                          "[role='slideSmall'], QComboBox, QPushButton, #livingClock { font-size: %4px; }"
                          "QPushButton[role='switch'] { font-size: %5px; }")
                      .arg(pixels(30))
                      .arg(pixels(19))
                      .arg(pixels(15))
                      .arg(pixels(14))
                      .arg(pixels(12)));
    picture_->setFixedHeight(static_cast<int>(leastSizeOf(scene()).height() * scale()));
}

void Presentation::hideEvent(QHideEvent* /*event*/) {
    notesWindow_->hide();
}

} // namespace seawall
