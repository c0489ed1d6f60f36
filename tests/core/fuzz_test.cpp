#include "core/export/targets.h"
#include "core/import/call_log.h"
#include "core/import/import.h"
#include "core/import/latency_column.h"
#include "core/io/text_file.h"
#include "core/io/zip_archive.h"
#include "core/phrases/cell_text.h"
#include "core/phrases/field_text.h"
#include "core/phrases/table_edits.h"
#include "core/simulation/random.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

namespace seawall {

/// Feeds every reader seeded mutations of good input. Whatever it accepts must be a design that saves, opens again and
/// exports. SEAWALL_FUZZ_ROUNDS and SEAWALL_FUZZ_SEED make a longer or another run; ./run sanitize is where it bites.
class FuzzTest : public QObject {
    Q_OBJECT

    Random random_{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("SEAWALL_FUZZ_SEED"))};
    int rounds_ = std::max(40, qEnvironmentVariableIntValue("SEAWALL_FUZZ_ROUNDS"));
    Review everything_ = reviewed(loadDesign(sourcePath("tests/data/everything.seawall.json"))->design);

    qsizetype below(qsizetype bound) { return static_cast<qsizetype>(random_.bits() % std::max<qsizetype>(1, bound)); }

    QByteArray mutated(QByteArray bytes) {
        static const QByteArrayList numbers{"0",     "1",         "-1",         "0.0001", "999",    "1000",
                                            "65536", "999999999", "2147483648", "1e308",  "1e-308", "nan"};
        static const QByteArrayList marks{
            "\"", "\n", ",",  "|",  ";", "\t",   "{", "[",    "<td rowspan=99>", "&a ",
            "*a", ": ", "- ", "\\", "%", "${a}", "×", "\xff", "\xed\xa0\x80",    QByteArray(1, '\0')};
        static const QRegularExpression number("[0-9]+");
        for (qsizetype changes = 1 + below(3); changes > 0; --changes) {
            const qsizetype at = below(bytes.size());
            const qsizetype kind = below(8);
            const QRegularExpressionMatch digits = number.match(QString::fromLatin1(bytes), at);
            if (kind < 4 && digits.hasMatch())
                bytes.replace(digits.capturedStart(), digits.capturedLength(), numbers[below(numbers.size())]);
            else if (kind < 6)
                bytes.insert(at, marks[below(marks.size())]);
            else if (kind == 6)
                bytes.remove(at, below(40));
            else
                bytes.insert(at, bytes.mid(below(bytes.size()), below(80)));
        }
        return bytes;
    }

    QByteArray exported(const char* target) const {
        return exportDesign(everything_, **findTarget(target), {"shop"}, Language())->bytes;
    }

    void verifyUsable(const Design& design, const QByteArray& input) {
        const Result<DesignFile> again = readDesign(writeDesign(design));
        QVERIFY2(again && again->design == design,
                 (again ? QByteArray() : english(again.error().describe()).toUtf8()) + input);
        const Review review = reviewed(design);
        const std::vector<int> callers = callersOf(review);
        const Target& target = targets()[below(std::ssize(targets()))];
        const auto caller =
            callers.empty() ? std::nullopt : std::optional(review.services[callers.front()].written->id);
        QVERIFY2(exportDesign(review, target, {caller}, Language()) || target.id == "pdf", input);
    }

    void import(const QByteArray& input) {
        if (const Result<Imported> imported = importFiles({{{}, input}}))
            verifyUsable(imported->design, input);
    }

private slots:
    void designs() {
        for (const char* name : {"everything", "awkward"}) {
            const QByteArray good = readFile(sourcePath("tests/data/") + name + ".seawall.json").value();
            for (int round = 0; round < 3 * rounds_; ++round)
                if (const QByteArray input = mutated(good); const Result<DesignFile> file = readDesign(input))
                    verifyUsable(file->design, input);
        }
    }

    void tablesAndConfigs() {
        QByteArrayList goods{"resilience4j.retry.instances.a.max-attempts=3\nresilience4j.ratelimiter.instances.a."
                             "limit-refresh-period=2s\n"
                             "resilience4j.retry.instances.a.wait-duration=${w:5}\nresilience4j.retry.instances.a."
                             "enable-randomized-wait=true\n"};
        for (const char* target : {"csv", "markdown", "confluence", "html", "envoy", "istio", "resilience4j", "grpc",
                                   "nginx", "haproxy", "traefik", "gateway-api"})
            goods << exported(target).left(9000);
        for (const QByteArray& good : goods)
            for (int round = 0; round < rounds_; ++round)
                import(mutated(good));
    }

    void tracesAndMetrics() {
        const QByteArray traces =
            R"([{"traceId":"a1","id":"1","kind":"SERVER","name":"get /a","timestamp":1000,"duration":900,)"
            R"("localEndpoint":{"serviceName":"a"}},{"traceId":"a1","id":"2","parentId":"1","kind":"CLIENT",)"
            R"("timestamp":1100,"duration":200,"tags":{"http.url":"http://b:80/x/7","http.status_code":"503"}},)"
            R"({"traceId":"a1","id":"4","parentId":"1","annotations":[{"value":"cs","timestamp":1400,"endpoint":)"
            R"({"serviceName":"a"}}],"binaryAnnotations":[{"key":"sa","endpoint":{"serviceName":"c","port":80}}]},)"
            R"({"traceId":"a1","spanId":"3","parentSpanId":"2","kind":2,"startTimeUnixNano":"1150000",)"
            R"("endTimeUnixNano":"1250000","resource":{"attributes":[{"key":"service.name","value":"b"}]}}])";
        QByteArray metrics;
        for (const char* line : {"bucket{uri=\"/a/1\",host=\"b:80\",le=\"0.1\"} 5", "sum{uri=\"/a/1\",host=\"b:80\"} 2",
                                 "bucket{uri=\"/a/1\",host=\"b:80\",le=\"+Inf\"} 9"})
            metrics += QByteArray("http_client_requests_seconds_") + line + '\n';
        for (int round = 0; round < 4 * rounds_; ++round) {
            import(mutated(round % 2 == 0 ? traces : metrics));
            if (const auto measured = readLatencyColumn(mutated("le,count\n0.1,5\n0.5,9\n+Inf,10\n")))
                QVERIFY(validate(measured->latency));
        }
    }

    void apiDescriptions() {
        QByteArray good =
            "{'openapi': '3.1.0', 'servers': [{'url': 'https://{h}:8443/v1', 'variables': {'h': {'default': 'a'}}}], "
            "'paths': {'/a': {'post': {'parameters': [{'name': 'Idempotency-Key', 'in': 'header'}], "
            "'responses': {'429': {}}}, 'get': {'responses': {'200': {'schema': {'$ref': '#/list'}}}}}}, "
            "'list': {'type': 'array', 'maxItems': 5}}";
        good.replace("'", "\"");
        for (int round = 0; round < 2 * rounds_; ++round)
            import(mutated(good));
    }

    void diagrams() {
        const QByteArray drawn =
            "User -> a ++: go\nalt ok\npar\na -> b: GET /x, timeout 2 s\nelse\na ->> Kafka: y\nend\n"
            "else\nloop 3 attempts\na -> c: z\nnote right: 2 retries\nend\nend\nreturn 200\n";
        for (const QByteArray& good : {exported("plantuml"), exported("mermaid"), drawn})
            for (int round = 0; round < rounds_ / 2; ++round)
                import(mutated(good));
    }

    void officeFiles() {
        for (const auto& [target, part] : {std::pair("docx", "word/document.xml"),
                                           {"xlsx", "xl/worksheets/sheet1.xml"},
                                           {"xlsx", "xl/sharedStrings.xml"}}) {
            const QByteArray good = exported(target);
            for (int round = 0; round < rounds_ / 4; ++round) {
                ZipFiles files = unzipXml(good).value();
                files[part] = mutated(files[part].left(9000)) + files[part].mid(9000);
                import(round % 5 == 0 ? mutated(good) : zipped(files));
            }
        }
    }

    void cellsAndFields() {
        const Design& good = *everything_.written;
        for (int round = 0; round < 10 * rounds_; ++round) {
            const auto column = static_cast<Column>(below(columnCount));
            const Language say(round % 2 == 0 ? Language::Code::English : Language::Code::Russian);
            const QByteArray cell = mutated(fullCell(good.calls[below(4)], column, say).toUtf8());
            if (Design design = good;
                applyCell(design, "pay", column, QString::fromUtf8(cell), Typing::Edited) && round % 10 == 0)
                verifyUsable(design, cell);
            const Field<Call>& field = fieldsOf<Call>()[below(std::ssize(fieldsOf<Call>()))];
            if (const Result<Value> value = parseField(
                    field, QString::fromUtf8(mutated(fieldText(field, field.get(good.calls[0]), say).toUtf8()))))
                QVERIFY2(field.accept(*value), qPrintable(field.path));
        }
    }

    void logs() {
        const QByteArray good = "start_ms,duration_ms,outcome\n0,10,success\n5,20.5,503\n9,30,failure\n";
        for (int round = 0; round < 10 * rounds_; ++round) {
            const QByteArray input = mutated(good);
            if (const auto log = readCallLog(input))
                QCOMPARE(replayLog({}, *log).permitted.size(), log->size());
            if (const auto measured = readLatencyColumn(input))
                QVERIFY2(validate(measured->latency), input);
        }
    }
};

SEAWALL_SUITE(FuzzTest)

} // namespace seawall

#include "fuzz_test.moc"
