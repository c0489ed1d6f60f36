#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace seawall::drawn {

/// PlantUML's `!define`, `!definelong`, `!procedure` and `!$name = "text"`. A use that would need a condition, a loop
/// or arithmetic stays as it is written.
class Macros {
public:
    /// Macros that double one another stop within this many characters.
    explicit Macros(qsizetype room) : room_(room) {}

    /// Returns whether the line is a whole definition.
    bool define(const QString& line);
    void defineLong(const QString& heading, const QString& body);

    /// The result may have several lines.
    QString expand(const QString& line) { return macros_.isEmpty() && globals_.isEmpty() ? line : expand(line, {}); }

private:
    struct Macro {
        QString body;
        std::optional<QStringList> parameters; ///< each perhaps with "=default"; unset if it has no brackets
        bool takesExpressions = false;         ///< and not plain text
    };
    using Values = QHash<QString, QString>;

    QString expand(const QString& line, const Values& locals);
    std::optional<QString> run(const Macro& macro, Values locals);
    std::optional<Values> bind(const Macro& macro, const QStringList& given, const Values& locals);
    bool assign(const QString& line, Values& locals);
    /// Texts and variables, joined by "+".
    std::optional<QString> evaluate(const QString& expression, const Values& locals) const;

    QMultiHash<QString, Macro> macros_; ///< the latest of a name comes first
    Values globals_;
    QList<const Macro*> running_; ///< these are not expanded within themselves
    qsizetype room_ = 0;          ///< the characters that may still be put in
};

/// Without the quotes around it, if it has them.
QString unquoted(const QString& text);

} // namespace seawall::drawn
