#pragma once

#include "tests/support/designs.h"

#include <QProcess>
#include <QTcpServer>

// A scripted backend, a client and a proxy, all on 127.0.0.1 and all in this process's event loop.
namespace seawall {

using Headers = QMap<QByteArray, QByteArray>;

/// Answers as the request's own headers ask: x-status, x-delay (ms), x-retry-after, x-reset, and x-heal-after, the
/// number of attempts after which it answers 200 at once.
class Backend : public QObject {
public:
    struct Arrival {
        QByteArray line;
        Headers headers; ///< names in lower case
        Duration at{};
    };

    Backend();
    QString address() const { return "127.0.0.1:" + QString::number(server_.serverPort()); }
    std::vector<Arrival> arrivals;

private:
    void serve(QTcpSocket* socket);

    QTcpServer server_;
};

struct Answer {
    int status = 0;
    QByteArray body;
    Duration took{};
};

struct Request {
    QByteArray line = "GET /";
    Headers headers = {};
    QByteArray host = "partner";
};

/// A real Envoy on the exported file as it is.
class Envoy {
public:
    explicit Envoy(const QByteArray& design);
    ~Envoy();

    static QString program();
    /// Empty if it started.
    const QString& problem() const { return problem_; }

    Answer send(const Request& request) const { return sendTogether(request, 1).front(); }
    std::vector<Answer> sendTogether(const Request& request, int count) const;

private:
    Scratch scratch_;
    QProcess process_;
    quint16 port_;
    QString problem_;
};

/// A port on which nothing listens.
quint16 freePort();

} // namespace seawall
