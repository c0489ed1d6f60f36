#include "core/compare/echo.h"
#include "core/import/import.h"
#include "core/model/latency.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

/// Times are in milliseconds, and tags are "key=value".
struct Made {
    int id = 0;
    int parent = 0;
    QString service;
    QString kind;
    QString name;
    double from = 0;
    double to = 0;
    QStringList tags = {};
};
using Trace = std::vector<Made>;

QString idOf(int number) {
    return QString("%1").arg(number, 16, 16, QChar('0'));
}

QString microseconds(double milliseconds) {
    return QString::number(std::llround(milliseconds * 1000));
}

QString startOf(double milliseconds) {
    return microseconds(1.7e12 + milliseconds);
}

QString tagsOf(const Made& span, const QString& form) {
    return mapped(span.tags, [&](const QString& tag) { return form.arg(tag.section('=', 0, 0), tag.section('=', 1)); })
        .join(',');
}

QByteArray json(QString text) {
    return text.replace('\'', '"').toUtf8();
}

QByteArray zipkin(const Trace& trace, int number = 1) {
    const auto spell = [&](const Made& span) {
        return QString("{'traceId':'%1','id':'%2','parentId':'%3','kind':'%4','name':'%5','timestamp':%6,'duration':%7,"
                       "'localEndpoint':{'serviceName':'%8'},'tags':{%9}}")
            .arg(idOf(number), idOf(span.id), idOf(span.parent), span.kind.toUpper(), span.name, startOf(span.from),
                 microseconds(span.to - span.from), span.service, tagsOf(span, "'%1':'%2'"));
    };
    return json('[' + mapped(trace, spell).join(',') + "]\n");
}

/// The server of a client's request is in the client's span, as Zipkin v1 has it.
QByteArray zipkinV1(const Trace& trace) {
    static const QHash<QString, QStringList> marks{
        {"client", {"cs", "cr"}}, {"server", {"sr", "ss"}}, {"producer", {"ms"}}, {"consumer", {"mr"}}};
    QHash<int, int> ids;
    QMap<int, Trace> shared;
    for (const Made& span : trace)
        shared[ids[span.id] = span.kind == "server" && span.parent > 0 ? span.parent : span.id].push_back(span);
    const auto spell = [&](const Trace& sides) {
        QStringList events;
        QStringList tags;
        for (const Made& side : sides) {
            const auto endpoint = [](const QString& name) {
                return QString("'endpoint':{'serviceName':'%1'}").arg(name);
            };
            for (int i = 0; i < marks[side.kind].size(); ++i)
                events << QString("{%1,'timestamp':%2,'value':'%3'}")
                              .arg(endpoint(side.service), startOf(i == 0 ? side.from : side.to), marks[side.kind][i]);
            if (side.tags.value(0).startsWith("peer.service="))
                tags << "{'key':'sa','value':true," + endpoint(side.tags[0].section('=', 1)) + '}';
            else if (side.tags.isEmpty())
                tags << "{'key':'lc','value':''," + endpoint(side.service) + '}';
            else
                tags << tagsOf(side, "{'key':'%1','value':'%2'," + endpoint(side.service) + '}');
        }
        const Made& span = sides.front();
        return QString("{'traceId':'a1','id':'%1','parentId':'%2','name':'%3','timestamp':%4,'duration':%5,"
                       "'annotations':[%6],'binaryAnnotations':[%7]}")
            .arg(idOf(span.id), idOf(ids.value(span.parent)), span.name, startOf(span.from),
                 microseconds(span.to - span.from), events.join(','), tags.join(','));
    };
    return json("[[" + mapped(shared.values(), spell).join(',') + "]]");
}

QByteArray jaeger(const Trace& trace) {
    QMap<QString, QString> processes;
    const auto spell = [&](Made span) {
        processes[span.service] = QString("'p-%1':{'serviceName':'%1','tags':[]}").arg(span.service);
        span.tags << "span.kind=" + span.kind;
        return QString(
                   "{'traceID':'a1','spanID':'%1','operationName':'%2','references':[{'refType':'CHILD_OF','traceID':"
                   "'a1','spanID':'%3'}],'startTime':%4,'duration':%5,'tags':[%6],'processID':'p-%7'}")
            .arg(idOf(span.id), span.name, idOf(span.parent), startOf(span.from), microseconds(span.to - span.from),
                 tagsOf(span, "{'key':'%1','type':'string','value':'%2'}"), span.service);
    };
    const QString spans = mapped(trace, spell).join(',');
    return json("{'data':[{'traceID':'a1','spans':[" + spans + "],'processes':{" + processes.values().join(',') +
                "}}]}");
}

/// A line for each span, children first, as a collector gets them.
QByteArray otlpLines(Trace trace) {
    static const QStringList kinds{"", "internal", "server", "client", "producer", "consumer"};
    std::ranges::reverse(trace);
    const auto spell = [](const Made& span) {
        return QString("{'resourceSpans':[{'scopeSpans':[{'scope':{'name':'x'},'spans':[{'traceId':'a1','spanId':'%1',"
                       "'parentSpanId':'%2','name':'%3','kind':%4,'startTimeUnixNano':'%5','endTimeUnixNano':'%6',"
                       "'attributes':[%7],'events':[{'name':'e'}]}]}],'resource':{'attributes':[{'key':'service.name',"
                       "'value':{'stringValue':'%8'}}]}}]}\n")
            .arg(idOf(span.id), span.parent > 0 ? idOf(span.parent) : "", span.name,
                 QString::number(kinds.indexOf(span.kind)), startOf(span.from) + "000", startOf(span.to) + "000",
                 tagsOf(span, "{'key':'%1','value':{'stringValue':'%2'}}"), span.service);
    };
    return json(mapped(trace, spell).join(""));
}

QString outline(const Design& design, const Steps& steps) {
    return mapped(steps,
                  [&](const Step& step) -> QString {
                      if (step.isGroup())
                          return (step.kind == StepKind::Parallel ? "par(" : "seq(") + outline(design, step.steps) +
                                 ')';
                      const Call& call = design.calls[*indexOf(design.calls, step.call)];
                      return (step.kind == StepKind::Async ? "async " : "") + call.to.value_or("?") +
                             (call.steps.empty() ? "" : '[' + outline(design, call.steps) + ']');
                  })
        .join(' ');
}

QString outline(const Imported& imported) {
    return outline(imported.design, imported.design.flows.at(0).steps);
}

const Call& callTo(const Imported& imported, const QString& callee) {
    const std::vector<Call>& calls = imported.design.calls;
    return calls.at(std::ranges::find(calls, callee, &Call::to) - calls.begin());
}

Trace checkout() {
    return {
        {1, 0, "shop", "server", "POST /checkout", 0, 200, {"http.method=POST", "http.route=/checkout"}},
        {2, 1, "shop", "client", "GET", 10, 110, {"http.method=GET", "http.url=http://orders:8080/orders/4711?a=b"}},
        {3, 2, "orders", "server", "GET", 12, 108, {"http.method=GET", "http.target=/orders/4711"}},
        {4, 3, "orders", "internal", "load", 15, 100},
        {5, 4, "orders", "client", "SELECT", 20, 60, {"db.system=postgresql"}},
        {6, 4, "orders", "client", "get", 30, 90, {"peer.service=stock"}},
        {7, 1, "shop", "producer", "send", 120, 122, {"messaging.system=kafka", "messaging.destination=paid"}},
        {8, 7, "mail", "consumer", "process", 500, 530}};
}

} // namespace

class ImportTracesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesOneDesign_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("Zipkin") << zipkin(checkout());
        QTest::newRow("Zipkin v1") << zipkinV1(checkout());
        QTest::newRow("Jaeger") << jaeger(checkout());
        QTest::newRow("OTLP") << otlpLines(checkout());
        QTest::newRow("twice") << otlpLines(checkout()) + otlpLines(checkout());
        QTest::newRow("cut short") << otlpLines(checkout()) + otlpLines(checkout()).left(150);
    }

    void everyFormatGivesOneDesign() {
        QFETCH(const QByteArray, bytes);
        const Imported imported = importedFrom(bytes);
        QCOMPARE(outline(imported), "orders[par(postgresql stock)] async mail");
        const Call& orders = callTo(imported, "orders");
        QCOMPARE(orders.method, "GET");
        QCOMPARE(orders.path, "/orders/{id}");
        QCOMPARE(orders.latency->percentiles[0], 100ms - (90ms - 20ms));
        QCOMPARE(callTo(imported, "mail").latency->percentiles[0], 30ms);
        QCOMPARE(imported.design.flows[0].reserve, 200ms - 100ms);
        QCOMPARE(imported.design.flows[0].service, "shop");
        QCOMPARE(imported.design.services[*indexOf(imported.design.services, "orders")].address, "orders:8080");
    }

    void aLinkJoinsAConsumersOwnTraceToItsMessage() {
        Trace trace = checkout();
        trace.pop_back();
        const QByteArray consumer =
            otlpLines({{8, 0, "mail", "consumer", "process", 500, 530}})
                .replace("a1", "b2")
                .replace("\"events\"", json("'links':[{'traceId':'a1','spanId':'" + idOf(7) + "'}],'events'"));
        QCOMPARE(outline(importedFrom(otlpLines(trace) + consumer)), "orders[par(postgresql stock)] async mail");
        QCOMPARE(outline(importedFrom(otlpLines(trace))), "orders[par(postgresql stock)] async kafka");
    }

    void aDatabaseSpeaksNoHttpAndItsReadsMayBeRepeated() {
        Trace trace = checkout();
        trace.push_back({9, 1, "shop", "client", "INSERT", 130, 140, {"db.system=hbase"}});
        const Imported imported = importedFrom(zipkin(trace));
        QCOMPARE(callTo(imported, "postgresql").idempotency, Idempotency::Natural);
        QVERIFY(!callTo(imported, "hbase").idempotency && !callTo(imported, "stock").idempotency);
        QCOMPARE(imported.design.services[*indexOf(imported.design.services, "hbase")].protocol, Protocol::Tcp);
    }

    void aMedianHasThreeDigits() {
        const Imported imported =
            importedFrom(zipkin({{1, 0, "shop", "server", "buy", 0, 1253.456},
                                 {2, 1, "shop", "client", "pay", 0, 17.362, {"peer.service=bank"}}}));
        QCOMPARE(callTo(imported, "bank").latency->percentiles[0], 17400us);
        QCOMPARE(imported.design.flows[0].reserve, 1240ms);
    }

    void aMisspeltKindIsRemarked() {
        Trace trace = checkout();
        QVERIFY(!remarksOf(importedFrom(jaeger(trace))).contains("no kind of span"));
        trace[1].kind = "cleint";
        VERIFY_CONTAINS(remarksOf(importedFrom(jaeger(trace))), "“cleint” is no kind of span");
    }

    void aHandfulGivesNoMeasuredP99() {
        const Imported imported = importedFrom(zipkin(checkout()));
        QVERIFY(LatencyModel::from(*callTo(imported, "stock").latency)->spreadIsAssumed());
        VERIFY_CONTAINS(remarksOf(imported), "only 1 sample");
    }

    void manySamplesGiveAHistogramAndShares() {
        QByteArray bytes;
        for (int i = 1; i <= 125; ++i) {
            const int status = i <= 100 ? 200 + 204 * static_cast<int>(i <= 5) : 503;
            bytes += zipkin({{1, 0, "shop", "server", "buy", 0, 200},
                             {2,
                              1,
                              "shop",
                              "client",
                              "get",
                              0,
                              1.0 * i,
                              {"peer.service=bank", "http.status_code=" + QString::number(status)}}},
                            i);
        }
        const Imported imported = importedFrom(bytes);
        const Call& bank = callTo(imported, "bank");
        QCOMPARE(LatencyModel::from(*bank.latency)->quantile(0.5), 50ms);
        QCOMPARE(LatencyModel::from(*bank.latency)->quantile(0.99), 99ms);
        QCOMPARE(bank.errorPercent, 20);
        QCOMPARE(bank.refusalPercent, 4);
        VERIFY_CONTAINS(remarksOf(imported), "from 100 sample");
        VERIFY_CONTAINS(remarksOf(imported), "25 of 125");
    }

    void aRetryRepeatsAFailedRequest() {
        const auto get = [](int id, double from, const QString& item, const QString& status) {
            return Made{id,    1,    "shop",    "client",
                        "GET", from, from + 10, {"http.url=http://stock/items/" + item, "http.status_code=" + status}};
        };
        const Imported imported = importedFrom(zipkin({{1, 0, "shop", "server", "buy", 0, 300},
                                                       get(2, 0, "1", "503"),
                                                       get(3, 60, "1", "503"),
                                                       get(4, 120, "1", "200"),
                                                       get(5, 140, "2", "500"),
                                                       get(6, 160, "3", "200")}));
        QCOMPARE(outline(imported), "stock stock stock");
        QCOMPARE(callTo(imported, "stock").retry->attempts, 3);
        QCOMPARE(callTo(imported, "stock").errorPercent, 60);
        QCOMPARE(imported.design.flows[0].reserve, 300ms - 130ms - 20ms);
    }

    void aFailureIsCountedWhereItBegan() {
        const Imported imported = importedFrom(zipkin({{1, 0, "shop", "server", "buy", 0, 50},
                                                       {2, 1, "orders", "server", "place", 5, 45, {"error=true"}},
                                                       {3, 2, "bank", "server", "pay", 10, 40, {"error="}}}));
        QCOMPARE(callTo(imported, "bank").errorPercent, 100);
        QVERIFY(!callTo(imported, "orders").errorPercent);
    }

    void shapes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Trace trace, const QString& expected) {
            trace.push_back({1, 0, "shop", "server", "buy", 0, 100});
            QTest::newRow(name) << zipkin(trace) << expected;
        };
        row("lanes", {{2, 1, "a", "", "x", 0, 30}, {3, 1, "b", "", "x", 5, 90}, {4, 1, "c", "", "x", 40, 80}},
            "par(seq(a c) b)");
        row("a rounded start", {{2, 1, "a", "", "x", 0, 30.4}, {3, 1, "b", "", "x", 30, 60}}, "a b");
        row("outlives its parent", {{2, 1, "shop", "client", "x", 90, 400, {"peer.service=a"}}}, "async a");
        row("another clock", {{2, 1, "a", "server", "x", 80, 130}}, "a");
        row("one id for two halves",
            {{3, 2, "a", "client", "x", 20, 30, {"peer.service=b"}},
             {2, 1, "a", "server", "x", 15, 45},
             {2, 1, "shop", "client", "x", 10, 50}},
            "a[b]");
        row("a library's wrapper",
            {{2, 1, "shop", "client", "fetch", 10, 50},
             {3, 2, "shop", "client", "GET", 11, 49, {"http.url=http://a/"}}},
            "a");
        row("a driver's own service", {{2, 1, "redis", "client", "get", 10, 50}}, "redis");
        row("a service with only clients", {{2, 1, "a", "client", "get", 10, 50, {"peer.service=b"}}}, "a[b]");
        row("a circle",
            {{2, 1, "a", "server", "x", 10, 90},
             {3, 2, "shop", "server", "y", 20, 80},
             {4, 3, "a", "server", "x", 30, 70}},
            "a[shop]");
    }

    void shapes() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        QCOMPARE(outline(importedFrom(bytes)), expected);
    }

    void idsLeavePaths_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("general");
        QTest::newRow("uuid") << "/v1/users/0b9e3c1a-77aa-4c0e-9d55-abcdefabcdef/cards/7"
                              << "/v1/users/{id}/cards/{id}";
        QTest::newRow("codes") << "/orders/ORD-7/items/QX7ZZPLM2K?token=secret" << "/orders/{id}/items/{id}";
        QTest::newRow("address") << "/users/ann@example.com" << "/users/{id}";
        QTest::newRow("words") << "/api/2.0/oauth2/s3/base64/v1beta1" << "/api/2.0/oauth2/s3/base64/v1beta1";
    }

    void idsLeavePaths() {
        QFETCH(const QString, written);
        QFETCH(const QString, general);
        const Imported imported =
            importedFrom(zipkin({{1, 0, "shop", "client", "GET", 0, 9, {"http.url=https://me:secret@a" + written}}}));
        QCOMPARE(callTo(imported, "a").path, general);
        QVERIFY(!dump(imported.design).contains("secret"));
    }

    void namesAreIdsWhenThereAreMany() {
        QByteArray bytes;
        for (int i = 0; i < 40; ++i) {
            const QString name = QString("ann") + QChar('a' + i / 20) + QChar('a' + i % 20);
            bytes +=
                zipkin({{1, 0, "shop", "client", "GET", 0, 9, {"http.url=http://a/users/" + name + "/cart"}}}, i + 1);
        }
        QCOMPARE(mapped(importedFrom(bytes).design.calls, [](const Call& call) { return *call.path; }),
                 QStringList{"/users/{id}/cart"});
    }

    void tracesFillADesignWithoutRepeatingItsRows() {
        const Design base =
            designOf("'services': [{'id': 'app'}, {'id': 'order-service'}], 'calls': [{'id': 'c', 'to': "
                     "'order-service', 'path': '/orders/:number', 'timeout': '1s'}],"
                     "'flows': [{'id': 'f', 'service': 'app', 'steps': ['c']}]");
        Trace trace = checkout();
        for (Made& span : trace)
            span.service.replace("orders", "order");
        const Imported merged = importInto(base, {{"t.json", zipkin(trace)}}, {}).value();
        QCOMPARE(merged.design.flows.size(), 1U);
        QCOMPARE(outline(merged), "order-service[par(postgresql stock)] async mail");
        QCOMPARE(merged.design.calls[0].latency->percentiles[0], 30ms);
        QCOMPARE(merged.design.calls[0].timeout, 1s);
    }

    void aLongFileStaysOnTheDiskAndCanBeCancelled() {
        const Scratch scratch;
        const QByteArray blank(700'000, '\n');
        const QString path =
            scratch.write("t.json", jaeger({checkout()[0]}).replace("a1", "b2") + blank + zipkin(checkout()));
        const ImportSource source = sourceAt(path, "t.json").value();
        QVERIFY(source.bytes.size() < blank.size());
        QCOMPARE(outline(importFiles({source}).value()), "orders[par(postgresql stock)] async mail");
        ImportOptions cancelled;
        cancelled.progress = [](int, int) { return false; };
        VERIFY_CONTAINS(english(importFiles({source}, cancelled).error().describe()), "cancelled");
    }

    void badInputIsNamed() {
        const auto refusal = [](const QByteArray& bytes) {
            return english(importFiles({{{}, bytes}}).error().describe());
        };
        VERIFY_CONTAINS(refusal(zipkin(checkout()) + "\n{oops}\n"), "line 3");
        VERIFY_CONTAINS(refusal(zipkin(checkout()).left(400)), "ends too early");
        VERIFY_CONTAINS(refusal("{\"resourceSpans\":" + QByteArray(1000, '[')), "200 levels");
        VERIFY_CONTAINS(refusal(json("{'resourceMetrics':[]}")), "no spans");
        VERIFY_CONTAINS(remarksOf(importedFrom(zipkin({{1, 2, "a", "", "x", 0, 1}, {2, 1, "b", "", "x", 0, 1}}))),
                        "circle");
    }
};

SEAWALL_SUITE(ImportTracesTest)

} // namespace seawall

#include "import_traces_test.moc"
