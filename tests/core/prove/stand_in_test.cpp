#include "core/io/text_file.h"
#include "core/prove/stand_in.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QNetworkProxy>
#include <QSslSocket>

namespace seawall {

class StandInTest : public QObject {
    Q_OBJECT

private slots:
    void itAnswersOverTlsWithTheCertificateThatWasMade() {
        const Scratch scratch;
        QVERIFY(QDir().mkdir(scratch.path("Моя папка")));
        const Certificate certificate = Certificate::make(scratch.path("Моя папка/own.pem")).value();
        StandIn standIn(certificate, false);
        QSslSocket caller;
        QSslConfiguration trusting = caller.sslConfiguration();
        trusting.setCaCertificates({QSslCertificate(readFile(certificate.path).value())});
        caller.setSslConfiguration(trusting);
        caller.setProxy(QNetworkProxy::NoProxy);
        caller.connectToHostEncrypted("127.0.0.1", standIn.serverPort());
        caller.write("GET /a HTTP/1.1\r\nHost: a\r\nx-status: 503\r\n\r\n");
        QTRY_VERIFY(caller.canReadLine());
        VERIFY_CONTAINS(caller.readLine(), "HTTP/1.1 503");
    }
};

SEAWALL_SUITE(StandInTest)

} // namespace seawall

#include "stand_in_test.moc"
