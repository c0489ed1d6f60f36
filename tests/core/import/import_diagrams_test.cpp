#include "tests/core/import/drawn_diagrams.h"
#include "tests/support/suites.h"

namespace seawall {

class ImportDiagramsTest : public QObject, DrawnDiagrams {
    Q_OBJECT

    static Call callLabelled(const QString& label) {
        return read(plantUml("U -> a: go | a -> b: " + label)).value().design.calls.at(0);
    }

private slots:
    void plantUmlShapes() {
        for (const auto& [lines, shape] : std::vector<std::pair<const char*, const char*>>{
                 {"a -> a: think | a -> b: x | b -> c: y | c --> b | b --> a | a -> d: z | a --> U", "a: b(c) d"},
                 {"a -> b: x | b -> c: y | a -> d: z", "a: b(c) d"},
                 {"a -> c | c --> a | a -> b: x | b -> a: get the profile | a -> d: y | d -> a: send a token",
                  "a: c b(a(d))"},
                 {"a -> b: x | a <- b: data | c <- a: y | c -> a: 200 OK", "a: b c"},
                 {"a -> b: x | b -> c: y | c -> a: the answer | a -> d: z", "a: b(c) d"},
                 {"a -> b ++: x | b -> c ++ #gold: y | return | return done | a -[#red]> d: z", "a: b(c) d"},
                 {"a->b+: x | b->c+: y | return | return | a->d: z", "a: b(c) d"},
                 {"a -> b: x | b -> a: POST /callback | a -> c: y | a --> b | b --> a | a -> d", "a: b(a(c)) d"},
                 {"par | a -> b: x | a -> c: y | else | a -> d: z | d -> e: w | end | a -> f", "a: [{b c} d(e)] f"},
                 {"par | a -> b: x | b -> c: y | a -> d: z | end", "a: [b(c) d]"},
                 {"a ->> b: x | a ->> c: y | b -->> a | c -->> a | a ->> d: z", "a: [b c] ~d"},
                 {"a -\\ b: x | b --/ a: 202 | a -\\ c: y", "a: b ~c"},
                 {"queue q | a -> q: event | q --> a: ack | q --> b: event | b -> c: x | b -> q: ack", "a: ~q(b(c))"},
                 {"a -> Kafka: event | Kafka -> a: Paid | a -> b: x", "a: ~kafka(a(b))"},
                 {"database d | a -> b: x | b <- d: rows", "a: b"},
                 {"database d | a -> d: x | d -> e: replicate | e --> d | d -> a: rows", "a: d(e)"},
                 {"database Kafka | database d | a -> Kafka: x | Kafka -> d: y | d -> Kafka: rows", "a: ~kafka(d)"},
                 {"a -> b: x | b -> a: a link | a -> U | U -> b: pay | a --> b: paid? | b --> a", "a: b b"},
                 {"queue q | a -> q: x | q -> b: y | b --> q: ack | q --> a: ack (stored)", "a: ~q(b)"},
                 {"database d | a -> DbContext: add | DbContext --> d: INSERT | d --> DbContext", "a: dbcontext(d)"},
                 {"a -> KafkaReader: x | KafkaReader -> b: y | b --> KafkaReader: Row", "a: kafkareader(b)"},
                 {"queue q | queue r | a -> q: x | q -> b: x | b --> q: no ack | q -> r: x | r -> b: x | b --> q: ack",
                  "a: ~q(b ~r(b))"},
                 {"a -> b: x | b -> c: y | c -> a: OK (201 for POST, 200 for PUT/DELETE)", "a: b(c)"},
                 {"queue q | a -> q: poll | q -> a: a task | a -> b: x", "a: ~q b"},
                 {"queue q | a -> q: x | q -> b: y | b --> q: 处理成功", "a: ~q(b)"},
                 {"queue q | a -> q: x | q -> b: y | b --> q: a report | b --> q: publish Paid", "a: ~q(b(~q))"},
                 {"queue q | a -> q: x | q -> b: y | b --> q: Paid | q -> c: Paid", "a: ~q(b(~q(c)))"},
                 {"database d | a -> d: x | d -> e: a new row | e -> f: y", "a: d(e(f))"},
                 {"a -> b: x | b --> a | a -> c: y | c --> b: push the rules", "a: b c(b)"},
                 {"alt | a -> b: x | else | a -> c: y | c -> d: z | end | a -> e: w", "a: c(d) e"},
                 {"alt | a -> b: timeout 9 s | else | a -> c: timeout 1 s | a -> d: timeout 1 s | end", "a: b"},
                 {"a -> b: x | alt | b -> a: yes | else | b -> a: no | end | b -> a: never mind", "a: b"},
                 {"a -> b: POST /pay | b --> a: timeout | a -> b: POST /pay (retry)", "a: b"},
                 {"a -> b: x | a --> U | U -> a: more | a -> c: y | U -> a: go | a -> b: x", "a: b; a: c"},
                 {"a -> b: x | b -> U: code? | U -> b: code | b -> c: y", "a: b(c)"},
                 {"a -> b: x | U -> b: sign in | b -> a: the papers", "a: b"},
                 {"a -> b: x | b -> c: y | c -> a: hae tilauksen rivit | a -> c: kaikki tiedot", "a: b(c(a))"},
                 {"a -> b: x | cron -> c: y | a ->] : z", "a: b ?; cron: c"},
                 {"note left | a -> x: no | end note | /' a -> y | a -> z '/ | ' a -> w | legend | a -> v | endlegend "
                  "| "
                  "!procedure $p() | a -> t | !endprocedure | a -> b: x",
                  "a: b"}})
            QCOMPARE(shapeOf(plantUml(QString("U -> a: go | ") + lines)), shape);
    }

    void mermaidShapes() {
        for (const auto& [lines, shape] : std::vector<std::pair<const char*, const char*>>{
                 {"a->>+my-b: x; y | my-b->>c d: y | c d-->>my-b: z | my-b-->>-a: z", "a: my-b(c-d)"},
                 {"box X | participant b | end | par | a->>b: x | and | rect red | a->>c: y | end | end", "a: [b c]"},
                 {"a-)b: x | a-)c: y | c--)a: z", "a: ~b c"},
                 {"participant q@{ \"type\": \"queue\" } | a->>q: x; a->>b: y; %% a->>c: z", "a: ~q b"},
                 {"critical | a->>b: x | option down | a->>a: log | end | opt | a->>c: y | end", "a: b c"}})
            QCOMPARE(shapeOf(mermaid(QString("U->>a: go | ") + lines)), shape);
    }

    void withNoActor() {
        QCOMPARE(shapeOf("@startUML\na -> b: x\n@endUML"), "a: b");
        QCOMPARE(shapeOf("Client -> a: GET /x\na -> b: y"), "a: b");
        QCOMPARE(shapeOf("Navegador -> a: GET /x\nNavegador -> b: GET /y\nb -> c: z"), "b: c");
        QCOMPARE(shapeOf("orders -> a: GET /x\na -> b: y"), "orders: a(b)");
        QCOMPARE(shapeOf("@startuml\n[-> a: x\na -> Customer: GET /y\na -> Operator: mail\n[<- a: z\n@enduml"),
                 "a: customer");
    }

    void peopleWhoAreNotDeclared() {
        for (const char* start : {"Warehouse Staff->>a: go", "Benutzer->>a: los", "Ann->>a: Clicks Pay",
                                  "participant User as Asiakas\nUser->>a: go", "Анна->>a: 1. Нажимает «Купить»"})
            QCOMPARE(shapeOf(QString("sequenceDiagram\n%1\na->>b: x\na->>Duty Officer: mail").arg(start)), "a: b");
        QCOMPARE(shapeOf(mermaid("U->>a: go | a->>Firebase Admin: x | a->>Bank Customer: GET /y")),
                 "a: firebase-admin bank-customer");
        QCOMPARE(shapeOf("Lekarz -> UI: x\nUI -> a: y\nLekarz -> Pacjent: z"), "ui: a");
        QCOMPARE(shapeOf(plantUml("U -> Portale_Utente: go | Portale_Utente -> a: x")), "portale-utente: a");
        QCOMPARE(shapeOf("MailConsumer -> a: x\na -> b: y"), "mailconsumer: a(b)");
        QCOMPARE(shapeOf(mermaid("participant Buyer as Ostaja | U->>a: go | a->>b: x | a->>Buyer: mail")), "a: b");
        QCOMPARE(shapeOf(mermaid("participant Admin as Admin Panel | U->>Admin: go | Admin->>b: x")), "admin-panel: b");
        QCOMPARE(shapeOf("Backend -> UI: GET /x\nUI --> Backend"), "backend: ui");
        QCOMPARE(shapeOf(mermaid("participant User as User Service | User->>a: x")), "user-service: a");
    }

    void peopleWithALetterOrANumber() {
        QCOMPARE(shapeOf("sequenceDiagram\nBuyer A->>a: bid\na->>b: x\nBuyer 2->>a: outbid\na->>c: y"), "a: b; a: c");
        QCOMPARE(shapeOf("sequenceDiagram\nClient 1->>a: bid\na->>b: x\nClient 2->>a: outbid\na->>c: y"), "a: b; a: c");
        QCOMPARE(shapeOf("客户端 -> a: GET /x\n客户端 -> b: GET /y\nb -> c: z"), "b: c");
    }

    void newsForAPersonOrAScreenIsNoCall() {
        const QString start = "U -> a: go | a -> b: x | b --> a | ";
        for (const char* news :
             {"a --> Payee: you have money", "b -> Browser: new price", "b <-> Client: a file", "a -> Others: done",
              "a -> \"Flutter App\": done", "a -> \"OAuth Client (Browser)\": done"})
            QCOMPARE(shapeOf(plantUml(start + news)), "a: b");
        QCOMPARE(shapeOf(plantUml(start + "a --> MailService: a letter")), "a: b mailservice");
        QCOMPARE(shapeOf(plantUml(start + "a -> BankClient: pay")), "a: b bankclient");
        QCOMPARE(shapeOf(plantUml(start + "a -> Frontend: GET /page | Frontend --> a")), "a: b frontend");
        QCOMPARE(shapeOf(plantUml(start + "a -> UserClient: new price | UserClient --> a: seen")), "a: b");
        QCOMPARE(shapeOf(plantUml(start + "a -> Frontend: render | Frontend -> c: y")), "a: b frontend(c)");
        QCOMPARE(shapeOf(plantUml(start + "a --> Filter: NoStockException | Filter --> U: 409")), "a: b");
        QCOMPARE(shapeOf(plantUml("U -> UI: go | UI -> a: x | a -> b: y | b --> a | a -> UI: update the list")),
                 "ui: a(b)");
        QCOMPARE(shapeOf(plantUml("U -> UI: go | UI -> a: x | UI -> Browser: Update display")), "ui: a");
        QCOMPARE(shapeOf(plantUml("U -> Browser: go | Browser -> a: x")), "browser: a");
    }

    void organisationsArePeopleUnlessTheyServe() {
        const QString start = "U->>a: go | a->>b: x | ";
        for (const char* name : {"Компания Б", "Audit Team", "Legal Department", "Night Nurse"})
            QCOMPARE(shapeOf(mermaid(start + QString("a->>%1: the papers | %1->>b: remarks").arg(name))), "a: b");
        QCOMPARE(shapeOf(mermaid(start + "a->>Insurance Company: GET /quote")), "a: b insurance-company");
        QCOMPARE(shapeOf("sequenceDiagram\nKasjer->>Till UI: x\nTill UI->>a: y"), "till-ui: a");
    }

    void thoseWhoApproveAndReadLettersArePeople() {
        const QString start = "U->>a: go | a->>b: x | ";
        for (const char* name : {"Manager", "VP Finance", "Loan Approver", "Директор"})
            QCOMPARE(shapeOf(mermaid(start + QString("b->>%1: sign this").arg(name))), "a: b");
        for (const char* name : {"Менеджер заведения", "Старший кассир", "Друзья", "Support Agent", "Reviewers"})
            QCOMPARE(shapeOf(mermaid(start + QString("b->>%1: sign this | %1-->>b: signed").arg(name))), "a: b");
        for (const char* name : {"Order Manager", "Менеджер очередей", "Оператор фискальных данных"})
            VERIFY_CONTAINS(shapeOf(mermaid(start + QString("b->>%1: sign this").arg(name))), "a: b(");
        QCOMPARE(shapeOf(mermaid(start + "b->>Kierownik: Email: sign this | Kierownik->>c: sign")), "a: b");
        QCOMPARE(shapeOf(mermaid(start + "b->>Mailer: Email: sign this | Mailer->>c: send")), "a: b(mailer(c))");
    }

    void aPersonIsKnownByTheNounThatHeadsTheName() {
        const QString start = "U->>a: go | a->>b: x | participant p as %1 | a->>p: the papers";
        for (const char* name :
             {"🚚 Перевозчики (20 компаний)", "Внешние подрядчики", "Заёмщик 2", "Gerente de estoque", "Usuários",
              "Beneficiary", "Payer/Payee", "Warehouse Manager", "参加者"})
            QVERIFY2(shapeOf(mermaid(start.arg(name))) == "a: b", name);
        for (const char* name : {"Supplier Portal", "Каталог поставщиков", "Serviço de usuários", "Lock Manager",
                                 "Диспетчер задач", "消费者"})
            QVERIFY2(shapeOf(mermaid(start.arg(name))).startsWith("a: b "), name);
    }

    void oneWhoStartsItAllIsTheUserUnlessItSoundsLikeAProgram() {
        const QString text = "sequenceDiagram\n%1->>a: go\na->>b: x";
        for (const char* name : {"Asiakas", "Ann Lee", "Пчеловод"})
            QCOMPARE(shapeOf(text.arg(name)), "a: b");
        for (const char* name : {"Scheduler", "Simulator", "Survey page", "CRM", "sync-job", "MailRobot", "Orders"})
            VERIFY_CONTAINS(shapeOf(text.arg(name)), ": a(b)");
    }

    void whatIsShownOrSentAsAResultIsNoCall() {
        const QString start = "U->>a: go | a->>b: x | ";
        QCOMPARE(shapeOf(mermaid(start + "b-->>Board: Shows the sum | Board->>Board: x")), "a: b");
        QCOMPARE(shapeOf(mermaid(start + "b->>c: y | c->>a: send the result of it")), "a: b(c)");
        QCOMPARE(shapeOf(mermaid(start + "b->>Customer: SMS | Customer-->>a: agrees")), "a: b");
    }

    void participantsOfOneNameAreNotOneService() {
        QCOMPARE(
            shapeOf(mermaid("participant x as Shop | participant y as Shop | U->>a: go | a->>x: get | x->>y: put")),
            "a: shop-x(shop-y)");
    }

    void whatIsPublishedIsACallHoweverItIsDrawn() {
        QCOMPARE(shapeOf(plantUml("queue q | U -> a: go | a -> q: x | q -> b: x | b --> q: Publish: RESERVED")),
                 "a: ~q(b(~q))");
    }

    void anAnswerInDoubtIsNoCallAndIsRemarked() {
        for (const auto& [lines, shape] : std::vector<std::pair<const char*, const char*>>{
                 {"queue q | a -> q: x | q -> b: measure | b --> q: the sizes | q -> c: cut", "a: ~q(b c)"},
                 {"a -> b: pay | b -> a: callback: paid", "a: b"},
                 {"a -> b: x | b -> c: y | c -> b: query the rates | b -> c: return the rates", "a: b(c)"},
                 {"queue PrinterAdapter as p | a -> p: x | p -> b: y | b -> p: the sizes", "a: printeradapter(b)"},
                 {"a -> d: x | d --> a | a -> b: y | b -> a: hol van? | a -> b: itt van", "a: d b"},
                 {"a -> b: trained | b -> a: detect(events) | a -> a: predict | a -> b: List[Alert]", "a: b"},
                 {"a -> b: who is there? | c -> a: SIP OK", "a: b"},
                 {"a -> b: x | c -> a: PriceResponse", "a: b"}}) {
            const QString text = plantUml(QString("U -> a: go | ") + lines);
            QCOMPARE(shapeOf(text), shape);
            VERIFY_CONTAINS(remarksOn(text), "taken for replies");
        }
        const QString start = "U -> a: go | a -> b: pay | ";
        QCOMPARE(shapeOf(plantUml(start + "b -> a: callback: paid | a --> b")), "a: b(a)");
        QCOMPARE(shapeOf(plantUml(start + "b --> a | b -> a: callback: paid")), "a: b(a)");
        QCOMPARE(shapeOf(plantUml(start + "queue ServiceBus as q | b -> q: x | q -> c: x | c -> q: y")),
                 "a: b(~servicebus(c(~servicebus)))");
        QCOMPARE(shapeOf(plantUml(start + "b -> c: buildResponse(order)")), "a: b(c)");
        QCOMPARE(shapeOf(plantUml(start + "queue q | b -> q: x | q -> c: x | c --> q: result | q --> b: result")),
                 "a: b(~q(c))");
    }

    void macrosOfOneLineAreExpanded() {
        const Design design =
            read(plantUml("!define BOX participant | !define PART(id, title) BOX title as id | !$limit = \"2 s\" | "
                          "!define ASK(x,y) x -> y | BOX Shop as a | PART(b, \"Bank, Ltd\") | U -> a: go | "
                          "ASK(a, b): BOXES ASK\\ntimeout $limit"))
                .value()
                .design;
        QCOMPARE(mapped(design.services, titleOf<Service>), (QStringList{"Shop", "Bank, Ltd"}));
        QCOMPARE(design.calls.at(0).name, "BOXES ASK");
        QCOMPARE(design.calls.at(0).timeout, 2s);
        QCOMPARE(shapeOf(plantUml(QString("!define M M M | ").repeated(80) + "U -> a: go | a -> b: M")), "a: b");
    }

    void proceduresDrawTheirArrowsWhereTheyAreCalled() {
        const QString text = plantUml(
            "!procedure $ask($from, $to, $what=\"ping\") | $from -> $to: $what | $to --> $from | !endprocedure | "
            "!unquoted procedure PAY($who) | $ask($who, \"Bank\", $what=\"timeout 2 s\") | !end procedure | "
            "!definelong AUDIT() | a -> Audit: log | !enddefinelong | "
            "!procedure $maybe($on) | !if $on | a -> Never: x | !endif | !endprocedure | "
            "U -> a: go | $ask(\"a\", \"Stock\") | PAY(a) | AUDIT() | $maybe(0)");
        QCOMPARE(shapeOf(text), "a: stock bank audit");
        QCOMPARE(read(text).value().design.calls.at(0).id, "ping");
        QCOMPARE(read(text).value().design.calls.at(1).timeout, 2s);
        VERIFY_CONTAINS(remarksOn(text), "was not understood: $maybe(0)");
        VERIFY_CONTAINS(remarksOn(plantUml("!procedure $p() | $p() | $p() | !endprocedure | U -> a | a -> b | $p()")),
                        "was not understood: $p()");
    }

    void proceduresHaveTheirOwnVariables() {
        const QString text = plantUml(
            "!$v = \"Stock\" | !$base = \"/api\" | !procedure $ask($to, $what) | a -> $to: $what | !endprocedure | "
            "!procedure $ask($what) | !local $v = 'Pay' | $ask($v, $what) | !endprocedure | U -> a: go | "
            "$ask(\"GET \" + $base + \"/x, timeout 300 ms\") | a -> $v: y | $ask(100 + 200)");
        QCOMPARE(shapeOf(text), "a: pay stock");
        QCOMPARE(read(text).value().design.calls.at(0).path, "/api/x");
        QCOMPARE(read(text).value().design.calls.at(0).timeout, 300ms);
        VERIFY_CONTAINS(remarksOn(text), "was not understood: $ask(100 + 200)");
        VERIFY_CONTAINS(shapeOf(plantUml("!procedure $p() | U -> a | a -> b")), "is never closed");
    }

    void aGuessAboutAPersonIsRemarked() {
        VERIFY_CONTAINS(remarksOn("Cashier -> a: go\na -> b: x"), "people, whose messages are not calls: Cashier.");
        VERIFY_CONTAINS(remarksOn("Ann -> a: go\nAnn -> b: x"), "If it is a person, declare it as an actor");
        QCOMPARE(remarksOn(plantUml("U -> a: go | a -> b: x")), "");
    }

    void storesSpeakNoHttp() {
        const auto designWith = [](const QString& store, const QString& lines) {
            return read(plantUml(store + " as s | U -> a: go | " + lines)).value().design;
        };
        for (const auto& [store, protocol] :
             std::vector<std::pair<const char*, std::optional<Protocol>>>{{"database Ledger", Protocol::Sql},
                                                                          {"participant OrdersDB", Protocol::Sql},
                                                                          {"database Redis", Protocol::Tcp},
                                                                          {"database DynamoDB", std::nullopt},
                                                                          {"queue RabbitMQ", Protocol::Amqp},
                                                                          {"queue Events", Protocol::Tcp},
                                                                          {"participant Ledger", std::nullopt}})
            QCOMPARE(designWith(store, "a -> s: x").services.at(1).protocol, protocol);
        QVERIFY(!designWith("database Index", "a -> s: x | a -> s: GET /items").services.at(1).protocol);
        for (const char* reading : {"SELECT stock", "2. findOrder(id)", "Получить заказ"})
            QCOMPARE(designWith("database d", QString("a -> s: ") + reading).calls.at(0).idempotency,
                     Idempotency::Natural);
        for (const char* writing : {"INSERT order", "findOrCreate", "SELECT id FOR UPDATE", "selection saved"})
            QVERIFY2(!designWith("database d", QString("a -> s: ") + writing).calls.at(0).idempotency, writing);
    }

    void namesLoseTheirMarkup() {
        const Design design =
            read(plantUml("participant \"[[/wiki/pay <b>Платёжный</b>]]\\nшлюз\" as p <<external>> #red | "
                          "participant a as \"Заказы\" | U -> a | a -> p: 2. **Списать** деньги"))
                .value()
                .design;
        QCOMPARE(mapped(design.services, titleOf<Service>), (QStringList{"Заказы", "Платёжный шлюз"}));
        QCOMPARE(design.services[1].external, true);
        QCOMPARE(design.calls[0].name, "Списать деньги");
    }

    void requests() {
        for (const auto& [label, request] : std::vector<std::pair<const char*, const char*>>{
                 {"POST /orders/{id}", "POST /orders/{id}"},
                 {"Find (GET https://shop.example/items?q=1)", "GET /items"},
                 {"[PUT] /a/<id>\\n{body}", "PUT /a/{id}"},
                 {"PATCH items/{id}.", "PATCH /items/{id}"},
                 {"/pay\\n[POST]", "POST /pay"},
                 {"DELETE FROM carts", " "},
                 {"get the price / stock", " "}}) {
            const Call call = callLabelled(label);
            QCOMPARE(call.method.value_or("") + ' ' + call.path.value_or(""), request);
        }
    }

    void policiesInLabels() {
        const Call scoring = callLabelled("Скоринг (таймаут 500 мс, 3 попытки, пауза 200 мс)");
        QCOMPARE(scoring.name, "Скоринг");
        QCOMPARE(scoring.timeout, 500ms);
        QCOMPARE(scoring.retry->attempts, 3);
        QCOMPARE(scoring.retry->base, 200ms);
        const Call price = callLabelled("Price, 3 retries, 500ms timeout");
        QCOMPARE(price.name, "Price");
        QCOMPARE(price.timeout, 500ms);
        QVERIFY(price.retry == Retry{4});
        QCOMPARE(callLabelled("Запрос с таймаутом 2 с").timeout, 2s);
        const Call pay =
            callLabelled("POST /pay [2s timeout, 1 retry]\\nIdempotency-Key\\ncircuit breaker: 5 in a row");
        QCOMPARE(pay.timeout, 2s);
        QCOMPARE(pay.retry->attempts, 2);
        QCOMPARE(pay.idempotency, Idempotency::Key);
        QCOMPARE(pay.breaker->consecutiveFailures, 5);
        for (const char* label : {"extend session timeout 30 min", "charge, attempt 2", "check idempotency key",
                                  "pay, no Idempotency-Key yet", "read the circuit breaker", "retry 3 times"}) {
            const Call call = callLabelled(label);
            QVERIFY2(!call.timeout && !call.retry && call.idempotency != Idempotency::Key && !call.breaker, label);
        }
        VERIFY_CONTAINS(remarksOn(plantUml("U -> a | a -> b: x, retry 3 times")), "may or may not count the first try");
    }

    void policiesBesideTheArrows() {
        const QString text = plantUml("U -> a: go | note over a: timeout 1 s | a -> b: x | b --> a | a -> c: y | "
                                      "note right of c: таймаут 2 с | loop 4 attempts | a -> d: z | end | a -> e: w | "
                                      "alt | e --> a | else timeout 3 s | a -> a: Fallback: cached | end");
        const std::vector<Call> calls = read(text).value().design.calls;
        QCOMPARE(calls.at(0).timeout, 1s);
        QCOMPARE(calls.at(1).timeout, 2s);
        QCOMPARE(calls.at(2).retry->attempts, 4);
        QCOMPARE(calls.at(3).timeout, 3s);
        QCOMPARE(calls.at(3).fallback->kind, FallbackKind::Cached);
        VERIFY_CONTAINS(remarksOn(text), "on line 8, is taken to be about this call");
    }

    void whatIsAssumedIsRemarked() {
        const QString remarks = remarksOn(plantUml("!include other.puml | U -> a | loop items | a -> b: x | end | "
                                                   "alt new | a -> c: y | else old | a -> d: z | end | a => e"));
        VERIFY_CONTAINS(remarks, "Line 3: “other.puml” is not fetched");
        VERIFY_CONTAINS(remarks, "the calls in the loop “items” are counted once");
        VERIFY_CONTAINS(remarks, "the longest counts: “new”. Left out: d (z).");
        VERIFY_CONTAINS(remarks, "Line 13 was not understood: a => e");
    }

    void pages() {
        const QString diagrams = "# Pay\n\n```mermaid\nflowchart LR\nx --> y\n```\n\n```\n" +
                                 mermaid("U->>a: go | a->>b: x") +
                                 "\n```\n\n```plantuml\nactor U\nU -> a: again\na -> c: y\n```\nd -> e: prose\n";
        QCOMPARE(shapeOf(diagrams), "a: b; a: c");
        const QString both = diagrams + "\n| Call | Timeout |\n|---|---|\n| Mail | 2 s |\n";
        QCOMPARE(shapeOf(both), "app: mail");
        VERIFY_CONTAINS(remarksOn(both), "its diagram is not");
    }

    void aTableFillsInADiagramsRows() {
        const Design design =
            importFiles({{"a.csv", "Call,Timeout\nScoring,2 s\n"},
                         {"a.puml", plantUml("U -> a | a -> b: x | b -> Scoring: POST /score").toUtf8()}})
                .value()
                .design;
        QCOMPARE(design.calls.size(), 2U);
        QCOMPARE(design.calls[1].timeout, 2s);
    }

    void whatCannotBeReadSaysWhy() {
        VERIFY_CONTAINS(shapeOf(plantUml("usecase Pay | U --> Pay | Pay --> Bank")), "no sequence diagram");
        VERIFY_CONTAINS(shapeOf("flowchart LR\na --> b"), "no sequence diagram");
        VERIFY_CONTAINS(shapeOf(mermaid("U->>a: x | a-->>U: y")), "has no calls");
        VERIFY_CONTAINS(shapeOf(mermaid(QString("loop | ").repeated(500))), "levels deep");
        VERIFY_CONTAINS(shapeOf(mermaid(QString("a-)b: x | b-)a: y | ").repeated(600))), "levels deep");
    }
};

SEAWALL_SUITE(ImportDiagramsTest)

} // namespace seawall

#include "import_diagrams_test.moc"
