#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace seawall::drawn {

/// PlantUML's `!define`, `!definelong`, `!procedure` and `!$name = "text"`.
class Macros {
public:
    /// Macros that double one another stop within this many characters.
    explicit Macros(qsizetype room) : room_(room) {}

    /// Returns whether the line is a whole definition.
    bool define(const QString& line);
    /// One whose body has conditions, loops or a result is passed over, since that would have to be run.
    void defineLong(const QString& heading, const QString& body);

    /// The result may have several lines.
    QString expand(const QString& line) { return macros_.isEmpty() ? line : expand(line, macros_); }

private:
    struct Macro {
        QString body;
        std::optional<QStringList> parameters = {}; ///< each perhaps with "=default"; unset if it has no brackets
        bool isProcedure = false;                   ///< its arguments lose their quotes
    };
    using Table = QHash<QString, Macro>;

    QString expand(const QString& line, const Table& macros);
    /// Reads the brackets at `next`, and moves it past them. Empty if they do not fit the macro.
    static std::optional<Table> argumentsOf(const Macro& macro, const QString& line, qsizetype& next);

    Table macros_;
    qsizetype room_ = 0; ///< the characters that may still be put in
};

/// Without the quotes around it, if it has them.
QString unquoted(const QString& text);

} // namespace seawall::drawn
