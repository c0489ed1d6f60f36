#include "core/import/configs/directives.h"
#include "core/import/configs/proxies.h"

#include <QRegularExpression>

namespace seawall {
namespace {

using namespace std::chrono_literals;
using Nodes = std::vector<const ConfigNode*>;

/// What the frontends send to one backend.
struct Traffic {
    std::vector<RouteMatch> requests;
    QStringList ownHosts; ///< the first of each rule, if it is our own export
};

/// The methods and paths that one alternative of a condition asks for.
struct Criteria {
    QStringList methods;
    std::vector<RouteMatch> paths;

    /// `words` are a test as `acl` takes it: what to look at, flags, and values.
    void add(QStringList words, Traffic& traffic) {
        const QString fetch = words.isEmpty() ? QString() : words.takeFirst();
        QString how = fetch.section('_', 1);
        while (!words.isEmpty() && words[0].startsWith('-')) {
            const QString flag = words.takeFirst();
            if (flag == "-f" || (flag == "-m" && words.isEmpty()))
                return;
            how = flag == "-m" ? words.takeFirst() : how;
        }
        if (fetch == "method")
            methods += words;
        else if (fetch == "var(txn.host)")
            traffic.ownHosts << words.value(0);
        else if (QStringList{"path", "url"}.contains(fetch.section('_', 0, 0)))
            for (const QString& value : words)
                paths.push_back(QStringList{"", "str", "beg", "dir"}.contains(how) && value.startsWith('/')
                                    ? RouteMatch{{}, value}
                                    : RouteMatch{{}, how == "reg" ? value : '*' + value, true});
    }

    void addTo(Traffic& traffic) const {
        for (const RouteMatch& path : paths.empty() ? std::vector<RouteMatch>(1) : paths)
            traffic.requests.push_back({methods.size() == 1 ? methods[0] : QString(), path.path, path.isExpression});
    }
};

void addRule(const QStringList& words, const QHash<QString, Nodes>& acls, Traffic& traffic) {
    constexpr std::size_t mostPaths = 1000;
    Criteria criteria;
    bool isNegated = false;
    for (qsizetype i = 2; words.value(1) == "if" && i < words.size() && traffic.requests.size() < mostPaths; ++i) {
        const QString& word = words[i];
        isNegated = word.startsWith('!') || (i > 2 && words[i - 1] == "!");
        if (word == "||" || word.toLower() == "or") {
            std::exchange(criteria, {}).addTo(traffic);
        } else if (word == "{" || word == "!{") {
            const qsizetype end = words.indexOf("}", i) < 0 ? words.size() : words.indexOf("}", i);
            if (!isNegated)
                criteria.add(words.mid(i + 1, end - i - 1), traffic);
            i = end;
        } else if (!isNegated && word.startsWith("METH_")) {
            criteria.methods << word.mid(5);
        } else if (!isNegated && criteria.paths.size() < mostPaths) {
            for (const ConfigNode* acl : acls.value(word))
                criteria.add(argumentsOf(*acl).mid(1), traffic);
        }
    }
    criteria.addTo(traffic);
}

void addTraffic(const ConfigNode& section, QHash<QString, Traffic>& traffic) {
    QHash<QString, Nodes> acls;
    for (const ConfigNode& line : section.children) {
        const QStringList words = argumentsOf(line);
        if (line.key == "acl")
            acls[words.value(0)].push_back(&line);
        else if (line.key == "use_backend" || line.key == "default_backend")
            addRule(words, acls, traffic[words.value(0)]);
    }
}

/// The last line of each name in a section or in the defaults that it starts from.
struct Settings {
    QHash<QString, const ConfigNode*> lines;
    QHash<QString, const ConfigNode*> serverOptions;
    bool hasDefaults = false;
};

struct Server {
    QString name;
    QString address;
    double count = 1;
    QHash<QString, const ConfigNode*> options;

    const ConfigNode& operator[](const char* option) const { return *options.value(option, &ConfigNode::absent()); }
};

void addOptions(QHash<QString, const ConfigNode*>& options, const ConfigNode& line) {
    constexpr int mostOptions = 200;
    for (const ConfigNode& option : line.children)
        if (option.key.startsWith("no-") || option.key == "enabled")
            options.remove(option.key == "enabled" ? QString("disabled") : option.key.mid(3));
        else if (options.size() < mostOptions)
            options[option.key] = &option;
}

/// Adds the section to `settings`. Returns the servers that take its traffic, or else its spare ones.
std::vector<Server> absorb(const ConfigNode& section, Settings& settings) {
    std::vector<Server> servers;
    for (const ConfigNode& line : section.children) {
        const QStringList words = argumentsOf(line);
        if (line.key == "default-server") {
            addOptions(settings.serverOptions, line);
        } else if (line.key == "server" || line.key == "server-template") {
            const bool isTemplate = line.key != "server";
            const QStringList range = words.value(1).split('-');
            const int slotCount = range.back().toInt() - (range.size() > 1 ? range[0].toInt() - 1 : 0);
            servers.push_back({words.value(0), words.value(isTemplate ? 2 : 1), isTemplate ? slotCount : 1.0,
                               settings.serverOptions});
            addOptions(servers.back().options, line);
        } else if (line.key.startsWith("timeout") || QStringList{"mode", "retries", "retry-on"}.contains(line.key)) {
            settings.lines[line.key] = &line;
        }
    }
    const auto isSpare = [](const Server& server) { return server["backup"].exists() || server["disabled"].exists(); };
    if (!std::ranges::all_of(servers, isSpare))
        std::erase_if(servers, isSpare);
    return servers;
}

class BackendReader {
public:
    BackendReader(const ConfigNode& section, Settings defaults, ConfigCalls& calls)
        : section_(section), settings_(std::move(defaults)), servers_(absorb(section, settings_)), calls_(calls) {}

    void run(const Traffic& traffic) {
        if (servers_.empty())
            return;
        const Server& first = servers_[0];
        const QString name = argumentsOf(section_).value(0);
        const bool isOwn = first.name == "callee" && !traffic.ownHosts.isEmpty();
        if (!calls_.begin("HAProxy", unmarked(name), isOwn ? calleeAmong(traffic.ownHosts, first.address) : name))
            return;
        setAddress(calls_, first.address);
        if (first["ssl"].exists())
            calls_.callee().tls = true;
        if (isTcp() || first["proto"].scalar == "h2" || first["alpn"].scalar == "h2")
            calls_.callee().protocol = isTcp() ? Protocol::Tcp : Protocol::Http2;
        setRequests(calls_, traffic.requests);
        setLimit(calls_, CallKey::connectTimeout, setting("timeout connect"));
        setLimit(calls_, CallKey::timeout, setting("timeout server"));
        if (!setting("timeout server").exists())
            calls_.remark(Column::Timeout, Tr::tr("%1 has no timeout unless one is written.").with("HAProxy"));
        retries();
        bulkhead();
        breaker();
        rules();
    }

private:
    const ConfigNode& setting(const char* name) const { return *settings_.lines.value(name, &ConfigNode::absent()); }
    /// A backend that is given without its defaults is taken for HTTP.
    bool isTcp() const { return setting("mode").exists() ? setting("mode").scalar == "tcp" : settings_.hasDefaults; }

    void retries() {
        static const QHash<QString, QStringList> meanings{
            {"none", {}},
            {"conn-failure", {"connect"}},
            {"empty-response", {"reset"}},
            {"response-timeout", {"timeout"}},
            {"all-retryable-errors", {"timeout", "connect", "reset", "500", "502", "503", "504"}}};
        const ConfigNode& written = isTcp() ? ConfigNode::absent() : calls_.use(setting("retry-on"));
        QStringList words = written.exists() ? QStringList() : QStringList{"connect"};
        for (const QString& condition : argumentsOf(written))
            words += meanings.contains(condition) ? meanings[condition] : retryWordsOf({condition}, calls_);
        if (words.isEmpty() || calls_.use(setting("retries")).scalar == "0")
            return;
        calls_.setNumber(CallKey::retryAttempts, setting("retries"), 3, 1);
        setPlainRetries(calls_, words);
        if (!written.exists())
            calls_.assume({CallKey::retryOn, words});
        if (words.contains("connect"))
            calls_.remark(Column::Retries, Tr::tr("A retry follows at once, or up to 1 s after a refused connection."));
    }

    void bulkhead() {
        if (!std::ranges::all_of(servers_, [](const Server& server) { return server["maxconn"].scalar.toInt() > 0; }))
            return;
        double sum = 0;
        for (const Server& server : servers_)
            sum += server.count * calls_.number(server["maxconn"]).value_or(0);
        calls_.set(CallKey::bulkheadMaxConcurrent, sum);
        calls_.setTime(CallKey::bulkheadMaxWait, setting("timeout queue"), calls_.call().connectTimeout);
        if (servers_.size() > 1 || servers_[0].count > 1)
            calls_.remark(Column::Bulkhead, Tr::tr("It is the sum of maxconn over the servers."));
    }

    /// The first server's option. The others' count as used if they say the same.
    const ConfigNode& option(const char* name) {
        for (const Server& server : servers_)
            if (server[name].scalar == servers_[0][name].scalar)
                calls_.use(server[name]);
        return servers_[0][name];
    }

    void breaker() {
        const Server& first = servers_[0];
        if (!first["observe"].exists() || !first["check"].exists() || first["on-error"].scalar == "fastinter")
            return;
        option("observe");
        option("check");
        calls_.setNumber(CallKey::breakerConsecutiveFailures, option("error-limit"), 10);
        const Duration usual = calls_.time(option("inter")).value_or(2s);
        const int checks = static_cast<int>(std::clamp(calls_.number(option("rise")).value_or(2), 1.0, 1000.0));
        const Duration back = calls_.time(option("downinter")).value_or(usual) +
                              (checks - 1) * calls_.time(option("fastinter")).value_or(usual);
        calls_.set(CallKey::breakerOpenFor, back);
        calls_.remark(Column::Breaker, Tr::tr("It takes single servers out until their health checks pass, which takes "
                                              "about %1 at best.")
                                           .with(back));
        if (option("on-error").scalar != "mark-down")
            calls_.remark(Column::Breaker,
                          Tr::tr("Without “on-error mark-down”, that many failures in a row only count "
                                 "towards a failed health check, so it opens later or never."));
    }

    void rules() {
        static const QRegularExpression keyless(
            R"((?i)^unless \{ (req\.)?hdr\(idempotency-key\) -m (found|len gt 0) \}$)");
        static const QRegularExpression crowded(R"(^(deny_status \d+ )?if \{ be_conn gt (\d+) \}$)");
        static const QRegularExpression hurried(R"(^(deny_status \d+ )?if \{ sc_gpc0_rate\(0\) ge (\d+) \}$)");
        static const QRegularExpression period(R"(gpc0_rate\((\d+)ms\))");
        for (const ConfigNode& line : section_.children) {
            if (line.key == "http-request disable-l7-retry" && calls_.use(line).scalar.contains(keyless)) {
                calls_.set(CallKey::idempotency, Idempotency::Key);
            } else if (line.key == "http-request disable-l7-retry") {
                calls_.remark(Column::Retries, Tr::tr("The rule on line %1 keeps some requests from being sent again.")
                                                   .with(QString::number(line.line)));
            } else if (line.key != "http-request deny") {
                continue;
            } else if (const auto limit = crowded.match(line.scalar); limit.hasMatch() && !calls_.call().bulkhead) {
                calls_.use(line);
                calls_.set(CallKey::bulkheadMaxConcurrent, limit.captured(2).toDouble());
            } else if (const double most = hurried.match(line.scalar).captured(2).toDouble(); most > 0) {
                const double span = period.match(section_["stick-table"].scalar).captured(1).toDouble();
                if (span <= 0 || section_["http-request track-sc0"].scalar != "int(1)")
                    continue;
                calls_.use(line);
                calls_.use(section_["stick-table"]);
                calls_.set(CallKey::rateLimitPerSecond, most * 1000 / span);
                calls_.set(CallKey::rateLimitBurst, most);
            }
        }
    }

    const ConfigNode& section_;
    Settings settings_;
    std::vector<Server> servers_;
    ConfigCalls& calls_;
};

void readHaproxyFiles(const std::vector<ConfigFile>& files, const ImportOptions& /*options*/, ConfigCalls& calls) {
    Nodes sections;
    QHash<QString, Traffic> traffic;
    for (const ConfigFile& file : files) {
        for (const ConfigNode& section : file.documents[0].children) {
            sections.push_back(&section);
            addTraffic(section, traffic);
            if (const ConfigNode& condition = section.key == ".if" ? section : section[".if"]; condition.exists())
                calls.draft.remark(Tr::tr("The condition on line %1 is not worked out: all its branches are read, and "
                                          "the last value counts.")
                                       .with(QString::number(condition.line)));
        }
    }
    QHash<QString, Settings> named;
    Settings latest;
    for (const ConfigNode* section : sections) {
        const QStringList words = argumentsOf(*section);
        const qsizetype from = words.indexOf("from");
        const Settings base = named.value(from < 0 ? QString("\n") : words.value(from + 1));
        if (section->key == "defaults") {
            latest = base;
            latest.hasDefaults = true;
            absorb(*section, latest);
            named[words.value(0)] = latest;
        } else if ((section->key == "backend" || section->key == "listen") && !(*section)["disabled"].exists()) {
            BackendReader(*section, from < 0 ? latest : base, calls).run(traffic.value(words.value(0)));
        }
    }
    calls.draft.remark(
        Tr::tr("%1 times each silence, not the whole answer: one that drips can outlast its timeout.").with("HAProxy"));
    for (const ConfigFile& file : files)
        calls.remarkOnUnused(
            file.name, documentsOf(file),
            "^(timeout .*|clitimeout|retries|retry-on|option (redispatch|httpchk|abortonclose)|m(ax|in)conn|"
            "maxqueue|fullconn|rate-limit|stick-table|http-request set-(timeout|retries)|check|"
            "(fast|down)?inter|rise|fall|observe|error-limit|on-error|slowstart|backup|"
            "pool-purge-delay|http-error)$");
}

} // namespace

Importer haproxyImporter() {
    constexpr auto mark =
        R"(^\h*(defaults|(frontend|backend|listen)\h+[\w.:-]+)(\h+[^\s|;]+){0,3}\h*(#.*)?\r?\n(\h*+(#.*)?\r?\n)*+)"
        R"(\h*(mode|bind|balance|server|server-template|default-server|timeout|option|log|retries|retry-on|)"
        R"(acl|http-request|maxconn|cookie|stats|description)\h[^\n;]*$)";
    return configImporter(mark, readHaproxyFiles,
                          [](const QString& text) { return readHaproxySyntax(outOfConfigMap(text, mark)); });
}

} // namespace seawall
