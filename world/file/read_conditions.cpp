#include <array>

#include "world/file/forms.hpp"
#include "world/file/read_rules.hpp"
#include "world/file/read_society.hpp"

namespace stanze::world {
namespace {

using namespace condition;

struct ConditionBuilder {
    Reader& reader;
    Conditions conditions;

    void add(auto form) { conditions.push_back({std::move(form)}); }
    Ref thing(const Node& id) const { return reader.ref(id, {Kind::thing}); }
    Symbol skill(Reader::Maybe name) const {
        return name ? reader.reference(*name, Named::skill) : Symbol::empty;
    }

    void compare(Slot slot, const Node& where, Fields& others) {
        const auto number = [&](Reader::Maybe node, Value absent) {
            return reader.integer(node, any_number.least, any_number.most, absent);
        };
        const auto exact = others.optional("is");
        const auto least = others.optional("at_least");
        const auto most = others.optional("at_most");
        if (!exact && !least && !most) {
            reader.report(where, R"(Say what it must be, with "is", "at_least" or "at_most".)");
        }
        add(Compare{slot,
                    exact ? exactly(number(exact, 0))
                          : Range{number(least, any_number.least), number(most, any_number.most)}});
    }

    void hours(Value from, Value until) {
        const Compare within{{{Aspect::hour}}, {std::min(from, until), std::max(from, until) - 1}};
        from <= until ? add(within) : add(Not{{{within}}});
    }
};

void read_one(ConditionBuilder& to, const Node& node);

template <Aspect Which>
void read_state(ConditionBuilder& to, const Node& value, Fields& /*others*/) {
    to.add(Compare{{{Which, to.thing(value)}}, exactly(1)});
}

template <Aspect Which>
void read_measure(ConditionBuilder& to, const Node& value, Fields& others) {
    to.compare(read_attribute(to.reader, Which, value), value, others);
}

void read_place(ConditionBuilder& to, const Node& value, Fields& others) {
    const auto who = others.optional("who");
    const Slot slot{{Aspect::place, to.reader.ref(who, {Kind::thing, Kind::character})},
                    who ? Slot::Actor::unused : Slot::Actor::subject};
    to.add(
        Compare{slot, exactly(who ? to.reader.ref(value, {Kind::room, Kind::thing, Kind::character})
                                  : to.reader.ref(value, {Kind::room}))});
}

void read_hours(ConditionBuilder& to, const Node& value, Fields& /*others*/) {
    const auto [from, until] = read_span_of_hours(to.reader, value);
    to.hours(from, until);
}

constexpr auto condition_forms = std::to_array<Form<ConditionBuilder>>({
    {"flag", [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Compare{read_variable(to.reader, Aspect::flag, value, others), exactly(1)}); }},
    {"number", [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.compare(read_variable(to.reader, Aspect::number, value, others), value, others); }},
    {"text", [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Compare{read_variable(to.reader, Aspect::text, value, others),
                        exactly(to.reader.world().symbols.intern(to.reader.prose(others.required("is"))))}); }},
    {"has", [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Has{to.thing(value)}); }},
    {"wearing", [](ConditionBuilder& to, const Node& value, Fields&) {
         const Ref thing = to.thing(value);
         to.add(All{{{Has{thing}}, {Compare{{{Aspect::worn, thing}}, exactly(1)}}}}); }},
    {"in", read_place},
    {"occupied", [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Occupied{to.reader.ref(value, {Kind::room}),
                         to.reader.integer(others.optional("players"), 1, any_number.most, 1),
                         to.skill(others.optional("skill"))}); }},
    {"skill", [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Skill{to.skill(value)}); }},
    {"role", [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{{{Aspect::role}, Slot::Actor::subject}, exactly(to.reader.reference(value, Named::role))}); }},
    {"open", read_state<Aspect::open>},
    {"lit", read_state<Aspect::lit>},
    {"health", read_measure<Aspect::health>},
    {"hostility", read_measure<Aspect::hostility>},
    {"liking", read_measure<Aspect::liking>},
    {"points", [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{{{Aspect::points}, Slot::Actor::subject},
                        {to.reader.integer(value, any_number.least, any_number.most, 0), any_number.most}}); }},
    {"done", [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{to.reader.world().puzzle_slot(Aspect::goal, to.reader.reference(value, Named::goal)),
                        exactly(Progress::complete)}); }},
    {"hour", read_hours},
    {"night", [](ConditionBuilder& to, const Node& value, Fields&) {
         const WorldClock& clock = to.reader.world().clock;
         to.reader.truth(value) ? to.hours(clock.dusk, clock.dawn) : to.hours(clock.dawn, clock.dusk); }},
    {"chance", [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Chance{read_quantity(to.reader, value, {0, 100})}); }},
    {"doing", [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Doing{to.reader.reference(value, Named::activity), to.reader.ref(others.optional("who"), {Kind::character}),
                      to.reader.integer(others.optional("at_least"), 1, any_number.most, 1)}); }},
    {"all", [](ConditionBuilder& to, const Node& value, Fields&) { to.add(All{read_conditions(to.reader, value)}); }},
    {"any", [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Any{read_conditions(to.reader, value)}); }},
    {"not", [](ConditionBuilder& to, const Node& value, Fields&) {
         ConditionBuilder negated{to.reader};
         read_one(negated, value);
         to.add(Not{std::move(negated.conditions)}); }},
});

void read_one(ConditionBuilder& to, const Node& node) {
    read_form<ConditionBuilder>(to.reader, node, "condition", condition_forms, to);
}

}  // namespace

Conditions read_conditions(Reader& reader, Reader::Maybe list) {
    ConditionBuilder builder{reader};
    for (const Node& item : reader.items(list)) {
        read_one(builder, item);
    }
    return std::move(builder.conditions);
}

Slot read_variable(Reader& reader, Aspect aspect, const Node& name, Fields& others) {
    const bool is_personal = reader.one_of(others.optional("of"), {"world", "player"}) == 1;
    return reader.world().puzzle_slot(aspect, reader.symbol(name), is_personal);
}

Quantity read_quantity(Reader& reader, const Node& node, Range range) {
    constexpr Value most_times = 1'000'000;  // So that no product overflows.
    if (node.type() != Node::Type::object) {
        return {.times = reader.integer(node, range.least, range.most, 0)};
    }
    Fields fields(reader, node, "a quantity");
    const auto number = fields.optional("number");
    const auto doing = fields.optional("doing");
    const auto of = reader.one_of(fields.optional("of"), {"world", "player"});
    Quantity quantity{.times =
                          reader.integer(fields.optional("times"), -most_times, most_times, 1)};
    if (number.has_value() == doing.has_value()) {
        reader.report(node, R"(Give either "number" or "doing".)");
    } else if (number) {
        quantity.variable =
            reader.world().puzzle_slot(Aspect::number, reader.symbol(*number), of == 1);
    } else if (doing) {
        quantity.activity = reader.reference(*doing, Named::activity);
    }
    return quantity;
}

Slot read_attribute(Reader& reader, Aspect aspect, const Node& who) {
    if (aspect == Aspect::health && reader.is_keyword(who, "actor")) {
        return {{aspect}, Slot::Actor::subject};
    }
    return {{aspect, reader.ref(who, {Kind::character})},
            aspect == Aspect::liking ? Slot::Actor::item : Slot::Actor::unused};
}

}  // namespace stanze::world
