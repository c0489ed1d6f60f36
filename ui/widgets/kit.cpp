#include "ui/widgets/kit.h"

#include "core/base/names.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStaticText>
#include <QStyle>

namespace seawall {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutPart& part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch);
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch(part.stretch);
    }
    return layout;
}

/// Layouts ask a wrapping label for its height many times over, and QLabel wraps its text anew each time.
class Paragraph : public QLabel {
public:
    int heightForWidth(int width) const override {
        if (takesAnyWidth() && width <= minimumWidth())
            return oneLine().height();
        if (Shape now{text(), font(), contentsMargins()}; now != shape_ || heights_.size() > 8) {
            shape_ = std::move(now);
            heights_.clear();
        }
        if (!heights_.contains(width))
            heights_.insert(width, QLabel::heightForWidth(width));
        return heights_.value(width);
    }

    QSize sizeHint() const override { return takesAnyWidth() ? oneLine() : QLabel::sizeHint(); }
    QSize minimumSizeHint() const override { return takesAnyWidth() ? oneLine() : QLabel::minimumSizeHint(); }

protected:
    /// The lines of a list move more often than they change, so their glyphs are kept.
    void paintEvent(QPaintEvent* event) override {
        if (!takesAnyWidth()) {
            QLabel::paintEvent(event);
            return;
        }
        const QString lines = text().replace('\n', QChar::LineSeparator);
        if (glyphs_.text() != lines || glyphs_.textWidth() != width()) {
            glyphs_ = QStaticText(lines);
            glyphs_.setTextFormat(Qt::PlainText);
            glyphs_.setTextWidth(width());
        }
        QPainter(this).drawStaticText(0, std::max(0, height() - heightForWidth(width())) / 2, glyphs_);
    }

private:
    /// QLabel would wrap the text several times over, in search of a width that nobody will ask for.
    bool takesAnyWidth() const { return sizePolicy().horizontalPolicy() == QSizePolicy::Ignored; }
    QSize oneLine() const { return {minimumWidth(), fontMetrics().height()}; }

    using Shape = std::tuple<QString, QFont, QMargins>;
    mutable Shape shape_;
    mutable QHash<int, int> heights_;
    QStaticText glyphs_;
};

QLabel* filled(QLabel* label, const QString& text, const char* role) {
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

} // namespace

QLabel* WidgetKit::label(const Message& text, const char* role) const {
    return filled(new QLabel, say(text), role);
}

QLabel* WidgetKit::paragraph(const Message& text, const char* role) const {
    QLabel* wrapping = filled(new Paragraph, say(text), role);
    wrapping->setWordWrap(true);
    wrapping->setMinimumWidth(40); // so that one long word cannot widen the window
    return wrapping;
}

QLabel* WidgetKit::paragraph(const Message& text, Tone tone, const char* role) const {
    QLabel* toned = paragraph({}, role);
    set(toned, text, tone);
    return toned;
}

QPushButton* WidgetKit::button(const char* name, const Message& text, const std::function<void()>& onClick,
                               const char* role) const {
    auto* button = named(new QPushButton, name);
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    set(button, text);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* WidgetKit::iconButton(const char* name, const QString& icon, const Message& text,
                                   const std::function<void()>& onClick) const {
    QPushButton* square = button(name, {}, onClick, "icon");
    square->setIcon(theme.icon(icon, theme.muted));
    square->setIconSize({18, 18});
    square->setToolTip(plainTip(say(text)));
    square->setAccessibleName(say(text));
    return square;
}

QComboBox* WidgetKit::comboBox(const char* name, const Message& title) const {
    auto* box = named(new QComboBox, name, title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(240);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QPlainTextEdit* WidgetKit::codeView(const char* name, const Message& title) const {
    auto* view = named(new QPlainTextEdit, name, title);
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(codeFont());
    return view;
}

QBoxLayout* WidgetKit::tabs(const QString& name, const std::vector<Message>& titles,
                            const std::function<void(int)>& onChoose) const {
    QBoxLayout* layout = row({}, 2);
    auto* group = new QButtonGroup(layout);
    for (int i = 0; i < std::ssize(titles); ++i) {
        QPushButton* tab = named(button("", titles[i], {}, "tab"), name + QString::number(i));
        tab->setCheckable(true);
        tab->setChecked(i == 0);
        group->addButton(tab, i);
        layout->addWidget(tab);
    }
    QObject::connect(group, &QButtonGroup::idClicked, group, onChoose);
    return layout;
}

void WidgetKit::set(QLabel* label, const Message& text, Tone tone) const {
    label->setText(say(text));
    restyle(
        label, "tone",
        pick<const char*>(tone, {{Tone::Plain, ""}, {Tone::Good, "good"}, {Tone::Warn, "warn"}, {Tone::Bad, "bad"}}));
}

void WidgetKit::set(QAbstractButton* button, const Message& text) const {
    button->setText(oneLine(say(text)).replace('&', "&&"));
}

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing) {
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing) {
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

QWidget* panel(QLayout* layout, const char* role, QMargins margins) {
    auto* widget = new QWidget;
    widget->setProperty("role", role);
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QWidget* card(QLayout* layout, QMargins margins) {
    return panel(layout, "card", margins);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
}

QScrollArea* scrolling(QLayout* layout, QMargins margins) {
    // Filled last: an area measures what it is given, which is wasted before the style sheet applies.
    auto* content = new QWidget;
    content->setProperty("role", "clear");
    QScrollArea* area = scrolling(content);
    layout->setContentsMargins(margins);
    content->setLayout(layout);
    return area;
}

void clear(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (item->layout())
            clear(item->layout());
        if (QWidget* widget = item->widget()) {
            // Later, since a click on this very widget may be what is being handled.
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

void restyle(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void setEntries(QComboBox* box, const QStringList& entries, int current) {
    const QSignalBlocker quiet(box);
    if (box->property("entries").toStringList() != entries) {
        box->setProperty("entries", entries);
        box->clear();
        int widest = 0;
        for (const QString& entry : entries) {
            box->addItem(oneLine(entry));
            widest = std::max(widest, QFontMetrics(uiFont()).horizontalAdvance(entry.left(80)));
        }
        box->view()->setMinimumWidth(widest + 30);
    }
    box->setCurrentIndex(current);
}

QComboBox* stretching(QComboBox* box) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaximumWidth(QWIDGETSIZE_MAX);
    return box;
}

QMenu* addMenu(QPushButton* button, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(button);
    if (fill)
        QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
            menu->clear();
            fill(*menu);
        });
    button->setMenu(menu);
    return menu;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace seawall
