#include "core/phrases/cell_text.h"
#include "core/phrases/field_text.h"
#include "core/phrases/readings.h"
#include "core/phrases/table_edits.h"
#include "core/simulation/random.h"
#include "tests/support/designs.h"
#include "tests/support/suites.h"

Q_DECLARE_METATYPE(seawall::Column)

namespace seawall {
namespace {

Value randomValue(const FieldInfo& field, Random& random) {
    static const QStringList texts{"plain",  "say \"no\", twice", "две\nстроки", "=A1", "a → b", "GET",
                                   "%1 <b>", " padded ",          "/a b"};
    const double scale = std::pow(10.0, static_cast<double>(random.bits() % 6));
    switch (field.type) {
    case FieldType::Time:
        return Duration(static_cast<std::int64_t>((random.bits() % 9999 + 1) * scale));
    case FieldType::Integer:
        return field.least + random.bits() % static_cast<unsigned>(std::min(field.most - field.least, 5000.0));
    case FieldType::Number:
    case FieldType::Percentage:
        return std::clamp(random.bits() % 10000 / scale, field.least, field.most);
    case FieldType::Flag:
        return random.happens(0.5);
    case FieldType::Choice:
        return field.choices[random.bits() % field.choices.size()].key;
    case FieldType::RetryOn:
        return QStringList{"503", "502", "timeout", "5xx", "NOT_FOUND"}.mid(random.bits() % 6);
    case FieldType::Text:
    case FieldType::LongText:
        return texts[random.bits() % texts.size()];
    default:
        return {};
    }
}

} // namespace

class PhrasesTest : public QObject {
    Q_OBJECT

private slots:
    void aCellWithNoPolicyIsEmptySoThatItShowsADash() {
        const Review design = reviewed(oneCall("'method': 'GET'"));
        for (const Column column :
             {Column::Timeout, Column::Retries, Column::Breaker, Column::Bulkhead, Column::Fallback, Column::UserSees})
            QVERIFY(briefCell(design, 0, column).main.isEmpty());
    }

    void understood_data() {
        QTest::addColumn<Column>("column");
        QTest::addColumn<QString>("members");
        const auto add = [](Column column, std::initializer_list<const char*> phrases, const char* members) {
            for (const char* phrase : phrases)
                QTest::newRow(phrase) << column << members;
        };
        using enum Column;
        add(Call, {"Scoring POST /score", "Scoring, post /score"},
            "'name': 'Scoring', 'method': 'POST', 'path': '/score'");
        add(Call, {"Get the rate / price"}, "'name': 'Get the rate / price'");
        add(Timeout, {"1.5 s", "1,5 с", "1,500 ms", "1 500 мс", "1500ms", "1,5 сек.", "read: 1.5s"},
            "'timeout': '1500ms'");
        add(Timeout, {"полторы секунды", "PT1.5S"}, "'timeout': '1500ms'");
        add(Timeout, {"полсекунды", "half a second"}, "'timeout': '500ms'");
        add(Timeout, {"1 min 30 s", "1m30s", "1 мин 30 сек."}, "'timeout': '90s'");
        add(Timeout, {"connect 100 ms / read 500 ms", "соединение 100 мс, чтение 0,5 с", "500 ms connect 100 ms"},
            "'timeout': '500ms', 'connectTimeout': '100ms'");
        add(Timeout, {"1 s, overall 3 s", "1 с, всего 3 с"}, "'timeout': '1s', 'totalTimeout': '3s'");
        add(Timeout, {"1 s, 95% within 800 ms", "1 с, 95% за 800 мс", "1s p95=800ms"},
            "'timeout': '1s', 'latency': {'p95': '800ms'}");
        add(Retries,
            {"3 attempts", "2 retries", "retry twice", "2 повтора", "2 повторные попытки", "три попытки", "1 + 2",
             "3 attempts in total"},
            "'retry': {'attempts': 3}");
        add(Retries, {"no retries", "без повторов", "не повторять"}, "'retry': {'attempts': 1}");
        add(Retries, {"2 attempts, 100 ms, full jitter", "1 повтор через 100 мс с полным джиттером"},
            "'retry': {'attempts': 2, 'base': '100ms', 'jitter': 'full'}");
        add(Retries, {"3 попытки, пауза 1 с", "3 tries 1 s apart"},
            "'retry': {'attempts': 3, 'base': '1s', 'multiplier': 1}");
        add(Retries, {"2 повтора, от 100 мс, не более 1 с", "3 attempts; backoff 100 ms, max 1 s"},
            "'retry': {'attempts': 3, 'base': '100ms', 'cap': '1s'}");
        add(Retries, {"2 tries on 502,503", "2 попытки, на 502 | 503"},
            "'retry': {'attempts': 2, 'on': ['502', '503']}");
        add(Idempotency, {"да (GET)", "read-only", "natural"}, "'idempotency': 'natural'");
        add(Idempotency, {"по ключу", "Idempotency-Key"}, "'idempotency': 'key'");
        add(Idempotency, {"нет", "not idempotent", "не идемпотентен", "no key"}, "'idempotency': 'none'");
        add(Breaker, {"50% из 20 вызовов, open 30 с", "failure rate 50%, window 20 calls, open 30 s"},
            "'breaker': {'failureRatePercent': 50, 'window': {'calls': 20}, 'openFor': '30s'}");
        add(Breaker, {"40% за 60 с; 3 пробных вызова", "40% over 1 min, half-open: 3"},
            "'breaker': {'failureRatePercent': 40, 'window': {'seconds': 60}, 'probeCalls': 3}");
        add(Breaker, {"5 подряд", "5 failures in a row"}, "'breaker': {'consecutiveFailures': 5}");
        add(Bulkhead, {"30", "до 30 параллельных"}, "'bulkhead': {'maxConcurrent': 30}");
        add(Bulkhead, {"пул 8 потоков", "thread pool of 8"}, "'bulkhead': {'maxConcurrent': 8, 'kind': 'threads'}");
        add(Fallback, {"кэш не старше 10 мин", "cached 10 min"}, "'fallback': {'kind': 'cached', 'maxAge': '10m'}");
        add(Fallback, {"Defer: scored by hand"}, "'fallback': {'kind': 'defer', 'does': 'scored by hand'}");
        add(Fallback, {"берём цены из кэша, не старше 5 минут"},
            "'fallback': {'kind': 'cached', 'maxAge': '5m', 'does': 'берём цены из кэша, не старше 5 минут'}");
        add(Fallback, {"оформляем заказ без скидки"},
            "'fallback': {'kind': 'disable', 'does': 'оформляем заказ без скидки'}");
        add(Fallback, {"по умолчанию: пропускаем платежи до 5000 руб."},
            "'fallback': {'kind': 'default', 'does': 'пропускаем платежи до 5000 руб.'}");
        add(Fallback, {"в обработке", "pending"}, "'fallback': {'kind': 'pending'}");
        add(Timeout, {"обычно отвечает за 40 мс", "usually answers in 40 ms"}, "'latency': {'p50': '40ms'}");
        add(Breaker, {"размыкаем на 30 секунд"}, "'breaker': {'openFor': '30s'}");
        add(Idempotency, {"ключ: eventId", "key (eventId)", "по ключу eventId"},
            "'idempotency': 'key', 'idempotencyKey': 'eventId'");
        add(Retries, {"5 повторов, 1-2-4-8-16 сек"}, "'retry': {'attempts': 6, 'base': '1s', 'multiplier': 2}");
        add(Timeout, {"500 мс, в чёрную пятницу уточнить у партнёра"},
            "'timeout': '500ms', 'ownWords': {'timeout': 'в чёрную пятницу уточнить у партнёра'}");
        add(Retries, {"after 1, 5 and 30 minutes", "retry after 1 min, 5 min, 30 min", "через 1, 5 и 30 минут"},
            "'retry': {'attempts': 4, 'pauses': ['1m', '5m', '30m']}");
        add(Retries, {"6 attempts, pauses in turn 1 s / 2 s"}, "'retry': {'attempts': 6, 'pauses': ['1s', '2s']}");
        add(Retries, {"hedge after 200 ms", "второй запрос через 200 мс", "хеджирование через 200 мс"},
            "'hedge': {'after': '200ms'}");
        add(Retries, {"hedged after 50 ms, up to 3 copies"}, "'hedge': {'after': '50ms', 'attempts': 3}");
        add(Breaker, {"5 failures in 60 s", "5 ошибок за минуту", "5 сбоев за 60 с"},
            "'breaker': {'failures': 5, 'window': {'seconds': 60}}");
        add(Bulkhead, {"20, shared pool db", "20, общий пул db", "20 in pool “db”"},
            "'bulkhead': {'maxConcurrent': 20, 'pool': 'db'}");
        add(Timeout, {"1 s, cache hits 95%", "1 с, 95% из кэша"}, "'timeout': '1s', 'cache': {'hitPercent': 95}");
        add(Timeout, {"1 s, idle timeout 30 s", "1 с, таймаут простоя 30 с"}, "'timeout': '1s', 'idleTimeout': '30s'");
        add(Retries,
            {"2 attempts on 429, 5xx, except 429", "2 попытки, 429, 5xx; 429 — без повторов",
             "2 tries on 5xx, never on 400, 404"},
            "'retry': {'attempts': 2, 'on': ['5xx']}");
        add(Retries, {"2 attempts on 5xx, not on 500"}, "'retry': {'attempts': 2, 'on': ['502', '503', '504']}");
        add(Retries, {"do not retry on 4xx, 5xx or timeout"}, "'retry': {'on': ['connect', 'reset']}");
        add(Retries, {"2 Tries on network errors"}, "'retry': {'attempts': 2, 'on': ['connect', 'reset']}");
        add(Retries, {"3 retries; Exponential (500ms, 1s, 2s); +/- 20%"},
            "'retry': {'attempts': 4, 'base': '500ms', 'multiplier': 2, 'jitter': 'proportional', 'spreadPercent': "
            "20}");
        add(Retries, {"2 retries: 1 s, 4 s"}, "'retry': {'attempts': 3, 'base': '1s', 'multiplier': 4}");
        add(Retries, {"backoff 0.5–5 s"}, "'retry': {'base': '500ms', 'cap': '5s'}");
        add(Retries, {"через 1, 5, 30 мин, вручную"},
            "'retry': {'attempts': 4, 'pauses': ['1m', '5m', '30m']}, 'ownWords': {'retries': 'вручную'}");
        add(Timeout, {"18s (Connect: 3s)"}, "'timeout': '18s', 'connectTimeout': '3s'");
        add(Breaker, {"Yes", "да", "✅"}, "'breaker': {}");
        add(Breaker, {"10 failures/60s", "ten failures; window 1 min"},
            "'breaker': {'failures': 10, 'window': {'seconds': 60}}");
        add(Retries, {"2 retries × 5 s"}, "'retry': {'attempts': 3, 'base': '5s', 'multiplier': 1}");
        add(Retries, {"3 retries, linear (2 s)", "3 повтора, линейно, от 2 с"},
            "'retry': {'attempts': 4, 'pauses': ['2s', '4s', '6s']}");
        add(Retries, {"6 attempts, exp 0.2s → 9s", "5 повторов, экспонента (200 мс → 9 с)"},
            "'retry': {'attempts': 6, 'base': '200ms', 'multiplier': 2, 'cap': '9s'}");
        add(Retries, {"2 attempts, 70 мс × 3ⁿ", "2 attempts, 3^n × 70 ms"},
            "'retry': {'attempts': 2, 'base': '70ms', 'multiplier': 3}");
        add(Retries, {"2 attempts on server errors or rate limits"}, "'retry': {'attempts': 2, 'on': ['5xx', '429']}");
        add(Retries, {"2 tries on 503, timeout; fail fast on timeout"}, "'retry': {'attempts': 2, 'on': ['503']}");
        add(Retries, {"2 attempts, retry 503"},
            "'retry': {'attempts': 2, 'on': ['503']}, 'ownWords': {'retries': 'retry 503'}");
        add(Retries, {"4 queue attempts"}, "'retry': {'attempts': 4}, 'ownWords': {'retries': '4 queue attempts'}");
        add(Retries, {"без повторов (спишем дважды)"},
            "'retry': {'attempts': 1}, 'ownWords': {'retries': 'спишем дважды'}");
        add(Timeout, {"4 s each", "4 s default", "4 с по умолчанию"}, "'timeout': '4s'");
        add(Breaker, {"Per partner"}, "'breaker': {}, 'ownWords': {'breaker': 'Per partner'}");
        add(Breaker, {"5 in a row, 45 s to half-open"}, "'breaker': {'consecutiveFailures': 5, 'openFor': '45s'}");
        add(Idempotency, {"GET без ключа", "yes (upsert)"}, "'idempotency': 'natural'");
        add(Idempotency, {"да, по order_id", "Yes (order_id)"}, "'idempotency': 'key', 'idempotencyKey': 'order_id'");
        add(Fallback, {"fail closed", "raises"}, "'fallback': {'kind': 'error'}");
        add(Fallback, {"пустой список"}, "'fallback': {'kind': 'default', 'does': 'пустой список'}");
        add(Fallback, {"статус «в обработке»"}, "'fallback': {'kind': 'pending', 'does': 'статус «в обработке»'}");
        add(Retries, {"4× fixed 70 ms"}, "'retry': {'base': '70ms', 'multiplier': 1}, 'ownWords': {'retries': '4×'}");
        add(Retries, {"3 retries: immediately, 2 min, 7 min"},
            "'retry': {'attempts': 4, 'pauses': ['0s', '2m', '7m']}");
        add(Retries, {"2 attempts; Retry-After ≤ 9 s"},
            "'retry': {'attempts': 2}, 'ownWords': {'retries': 'Retry-After ≤ 9 s'}");
        add(Timeout, {"9 s overall. The partner itself spends some 2 s on banks"},
            "'totalTimeout': '9s', 'ownWords': {'timeout': 'The partner itself spends some 2 s on banks'}");
        add(Breaker, {"40%/10/15 с", "если 40% из 10 вызовов с ошибкой — размыкаем на 15 секунд"},
            "'breaker': {'failureRatePercent': 40, 'window': {'calls': 10}, 'openFor': '15s'}");
        add(Breaker, {"4 failures → 2 min cooldown"},
            "'breaker': {'openFor': '2m'}, 'ownWords': {'breaker': '4 failures'}");
        add(Fallback, {"fail silently"}, "'fallback': {'kind': 'disable'}");
        add(Fallback, {"«Оплата временно недоступна»"},
            "'fallback': {'kind': 'error', 'does': '«Оплата временно недоступна»'}");
        add(Retries, {"2 retries, 2s→50s"}, "'retry': {'attempts': 3, 'base': '2s', 'cap': '50s'}");
        add(Retries, {"2 attempts on 5xx; no retry on 4xx except 429"},
            "'retry': {'attempts': 2, 'on': ['5xx', '429']}");
        add(Retries, {"1 retry, ~70 ms backoff"}, "'retry': {'attempts': 2, 'base': '70ms'}");
        add(Breaker, {"4 in a row, probe every 20 s"}, "'breaker': {'consecutiveFailures': 4, 'openFor': '20s'}");
        add(UserSees, {"500 ms of nothing"}, "'userSees': '500 ms of nothing'");
    }
    void understood() {
        QFETCH(Column, column);
        QFETCH(QString, members);
        Design design = designOf("'calls': [{'id': 'c'}]");
        const Result<> applied =
            applyCell(design, "c", column, QString::fromUtf8(QTest::currentDataTag()), Typing::Edited);
        QVERIFY2(applied, qPrintable(applied ? QString() : english(applied.error().cause)));
        QCOMPARE(dump(design), dump(designOf("'calls': [{'id': 'c', " + members + "}]")));
    }

    void neverGuessed_data() {
        QTest::addColumn<Column>("column");
        const auto add = [](Column column, std::initializer_list<const char*> phrases) {
            for (const char* phrase : phrases)
                QTest::newRow(phrase) << column;
        };
        add(Column::Timeout, {"30", "500–800 мс", "1,500 s", "1/5 с", "p99 + 20%", "2 s with retries", "как выше",
                              "-5 ms", "0 ms", "1 s, 2 s", "97% within 1 s", "3-day retry", "70 s keepalive"});
        add(Column::Retries,
            {"3", "×3", "3 раза", "3 retry attempts", "3 попытки повтора", "2–3", "0 attempts", "1.5 attempts",
             "unlimited", "без ограничений", "бэкофф ×4", "linear", "1 manual retry", "3 s jitter", "sdk internal"});
        add(Column::Idempotency, {"да", "не требуется", "нужен ключ", "key, natural"});
        add(Column::Breaker, {"50/20/30", "5 ошибок", "окно 10", "закрывается на 30 с", "150%", "50% over 1.5 s"});
        add(Column::Bulkhead, {"100 rps", "10 + 20", "20% пула", "отдельный пул", "200 на кластер", "cores×3"});
        add(Column::Fallback, {"нет", "кэш, иначе ошибка", "fail open", "no cache", "вручную", "bypass the cache",
                               "мимо кэша; иногда отклоняем"});
    }
    void neverGuessed() {
        QFETCH(Column, column);
        const QString text = QString::fromUtf8(QTest::currentDataTag());
        Design design = designOf("'calls': [{'id': 'c'}]");
        Design onlyWords = design;
        QVERIFY(setField(onlyWords, {{ItemKind::Call, "c"}, wordsKeyOf(column)}, text));
        QVERIFY(applyCell(design, "c", column, text, Typing::Edited));
        QCOMPARE(dump(design), dump(onlyWords));
        QVERIFY(!doubtAbout(column, text).isEmpty());
    }

    void wordsAreOfferedTheirReadings() {
        Design design = designOf("'calls': [{'id': 'c'}]");
        QVERIFY(applyCell(design, "c", Column::Breaker, "50%, 30 с", Typing::Edited));
        const std::vector<Reading> readings = readingsOf(design.calls[0], Column::Breaker);
        QCOMPARE(english(phraseOf(Column::Retries, {{CallKey::retryAttempts, 3}})), "3 attempts");
        QCOMPARE(english(readings.at(0).label) + " | " + english(readings.at(1).label), "open 30 s | over 30 s");
        QVERIFY(readings[0].edit(design));
        QCOMPARE(dump(design),
                 dump(designOf("'calls': [{'id': 'c', 'breaker': {'failureRatePercent': 50, 'openFor': '30s'}}]")));
    }

    void theFullFormReadsBackExactly() {
        Design source = loadDesign(sourcePath("tests/data/everything.seawall.json"))->design;
        Random random(7);
        for (int i = 0; i < 60; ++i) {
            const ItemRef item{ItemKind::Call, addCall(source, "Row")};
            for (const FieldInfo& field : fieldsOf<Call>())
                if (const Value value = randomValue(field, random); isSet(value) && random.happens(0.5))
                    QVERIFY(setField(source, {item, field.key}, value));
        }
        for (const auto code : {Language::Code::English, Language::Code::Russian})
            for (const Call& call : source.calls) {
                Design design;
                design.services = source.services;
                design.calls = {{call.id}};
                for (int column = 0; column < columnCount; ++column) {
                    const QString text = fullCell(call, static_cast<Column>(column), Language(code));
                    const Result<> applied =
                        applyCell(design, call.id, static_cast<Column>(column), text, Typing::Edited);
                    QVERIFY2(applied,
                             qPrintable(text + " :: " + (applied ? QString() : english(applied.error().cause))));
                    for (const Field<Call>& field : fieldsOf<Call>())
                        if (columnOf(field.key) == static_cast<Column>(column))
                            QVERIFY2(field.get(call) == field.get(design.calls[0]),
                                     qPrintable(field.path + " :: " + text));
                }
            }
    }

    void everyColumnsExampleIsUnderstood() {
        for (const Column column : {Column::Timeout, Column::Retries, Column::Breaker, Column::Bulkhead})
            for (const QString& text : {english(exampleOf(column)), russian(exampleOf(column))})
                QVERIFY2(readCell(column, text).isUnderstood(), qPrintable(text));
    }

    void typingOverKeepsTheLatencyButDeletingItDoesNot() {
        Design design = designOf("'calls': [{'id': 'c', 'timeout': '1s', 'connectTimeout': '1s', 'latency': '5ms'}]");
        QVERIFY(applyCell(design, "c", Column::Timeout, "2 s", Typing::Overwritten));
        QVERIFY(applyCell(design, "c", Column::Timeout, "p99 9 ms", Typing::Overwritten));
        QCOMPARE(dump(design), dump(designOf("'calls': [{'id': 'c', 'timeout': '2s', 'latency': {'p99': '9ms'}}]")));
        QVERIFY(applyCell(design, "c", Column::Timeout, "2 s", Typing::Edited));
        QCOMPARE(dump(design), dump(designOf("'calls': [{'id': 'c', 'timeout': '2s'}]")));
    }

    void fieldsReadWhatPeopleType() {
        const FieldInfo& rate = FlowKey::perSecond.field();
        QVERIFY(parseField(rate, "0,5") == Value(0.5));
        QVERIFY(parseField(rate, "10 000 rps") == Value(10000.0));
        QVERIFY(!parseField(rate, "1,500"));
        QVERIFY(!parseField(rate, "-1"));
        QVERIFY(parseField(ServiceKey::availabilityPercent.field(), "99,999") == Value(99.999));
        QVERIFY(parseField(ServiceKey::workers.field(), "1,500") == Value(1500.0));
        QVERIFY(parseField(FlowKey::priority.field(), "-2") == Value(-2.0));
    }

    void copiedCellsStayText() {
        const CellGrid grid{headerRow(Language(Language::Code::Russian)),
                            {"=SUM(A1)\t<b>\"x\"\nnext", "", "", "", "", "", "", "-"}};
        VERIFY_CONTAINS(tabSeparated(grid), "\n\"'=SUM(A1)");
        VERIFY_CONTAINS(htmlTable(grid, true), "&lt;b&gt;");
        QVERIFY(readTabSeparated(tabSeparated(grid) + "\r\n") == grid);
    }

    void messagesKeepUsersTextAndCountProperly() {
        QCOMPARE(english(Tr::tr("%1: %2").with("%2 %n", "%1")), "%2 %n: %1");
        const auto attempts = [](int count) { return Tr::tr("%n attempt(s)", nullptr, count); };
        QCOMPARE(english(attempts(1)) + ", " + english(attempts(2)), "1 attempt, 2 attempts");
        QCOMPARE(russian(Message::of(Joined{{attempts(1), attempts(2), attempts(5), attempts(21)}})),
                 "1 попытка, 2 попытки, 5 попыток, 21 попытка");
        QCOMPARE(english(Message::of(Percent{99.9999, 2})), "> 99.99%");
    }
};

SEAWALL_SUITE(PhrasesTest)

} // namespace seawall

#include "phrases_test.moc"
