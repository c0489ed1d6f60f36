#include "tests/conformance/loopback.h"

#include <QPointer>
#include <QTcpSocket>
#include <QTest>
#include <QTimer>

namespace seawall {
namespace {

Duration now() {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void answer(QTcpSocket* socket, const Headers& asked) {
    if (asked.contains("x-reset")) {
        socket->abort();
        return;
    }
    const QByteArray retryAfter =
        asked.contains("x-retry-after") ? "Retry-After: " + asked["x-retry-after"] + "\r\n" : QByteArray();
    socket->write("HTTP/1.1 " + asked.value("x-status", "200") + " Scripted\r\n" + retryAfter +
                  "Content-Length: 7\r\n\r\nbackend");
}

} // namespace

quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Backend::Backend() {
    server_.listen(QHostAddress::LocalHost);
    connect(&server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection())
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(socket); });
    });
}

void Backend::serve(QTcpSocket* socket) {
    if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
        return;
    Arrival arrival{socket->readLine().trimmed(), {}, now()};
    for (QByteArray line = socket->readLine().trimmed(); !line.isEmpty(); line = socket->readLine().trimmed())
        arrival.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const bool isHealed =
        arrival.headers.contains("x-heal-after") && std::ssize(arrivals) >= arrival.headers["x-heal-after"].toInt();
    const Headers asked = isHealed ? Headers() : arrival.headers;
    arrivals.push_back(arrival);
    QTimer::singleShot(asked["x-delay"].toInt(), Qt::PreciseTimer, socket, [socket, asked] { answer(socket, asked); });
}

QString Envoy::program() {
    return qEnvironmentVariable("SEAWALL_ENVOY");
}

Envoy::Envoy(const QByteArray& design) : port_(freePort()) {
    const QString config = scratch_.path("envoy.yaml");
    const Ran exported = runSeawall({"export", scratch_.write("design.json", design), "--to", "envoy", "--listen",
                                     "127.0.0.1:" + QString::number(port_), "-o", config});
    process_.setStandardErrorFile(scratch_.path("log"));
    process_.start(program(), {"-c", config, "--concurrency", "1", "--disable-hot-restart"});
    const auto hasStarted = [this] { return scratch_.read("log").contains("starting workers"); };
    const auto isListening = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port_);
        return socket.waitForConnected(1000);
    };
    if (!QTest::qWaitFor([&] { return process_.state() == QProcess::NotRunning || (hasStarted() && isListening()); },
                         30'000) ||
        !hasStarted())
        problem_ = "Envoy did not start.\n" + scratch_.read("log").right(1200) + exported.err;
}

Envoy::~Envoy() {
    process_.kill();
    process_.waitForFinished();
}

std::vector<Answer> Envoy::sendTogether(const Request& request, int count) const {
    QByteArray text =
        request.line + " HTTP/1.1\r\nHost: " + request.host + "\r\nConnection: close\r\nContent-Length: 0\r\n";
    for (const auto& [name, value] : request.headers.asKeyValueRange())
        text += name + ": " + value + "\r\n";
    std::vector<Answer> answers;
    QEventLoop loop;
    const Duration start = now();
    for (int i = 0; i < count; ++i) {
        auto* socket = new QTcpSocket(&loop);
        QObject::connect(socket, &QTcpSocket::readChannelFinished, &loop, [&, socket] {
            const QByteArray reply = socket->readAll();
            answers.push_back({reply.mid(9, 3).toInt(), reply.mid(reply.indexOf("\r\n\r\n") + 4), now() - start});
            if (std::ssize(answers) == count)
                loop.quit();
        });
        socket->connectToHost(QHostAddress::LocalHost, port_);
        socket->write(text + "\r\n");
    }
    QTimer::singleShot(20s, &loop, &QEventLoop::quit);
    loop.exec();
    for (QObject* socket : loop.children())
        socket->disconnect(&loop);
    answers.resize(count);
    return answers;
}

} // namespace seawall
