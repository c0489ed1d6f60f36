#pragma once

#include "tests/conformance/loopback.h"

#include <QProcess>

namespace seawall {

/// A path under the folder that fetch-tools fills.
QString toolPath(const QString& relative);

/// A real proxy or library, running an export as it is, between the test's client and the callees.
class Middleman {
public:
    /// `amend` may change the exported text, for what no design can say.
    Middleman(const QString& target, const Design& design, const std::function<void(QByteArray&)>& amend = {});
    /// A gRPC client with this service config, and a server on `serverPort` that asks `backend` what to answer.
    Middleman(const QByteArray& serviceConfig, quint16 connectsTo, quint16 serverPort, const QString& backend);
    ~Middleman();

    /// Empty if it started.
    const QString& problem() const { return problem_; }
    quint16 port() const { return port_; }
    QString log() const { return QString::fromUtf8(scratch_.read("log")); }

    Answer send(const Request& request) const { return sendTogether(request, 1).front(); }
    std::vector<Answer> sendTogether(const Request& request, int count) const {
        return sendAt(port_, request, std::vector<Duration>(count));
    }

private:
    QString exportFile(const QString& target);
    void start(const QString& program, const QStringList& arguments, const QString& readyWhenLogged = {});
    void startSpring(const Design& design);
    void startBridge(const QString& config, quint16 connectsTo, quint16 serverPort, const QString& backend);

    Scratch scratch_;
    QProcess process_;
    quint16 port_ = freePort();
    QString problem_;
};

} // namespace seawall
