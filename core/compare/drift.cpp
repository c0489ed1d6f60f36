#include "core/compare/drift.h"

#include "core/analysis/budget.h"
#include "core/base/names.h"
#include "core/compare/echo.h"
#include "core/import/configs/caveat.h"
#include "core/import/likeness.h"
#include "core/model/address.h"

#include <QRegularExpression>

#include <set>

namespace seawall {
namespace {

/// All that a config may call the callee of a row.
QSet<QString> calleeNamesOf(const Design& design, const Call& call) {
    if (!call.to)
        return {};
    const Service& callee = design.services[*indexOf(design.services, *call.to)];
    QSet<QString> names{coreOf(callee.id), coreOf(titleOf(callee))};
    if (const Result<Address> address = Address::parse(callee.address.value_or("")))
        names +=
            address->host == "localhost" || address->host.front().isDigit() || address->host.contains(':')
                ? QSet{*callee.address}
                : QSet{
                      coreOf(address->host),
                      coreOf(QString(address->host).remove(QRegularExpression(R"(\.([\w-]+\.)?svc\b.*|\.internal$)")))};
    return names;
}

/// The rows of a config, ready to be matched to a design's.
class Routes {
public:
    explicit Routes(const Design& config) : config_(config) {
        for (const Call& call : config.calls)
            routes_.push_back({calleeNamesOf(config, call), coreOf(call.id), segmentsOf(call)});
    }

    /// The most specific one that takes the row's requests. A name counts where there is nothing else to go by.
    std::optional<int> serving(const Design& design, const Call& row) const {
        const QSet<QString> callee = calleeNamesOf(design, row);
        const QSet<QString> names{coreOf(row.id), coreOf(titleOf(row))};
        const QStringList path = segmentsOf(row);
        const auto takes = [](const QString& route, const QString& wanted) { return route == "*" || route == wanted; };
        std::optional<int> best;
        std::tuple<bool, bool, bool, qsizetype, bool> bestRank;
        for (int i = 0; i < std::ssize(routes_); ++i) {
            const Route& route = routes_[i];
            const std::optional<QString>& method = config_.calls[i].method;
            const bool isNamed = names.contains(route.name);
            const bool hasCallee = route.callee.intersects(callee) || route.callee.intersects(names);
            const bool takesRequests =
                (!method || !row.method || method == row.method) &&
                (!row.path || (route.path.size() <= path.size() &&
                               std::equal(route.path.begin(), route.path.end(), path.begin(), takes)));
            const bool isSpelledOut = path.size() > 1 && route.path == path; // such a path names its service
            if (!takesRequests || !(hasCallee || isNamed || isSpelledOut))
                continue;
            const std::tuple rank(hasCallee || isNamed, route.path == path, isNamed,
                                  row.path ? route.path.size() : -route.path.size(), method == row.method);
            if (!best || rank > bestRank)
                std::tie(best, bestRank) = std::tuple(i, rank);
        }
        return best;
    }

private:
    struct Route {
        QSet<QString> callee;
        QString name;
        QStringList path;
    };

    const Design& config_;
    std::vector<Route> routes_;
};

/// With one attempt, the two timeouts are one limit; and a quota is for all the instances that the design has.
Call comparable(const Resolved& source, int index, int instances) {
    Call call = *source.calls[index].written;
    if (const ResolvedCall& policy = source.calls[index]; policy.retry.attempts == 1 && !policy.hedge) {
        call.timeout = policy.answerLimit();
        call.totalTimeout.reset();
    }
    multiplyQuota(call, static_cast<double>(instances) / instancesCalling(source, index));
    return call;
}

/// One row as it was signed, as it runs, and as our export would have it run.
struct Versions {
    Call designed;
    Call deployed;
    std::optional<Call> echo;
    ConfigOrigin origin;
    bool isOurExport = false;

    /// A policy that only one side has is one difference, not one for each of its fields.
    bool isCompared(Key key) const {
        using namespace CallKey;
        if (key.isWithin({timeout, connectTimeout, totalTimeout, idleTimeout, retryAttempts, hedgeAfter,
                          bulkheadMaxConcurrent, rateLimitPerSecond}) ||
            key == breaker)
            return true;
        if (key.field().type == FieldType::Group ||
            key.isWithin({retryBy, bulkheadKind, bulkheadPool, breakerCountsRefusals}))
            return false;
        if (key.isWithin(retry))
            return policyOf(designed).retry.attempts > 1 && policyOf(deployed).retry.attempts > 1;
        const Field<Call>& group = *findField<Call>(key.top());
        return key.isWithin({hedge, breaker, bulkhead, rateLimit}) && isSet(group.get(designed)) &&
               isSet(group.get(deployed));
    }

    /// A limit that the design is silent on, and that is only a product's default or cuts nothing short.
    bool isHarmless(Key key) const {
        using namespace CallKey;
        const bool isAssumed = std::ranges::count(origin.assumed, key) > 0;
        CallPolicy runs = policyOf(deployed);
        if (key == connectTimeout && designed.connectTimeout)
            return !deployed.connectTimeout && runs.answerLimit() && designed.connectTimeout >= runs.answerLimit();
        if (key.isWithin({connectTimeout, totalTimeout}) && !isSet(findField<Call>(key)->get(designed))) {
            // Our export derives these from the attempts, so one that changed while those did not was edited.
            const bool isOnlyEdit =
                isOurExport && echo && echo->timeout == deployed.timeout && echo->retry == deployed.retry;
            if (key == connectTimeout)
                return isAssumed || (!isOnlyEdit && deployed.connectTimeout >=
                                                        std::min(runs.answerLimit(), policyOf(designed).answerLimit()));
            if (isOnlyEdit && echo->totalTimeout && echo->connectTimeout == deployed.connectTimeout)
                return false;
            runs.totalTimeout.reset();
            runs.connectTimeout = designed.connectTimeout;
            return !deployed.totalTimeout ||
                   Span(*deployed.totalTimeout) >=
                       std::min(worstCaseOf(runs).trying, worstCaseOf(policyOf(designed)).trying);
        }
        return isAssumed && key.isWithin({idleTimeout, bulkheadMaxConcurrent, breakerSlowCall}) &&
               !isSet(findField<Call>(key)->get(designed));
    }

    std::vector<Drift::Difference> differences() const {
        std::vector<Drift::Difference> found;
        for (const Field<Call>& field : fieldsOf<Call>()) {
            if (!isCompared(field.key))
                continue;
            const Value written = valueInForce(field, designed);
            const Value runs = valueInForce(field, deployed);
            const Value exported = echo ? valueInForce(field, *echo) : Value();
            const bool canBeSaid = isSet(field.get(deployed)) || (echo && isSet(field.get(*echo)));
            if (canBeSaid && !meansTheSame(field, runs, written) && !(echo && meansTheSame(field, runs, exported)) &&
                !isHarmless(field.key))
                found.push_back({designed.id, field.key, isSet(written) ? written : exported, runs, origin.product});
        }
        return found;
    }
};

class DriftFinder {
public:
    explicit DriftFinder(const Review& design) : design_(design) {}

    void add(const Imported& part, const Resolved& config) {
        const Routes routes(part.design);
        std::vector<bool> isUsed(part.design.calls.size(), false);
        std::set<std::pair<QString, std::optional<Column>>> differing;
        std::map<QString, Echo> echoes;
        for (const QString& product : part.products())
            echoes[product] = echoFor(product, part.design, routes);

        for (int row = 0; row < std::ssize(design_.calls); ++row) {
            std::optional<int> route;
            for (const auto& [product, echo] : echoes) {
                route = route ? route : echo.twinIn(part.design, row);
                if (echo.rows.contains(row))
                    expected_.try_emplace(row, product);
            }
            route = route ? route : routes.serving(*design_.written, *design_.calls[row].written);
            if (!route)
                continue;
            const int instances = instancesCalling(design_, row);
            Versions versions{comparable(design_, row, instances),
                              comparable(config, *route, instances),
                              {},
                              part.origins.value(part.design.calls[*route].id)};
            const Echo& echo = echoes[versions.origin.product];
            isUsed[*route] = true;
            versions.isOurExport = echo.twinIn(part.design, row) == route;
            if (echo.rows.contains(row))
                versions.echo = comparable(echo.read, echo.rows.at(row), instances);
            else if (!echo.rows.empty() && !couldBeIn(echo, row))
                continue;
            found_.insert(row);
            for (const Drift::Difference& difference : versions.differences()) {
                drift_.differences.push_back(difference);
                differing.emplace(part.design.calls[*route].id, columnOf(difference.key));
            }
        }
        for (std::size_t i = 0; i < isUsed.size(); ++i)
            if (const Call& call = part.design.calls[i]; !isUsed[i])
                drift_.notDesigned
                    << (call.id + ' ' + call.method.value_or("") + ' ' + call.path.value_or("")).simplified();
        // How a value was read matters where it differs. What was not read at all may hide a difference.
        for (const ImportRemark& remark : part.remarks)
            if (differing.contains({remark.call, remark.column}) ||
                (remark.call.isEmpty() && Language()(remark.text) != Language()(whatConfigsLeaveOut())))
                drift_.remarks.push_back(describe(remark, part.design));
    }

    Result<Drift> finish() {
        if (found_.empty())
            return fail(Tr::tr("no call in these configs has the callee or the name of a row; they have: %1")
                            .with(drift_.notDesigned.mid(0, 20).join(", ")));
        for (const auto& [row, product] : expected_)
            if (!found_.contains(row))
                drift_.differences.push_back({design_.calls[row].written->id, {}, true, {}, product});
        drift_.compared = static_cast<int>(found_.size());
        return drift_;
    }

private:
    /// A row that our export leaves out may still be in somebody's config, unless another service makes it.
    bool couldBeIn(const Echo& echo, int row) const {
        const auto callerOf = [this](int call) {
            return design_.calls[call].callers.empty() ? std::nullopt : design_.calls[call].callers.front().service;
        };
        return isHttp(design_.protocolOf(design_.calls[row])) && std::ranges::any_of(echo.rows, [&](const auto& other) {
                   return !callerOf(row) || callerOf(other.first) == callerOf(row);
               });
    }

    /// Of the caller whose config this seems to be.
    Echo echoFor(const QString& product, const Design& config, const Routes& routes) const {
        Echo best;
        std::pair<int, int>
            bestScore; // its rows that the config has as we write them, and the share that it has at all
        for (const Echo& echo : echoesOf(design_, product)) {
            int served = 0;
            int twins = 0;
            for (const auto& [row, own] : echo.rows) {
                twins += echo.twinIn(config, row) ? 1 : 0;
                served +=
                    echo.twinIn(config, row) || routes.serving(*design_.written, *design_.calls[row].written) ? 1 : 0;
            }
            if (const std::pair score(twins, served == 0 ? 0 : 100 * served / static_cast<int>(echo.rows.size()));
                score > bestScore)
                std::tie(best, bestScore) = std::tuple(echo, score);
        }
        return best;
    }

    const Review& design_;
    Drift drift_;
    std::map<int, QString> expected_; ///< rows that a product would have
    std::set<int> found_;
};

} // namespace

Result<Drift> driftOf(const Review& design, const std::vector<ImportSource>& configs, const ImportOptions& options) {
    return readSources(configs, options).and_then([&](const std::vector<Imported>& parts) -> Result<Drift> {
        DriftFinder comparer(design);
        for (const Imported& part : parts) {
            if (part.origins.isEmpty())
                return fail(Tr::tr("a design or a table is not a config that runs; compare those with diff"));
            const Result<Resolved> config = resolve(part.design);
            if (!config)
                return fail(config.error());
            comparer.add(part, *config);
        }
        return comparer.finish();
    });
}

} // namespace seawall
