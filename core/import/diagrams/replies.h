#pragma once

#include "core/import/diagrams/diagram.h"

namespace seawall::drawn {

/// How the receiver of an arrow stands to its sender.
enum class Tie {
    Waits,      ///< the sender is serving its request, and has not answered
    WaitsAbove, ///< it waits for that request through others
    Upstream,   ///< its request led to the sender's, through a queue or an answer
    HasCalled,  ///< it called the sender once, who has had no other work since
    Active,     ///< none of these, but it has sent messages
    Silent,
};

struct Situation {
    Role sender = Role::System;
    Role receiver = Role::System;
    Tie tie = Tie::Silent;
    bool getsAReply = false;       ///< the next arrow between the two is a dashed one back
    bool isBounced = false;        ///< the very next arrow comes back, and names no request
    bool followsItsOwn = false;    ///< the sender's last message came from the receiver
    const Event* served = nullptr; ///< the request that the sender got last
    bool repliesAreDashed = false; ///< elsewhere in this diagram
    bool reachesAScreen = false;   ///< from a participant that is further from the user
    bool isActedOn = false;        ///< the receiver sends the next message, which is no reply and not to a person
    bool isPassedOn = false;       ///< that message repeats the label
    bool goesBack = false;         ///< the arrow just before it came the other way, and was in doubt
};

enum class Verdict { Request, Reply, LikelyReply };

/// People draw replies with solid arrows and requests with dashed ones. In doubt it is a reply, so that no call is
/// made up.
Verdict judge(const Event& arrow, const Situation& at);

} // namespace seawall::drawn
