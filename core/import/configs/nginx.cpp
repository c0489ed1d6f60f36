#include "core/base/names.h"
#include "core/import/configs/directives.h"
#include "core/import/configs/nginx_outline.h"
#include "core/model/address.h"

#include <QRegularExpression>

#include <map>

namespace seawall {
namespace {

using namespace std::chrono_literals;
using namespace nginx;

/// A row of our own export, from the lines of its map: `~^(hosts) METHOD path$ location`.
struct OwnRow {
    QStringList hosts;
    RouteMatch request;
    bool needsKey = false;
};

QHash<QString, OwnRow> ownRowsOf(const ConfigNode& map) {
    static const QRegularExpression line(R"(^~\^\(([^|)]*)[^)]*\) (\[\^ \]\+|\S+) (.*)$)");
    static const QRegularExpression name("^[^/$]+");
    QHash<QString, OwnRow> rows;
    for (const ConfigNode& entry : map.children) {
        const QRegularExpressionMatch match = line.match(entry.key);
        // A row's own line follows those of its exceptions.
        OwnRow& row = rows['/' + name.match(entry.scalar).captured()];
        row.hosts << match.captured(1).remove('\\');
        row.request = {match.captured(2).startsWith('[') ? QString() : match.captured(2).remove('\\'),
                       match.captured(3), true};
        row.needsKey = entry.scalar.contains('$');
    }
    return rows;
}

/// What an upstream's servers come to. Any number of blocks may pass to it, so it is worked out once.
struct Servers {
    Nodes live;
    std::size_t down = 0;
    double entries = 0;                    ///< of the first one's address, each with a count of failures of its own
    double connections = 0;                ///< the sum of max_conns; zero if one of them has no limit
    const ConfigNode* keepAlive = nullptr; ///< its timeout, if connections are kept
};
using ServersByUpstream = std::map<const ConfigNode*, Servers>;

Servers serversOf(const ConfigNode& upstream) {
    Servers servers;
    bool isLimited = true;
    for (const ConfigNode& server : upstream.children) {
        if (server.key != "server")
            continue;
        if (server["down"].exists()) {
            ++servers.down;
            continue;
        }
        servers.live.push_back(&server);
        servers.entries += argumentsOf(server).value(0) == argumentsOf(*servers.live[0]).value(0) ? 1 : 0;
        if (server["backup"].exists())
            continue;
        isLimited = isLimited && server["max_conns"].scalar.toInt() > 0;
        servers.connections += server["max_conns"].scalar.toInt();
    }
    if (upstream["keepalive"].exists())
        servers.keepAlive = &upstream["keepalive_timeout"];
    servers.connections = isLimited ? servers.connections : 0;
    return servers;
}

/// Marks the servers' options that the first one's stand for, and their limits.
void useOptions(const Servers& servers, ConfigCalls& calls) {
    for (const ConfigNode* server : servers.live) {
        for (const char* option : {"max_fails", "fail_timeout"})
            if (servers.live.size() + servers.down > 1 && (*server)[option].scalar == (*servers.live[0])[option].scalar)
                calls.use((*server)[option]);
        if (servers.connections > 0 && !(*server)["backup"].exists())
            calls.use((*server)["max_conns"]);
    }
}

class PassReader {
public:
    PassReader(const Outline& outline, const Pass& pass, ServersByUpstream& known, ConfigCalls& calls)
        : outline_(outline), scope_(pass.scope), calls_(calls), module_(pass.directive->key.chopped(4)) {
        static const QRegularExpression variable(R"(\$\{?(\w+)\}?)");
        static const QRegularExpression url(
            R"(^(?:(\w+)://)?(unix:[^:]+|[^/]+?(?=/|$|\$(request_)?uri|\$is_args|\$\d)))");
        QString target = argumentsOf(*pass.directive).value(0);
        for (const QRegularExpressionMatch& match : variable.globalMatch(QString(target).left(1000)))
            if (scope_.variables.contains(match.captured(1)) && target.size() < 1000)
                target.replace(match.captured(), scope_.variables[match.captured(1)].left(200));
        const QRegularExpressionMatch match = url.match(target);
        scheme_ = match.captured(1);
        target_ = match.captured(2);
        // A stream's file may be given without the block that includes it.
        isStream_ = scope_.isStream ||
                    (module_ == "proxy_" && scheme_.isEmpty() && !target_.contains('$') && !target_.contains('{'));
        upstream_ = outline.upstreams.value((scope_.isStream ? "stream " : "") + target_, upstream_);
        if (!known.contains(upstream_))
            useOptions(known[upstream_] = serversOf(*upstream_), calls);
        servers_ = &known[upstream_];
        if (!servers_->live.empty())
            address_ = argumentsOf(*servers_->live[0]).value(0);
        else if (!upstream_->exists())
            address_ = target_;
    }

    void run(const QHash<QString, OwnRow>& ownRows) {
        const bool isOwn = ownRows.contains(scope_.request.path);
        if (scope_.request.path.endsWith("/once") && ownRows.contains(scope_.request.path.chopped(5)))
            return;
        const OwnRow row = isOwn ? ownRows[scope_.request.path] : OwnRow{{}, scope_.request};
        const QString callee = isOwn ? calleeAmong(row.hosts, address_) : calleeId();
        if (!calls_.begin("nginx", isOwn ? unmarked(target_) : routeId(callee, {row.request}), callee))
            return;
        setAddress(calls_, address_);
        if (scheme_.endsWith('s'))
            calls_.callee().tls = true;
        if (isStream_ || module_ == "grpc_")
            calls_.callee().protocol = isStream_ ? Protocol::Tcp : Protocol::Grpc;
        setRequests(calls_, {row.request});
        if (row.needsKey)
            calls_.set(CallKey::idempotency, Idempotency::Key);
        timeouts();
        retries();
        breaker();
        bulkhead();
        quota();
        calls_.dropIfRepeated();
    }

private:
    const ConfigNode& setting(const char* name) const { return scope_[module_ + name]; }

    QString calleeId() const {
        const Result<Address> address = Address::parse(target_);
        if (upstream_->exists() || !address || address->isIp || address->host == "localhost")
            return upstream_->exists() ? target_ : slug(target_, "upstream");
        return calls_.calleeId(address->host, target_);
    }

    void timeouts() {
        setLimit(calls_, CallKey::connectTimeout, setting("connect_timeout"), 60s);
        if (isStream_)
            return;
        setLimit(calls_, CallKey::timeout, setting("read_timeout"), 60s);
        if (setting("send_timeout").scalar == setting("read_timeout").scalar)
            calls_.use(setting("send_timeout"));
        if (servers_->keepAlive)
            setLimit(calls_, CallKey::idleTimeout, *servers_->keepAlive);
    }

    QStringList retryWords(const QStringList& conditions) {
        QStringList words;
        for (const QString& condition : conditions) {
            if (condition == "error")
                words << "connect" << "reset";
            else if (condition == "timeout")
                words << "timeout";
            else if (condition.startsWith("http_"))
                words << condition.mid(5);
        }
        if (isStream_ || (hasUnsafeMethod(calls_.call()) && !conditions.contains("non_idempotent")))
            return words.contains("connect") || words.contains("timeout") || conditions == QStringList{"on"}
                       ? QStringList{"connect"}
                       : QStringList();
        return words;
    }

    /// Each server is tried once at most.
    void retries() {
        const ConfigNode& written = calls_.use(setting("next_upstream"));
        const QStringList conditions = written.exists() ? argumentsOf(written) : QStringList{"error", "timeout"};
        const QStringList words = retryWords(conditions);
        if (conditions.contains("off") || words.isEmpty())
            return;
        const double tries = calls_.number(setting("next_upstream_tries")).value_or(0);
        // A bare name with no port is most likely an upstream in another file.
        const bool isKnown = upstream_->exists()
                                 ? !servers_->live.empty()
                                 : (target_.contains('.') || target_.contains(':')) && !target_.contains('$');
        const double servers = isKnown ? std::max<double>(1, servers_->live.size()) : tries;
        const double attempts = tries > 0 ? std::min(tries, servers) : servers;
        if (!isKnown)
            calls_.remark(Column::Retries, Tr::tr("No working server of “%1” is listed here. nginx tries each server "
                                                  "once, so check the number of attempts.")
                                               .with(target_.left(100)));
        else if (servers < tries || (servers == 1 && written.exists()))
            calls_.remark(Column::Retries, Tr::tr("nginx tries each server once, so the attempts are %1, unless a name "
                                                  "has several addresses.")
                                               .with(servers));
        if (attempts < 2)
            return;
        setPlainRetries(calls_, words);
        calls_.setNumber(CallKey::retryAttempts, ConfigNode::absent(),
                         tries > 0 ? std::nullopt : std::optional(attempts));
        calls_.set(CallKey::retryAttempts, attempts);
        if (!written.exists())
            calls_.assume({CallKey::retryOn, words});
        if (!isStream_ && !calls_.call().method && !conditions.contains("non_idempotent"))
            calls_.remark(Column::Retries, Tr::tr("A POST or PATCH is repeated only if it was not sent."));
        setRetryDeadline(calls_, setting("next_upstream_timeout"));
    }

    /// nginx never takes its only server out.
    void breaker() {
        const Nodes& live = servers_->live;
        if (live.empty() || live.size() + servers_->down < 2)
            return;
        const ConfigNode& first = *live[0];
        const double entries = servers_->entries;
        const auto failures = first["max_fails"].exists() ? calls_.number(first["max_fails"]) : 1;
        const auto period = first["fail_timeout"].exists() ? calls_.time(first["fail_timeout"]) : 10s;
        if (!(failures > 0) || !(period > 0us))
            return;
        calls_.setNumber(CallKey::breakerFailures, first["max_fails"], entries);
        calls_.set(CallKey::breakerFailures, *failures * entries);
        calls_.set(CallKey::breakerWindowSeconds, std::ceil(inSeconds(*period)));
        calls_.setTime(CallKey::breakerOpenFor, first["fail_timeout"], 10s);
        if (entries < static_cast<double>(live.size()))
            calls_.remark(Column::Breaker, Tr::tr("It takes single servers out; the numbers are those of the first."));
    }

    /// The zone of a limit, if the limit is enforced.
    const ConfigNode& zoneOf(const ConfigNode& limit, const QString& name, std::optional<Column> column) {
        static const QRegularExpression perClient(R"(\$(?!server_(name|port|addr)\b|host\b))");
        if (!limit.exists() || scope_[limit.key + "_dry_run"].scalar == "on")
            return ConfigNode::absent();
        const ConfigNode& zone = *outline_.zones.value(name, &ConfigNode::absent());
        if (const QString key = argumentsOf(zone).value(0); key.contains(perClient))
            remarkOnCountsApart(calls_, column, key);
        if (zone.exists())
            calls_.use(limit);
        return zone;
    }

    void bulkhead() {
        if (servers_->connections > 0) {
            calls_.set(CallKey::bulkheadMaxConcurrent, servers_->connections);
            calls_.set(CallKey::bulkheadKind, BulkheadKind::Connections);
            calls_.shareBulkhead(target_);
            calls_.remark(Column::Bulkhead, Tr::tr("It is the sum of max_conns over the servers. Without a zone in the "
                                                   "upstream, each worker process may use that many."));
            return;
        }
        const ConfigNode& limit = scope_["limit_conn"];
        const QStringList arguments = argumentsOf(limit);
        if (const ConfigNode& zone = zoneOf(limit, arguments.value(0), Column::Bulkhead); zone.exists()) {
            calls_.set(CallKey::bulkheadMaxConcurrent, arguments.value(1).toDouble());
            calls_.shareBulkhead(arguments.value(0));
        }
    }

    void quota() {
        const ConfigNode& limit = scope_["limit_req"];
        const ConfigNode& zone = zoneOf(limit, optionOf(limit, "zone"), std::nullopt);
        if (!zone.exists())
            return;
        const QString rate = optionOf(zone, "rate");
        calls_.set(CallKey::rateLimitPerSecond, rate.section('r', 0, 0).toDouble() / (rate.endsWith("r/m") ? 60 : 1));
        // nginx admits one request more than its burst.
        calls_.set(CallKey::rateLimitBurst, optionOf(limit, "burst").toDouble() + 1);
        if (calls_.call().rateLimit.value_or(RateLimit()).burst > 1 && !argumentsOf(limit).contains("nodelay"))
            calls_.remark(std::nullopt, Tr::tr("Without nodelay, the requests of a burst wait for their turn."));
    }

    const Outline& outline_;
    const Scope& scope_;
    ConfigCalls& calls_;
    QString module_; ///< such as "proxy_"
    QString scheme_;
    QString target_;
    QString address_;
    bool isStream_ = false;
    const ConfigNode* upstream_ = &ConfigNode::absent();
    const Servers* servers_ = nullptr;
};

void readNginxFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    calls.bareUnit = 1s;
    const Outline outline = outlineOf(files, calls);
    const QHash<QString, OwnRow> ownRows = ownRowsOf(*outline.ownMap);
    ServersByUpstream servers;
    for (const Pass& pass : outline.passes)
        PassReader(outline, pass, servers, calls).run(ownRows);
    calls.draft.remark(
        Tr::tr("%1 times each silence, not the whole answer: one that drips can outlast its timeout.").with("nginx"));
    for (const ConfigFile& file : files)
        calls.remarkOnUnused(
            file.name, documentsOf(file),
            "^(?!ssl_)\\w+_timeout$|^\\w+_(next_upstream(_tries)?|cache_use_stale)$|^(limit_req|limit_conn|"
            "max_fails|max_conns|backup|queue|slow_start|health_check|error_page)$");
}

} // namespace

Importer nginxImporter() {
    constexpr auto mark =
        R"((^|[{;])\h*((proxy|grpc|fastcgi|uwsgi|scgi)_(pass|\w+_timeout|next_upstream\w*|set_header)\h+[^\n;|]+;)"
        R"(|(upstream\h+[^\s{]+|location\h+[/=~^@][^\n{]*)\s*\{)|^\h*(http|stream|events)\s*\{)";
    return configImporter(mark, readNginxFiles,
                          [](const QString& text) { return readNginxSyntax(outOfConfigMap(text, mark)); });
}

} // namespace seawall
