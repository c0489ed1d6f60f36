#include "core/prove/client.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTimer>

#include <atomic>

namespace seawall {
namespace {

/// Returns whether the last chunk is there.
bool readChunks(const QByteArray& bytes, QByteArray& body) {
    for (qsizetype at = 0, end = 0; (end = bytes.indexOf("\r\n", at)) >= 0;) {
        const int size = bytes.mid(at, end - at).toInt(nullptr, 16);
        if (size <= 0)
            return true;
        body += bytes.mid(end + 2, size);
        at = end + 4 + size;
    }
    return false;
}

Answer answerIn(const QByteArray& bytes, bool hasBody) {
    Answer answer;
    const std::optional<HttpHead> head = HttpHead::parse(bytes);
    if (!head)
        return answer;
    answer.status = head->line.mid(9, 3).toInt();
    if (head->headers.contains("grpc-status"))
        answer.grpcStatus = head->headers["grpc-status"].toInt();
    if (hasBody && head->headers.contains("transfer-encoding")) {
        answer.isWhole = readChunks(bytes.mid(head->size), answer.body);
    } else {
        answer.body = bytes.mid(head->size);
        answer.isWhole = !hasBody || answer.body.size() >= head->headers.value("content-length").toInt();
    }
    return answer;
}

} // namespace

void sendRequest(quint16 port, const Request& request, Span patience, QObject* scope,
                 const std::function<void(const Answer&)>& onAnswer, QPointer<QTcpSocket>* kept) {
    const bool isKept = kept && *kept && (*kept)->state() == QAbstractSocket::ConnectedState;
    QTcpSocket* socket = isKept ? std::exchange(*kept, nullptr).data() : new QTcpSocket(scope);
    auto* timer = new QTimer(socket);
    const bool hasBody = !request.line.startsWith("HEAD ");
    const auto finish = [=, start = steadyNow()](bool isGivenUp) {
        timer->stop();
        socket->disconnect(timer);
        const QByteArray bytes = socket->readAll();
        Answer answer = answerIn(bytes, hasBody);
        answer.took = steadyNow() - start;
        answer.wasGivenUp = isGivenUp;
        if (kept && answer.isWhole && HttpHead::parse(bytes)->headers.value("connection").toLower() != "close") {
            *kept = socket;
        } else {
            socket->abort();
            socket->deleteLater();
        }
        onAnswer(answer);
    };
    QObject::connect(socket, &QTcpSocket::readChannelFinished, timer, [=] { finish(false); });
    QObject::connect(socket, &QTcpSocket::errorOccurred, timer, [=] { finish(false); });
    QObject::connect(timer, &QTimer::timeout, socket, [=] { finish(true); });
    QObject::connect(socket, &QTcpSocket::readyRead, timer, [=] {
        const QByteArray bytes = socket->peek(socket->bytesAvailable());
        const std::optional<HttpHead> head = HttpHead::parse(bytes);
        const Answer answer = answerIn(bytes, hasBody);
        if (answer.isWhole && (!hasBody || answer.status == 204 || head->headers.contains("content-length") ||
                               head->headers.contains("transfer-encoding")))
            finish(false);
    });
    timer->start(std::chrono::ceil<std::chrono::milliseconds>(std::min<Span>(patience, std::chrono::hours(500))));

    Headers headers = request.headers;
    headers.insert({{"Host", request.host}, {"Content-Length", QByteArray::number(request.body.size())}});
    if (!isKept) {
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(QHostAddress::LocalHost, port);
    }
    if (socket->isOpen()) // a refusal may come at once
        socket->write(headText(request.line + " HTTP/1.1", headers) + request.body);
}

quint16 freePort() {
    // Below the range that the system hands to outgoing connections, so that none takes it in the meantime.
    constexpr int first = 10'100;
    constexpr int count = 22'000;
    static std::atomic<int> next = QRandomGenerator::system()->bounded(count);
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    for (int tried = 0; tried < count; ++tried)
        if (server.listen(QHostAddress::LocalHost, first + next++ % count))
            break;
    return server.serverPort();
}

} // namespace seawall
