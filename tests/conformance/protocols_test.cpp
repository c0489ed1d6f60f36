#include "core/formats/export/conversions.h"
#include "tests/conformance/middleman.h"
#include "tests/support/suites.h"

#include <QScopeGuard>

namespace seawall {

/// gRPC and TLS through the real proxies.
class ProtocolsTest : public QObject {
    Q_OBJECT

    static Design designFor(const QString& partner) {
        return designOf(oneCall("'path': '/t.S/once', 'idempotency': 'natural', 'timeout': '500ms', 'retry': "
                                "{'attempts': 3, 'base': '10ms'}",
                                {}, {}, partner));
    }

private slots:
    void grpcPassesThrough_data() {
        QTest::addColumn<QString>("target");
        for (const char* target : {"envoy", "haproxy", "traefik"})
            QTest::newRow(target) << target;
    }

    void grpcPassesThrough() {
        QFETCH(const QString, target);
        Backend backend;
        const quint16 server = freePort();
        const Middleman proxy(target, designFor(QString("'protocol': 'grpc', 'address': '127.0.0.1:%1'").arg(server)));
        const Middleman client("{}", proxy.port(), server, backend.address());
        QCOMPARE(proxy.problem() + client.problem(), "");
        QVERIFY(QTest::qWaitFor([&] { return client.send({"POST /t.S/once"}).status == 200; })); // a cold JVM is slow
        backend.arrivals.clear();
        QCOMPARE(client.send({"POST /t.S/once", {{"x-status", "503"}}}).status, 503);
        QCOMPARE(backend.arrivals.size(), target == "envoy" ? 3U : 1U);
        backend.arrivals.clear();
        // Traefik does not time cleartext HTTP/2, and its report says so.
        QCOMPARE(client.send({"POST /t.S/once", {{"x-delay", "2500"}}}).status == 200, target == "traefik");
        QCOMPARE(backend.arrivals.size(), target == "traefik" ? 1U : 3U);
    }

    void onlyATrustedCertificateIsAccepted() {
        const Scratch scratch;
        const QString certificate = scratch.path("certificate.pem");
        QCOMPARE(runProgram("openssl",
                            {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", "-addext",
                             "subjectAltName=DNS:localhost", "-keyout", scratch.path("key.pem"), "-out", certificate})
                     .status,
                 0);
        const QString port = QString::number(freePort());
        QProcess server;
        server.start("openssl", {"s_server", "-www", "-accept", "127.0.0.1:" + port, "-cert", certificate, "-key",
                                 scratch.path("key.pem")});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
            qunsetenv("SSL_CERT_FILE");
        });
        QVERIFY(server.waitForReadyRead());
        const Design design = designFor("'tls': true, 'address': 'localhost:" + port + '\'');
        for (const QString target : {"envoy", "nginx", "haproxy", "traefik"}) {
            qunsetenv("SSL_CERT_FILE");
            QVERIFY2(Middleman(target, design).send({"GET /t.S/once"}).status >= 500, qPrintable(target));
            qputenv("SSL_CERT_FILE", certificate.toUtf8()); // how Go is told whom to trust
            const Middleman trusting(
                target, design, [&](QByteArray& config) { config.replace(systemAuthorities, certificate.toUtf8()); });
            // The server answers in HTTP/1.0, which Envoy refuses: but only once the handshake has succeeded.
            const Answer answer = trusting.send({"GET /t.S/once"});
            QVERIFY2(answer.status == 200 || answer.body.contains("protocol error"),
                     qPrintable(target + answer.body + trusting.log().right(500)));
        }
    }
};

SEAWALL_SUITE(ProtocolsTest)

} // namespace seawall

#include "protocols_test.moc"
