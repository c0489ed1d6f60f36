#include "tests/conformance/loopback.h"

#include <QEventLoop>
#include <QTcpSocket>
#include <QTimer>

#include <set>

namespace seawall {
namespace {

void answer(QTcpSocket* socket, const Headers& asked) {
    if (asked.contains("x-reset")) {
        socket->abort();
        return;
    }
    const QByteArray retryAfter =
        asked.contains("x-retry-after") ? "Retry-After: " + asked["x-retry-after"] + "\r\n" : QByteArray();
    const QByteArray head =
        "HTTP/1.1 " + asked.value("x-status", "200") + " Scripted\r\n" + retryAfter + "Content-Length: 7\r\n\r\n";
    socket->write(asked.contains("x-drip") ? head : head + "backend");
    if (asked.contains("x-drip"))
        QTimer::singleShot(asked["x-drip"].toInt(), socket, [socket] { socket->write("backend"); });
}

} // namespace

Duration steadyNow() {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

quint16 freePort() {
    // Below the range that the system hands to outgoing connections, so that none takes it in the meantime.
    static quint16 next = 20000 + steadyNow().count() % 10000;
    QTcpServer server;
    while (!server.listen(QHostAddress::LocalHost, ++next)) {
    }
    return next;
}

Backend::Backend(quint16 port) {
    server_.setListenBacklogSize(500);
    server_.listen(QHostAddress::LocalHost, port);
    connect(&server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection()) {
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(socket); });
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

void Backend::serve(QTcpSocket* socket) {
    const QByteArray start = socket->peek(8192);
    const qsizetype headSize = start.indexOf("\r\n\r\n");
    if (headSize < 0)
        return;
    const QByteArrayList lines = start.left(headSize).split('\n');
    Arrival arrival{lines.front().trimmed(), {}, steadyNow()};
    for (const QByteArray& line : lines.mid(1))
        arrival.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    arrival.bodySize = arrival.headers.value("content-length").toInt();
    if (socket->bytesAvailable() < headSize + 4 + arrival.bodySize)
        return;
    socket->readAll();

    const bool isHealed =
        arrival.headers.contains("x-heal-after") && std::ssize(arrivals) >= arrival.headers["x-heal-after"].toInt();
    Headers asked = isHealed ? Headers() : arrival.headers;
    if (script)
        asked = script();
    arrivals.push_back(arrival);
    QTimer::singleShot(asked.value("x-delay").toInt(), Qt::PreciseTimer, socket,
                       [socket, asked] { answer(socket, asked); });
}

BlackHole::BlackHole() {
    server_.setListenBacklogSize(1);
    server_.listen(QHostAddress::LocalHost);
    server_.pauseAccepting();
    for (bool connected = true; connected;) {
        auto* socket = new QTcpSocket(&server_);
        socket->connectToHost(QHostAddress::LocalHost, server_.serverPort());
        connected = socket->waitForConnected(200);
    }
}

std::vector<Answer> sendAt(quint16 port, const Request& request, const std::vector<Duration>& times) {
    QByteArray head = request.line + " HTTP/1.1\r\nHost: " + request.host +
                      "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(request.body.size()) + "\r\n";
    for (const auto& [name, value] : request.headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";

    std::vector<Answer> answers(times.size());
    std::set<std::size_t> finished;
    QEventLoop loop;
    const auto send = [&](std::size_t index) {
        auto* socket = new QTcpSocket(&loop);
        const auto finish = [&, socket, index, start = steadyNow()] {
            const QByteArray reply = socket->readAll();
            if (finished.insert(index).second)
                answers[index] = {reply.mid(9, 3).toInt(), reply.mid(reply.indexOf("\r\n\r\n") + 4),
                                  steadyNow() - start};
            if (finished.size() == times.size())
                loop.quit();
        };
        QObject::connect(socket, &QTcpSocket::readChannelFinished, &loop, finish);
        QObject::connect(socket, &QTcpSocket::errorOccurred, &loop, finish);
        socket->connectToHost(QHostAddress::LocalHost, port);
        socket->write(head + "x-id: " + QByteArray::number(index) + "\r\n\r\n" + request.body);
    };
    using std::chrono::milliseconds;
    for (std::size_t i = 0; i < times.size(); ++i)
        QTimer::singleShot(std::chrono::round<milliseconds>(times[i]), Qt::PreciseTimer, &loop, [&, i] { send(i); });
    QTimer::singleShot(std::chrono::round<milliseconds>(times.back() + 20s), &loop, &QEventLoop::quit);
    loop.exec();
    for (QObject* socket : loop.children())
        socket->disconnect(&loop);
    return answers;
}

} // namespace seawall
