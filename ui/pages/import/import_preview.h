#pragma once

#include "core/import/import.h"
#include "ui/editors/studio.h"
#include "ui/pages/import/tick_list.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

class QMimeData;

namespace seawall {

/// What an import would make, beside what it read. Nothing changes until the user takes it.
class ImportPreview : public QWidget {
public:
    struct Actions {
        std::function<void(const Imported&)> create;
        std::function<void(const Imported&)> mergeIn; ///< empty if no design is open
        std::function<void()> cancel;
    };

    ImportPreview(const Studio& studio, std::vector<ImportSource> sources, const Actions& actions);

private:
    void read();
    void display(const Result<Imported>& imported);
    void showColumns(const std::vector<ImportedColumn>& columns);
    /// A link names a cell and one of its readings. A second click takes the choice back.
    void chooseReading(const QUrl& link);

    const Studio& studio_;
    std::vector<ImportSource> sources_;
    std::optional<Imported> result_;
    QStringList profiles_;
    ImportOptions choices_; ///< of columns and readings
    std::vector<ImportedCell> cells_;
    QStringList columnTitles_;
    std::vector<QComboBox*> columnBoxes_;
    QLabel* summary_ = studio_.named(studio_.paragraph({}, "muted"), "importSummary");
    QComboBox* destination_ = studio_.comboBox("destination", Tr::tr("Where it goes"));
    QComboBox* profile_ = studio_.comboBox("profile", Tr::tr("Spring profile"));
    QComboBox* encoding_ = studio_.comboBox("encoding", Tr::tr("Encoding"));
    QPlainTextEdit* original_ = studio_.codeView("preview", Tr::tr("As written"));
    QWidget* originalCard_ = card(row({original_}), {10, 8, 4, 4});
    QBoxLayout* columns_ = column({}, 4);
    QWidget* columnsCard_ = card(
        column({studio_.label(Tr::tr("What each column holds"), "heading"), {scrolling(columns_, {0, 0, 10, 0}), 1}}),
        {14, 12, 4, 8});
    TickList* operations_ = new TickList(studio_,
                                         {"operation", Tr::tr("Operations"), Tr::tr("Filter by path, name or tag"),
                                          Tr::tr("No operation matches the filter.")},
                                         [this] { read(); });
    TickList* arrows_ = new TickList(studio_,
                                     {"arrow", Tr::tr("Arrows that are calls"),
                                      Tr::tr("Filter by participant or label"), Tr::tr("No arrow matches the filter.")},
                                     [this] { read(); });
    QTextBrowser* comparison_ = studio_.named(new QTextBrowser, "report", Tr::tr("Read as"));
    QPushButton* take_;
    LatestJob job_{studio_.pool};
};

/// What was pasted or dropped, if it is not files: of its forms, the first that holds a table or a config.
ImportSource sourceOf(const QMimeData& data);

} // namespace seawall
