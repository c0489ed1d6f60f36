#pragma once

#include "core/base/progress.h"
#include "core/import/tables/meanings.h"
#include "core/io/cell_grid.h"
#include "core/phrases/columns.h"

#include <QHash>

namespace seawall {

struct ImportSource {
    QString name; ///< of the file; empty for what was pasted
    QByteArray bytes;
    QString path = {}; ///< set if the file stays on the disk, and `bytes` are only its beginning
};

/// Reads a file. Long traces and metrics stay on the disk, so the limit on a file's size does not hold for them.
Result<ImportSource> sourceAt(const QString& path, const QString& name);

struct ImportOptions {
    QStringList profiles; ///< Spring's
    QString encoding;     ///< of text files; empty to have it found
    QString flow;         ///< of the base design, for rows that name none
    ColumnChoices columns = {};
    /// Which of a cell's readings is meant, by its heading and its text. It holds for every cell that has those.
    std::map<std::pair<QString, QString>, std::size_t> readings = {};
    bool overwrites = false; ///< the sources' values replace the base design's
    Progress progress = {};  ///< of a file that stays on the disk
    /// Those to take from API descriptions, each by its key, id, path, "METHOD /path" or "tag:NAME". All, if unset.
    std::optional<QStringList> operations = {};
    /// Whether a diagram's arrow is a call, by its key, where the user has said. If set, a diagram may have no calls.
    std::optional<QHash<QString, bool>> arrows = {};
};

/// One that an API description offers, whether or not it is taken.
struct ApiOperation {
    QString key; ///< tells it from the others, in all the sources
    QString method;
    QString path;
    QString basePath; ///< the server's, which comes before `path`
    QString operationId;
    QString summary;
    QStringList tags;
    bool operator==(const ApiOperation&) const = default;
};

/// An arrow between two participants of a sequence diagram, and what it is taken for.
struct DrawnArrow {
    enum class Kind {
        Call,
        Uncounted, ///< a call in a shorter alternative, or a retry
        InDoubt,   ///< taken for a reply or a notice, though it may be a call
        Other,
    };
    QString key; ///< tells it from the others, in all the sources
    int line = 0;
    QString ends;
    QString label;
    Kind kind = Kind::Other;
};

/// Something that was assumed, or not understood.
struct ImportRemark {
    Message text;
    QString call = {}; ///< its id, if the remark is on one
    std::optional<Column> column = {};
};

struct ImportedCell {
    QString call;
    Column column = Column::Call;
    QString text;
    QString said; ///< with what its heading adds, such as a unit
    QString heading;
    std::vector<Message> readings = {}; ///< if it is doubtful
};

struct ImportedColumn {
    QString title;
    const Meaning* meaning = nullptr;
};

/// Where a row of a config came from.
struct ConfigOrigin {
    QString product;
    std::vector<Key> assumed; ///< left to the product's defaults
    QString designedId;       ///< of the base design's row, if this is known to be its export
};

struct Imported {
    Design design;
    std::vector<ImportRemark> remarks;
    // What was read, to show beside the result.
    std::vector<ImportedCell> cells;
    std::vector<CellGrid> tables;
    QStringList texts;
    QStringList profiles; ///< those that the files offer

    /// Calls by id, and who makes each. A caller may be in another source, so they are placed last.
    std::vector<std::pair<QString, QString>> callers;

    QHash<QString, ConfigOrigin> origins; ///< by call
    bool isDesign = false;                ///< somebody chose its flows and their steps
    bool isMeasured = false;              ///< it comes from traces or metrics
    std::vector<Proposal> conflicts;      ///< each takes a value that the base design overruled
    std::vector<ApiOperation> operations;
    std::vector<DrawnArrow> arrows;

    QStringList products() const;
};

/// Reads tables, configs and designs, whatever their names say. The configs of one kind make one part.
Result<std::vector<Imported>> readSources(const std::vector<ImportSource>& sources, const ImportOptions& options);

/// Merges the parts with each other, and then into `base`, whose values stay unless the options say otherwise.
Result<Imported> mergeParts(std::vector<Imported> parts, const Design& base = {}, const ImportOptions& options = {});

Result<Imported> importFiles(const std::vector<ImportSource>& sources, const ImportOptions& options = {});

/// What each column of the sources' policy tables is taken for. Of a source that has none, the columns of its largest
/// table, so that they can be given their meanings.
std::vector<ImportedColumn> columnsOf(const std::vector<ImportSource>& sources, const ImportOptions& options);

/// Fails on a name that picks none of the operations.
Result<> checkOperationNames(const QStringList& names, const std::vector<ApiOperation>& operations);

/// Whether the text has the header of a policy table.
bool looksLikeATable(const QString& text);
/// Whether pasted text is to be imported, and not put into cells.
bool isForThePreview(const QString& pasted);

/// The remark, with the call and the column that it is on.
Message describe(const ImportRemark& remark, const Design& design);

} // namespace seawall
