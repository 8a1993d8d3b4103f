#include <algorithm>
#include <array>
#include <limits>

#include "world/file/forms.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

using namespace condition;

struct ConditionBuilder {
    Reader& reader;
    Conditions conditions;

    void add(auto form) { conditions.push_back({std::move(form)}); }
    Ref thing(const Node& id) const { return read_single(reader, id, {Kind::thing}); }

    Range range_of(const Node& where, Fields& others) const {
        const auto number = [&](Reader::Maybe node, Value absent) {
            return reader.integer(node, any_number.least, any_number.most, absent);
        };
        const auto exact = others.optional("is");
        const auto least = others.optional("at_least");
        const auto most = others.optional("at_most");
        if (!exact && !least && !most) {
            reader.report(where, R"(Say what it must be, with "is", "at_least" or "at_most".)");
        }
        return exact ? exactly(number(exact, 0))
                     : Range{number(least, any_number.least), number(most, any_number.most)};
    }

    void compare(Slot slot, const Node& where, Fields& others) {
        add(Compare{slot, range_of(where, others)});
    }

    // Each bound may be another variable.
    void compare_number(Slot slot, const Node& where, Fields& others) {
        constexpr Value far = std::numeric_limits<Value>::max() / 2;
        constexpr auto bounds =
            std::to_array<std::pair<std::string_view, Range>>({{"is", {0, 0}},
                                                               {"at_least", {0, far}},
                                                               {"at_most", {-far, 0}},
                                                               {"above", {1, far}},
                                                               {"below", {-far, -1}}});
        Conditions parts;
        std::optional<Range> range;
        bool is_exact = false;
        for (const auto& [key, difference] : bounds) {
            const auto bound = others.optional(key);
            if (!bound || is_exact) {
                continue;
            }
            is_exact = key == "is";
            if (const Quantity quantity = read_quantity(reader, *bound, any_number);
                bound->type() == Node::Type::object) {
                parts.push_back({Relation{slot, quantity, difference}});
            } else {
                const Range before = range.value_or(any_number);
                range = {std::max(before.least, quantity.times + difference.least),
                         std::min(before.most, quantity.times + difference.most)};
            }
        }
        if (range) {
            parts.push_back({Compare{slot, *range}});
        } else if (parts.empty()) {
            reader.report(where, R"(Say what it must be, with "is", "at_least" or "at_most".)");
        }
        conditions.push_back(parts.size() == 1 ? parts.front() : Condition{All{std::move(parts)}});
    }

    void hours(Value from, Value until) {
        const Compare within{{{Aspect::hour}}, {std::min(from, until), std::max(from, until) - 1}};
        if (from <= until) {
            add(within);
        } else {
            add(Not{{{within}}});
        }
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
    const Slot slot{{Aspect::place, read_single(to.reader, who, {Kind::thing, Kind::character})},
                    who ? Slot::Actor::unused : Slot::Actor::subject};
    to.add(Compare{
        slot, exactly(who ? read_single(to.reader, value) : to.reader.ref(value, {Kind::room}))});
}

void read_text(ConditionBuilder& to, const Node& value, Fields& others) {
    const Slot slot = read_variable(to.reader, Aspect::text, value, others);
    const auto wanted = others.required("is");
    if (!wanted || wanted->type() != Node::Type::object) {
        to.add(Compare{slot, exactly(to.reader.world().symbols.intern(to.reader.prose(wanted)))});
        return;
    }
    Fields fields(to.reader, *wanted, "another text");
    if (const auto name = fields.required("text")) {
        to.add(Relation{slot, {read_variable(to.reader, Aspect::text, *name, fields)}, exactly(0)});
    }
}

void read_has(ConditionBuilder& to, const Node& value, Fields& /*others*/) {
    if (const Ref thing = to.reader.ref(value, {Kind::thing});
        thing != none && to.reader.world()[thing].counted) {
        to.add(Amount{thing, none, {1, any_number.most}});
    } else {
        to.add(Has{thing});
    }
}

void read_amount(ConditionBuilder& to, const Node& value, Fields& others) {
    to.add(Amount{read_counted_thing(to.reader, value),
                  read_single(to.reader, others.optional("in")), to.range_of(value, others)});
}

void read_own_state(ConditionBuilder& to, const Node& value, Fields& others) {
    const Ref ref = to.reader.ref(value, {Kind::room, Kind::thing, Kind::character});
    if (const auto name = others.required("is")) {
        std::ranges::move(conditions_of_state(to.reader, ref, *name),
                          std::back_inserter(to.conditions));
    }
}

void read_hours(ConditionBuilder& to, const Node& value, Fields& /*others*/) {
    const auto [from, until] = read_span_of_hours(to.reader, value);
    to.hours(from, until);
}

template <class... Kinds>
constexpr std::uint64_t is_a = bits_of<decltype(Condition::form), Kinds...>;

// clang-format off
constexpr auto condition_forms = std::to_array<Form<ConditionBuilder>>({
    {"flag", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Compare{read_variable(to.reader, Aspect::flag, value, others), exactly(1)}); }},
    {"number", is_a<Compare, Relation>, [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.compare_number(read_variable(to.reader, Aspect::number, value, others), value, others); }},
    {"text", is_a<Compare, Relation>, read_text},
    {"has", is_a<Has>, read_has},
    {"count", is_a<Amount>, read_amount},
    {"state", is_a<Compare>, read_own_state},
    {"timer", is_a<TimeLeft>, [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(TimeLeft{timer_named(to.reader, value), to.range_of(value, others)}); }},
    {"running", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{timer_named(to.reader, value), {1, any_number.most}}); }},
    {"wearing", is_a<All>, [](ConditionBuilder& to, const Node& value, Fields&) {
         const Ref thing = to.thing(value);
         to.add(All{{{Has{thing}}, {Compare{{{Aspect::worn, thing}}, exactly(1)}}}}); }},
    {"in", is_a<Compare>, read_place},
    {"occupied", is_a<Occupied>, [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Occupied{to.reader.ref(value, {Kind::room}),
                         to.reader.integer(others.optional("players"), 1, any_number.most, 1),
                         to.reader.reference(others.optional("skill"), Named::skill)}); }},
    {"skill", is_a<Skill>, [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Skill{to.reader.reference(value, Named::skill)}); }},
    {"role", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{{{Aspect::role}, Slot::Actor::subject}, exactly(to.reader.reference(value, Named::role))}); }},
    {"open", is_a<Compare>, read_state<Aspect::open>},
    {"lit", is_a<Compare>, read_state<Aspect::lit>},
    {"health", is_a<Compare>, read_measure<Aspect::health>},
    {"hostility", is_a<Compare>, read_measure<Aspect::hostility>},
    {"liking", is_a<Compare>, read_measure<Aspect::liking>},
    {"points", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{{{Aspect::points}, Slot::Actor::subject},
                        {to.reader.integer(value, any_number.least, any_number.most, 0), any_number.most}}); }},
    {"done", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields&) {
         to.add(Compare{to.reader.world().puzzle_slot(Aspect::goal, to.reader.reference(value, Named::goal)),
                        exactly(Progress::complete)}); }},
    {"hour", is_a<Compare>, read_hours},
    {"night", is_a<Compare>, [](ConditionBuilder& to, const Node& value, Fields&) {
         const WorldClock& clock = to.reader.world().clock;
         const bool is_night = to.reader.truth(value);
         to.hours(is_night ? clock.dusk : clock.dawn, is_night ? clock.dawn : clock.dusk); }},
    {"chance", is_a<Chance>, [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Chance{read_quantity(to.reader, value, {0, 100})}); }},
    {"doing", is_a<Doing>, [](ConditionBuilder& to, const Node& value, Fields& others) {
         to.add(Doing{to.reader.reference(value, Named::activity), to.reader.ref(others.optional("who"), {Kind::character}),
                      to.reader.integer(others.optional("at_least"), 1, any_number.most, 1)}); }},
    {"all", is_a<All>, [](ConditionBuilder& to, const Node& value, Fields&) { to.add(All{read_conditions(to.reader, value)}); }},
    {"any", is_a<Any>, [](ConditionBuilder& to, const Node& value, Fields&) { to.add(Any{read_conditions(to.reader, value)}); }},
    {"not", is_a<Not>, [](ConditionBuilder& to, const Node& value, Fields&) {
         ConditionBuilder negated{to.reader};
         read_one(negated, value);
         to.add(Not{std::move(negated.conditions)}); }},
});
// clang-format on
static_assert(make_every_kind<decltype(Condition::form)>(condition_forms),
              "Each kind of condition needs a form above.");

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
        quantity.activity = reader.reference(doing, Named::activity);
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
