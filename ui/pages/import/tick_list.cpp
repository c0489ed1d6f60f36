#include "ui/pages/import/tick_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace seawall {
namespace {

/// Of "caller → callee", the longer name is cut first, and the arrow stays.
QString endsWithin(const QString& title, int width) {
    const QString arrow = " → ";
    if (!title.contains(arrow))
        return title;
    const QFontMetrics metrics(uiFont());
    const int room = width - metrics.horizontalAdvance(arrow) - 2;
    const QString to = title.section(arrow, 1);
    const QString from = metrics.elidedText(title.section(arrow, 0, 0), Qt::ElideRight,
                                            std::max(room / 2, room - metrics.horizontalAdvance(to)));
    return from + arrow + metrics.elidedText(to, Qt::ElideRight, room - metrics.horizontalAdvance(from));
}

/// The badge and the title, with the caption below. A click anywhere on the row ticks it.
class TickDelegate : public QStyledItemDelegate {
public:
    TickDelegate(const Theme& theme, const std::vector<TickList::Entry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), theme_(theme), entries_(entries) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, 42};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const TickList::Entry& entry = entries_[index.row()];
        if (entry.isInDoubt)
            painter->fillRect(option.rect, theme_.warnSoft);
        QStyledItemDelegate::paint(painter, option, index);
        const QRect area = option.rect.adjusted(32, 3, -6, -3);
        const auto write = [&](const QString& text, const QRect& place, const QFont& font, const QColor& colour,
                               Qt::TextElideMode cut) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(place, Qt::AlignVCenter, QFontMetrics(font).elidedText(text, cut, place.width()));
        };
        constexpr int badgeWidth = 60;
        const int half = entry.caption.isEmpty() ? 0 : area.height() / 2;
        painter->save();
        write(entry.badge, {area.left(), area.top(), badgeWidth - 4, area.height() - half}, uiFont(11, QFont::DemiBold),
              entry.isInDoubt ? theme_.warn : theme_.accentText, Qt::ElideRight);
        write(endsWithin(entry.title, area.width() - badgeWidth), area.adjusted(badgeWidth, 0, 0, -half), uiFont(),
              theme_.text, Qt::ElideMiddle);
        write(entry.caption, area.adjusted(badgeWidth, half, 0, 0), uiFont(12), theme_.muted, Qt::ElideRight);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.clear(); // it is there for screen readers
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() != QEvent::MouseButtonRelease || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

private:
    const Theme& theme_;
    const std::vector<TickList::Entry>& entries_;
};

} // namespace

TickList::TickList(const WidgetKit& kit, const Texts& texts, std::function<void()> onChange)
    : kit_(kit), onChange_(std::move(onChange)),
      filter_(kit.named(new QLineEdit, texts.name + "Filter", texts.filterHint)),
      list_(kit.named(new QListWidget, texts.name + 's', texts.title)),
      count_(kit.named(kit.label({}, "muted"), texts.name + "Count")),
      nothingFound_(kit.paragraph(texts.nothingFound, "muted")) {
    const auto ticking = [&](const char* name, const Message& text, bool isTicked) {
        return kit.named(kit.button("", text, [this, isTicked] { tickShown(isTicked); }), texts.name + name);
    };
    filter_->setPlaceholderText(filter_->accessibleName());
    list_->setItemDelegate(new TickDelegate(kit.theme, entries_, list_));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(row({card(column({row({kit.label(texts.title, "heading"), {}, count_}),
                                filter_,
                                nothingFound_,
                                {list_, 1},
                                row({ticking("TickShown", Tr::tr("Tick all shown"), true),
                                     ticking("UntickShown", Tr::tr("Untick them"), false),
                                     {}})}),
                        {14, 12, 14, 12})}));
    hide();
    connect(filter_, &QLineEdit::textChanged, this, [this] { applyFilter(); });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        chosen_[entries_[list_->row(item)].key] = item->checkState() == Qt::Checked;
        showTicks();
        onChange_();
    });
}

bool TickList::offer(std::vector<Entry> entries) {
    const bool areNew = !std::ranges::equal(entries, entries_, {}, &Entry::key, &Entry::key);
    entries_ = std::move(entries);
    if (areNew) {
        const QSignalBlocker quiet(list_);
        chosen_.clear();
        list_->clear();
        for (std::size_t i = 0; i < entries_.size(); ++i)
            list_->addItem(QString());
        setVisible(!entries_.empty());
        filter_->setFocus();
    }
    showTicks();
    if (areNew)
        applyFilter();
    return areNew;
}

QStringList TickList::ticked() const {
    QStringList keys;
    for (const Entry& entry : entries_)
        if (chosen_.value(entry.key, entry.isTicked))
            keys << entry.key;
    return keys;
}

void TickList::keyPressEvent(QKeyEvent* event) {
    if (!filter_->hasFocus() || (event->key() != Qt::Key_Down && event->key() != Qt::Key_Return)) {
        QWidget::keyPressEvent(event);
        return;
    }
    for (int i = 0; i < list_->count(); ++i) {
        if (list_->isRowHidden(i))
            continue;
        list_->setCurrentRow(i);
        list_->setFocus();
        return;
    }
}

void TickList::applyFilter() {
    const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
    bool findsAny = false;
    for (int i = 0; i < list_->count(); ++i) {
        const QString text = list_->item(i)->text() + ' ' + entries_[i].moreWords.join(' ');
        const bool matches =
            std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        list_->setRowHidden(i, !matches);
        findsAny = findsAny || matches;
    }
    nothingFound_->setVisible(!findsAny);
}

void TickList::tickShown(bool isTicked) {
    for (int i = 0; i < list_->count(); ++i)
        if (!list_->isRowHidden(i))
            chosen_[entries_[i].key] = isTicked;
    showTicks();
    onChange_();
}

void TickList::showTicks() {
    const QSignalBlocker quiet(list_);
    for (int i = 0; i < list_->count(); ++i) {
        const Entry& entry = entries_[i];
        QListWidgetItem* item = list_->item(i);
        item->setText(entry.badge + ' ' + entry.title + ' ' + entry.caption);
        item->setToolTip(plainTip(item->text()));
        item->setCheckState(chosen_.value(entry.key, entry.isTicked) ? Qt::Checked : Qt::Unchecked);
    }
    kit_.set(count_, Tr::tr("%1 of %2 ticked").with(ticked().size(), entries_.size()));
}

} // namespace seawall
