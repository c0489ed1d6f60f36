#include "core/documents/compose.h"
#include "core/export/targets.h"
#include "core/import/import.h"
#include "core/io/zip_archive.h"
#include "core/phrases/table_edits.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

namespace seawall {
namespace {

/// The calls alone, with no callees or notes.
QString policiesOf(const Imported& result) {
    Design design;
    design.calls = result.design.calls;
    for (Call& call : design.calls)
        call.to = call.notes = std::nullopt;
    return dump(design);
}

} // namespace

class ImportTablesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameCalls_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString csv =
            "Policies\n\nRetries,Call,\"Timeout, ms\"\n2 retries,a,500\n,,\n2 retries,b,\"1,500\"\nSource: wiki,,\n";
        QTest::newRow("csv") << csv.toUtf8();
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(csv));
        QTest::newRow("windows-1251") << QByteArray("\xc2\xfb\xe7\xee\xe2;\xd2\xe0\xe9\xec\xe0\xf3\xf2;Retries\r\na;0,"
                                                    "5 \xf1;2 retries\r\nb;1,5 \xf1;2 retries");
        QTest::newRow("markdown") << QByteArray("Text\nCALL | Timeout | Retry\n-|-|-\n**a** | `500ms` | 2 "
                                                "retries\n[b](x) | ~~1 s~~ 1.5 s | 2<br>retries\n");
        QTest::newRow("wiki") << QByteArray("||Owner|us|\n\n||Call||Timeout||Retries||\n|*a*|{color:red}500 "
                                            "ms{color}|2 retries|\n|[b|http://x]|1.5 s|2\nretries|\n");
        QTest::newRow("html") << QByteArray(
            "<table><tr><td rowspan=2>Call<td colspan=2>Timeout, s<td rowspan=2>Retries<tr><td>connect<td>read"
            "<tr><td colspan=4>Section<tr><td>a<td><td>0.5<td "
            "rowspan=2><p>2&nbsp;retries<tr><td>b<td>-<td><s>9</s>1.5</table>");
        QTest::newRow("two header rows") << QByteArray(
            "Call;Retries;;Timeout\n;attempts;jitter;\na;3;;500 ms\nb;3;;1.5 s\n");
        QTest::newRow("a column for each call")
            << QByteArray("Call;a;b\nTimeout;500 ms;1.5 s\nRetries;2 retries;2 retries\nBreaker;no;no\n");
        QTest::newRow("xlsx") << zipped(
            {{"xl/workbook.xml", "<w xmlns:r='r'><sheet r:id='1'/></w>"},
             {"xl/_rels/workbook.xml.rels", "<r><l Id='1' Target='s.xml'/></r>"},
             {"xl/sharedStrings.xml", "<t><si><r><t>Ca</t></r><r><t>ll</t></r></si><si><t>2 retries</t></si></t>"},
             {"xl/styles.xml",
              "<s><numFmt numFmtId='170' formatCode='0\" ms\"'/><cellXfs><xf/><xf numFmtId='170'/></cellXfs></s>"},
             {"xl/s.xml",
              "<s><row r='2'><c r='B2' t='s'><v>0</v></c><c t='str'><v>Timeout</v></c><c "
              "t='inlineStr'><is><t>Retries</t></is></c></row>"
              "<row><c r='B3' t='str'><v>a</v></c><c s='1'><v>500</v></c><c t='s'><v>1</v></c></row>"
              "<row><c r='B4' t='str'><v>b</v></c><c s='1'><v>1.5E3</v></c></row><mergeCell ref='D3:D4'/></s>"}});
        QTest::newRow("docx") << zipped(
            {{"word/document.xml",
              "<d><tbl><tr><tc><t>Call</t></tc><tc><t>Time</t><t>out</t></tc><tc><t>Retries</t></tc></tr>"
              "<tr><tc><t>a</t></tc><tc><del><t>1 s</t></del><t>500 ms</t></tc><tc><vMerge val='restart'/><t>2 "
              "retries</t></tc></tr>"
              "<tr><tc><t>b</t></tc><tc><t>1.5 s</t></tc><tc><vMerge/></tc></tr></tbl></d>"}});
    }

    void everyFormatGivesTheSameCalls() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(policiesOf(importedFrom(bytes)),
                 dump(designOf("'calls': [{'id': 'a', 'timeout': '500ms', 'retry': {'attempts': 3}},"
                               "{'id': 'b', 'timeout': '1500ms', 'retry': {'attempts': 3}}]")));
    }

    void cellsAreReadAsPeopleMeanThem_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("members");
        const auto add = [](const char* title, std::initializer_list<const char*> cells, const char* members) {
            for (const char* cell : cells)
                QTest::newRow(cell) << title << members;
        };
        add("Таймаут", {"не более 2 секунд", "2 с (по SLA)", "2s per attempt", "две секунды", "≤ 2 000 мс"},
            "'timeout': '2s'");
        add("Timeout",
            {"100ms connect 2s read", "100 ms (connect), 2 s (read)", "На соединение 100 мс, на ответ 2 с",
             "connect timeout: 100ms; socket timeout: 2s", "соединение — 100 мс, ответ — 2 с"},
            "'timeout': '2s', 'connectTimeout': '100ms'");
        add("Retry policy",
            {"Up to 2 retries", "не более двух повторов", "ещё 2 попытки", "1 call + 2 retries", "max attempts: 3",
             "3 попытки, включая первую", "2 more attempts", "всего 3 попытки"},
            "'retry': {'attempts': 3}");
        add("Ретраи",
            {"2 повтора: 100 мс, 200 мс", "3 attempts, exponential backoff starting at 100 ms",
             "2 retries (100ms → 200ms)", "3 tries, initial delay 100ms, factor 2",
             "до 3 попыток, задержка 100 мс, удваивается", "2 retries with 100 ms delay, exponential"},
            "'retry': {'attempts': 3, 'base': '100ms', 'multiplier': 2}");
        add("Ретраи", {"3 attempts, delay 100 ms, cap 2 s"}, "'retry': {'attempts': 3, 'base': '100ms', 'cap': '2s'}");
        add("Ретраи", {"3 retries: 1/3/9 s"}, "'retry': {'attempts': 4, 'base': '1s', 'multiplier': 3}");
        add("Повторы", {"2 ретрая с интервалом 1 с", "3 attempts, 1 s between attempts", "3 попытки с паузой в 1 сек."},
            "'retry': {'attempts': 3, 'base': '1s', 'multiplier': 1}");
        add("Safe to repeat?",
            {"Yes, with an idempotency key", "идемпотентен по ключу", "Key: order id", "по ключу (номер заказа)"},
            "'idempotency': 'key'");
        add("Идемпотентность", {"Да, только чтение", "Naturally idempotent", "✓ GET"}, "'idempotency': 'natural'");
        add("Идемпотентность", {"Нет, ключа нет", "No (POST)", "не идемпотентна"}, "'idempotency': 'none'");
        add("CB",
            {"Opens at 50% failures over the last 20 calls; stays open for 30 s",
             "Порог: 50%\nОкно: 20 вызовов\nOpen: 30 с",
             "при 50% ошибок из 20 последних запросов размыкается на 30 секунд", "50% / 20 calls / open 30s",
             "50% errors in a 20-call window, 30 s open"},
            "'breaker': {'failureRatePercent': 50, 'window': {'calls': 20}, 'openFor': '30s'}");
        add("CB",
            {"5 ошибок подряд, пауза 1 мин", "opens after 5 consecutive failures for 1 minute",
             "5 in a row, resets after 60s", "5 in a row, sleep window 60s",
             "после 5 сбоев подряд, время восстановления 1 мин"},
            "'breaker': {'consecutiveFailures': 5, 'openFor': '60s'}");
        add("CB", {"50% slow calls over 2 s", "50% медленных вызовов (дольше 2 с)"},
            "'breaker': {'slowCallRatePercent': 50, 'slowCall': '2s'}");
        add("Предохранитель",
            {"ошибок ≥ 25% за 30 с, мин. 10 вызовов, пробных вызовов: 2",
             "25% in a 30 s window, min. 10 calls, half-open: 2 calls"},
            "'breaker': {'failureRatePercent': 25, 'window': {'seconds': 30}, 'minimumCalls': 10, 'probeCalls': 2}");
        add("Concurrency limit", {"max 12 in flight", "не более 12 одновременных запросов на под", "12 per instance"},
            "'bulkhead': {'maxConcurrent': 12}");
        add("Изоляция", {"pool of 40 connections", "отдельный пул на 40 соединений"},
            "'bulkhead': {'maxConcurrent': 40, 'kind': 'connections'}");
        add("Деградация",
            {"None, show an error", "Fail with an error", "ошибка, попробуйте позже", "Return HTTP 503 error"},
            "'fallback': {'kind': 'error'}");
        add("Поведение при отказе", {"Default flat rate", "тариф по умолчанию", "при ошибке — заглушка"},
            "'fallback': {'kind': 'default'}");
        add("Fallback", {"Last known value from cache (24 h)", "кэш за сутки", "stale prices, TTL 1 day"},
            "'fallback': {'kind': 'cached', 'maxAge': '24h'}");
        add("Fallback", {"скрываем блок", "Hide the widget", "функция отключается"}, "'fallback': {'kind': 'disable'}");
        add("p99, мс", {"300", "3.0E+02", "３００"}, "'latency': {'p99': '300ms'}");
        add("Число повторов", {"2"}, "'retry': {'attempts': 3}");
    }

    void cellsAreReadAsPeopleMeanThem() {
        QFETCH(QString, title);
        QFETCH(QString, members);
        Imported result = importedFrom(("Call\t" + title + "\nc\t\"" + QTest::currentDataTag() + '"').toUtf8());
        // The words that are kept beside a policy must come from the cell.
        Call& call = result.design.calls.at(0);
        QVERIFY(QString(QTest::currentDataTag()).contains(std::exchange(call.idempotencyKey, {}).value_or("")));
        if (call.fallback)
            QVERIFY(QString(QTest::currentDataTag()).contains(std::exchange(call.fallback->does, {}).value_or("")));
        QCOMPARE(policiesOf(result), dump(designOf("'calls': [{'id': 'c', " + members + "}]")));
    }

    void aDoubtfulCellIsKeptAndNamed_data() {
        QTest::addColumn<QString>("title");
        const auto add = [](const char* title, std::initializer_list<const char*> cells) {
            for (const char* cell : cells)
                QTest::newRow(cell) << title;
        };
        add("Timeout",
            {"30", "500–800 мс", "1,500 s", "1/5 с", "p99 + 20%", "2 s with retries", "как выше", "1 s or 2 s", "2 s?",
             "TBD", "0 ms", "от 1 с до 2 с", "at least 2 s", "no timer of ours (their expiry 30 min)", "2 s idle"});
        add("Timeout, ms", {"1.500"});
        add("Retries",
            {"3 retry attempts", "3 попытки повтора", "2–3", "2-3 retries", "100–500 мс", "до 5 с", "стандартный"});
        add("Idempotency", {"да", "не требуется", "нужен ключ", "key planned", "no need", "key (planned)",
                            "key optional", "only GET"});
        add("Breaker",
            {"50/20/30", "окно 10", "закрывается на 30 с", "доля успешных ниже 90%", "90% success over 10 s"});
        add("Bulkhead", {"100 rps", "10 + 20", "20% пула", "отдельный пул", "200 на кластер", "100 запросов в секунду",
                         "1k", "100 total", "20 на клиента"});
        add("Fallback", {"нет", "кэш, иначе ошибка", "fail open", "no cache", "вручную", "резервный провайдер",
                         "кэшировать нельзя", "cache or secondary provider", "cache is forbidden", "disable retries"});
    }

    void aDoubtfulCellIsKeptAndNamed() {
        QFETCH(QString, title);
        const QString cell = QTest::currentDataTag();
        const Imported result = importedFrom(("Call\t" + title + "\nc\t" + cell).toUtf8());
        QCOMPARE(policiesOf(result), dump(designOf("'calls': [{'id': 'c'}]")));
        QCOMPARE(result.design.calls[0].notes, title + ": " + cell);
        QCOMPARE(result.remarks.size(), 1U);
    }

    void thePlainPartOfADoubtfulCellIsTaken() {
        QCOMPARE(policiesOf(importedFrom("Call;Breaker\nc;50%, 30 s")),
                 dump(designOf("'calls': [{'id': 'c', 'breaker': {'failureRatePercent': 50}}]")));
    }

    void otherColumnsAreUnderstoodOrKept() {
        const Design design = importedFrom("№;Система;Вызов;Метод;Таймаут;RPS;Владелец\n1;Банк;Оплата;POST /pay;1 "
                                           "с;50;Платежи\n2;Банк;Баланс (GET /b);;1 с;5;")
                                  .design;
        QCOMPARE(dump(design),
                 dump(designOf("'services': [{'id': 'bank', 'name': 'Банк'}, {'id': 'app'}], 'calls': ["
                               "{'id': 'oplata', 'name': 'Оплата', 'to': 'bank', 'method': 'POST', 'path': '/pay', "
                               "'timeout': '1s', 'owner': 'Платежи'},"
                               "{'id': 'balans', 'name': 'Баланс', 'to': 'bank', 'method': 'GET', 'path': '/b', "
                               "'timeout': '1s'}], 'flows': ["
                               "{'id': 'main', 'service': 'app', 'perSecond': 50, 'steps': ['oplata']}, {'id': "
                               "'balans', 'name': 'Баланс', 'service': 'app', 'perSecond': 5, 'steps': ['balans']}]")));
    }

    void everyDocumentImportsBack() {
        Design source = loadDesign(sourcePath("tests/data/everything.seawall.json"))->design;
        source.name = "<script>| Call | Timeout |";
        int row = 0;
        for (const char* text :
             {"=1+1", "a | b \\| c \\\\ d\\", "*x* _y_ `z` ~~w~~ [l](u) [a|b] {{m}} {color} -s- +u+ (x) (/) :) !i! ^s^",
              "<b>&amp; &#92; \"q\" 'r'</b>", "two  spaces\nand a line\n\n* third", "# 1. h1. - x",
              "@A1;,\ttab _x000D_ $a$ 100%"}) {
            Call& call =
                source.calls.emplace_back(Call{QString("row%1").arg(++row), QString(text).section('\n', 0, 0), "mail"});
            call.userSees = call.reconciliation = text;
        }
        for (const auto code : {Language::Code::English, Language::Code::Russian}) {
            const Language say(code);

            for (const char* target : {"markdown", "html", "docx", "xlsx", "csv", "confluence"}) {
                const Imported back =
                    importedFrom(exportDesign(reviewed(source), **findTarget(target), {}, say)->bytes);
                QCOMPARE(target + tabSeparated(policyGrid(reviewed(back.design), say)),
                         target + tabSeparated(policyGrid(reviewed(source), say)));
            }
        }
    }

    void whatIsNotATableIsRefused() {
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("a,b\n1,2"), QByteArray("Call,Timeout\n"), QByteArray("PK\x03\x04 broken"),
              zipped({{"a.xml", "<a/>"}}), zipped({{"word/document.xml", "<!DOCTYPE d [<!ENTITY a 'b'>]><d/>"}}),
              "<table><tr><td>" + QByteArray("<div>").repeated(5000)})
            QVERIFY2(!importFiles({{{}, bytes}}), bytes.left(30).constData());
    }
};

SEAWALL_SUITE(ImportTablesTest)

} // namespace seawall

#include "import_tables_test.moc"
