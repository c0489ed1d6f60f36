#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QRegularExpression>

// A sequence diagram as it is drawn, whatever its notation. Nothing here knows what a call is.
namespace seawall::drawn {

/// What Seawall's own export says in a comment of the line below it: field paths and their values.
using Facts = QHash<QString, QString>;

enum class Role { System, Actor, Queue, Database };
/// A user's own program asks and is not asked. The last is nearest to the user.
enum class Screen { None, Page, Browser };

struct Participant {
    QString name; ///< empty for the edge of the picture
    QString alias = {};
    Role role = Role::System;
    bool isExternal = false;
    Screen screen = Screen::None;
    Facts facts = {};
};

enum class Mark { Arrow, Note, Deactivation, Opening, Branch, Closing };
enum class Fragment { Frame, Alternatives, Optional, Loop, Parallel };

inline constexpr int nobody = -1;

struct Event {
    Mark mark = Mark::Arrow;
    int line = 0;
    QStringList text = {}; ///< its lines, without markup
    int from = nobody;     ///< a note lies over these two
    int to = nobody;
    Fragment fragment = Fragment::Frame;
    bool isDashed = false;
    bool isOpen = false;
    bool isTwoWay = false;
    Facts facts = {};
    std::optional<bool> isCall = {}; ///< where the user has said
};

struct Line {
    int number = 0;
    QString text; ///< trimmed
};

class Diagram {
public:
    /// It is made at its first mention.
    int participant(const QString& alias);
    /// `kind` is the notation's word, such as "actor", with any stereotype.
    void declare(const QString& alias, const QString& name, const QString& kind);
    /// Keeps a comment's facts for the next arrow or participant.
    void comment(const QString& text);
    void add(Event event);
    /// Services are known by their names, so two participants that share one get their aliases too.
    void tellNamesakesApart();
    bool isTooLarge() const;

    QString title;
    std::vector<Participant> participants;
    std::vector<Event> events;
    std::vector<Message> remarks;
    std::vector<Line> unread;
    Message cutShort;                  ///< why its end was not read, if it was not
    std::vector<const Event*> inDoubt; ///< arrows that are not taken for calls

private:
    QHash<QString, int> aliases_;
    Facts facts_;
};

/// Empty if it is another kind of diagram.
std::optional<Diagram> readPlantUml(const std::vector<Line>& lines);
Diagram readMermaid(const std::vector<Line>& lines);

/// The lines of a label, without the tags and emphasis that both notations allow. `escape` captures a character's
/// code in the given base.
QStringList plainLines(const QString& text, const QRegularExpression& escape, int base);

/// The text on one line, cut short to be quoted.
QString brief(const QStringList& text);

} // namespace seawall::drawn
