#pragma once

#include "ui/widgets/kit.h"

#include <QListWidget>

namespace seawall {

/// What an import may take, to filter and to tick. It is hidden while there is nothing.
class TickList : public QWidget {
public:
    struct Entry {
        QString key;
        QString badge;
        QString title;
        QString caption;
        QStringList moreWords; ///< that the filter finds it by
        bool isTicked = false; ///< until the user says otherwise
        bool isInDoubt = false;
    };
    struct Texts {
        QString name; ///< of an entry; the widgets are named after it
        Message title;
        Message filterHint;
        Message nothingFound;
    };

    TickList(const WidgetKit& kit, const Texts& texts, std::function<void()> onChange);

    /// Returns whether the keys are new. If they are not, the user's ticks and place in the list stay.
    bool offer(std::vector<Entry> entries);
    /// Their keys, those that the filter hides included.
    QStringList ticked() const;
    /// By key, the ticks that the user has set or cleared.
    const QHash<QString, bool>& chosen() const { return chosen_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyFilter();
    void tickShown(bool isTicked);
    void showTicks();

    const WidgetKit& kit_;
    std::function<void()> onChange_;
    std::vector<Entry> entries_;
    QHash<QString, bool> chosen_;
    QLineEdit* filter_;
    QListWidget* list_;
    QLabel* count_;
    QLabel* nothingFound_;
};

} // namespace seawall
