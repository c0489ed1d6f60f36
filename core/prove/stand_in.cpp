#include "core/prove/stand_in.h"

#include "core/io/text_file.h"

#include <QFileInfo>
#include <QNetworkProxy>
#include <QProcess>
#include <QSslDiffieHellmanParameters>
#include <QSslKey>
#include <QSslSocket>
#include <QTimer>

namespace seawall {
namespace {

void drip(Wire& wire, int stream, int pause, int pieces) {
    QTimer::singleShot(pause, Qt::PreciseTimer, &wire, [=, &wire] {
        wire.write(stream, pieces > 1 ? "." : "backend", pieces == 1);
        if (pieces > 1)
            drip(wire, stream, pause, pieces - 1);
    });
}

void answer(Wire& wire, const Wire::Incoming& request, const Headers& asked) {
    if (asked.contains("x-reset")) {
        wire.drop();
        return;
    }
    Headers headers;
    if (request.headers.value("content-type").startsWith("application/grpc"))
        headers["content-type"] = "application/grpc";
    for (const QByteArray name : {"retry-after", "grpc-status"})
        if (asked.contains("x-" + name))
            headers[name] = asked["x-" + name];
    const bool hasBody = !request.line.startsWith("HEAD ") && !headers.contains("grpc-status");
    if (hasBody && asked.contains("x-chunked"))
        headers["transfer-encoding"] = "chunked";
    const int pieces = std::max(1, asked.value("x-drips").toInt());
    wire.begin(request.stream, asked.value("x-status", "200"), headers,
               hasBody ? std::optional(pieces - 1 + qstrlen("backend")) : std::nullopt);
    if (hasBody && asked.contains("x-drip"))
        drip(wire, request.stream, asked["x-drip"].toInt(), pieces);
    else if (hasBody)
        wire.write(request.stream, "backend", true);
}

} // namespace

Result<Certificate> Certificate::make(const QString& path) {
    Certificate certificate{path, path + ".key"};
    // On Windows, openssl has no settings of its own. nginx and HAProxy look for a name even in an address.
    if (const Result<> written =
            writeFile(path + ".cnf", "[req]\nprompt = no\ndistinguished_name = name\n"
                                     "x509_extensions = use\n[name]\nCN = 127.0.0.1\n[use]\n"
                                     "basicConstraints = critical, CA:true\n"
                                     "subjectAltName = IP:127.0.0.1, DNS:127.0.0.1, DNS:localhost\n");
        !written)
        return fail(written.error());
    const QString name = QFileInfo(path).fileName();
    QProcess openssl;
    openssl.setWorkingDirectory(QFileInfo(path).path()); // on Windows it would garble a Cyrillic folder's name
    openssl.start("openssl", {"req", "-x509", "-config", name + ".cnf", "-newkey", "ec", "-pkeyopt",
                              "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", name + ".key", "-out", name});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0 || !QSslSocket::supportsSsl())
        return fail(Tr::tr("to stand in for a partner with TLS, openssl must be installed"));
    return certificate;
}

Listener::Listener(quint16 port, int backlog) {
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(backlog);
    setMaxPendingConnections(backlog);
    listen(QHostAddress::LocalHost, port);
}

BlackHole::BlackHole() : Listener(0, 1) {
    pauseAccepting();
    constexpr int mostQueued = 16;
    for (int queued = 0; queued < mostQueued; ++queued) {
        auto* socket = new QTcpSocket(this);
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(QHostAddress::LocalHost, serverPort());
        if (!socket->waitForConnected(100))
            break;
    }
}

StandIn::StandIn(const Certificate& certificate, bool offersHttp2) : tls_(std::in_place) {
    tls_->setPeerVerifyMode(QSslSocket::VerifyNone); // a caller shows no certificate
    // Qt loads the authorities and checks these parameters for each connection, which would outlast a short timeout.
    tls_->setCaCertificates({});
    tls_->setDiffieHellmanParameters({});
    tls_->setAllowedNextProtocols({offersHttp2 ? "h2" : "http/1.1"});
    tls_->setLocalCertificate(QSslCertificate(readFile(certificate.path).value_or(QByteArray())));
    tls_->setPrivateKey(QSslKey(readFile(certificate.keyPath).value_or(QByteArray()), QSsl::Ec));
}

void StandIn::incomingConnection(qintptr descriptor) {
    QTcpSocket* socket = tls_ ? new QSslSocket(this) : new QTcpSocket(this);
    socket->setSocketDescriptor(descriptor);
    Wire::serve(socket, [this, connection = ++connections_](Wire& wire, const Wire::Incoming& request) {
        receive(wire, {request, steadyNow(), connection});
    });
    if (auto* secure = qobject_cast<QSslSocket*>(socket)) {
        secure->setSslConfiguration(*tls_);
        secure->startServerEncryption();
    }
}

void StandIn::receive(Wire& wire, const Arrival& arrival) {
    const auto isHealed = [&] {
        return std::ranges::count(arrivals, arrival.headers["x-id"], [](const Arrival& earlier) {
                   return earlier.headers["x-id"];
               }) >= arrival.headers["x-heal-after"].toInt();
    };
    Headers asked = arrival.headers.contains("x-heal-after") && isHealed() ? Headers() : arrival.headers;
    if (script)
        asked = script();
    arrivals.push_back(arrival);
    if (!arrival.isUnread())
        QTimer::singleShot(asked.value("x-delay").toInt(), Qt::PreciseTimer, &wire,
                           [&wire, arrival, asked] { answer(wire, arrival, asked); });
}

} // namespace seawall
