#include "core/model/field_table.h"

namespace seawall {

using field_table::Table;
using Type = FieldType;

template <>
const std::vector<Field<Design>>& fieldsOf() {
    static const auto fields = [] {
        Table<Design> table;
        table.add<&Design::name>("name", Type::Text, Tr::tr("Name"), Tr::tr("What people call it."));
        table.add<&Design::notes>("notes", Type::LongText, Tr::tr("Notes"), Tr::tr("Anything else worth keeping."));
        return table.fields;
    }();
    return fields;
}

template <>
const std::vector<Field<Flow>>& fieldsOf() {
    static const auto fields = [] {
        Table<Flow> table;
        table.addIdAndName();
        table.add<&Flow::service>("service", Type::Reference, Tr::tr("Service"),
                                  Tr::tr("The service that takes this request and makes its calls."));
        table.add<&Flow::perSecond>("perSecond", Type::Number, Tr::tr("Requests a second"),
                                    Tr::tr("At the peak, over all instances."));
        table
            .add<&Flow::deadline>("deadline", Type::Time, Tr::tr("Deadline"),
                                  Tr::tr("The user must have an answer within this time."))
            .aboveZero();
        table
            .add<&Flow::reserve>("reserve", Type::Time, Tr::tr("Own work"),
                                 Tr::tr("The time reserved for the service's own work."))
            .byDefault(Duration::zero());
        table
            .add<&Flow::priority>("priority", Type::Integer, Tr::tr("Priority"),
                                  Tr::tr("Under overload, a higher priority is shed later."))
            .range(-1e6, 1e6)
            .byDefault(0.0);
        table
            .add<&Flow::propagateDeadline>(
                "propagateDeadline", Type::Flag, Tr::tr("Pass the deadline on"),
                Tr::tr("Each level is told the time left, and starts nothing once it is gone."))
            .byDefault(false);
        table.add<&Flow::steps>("steps", Type::Steps, Tr::tr("Steps"), Tr::tr("The calls that this request makes."));
        return table.fields;
    }();
    return fields;
}

template <>
const std::vector<Field<Experiment>>& fieldsOf() {
    static const auto fields = [] {
        Table<Experiment> table;
        table.addIdAndName();
        table
            .add<&Experiment::duration>("duration", Type::Time, Tr::tr("Duration"),
                                        Tr::tr("How long requests keep arriving."))
            .aboveZero()
            .byDefault(Experiment::usualDuration);
        return table.fields;
    }();
    return fields;
}

template <>
const std::vector<Field<Fault>>& fieldsOf() {
    static const auto fields = [] {
        Table<Fault> table;
        table
            .add<&Fault::service>("service", Type::Reference, Tr::tr("Service"),
                                  Tr::tr("The service that suffers the fault."))
            .excludes("flow");
        table.add<&Fault::flow>("flow", Type::Reference, Tr::tr("Flow"), Tr::tr("The flow whose traffic changes."))
            .refersTo(ItemKind::Flow)
            .excludes("service");
        table.add<&Fault::from>("from", Type::Time, Tr::tr("From"), Tr::tr("When the fault starts."))
            .byDefault(Duration::zero());
        table.add<&Fault::until>("until", Type::Time, Tr::tr("Until"), Tr::tr("When the fault ends."))
            .whenUnset(Tr::tr("the end"));
        table.add<&Fault::latency>("latency", Type::Latency, Tr::tr("Latency"),
                                   Tr::tr("Replaces the service's own time."));
        table.add<&Fault::addLatency>("addLatency", Type::Time, Tr::tr("Added delay"),
                                      Tr::tr("Adds to the service's own time."));
        table.add<&Fault::errorPercent>("errorPercent", Type::Percentage, Tr::tr("Errors"),
                                        Tr::tr("The share of calls that get a 503."));
        table.add<&Fault::down>("down", Type::Flag, Tr::tr("Down"), Tr::tr("The service refuses connections."))
            .byDefault(false);
        table
            .add<&Fault::capacityPercent>("capacityPercent", Type::Percentage, Tr::tr("Capacity"),
                                          Tr::tr("The share of its workers that the service keeps."))
            .range(0, 10'000);
        table
            .add<&Fault::trafficFactor>("trafficFactor", Type::Number, Tr::tr("Traffic factor"),
                                        Tr::tr("Multiplies the flow's rate."))
            .range(0, 1e6);
        return table.fields;
    }();
    return fields;
}

template <>
const std::vector<Field<Expectation>>& fieldsOf() {
    static const auto fields = [] {
        Table<Expectation> table;
        table.add<&Expectation::flow>("flow", Type::Reference, Tr::tr("Flow"), Tr::tr("The flow that is judged."))
            .refersTo(ItemKind::Flow);
        table.add<&Expectation::okPercent>("okPercent", Type::Percentage, Tr::tr("Full answers"),
                                           Tr::tr("The least share of requests answered with no fallback."));
        table.add<&Expectation::answeredPercent>(
            "answeredPercent", Type::Percentage, Tr::tr("Any answer"),
            Tr::tr("The least share of requests answered, with or without a fallback."));
        table.add<&Expectation::p99>("p99", Type::Time, Message::of("p99"),
                                     Tr::tr("The longest that the 99th percentile may be."));
        return table.fields;
    }();
    return fields;
}

template <>
const std::vector<Field<Waiver>>& fieldsOf() {
    static const auto fields = [] {
        Table<Waiver> table;
        table.add<&Waiver::rule>("rule", Type::Text, Tr::tr("Rule"),
                                 Tr::tr("The id of the rule whose finding is accepted."));
        table.add<&Waiver::subject>("subject", Type::Text, Tr::tr("Subject"),
                                    Tr::tr("The id of the call, flow or service that it is about."));
        table.add<&Waiver::reason>("reason", Type::LongText, Tr::tr("Reason"), Tr::tr("Why the risk is accepted."));
        return table.fields;
    }();
    return fields;
}

} // namespace seawall
