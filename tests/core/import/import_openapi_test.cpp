#include "core/compare/echo.h"
#include "tests/support/designs.h"
#include "tests/support/imports.h"
#include "tests/support/suites.h"

namespace seawall {
namespace {

constexpr auto shopApi = R"(openapi: 3.0.3
info: {title: Shop API}
servers:
  - url: https://{region}.shop.example/v2/
    variables: {region: {default: eu}}
paths:
  /orders:
    get:
      operationId: listOrders
      tags: [orders]
      description: 'For example:

        ```
        GET /orders
        ```'
      responses:
        200: {content: {application/json: {schema: {$ref: '#/components/schemas/Orders'}}}}
    post:
      operationId: placeOrder
      summary: Place an order.
      tags: [orders]
      parameters: [{$ref: '#/components/parameters/Key'}]
      responses:
        '429': {$ref: '#/components/responses/Busy'}
  /refunds/{id}:
    servers: [{url: 'http://refunds:8080'}]
    post:
      responses:
        '200': {headers: {Idempotency-Key: {}}}
components:
  parameters:
    Key: {name: Idempotency-Key, in: header, required: true}
  responses:
    Busy: {headers: {retry-after: {}}}
  schemas:
    Orders: {type: array}
)";

constexpr auto referring = R"({"info": {"title": "\ud83d\ude00"}, "paths": {
  "/a/b": {"post": {"parameters": [{"$ref": "key.yaml"}, {"$ref": "#/loop"}]},
           "put": {"parameters": [{"name": "X-Idempotency-Key", "in": "header"}]}},
  "/c": {"post": {"parameters": [{"$ref": "#/paths/~1a~1b/put/parameters/0"}]},
         "get": {"responses": {"200": {"schema": {"$ref": "#/tree"}}}}},
  "/d": {"$ref": "d.yaml"}},
  "loop": {"$ref": "#/loop"}, "tree": {"allOf": [{"$ref": "#/tree"}, {"$ref": "#/tree"}]}, "openapi": "3.1.0"}
)";

Result<Imported> fromOpenApi(const QString& text) {
    return importFiles({{"api", text.toUtf8()}});
}

/// "address path", and "tls" if it is on.
QString placeOf(const QString& head) {
    const Design design = fromOpenApi(head + "\npaths: {/a: {get: {}}}").value().design;
    return design.services[0].address.value_or("-") + ' ' + *design.calls[0].path +
           (design.services[0].tls == true ? " tls" : "");
}

} // namespace

class ImportOpenApiTest : public QObject {
    Q_OBJECT

private slots:
    void operationsBecomeRows() {
        const Imported imported = fromOpenApi(shopApi).value();
        const Design expected = designOf(R"('services': [
            {'id': 'shop-api', 'name': 'Shop API', 'address': 'eu.shop.example:443', 'tls': true},
            {'id': 'refunds', 'address': 'refunds:8080'}, {'id': 'app'}], 'calls': [
            {'id': 'list-orders', 'name': 'listOrders', 'to': 'shop-api', 'method': 'GET', 'path': '/v2/orders', 'maxResults': 'unbounded'},
            {'id': 'place-order', 'name': 'Place an order', 'to': 'shop-api', 'method': 'POST', 'path': '/v2/orders', 'idempotency': 'key'},
            {'id': 'post-refunds-id', 'name': 'POST /refunds/{id}', 'to': 'refunds', 'method': 'POST', 'path': '/refunds/{id}'}],
            'flows': [{'id': 'main', 'service': 'app', 'steps': ['list-orders', 'place-order', 'post-refunds-id']}])");
        QCOMPARE(dump(imported.design), dump(expected));
        VERIFY_CONTAINS(remarksOf(imported), "It may answer 429");
        VERIFY_CONTAINS(remarksOf(imported), "The answer 429 carries Retry-After");
        VERIFY_CONTAINS(remarksOf(imported), "at their defaults: region");
    }

    void theServerGivesAddressAndBasePath() {
        QCOMPARE(placeOf("swagger: '2.0'\nhost: a.example\nbasePath: /v1/\nschemes: [http, https]"),
                 "a.example:443 /v1/a tls");
        QCOMPARE(placeOf("swagger: 2.0\nhost: 'a:81'\nbasePath: /"), "a:81 /a");
        QCOMPARE(placeOf("swagger: 2.0\nbasePath: /v1"), "- /v1/a");
        QCOMPARE(placeOf("openapi: 3.1.0"), "- /a");
        QCOMPARE(placeOf("openapi: 3.1.0\nservers: [{url: /v1.2}]"), "- /v1.2/a");
        QCOMPARE(placeOf("openapi: 3.1.0\nservers: [{url: v1.2}]"), "- /v1.2/a");
        QCOMPARE(placeOf("openapi: 3.1.0\nservers: [{url: a.example/v1}]"), "a.example /v1/a");
        QCOMPARE(placeOf("openapi: 3.1.0\nservers: [{url: 'https://{tenant}.example/v1'}]"), "- /v1/a tls");
        QCOMPARE(placeOf("openapi: 3.1.0\nservers: [{url: 'http://me:secret@[::2]'}]"), "[::2]:80 /a");
    }

    void onlyAListWithoutPagingGetsMaxResults_data() {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("parameters");
        QTest::addColumn<QString>("schema");
        QTest::addColumn<double>("most"); // zero for unset
        const auto row = [](const char* name, const char* request, const char* parameters, const char* schema,
                            double most) { QTest::newRow(name) << request << parameters << schema << most; };
        const double all = std::numeric_limits<double>::infinity();
        row("bare", "get /pets", "{name: color, in: query}", "{type: array}", all);
        row("nullable", "get /pets", "", "{type: [array, 'null']}", all);
        row("bounded", "get /pets", "", "{type: array, maxItems: 50}", 50);
        row("composed", "get /pets", "", "{allOf: [{properties: {total: {}}}, {properties: {data: {type: array}}}]}",
            all);
        row("search", "post /pets/search", "", "{type: array}", all);
        row("a filter on a limit", "get /cards", "{name: creditLimit, in: query}", "{type: array}", all);
        row("limit", "get /pets", "{name: limit, in: query}", "{type: array}", 0);
        row("page size", "get /pets", "{name: 'page[size]', in: query}", "{type: array}", 0);
        row("paging elsewhere", "get /pets", "{$ref: 'common.yaml#/PerPage'}", "{type: array}", 0);
        row("cursor", "get /pets", "", "{properties: {items: {type: array}, next_cursor: {}}}", 0);
        row("one thing", "get /orders/{id}", "", "{properties: {price: {}, items: {type: array}}}", 0);
        row("one thing in a list", "get /pets/{petId}", "", "{properties: {pets: {type: array}}}", 0);
        row("an owner's things", "get /pets/{ownerId}", "", "{properties: {pets: {type: array}}}", all);
        row("batch", "post /pets", "", "{type: array}", 0);
    }

    void onlyAListWithoutPagingGetsMaxResults() {
        QFETCH(const QString, request);
        QFETCH(const QString, parameters);
        QFETCH(const QString, schema);
        QFETCH(const double, most);
        const Imported imported =
            fromOpenApi(
                QString("swagger: '2.0'\npaths: {'%1': {parameters: [%2], %3: {responses: {200: {schema: %4}}}}}")
                    .arg(request.section(' ', 1), parameters, request.section(' ', 0, 0), schema))
                .value();
        QCOMPARE(imported.design.calls.at(0).maxResults.value_or(0), most);
    }

    void onlyLocalReferencesAreFollowed() {
        const Scratch scratch;
        scratch.write("key.yaml", "{name: Idempotency-Key, in: header}");
        const Ran ran = runSeawall({"import", scratch.write("api.json", referring)});
        const Design design = readDesign(ran.out).value().design;
        QCOMPARE(design.calls.size(), 4U);
        QVERIFY(!design.calls[0].idempotency && design.calls[2].idempotency == Idempotency::Key);
        for (const char* remark : {"key.yaml, #/loop", "d.yaml", "is optional", "only a request with Idempotency-Key"})
            VERIFY_CONTAINS(ran.err, remark);
    }

    void aFlagNamesTheOperations() {
        const Scratch scratch;
        const QString path = scratch.write("shop.yaml", shopApi);
        const auto idsWith = [&](const QStringList& names) {
            const Ran ran = runSeawall(QStringList{"import", path} + mapped(names, [](const QString& name) {
                                           return QString("--operation=" + name);
                                       }));
            return ran.status == 0 ? idsOf(readDesign(ran.out)->design, ItemKind::Call).join(' ') : ran.err;
        };
        QCOMPARE(idsWith({"placeOrder"}), "place-order");
        QCOMPARE(idsWith({"get /v2/orders", "/refunds/{id}"}), "list-orders post-refunds-id");
        QCOMPARE(idsWith({"tag:orders"}), "list-orders place-order");
        QCOMPARE(idsWith({"list-orders,POST /orders"}), "list-orders place-order");
        VERIFY_CONTAINS(idsWith({"listOrders", "placeOrdr"}), "no operation “placeOrdr”; the nearest is “placeOrder”");
        QCOMPARE(runSeawall({"import", loanExamplePath(), "--operation", "x"}).status, 2);
    }

    void aRowOfTheDesignIsFilledIn() {
        const Design base = designOf("'services': [{'id': 'shop'}], 'calls': [{'id': 'buy', 'to': 'shop', 'method': "
                                     "'POST', 'path': '/v2/orders', 'timeout': '1s'}]");
        const Design design =
            importInto(base, {{"api", shopApi}}, {.operations = QStringList{"placeOrder"}}).value().design;
        QCOMPARE(design.calls.size(), 1U);
        QVERIFY(design.calls[0].idempotency == Idempotency::Key && design.calls[0].timeout == 1s);
    }

    void whatCannotBeReadSaysWhy() {
        const auto errorOf = [](const QString& text) { return english(fromOpenApi(text).error().describe()); };
        VERIFY_CONTAINS(errorOf("openapi: 3.1.0\nwebhooks: {a: {post: {}}}"), "no operations");
        VERIFY_CONTAINS(errorOf("openapi: 3.1.0\npaths: {$ref: paths.yaml}"), "bundle");
        VERIFY_CONTAINS(errorOf(R"({"swaggerVersion": "1.2"})"), "Swagger 2 and OpenAPI 3");
        VERIFY_CONTAINS(errorOf("{\"openapi\": \"3.0.0\",\n\"paths\": {]}"), "line 2");
        QVERIFY(!fromOpenApi("{\"openapi\": \"3.0.0\", \"paths\": " + QString(100'000, '[')));
    }
};

SEAWALL_SUITE(ImportOpenApiTest)

} // namespace seawall

#include "import_openapi_test.moc"
