#include "tests/conformance/middleman.h"

#include "core/formats/export/targets.h"

#include <QTcpSocket>
#include <QTest>

namespace seawall {

QString toolPath(const QString& relative) {
    const QString tools = qEnvironmentVariable("SEAWALL_TOOLS");
    if (tools.isEmpty())
        qFatal("SEAWALL_TOOLS is not set. Start this through ./run.");
    return tools + '/' + relative;
}

Middleman::Middleman(const QString& target, const Design& design, const std::function<void(QByteArray&)>& amend) {
    scratch_.write("design.json", writeDesign(design));
    const QString config = exportFile(target);
    if (amend) {
        QByteArray text = scratch_.read(config);
        amend(text);
        scratch_.write(config, text);
    }
    if (target == "envoy") {
        start(toolPath("envoy/envoy"), {"-c", config, "--concurrency", "1", "--disable-hot-restart"},
              "starting workers");
    } else if (target == "nginx") {
        start("/usr/sbin/nginx", {"-p", ".", "-c", config, "-e", "stderr", "-g", "daemon off; master_process off;"});
    } else if (target == "haproxy") {
        start("/usr/sbin/haproxy", {"-db", "-f", config});
    } else if (target == "traefik") {
        start(toolPath("traefik/traefik"), {"--configFile=" + config});
        // It listens before it has read its routes.
        if (!QTest::qWaitFor([this] { return send({"GET /t.S/once"}).status != 404; }, 20'000))
            problem_ = "Traefik has no routes.\n" + log();
    } else if (target == "resilience4j") {
        startSpring(design);
    } else {
        const quint16 server = freePort();
        startBridge(config, server, server, *design.services[*indexOf(design.services, "partner")].address);
    }
}

Middleman::Middleman(const QByteArray& serviceConfig, quint16 connectsTo, quint16 serverPort, const QString& backend) {
    startBridge(scratch_.write("config.json", serviceConfig), connectsTo, serverPort, backend);
}

Middleman::~Middleman() {
    process_.kill();
    process_.waitForFinished();
}

QString Middleman::exportFile(const QString& target) {
    QString name = findTarget(target).value()->fileName;
    const Ran exported = runSeawall({"export", scratch_.path("design.json"), "--to", target, "--listen",
                                     "127.0.0.1:" + QString::number(port_), "-o", scratch_.path(name)});
    if (exported.status > 1)
        problem_ += exported.err;
    return name;
}

void Middleman::start(const QString& program, const QStringList& arguments, const QString& readyWhenLogged) {
    process_.setWorkingDirectory(scratch_.path(""));
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(scratch_.path("log"));
    process_.start(program, arguments);
    const auto isReady = [&] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port_);
        return log().contains(readyWhenLogged) && socket.waitForConnected(1000);
    };
    if (!QTest::qWaitFor([&] { return process_.state() == QProcess::NotRunning || isReady(); }, 90'000) || !isReady())
        problem_ += program + " did not start.\n" + log().right(1500);
}

void Middleman::startSpring(const Design& design) {
    const QString classes = toolPath("java/*:") + scratch_.path("");
    const Ran compiled = runProgram("javac", {"-encoding", "UTF-8", "-proc:none", "-cp", classes, "-d",
                                              scratch_.path(""), scratch_.path(exportFile("resilience4j-java")),
                                              sourcePath("tests/conformance/java/Forwarder.java")});
    if (compiled.status != 0) {
        problem_ += compiled.err;
        return;
    }
    // The first two switch off the HTTP client's own retries, as the export's header asks.
    QStringList arguments{"-Djdk.httpclient.redirects.retrylimit=1",
                          "-Djdk.httpclient.disableRetryConnect=true",
                          "-XX:TieredStopAtLevel=1",
                          "-Dport=" + QString::number(port_),
                          "-cp",
                          classes};
    for (const Service& service : design.services)
        arguments << "-Dcallee." + service.id + '=' + service.address.value_or("");
    start("java", arguments << "Forwarder");
}

void Middleman::startBridge(const QString& config, quint16 connectsTo, quint16 serverPort, const QString& backend) {
    start("java", {"-XX:TieredStopAtLevel=1", "-cp", toolPath("java/*"),
                   sourcePath("tests/conformance/java/GrpcBridge.java"), QString::number(port_),
                   QString::number(serverPort), backend.section(':', -1), QString::number(connectsTo), config});
}

} // namespace seawall
