#include "world/file/read_rules.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "world/rules/verbs.hpp"

namespace stanze::world {
namespace {

// One way to write a condition or an effect, known by its leading key.
template <class Value>
struct Form {
    std::string_view key;
    Value (*read)(Reader& reader, const Node& value, Fields& others);
};

template <class Value, std::size_t Count>
std::optional<Value> read_form(Reader& reader, const Node& node, std::string_view what,
                               const std::array<Form<Value>, Count>& forms) {
    if (!reader.expect(node, Node::Type::object)) {
        return std::nullopt;
    }
    const auto members = node.members();
    for (const auto& [key, value] : members) {
        if (const auto form = std::ranges::find(forms, key.text(), &Form<Value>::key);
            form != forms.end()) {
            const std::string description = fmt::format("the {} \"{}\"", what, form->key);
            Fields fields(reader, node, description);
            fields.optional(form->key);
            return form->read(reader, value, fields);
        }
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(forms, std::back_inserter(keys), &Form<Value>::key);
    const std::string_view written = members.empty() ? "" : members.front().key.text();
    const std::string remedy = reader.suggestion(written, keys);
    reader.report(node, "There is no {} {}.{}", what, Reader::quote(written),
                  remedy.empty() ? fmt::format(" Use one of: {}.", fmt::join(keys, ", ")) : remedy);
    return std::nullopt;
}

std::optional<Condition> read_condition(Reader& reader, const Node& node);

constexpr auto condition_forms = std::to_array<Form<Condition>>({
    {"flag",
     [](Reader& reader, const Node& value, Fields&) -> Condition {
         return {condition::Flag{reader.symbol(value)}};
     }},
    {"has",
     [](Reader& reader, const Node& value, Fields&) -> Condition {
         return {condition::Has{reader.ref(value, {Kind::thing})}};
     }},
    {"occupied",
     [](Reader& reader, const Node& value, Fields&) -> Condition {
         return {condition::Occupied{reader.ref(value, {Kind::room})}};
     }},
    {"not",
     [](Reader& reader, const Node& value, Fields&) -> Condition {
         condition::Not negation;
         if (auto negated = read_condition(reader, value)) {
             negation.negated.push_back(std::move(*negated));
         }
         return {negation};
     }},
});

std::optional<Condition> read_condition(Reader& reader, const Node& node) {
    return read_form(reader, node, "condition", condition_forms);
}

Effect read_move(Reader& reader, const Node& value, Fields& others) {
    const World& world = reader.world();
    const Ref what = reader.ref(value, {Kind::thing, Kind::character});
    const auto to = others.required("to");
    if (what != none && world[what].kind == Kind::character) {
        return effect::Move{what, reader.ref(to, {Kind::room})};
    }
    if (to && to->text() == "actor") {
        if (world.find({"actor"}) != none) {
            reader.report(*to, R"("actor" means whoever acts, but is also an id. Rename the id.)");
        }
        return effect::MoveToActor{what};
    }
    const Ref place = reader.ref(to, {Kind::room, Kind::thing, Kind::character});
    if (what != none && what == place) {
        reader.report(value, "A thing cannot be moved into itself.");
    }
    return effect::Move{what, place};
}

constexpr auto effect_forms = std::to_array<Form<Effect>>({
    {"tell",
     [](Reader& reader, const Node& value, Fields&) -> Effect {
         return effect::Tell{reader.prose(value)};
     }},
    {"set",
     [](Reader& reader, const Node& value, Fields&) -> Effect {
         return effect::SetFlag{reader.symbol(value), true};
     }},
    {"clear",
     [](Reader& reader, const Node& value, Fields&) -> Effect {
         return effect::SetFlag{reader.symbol(value), false};
     }},
    {"move", read_move},
    {"remove",
     [](Reader& reader, const Node& value, Fields&) -> Effect {
         return effect::Move{reader.ref(value, {Kind::thing, Kind::character}), none};
     }},
    {"win",
     [](Reader& reader, const Node& value, Fields&) -> Effect {
         return effect::Win{reader.prose(value)};
     }},
});

Trigger read_trigger(Reader& reader, const Node& node) {
    Fields fields(reader, node, "a trigger");
    const auto verb = fields.required("verb");
    const std::string written = reader.line(verb);
    const Words words = text::words(written);
    if (verb && !written.empty() && (words.empty() || words.size() > most_words_in_a_verb)) {
        reader.report(*verb, "A verb has one to {} words.", most_words_in_a_verb);
    }
    Trigger trigger{
        .verb = fmt::format("{}", fmt::join(words, " ")),
        .thing = reader.ref(fields.optional("thing"), {Kind::thing, Kind::character}),
        .target = reader.ref(fields.optional("target"), {Kind::thing, Kind::character})};
    trigger.verb = canonical_verb(trigger.verb, trigger.thing != none);
    return trigger;
}

// The same for any layout of the file, and for any order of its keys.
std::string canonical(Reader::Maybe node) {
    if (!node) {
        return "";
    }
    std::vector<std::string> parts;
    if (node->type() == Node::Type::object) {
        for (const auto& [key, value] : node->members()) {
            parts.push_back(fmt::format("{}={}", key.text(), canonical(value)));
        }
    } else if (node->type() == Node::Type::list) {
        std::ranges::transform(node->items(), std::back_inserter(parts), canonical);
    } else {
        return text::single_line(node->text());
    }
    std::ranges::sort(parts);
    return fmt::format("({})", fmt::join(parts, ","));
}

class RuleReader {
public:
    explicit RuleReader(Reader& reader) : reader_(reader) {}

    Rule read(const Node& node) {
        Fields fields(reader_, node, "a rule");
        const auto on = fields.required("on");
        const auto conditions = fields.optional("if");
        Rule rule{.on = on ? read_trigger(reader_, *on) : Trigger{},
                  .conditions = read_conditions(reader_, conditions),
                  .otherwise = reader_.prose(fields.optional("else"))};
        for (const Node& item : reader_.items(fields.required("do"))) {
            if (auto effect = read_form(reader_, item, "effect", effect_forms)) {
                rule.effects.push_back(std::move(*effect));
            }
        }
        const auto id = read_id(fields.optional("id"));
        if (reader_.truth(fields.optional("once"))) {
            rule.once = reader_.world().symbols.intern(id ? *id : made_up_id(on, conditions));
        }
        return rule;
    }

private:
    std::optional<std::string> read_id(Reader::Maybe node) {
        if (!node) {
            return std::nullopt;
        }
        std::string id = reader_.line(node);
        if (++uses_[id] > 1) {
            reader_.report(*node, "Another rule has the id {}.", Reader::quote(id));
        }
        return id;
    }

    // Lasts through edits to the rule's effects, and to the rules around it.
    std::string made_up_id(Reader::Maybe on, Reader::Maybe conditions) {
        const std::string stem = canonical(on) + canonical(conditions);
        return fmt::format("{}#{}", stem, ++uses_[stem]);
    }

    Reader& reader_;
    std::map<std::string, int> uses_;
};

}  // namespace

Conditions read_conditions(Reader& reader, Reader::Maybe list) {
    Conditions conditions;
    for (const Node& item : reader.items(list)) {
        if (auto condition = read_condition(reader, item)) {
            conditions.push_back(std::move(*condition));
        }
    }
    return conditions;
}

void read_rules(Reader& reader, Reader::Maybe list) {
    RuleReader rules(reader);
    for (const Node& item : reader.items(list)) {
        reader.world().rules.add(rules.read(item));
    }
}

}  // namespace stanze::world
