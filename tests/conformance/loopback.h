#pragma once

#include "tests/support/designs.h"

#include <QTcpServer>

// A scripted backend and a client, both on 127.0.0.1 and both in this process's event loop.
namespace seawall {

using Headers = QMap<QByteArray, QByteArray>;

struct Request {
    QByteArray line = "GET /";
    Headers headers = {};
    QByteArray host = "partner";
    QByteArray body = {};
};

/// Answers as the request's own headers ask: x-status, x-delay (ms), x-retry-after, x-reset, x-drip (ms before the
/// body), and x-heal-after, the number of attempts after which it answers 200 at once.
class Backend : public QObject {
public:
    struct Arrival {
        QByteArray line;
        Headers headers; ///< names in lower case
        Duration at{};
        qsizetype bodySize = 0;
    };

    explicit Backend(quint16 port = 0);
    QString address() const { return "127.0.0.1:" + QString::number(server_.serverPort()); }

    std::vector<Arrival> arrivals;
    /// If set, it is asked in place of the request.
    std::function<Headers()> script;

private:
    void serve(QTcpSocket* socket);

    QTcpServer server_;
};

/// A port where connecting hangs, since its queue of connections is full.
class BlackHole {
public:
    BlackHole();
    QString address() const { return "127.0.0.1:" + QString::number(server_.serverPort()); }

private:
    QTcpServer server_;
};

struct Answer {
    int status = 0;
    QByteArray body;
    Duration took{};
};

Duration steadyNow();
/// One request at each of these times from now, each on a connection of its own and with its number in x-id.
std::vector<Answer> sendAt(quint16 port, const Request& request, const std::vector<Duration>& times);
/// A port on which nothing listens.
quint16 freePort();

} // namespace seawall
