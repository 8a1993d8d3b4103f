#include "world/file/read_rules.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "schema/text/text.hpp"
#include "world/file/forms.hpp"
#include "world/language/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

struct Builder {
    Reader& reader;
    Trigger trigger;
};

void read_command(Builder& to, const Node& value, Fields& others) {
    Trigger& trigger = to.trigger;
    trigger.thing = to.reader.ref(others.optional("thing"), {Kind::thing, Kind::character});
    trigger.target = to.reader.ref(others.optional("target"), {Kind::thing, Kind::character});
    for (const Node& verb : value.type() == Node::Type::list ? value.items() : std::vector{value}) {
        const std::string written = to.reader.line(verb);
        const Words words = text::plain_words(written);
        if (!written.empty() && (words.empty() || words.size() > most_words_in_a_verb)) {
            to.reader.report(verb, "A verb has one to {} words.", most_words_in_a_verb);
        }
        trigger.verbs.push_back(canonical_verb(joined(words), trigger.thing != none));
    }
}

// A room, or a region of one.
template <const char* const& Occasion>
void read_border(Builder& to, const Node& value, Fields& /*others*/) {
    World& world = to.reader.world();
    const Ref place = to.reader.ref(value, {Kind::room, Kind::thing});
    to.trigger = {{Occasion}, place};
    if (place == none || world.is_room(place)) {
        return;
    }
    if (!world[place].fixed || !world.is_room(world[place].in)) {
        to.reader.report(value,
                         R"(To be entered and left, a thing must be "fixed", and "in" a room.)");
    } else if (world.rules.matching(occasion::enter, place).empty() &&
               world.rules.matching(occasion::leave, place).empty()) {
        world.regions.emplace(world[place].in, place);
    }
}

template <const char* const& Occasion, Value Least, Value Most>
void read_time(Builder& to, const Node& value, Fields& /*others*/) {
    to.trigger = {.verbs = {Occasion}, .time = to.reader.integer(value, Least, Most, Least)};
}

constexpr auto forms = std::to_array<Form<Builder>>({
    {"verb", read_command},
    {"enter", read_border<occasion::enter>},
    {"leave", read_border<occasion::leave>},
    {"search",
     [](Builder& to, const Node& value, Fields&) {
         to.trigger = {{occasion::search}, to.reader.ref(value, {Kind::room})};
     }},
    {"click",
     [](Builder& to, const Node& value, Fields&) {
         to.trigger = {{"touch", "click"}, to.reader.ref(value, {Kind::thing, Kind::character})};
     }},
    {"death",
     [](Builder& to, const Node& value, Fields&) {
         to.trigger = to.reader.is_keyword(value, "actor")
                          ? Trigger{{occasion::player_death}}
                          : Trigger{{occasion::death}, to.reader.ref(value, {Kind::character})};
     }},
    {"start",
     [](Builder& to, const Node& value, Fields&) {
         to.trigger = to.reader.truth(value) ? Trigger{{occasion::start}} : Trigger{};
     }},
    {"after", read_time<occasion::after, 1, any_number.most>},
    {"every", read_time<occasion::every, 1, any_number.most>},
    {"hour", read_time<occasion::hour, 0, WorldClock::hours_in_a_day - 1>},
});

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

}  // namespace

void read_rules(Reader& reader, Reader::Maybe list) {
    World& world = reader.world();
    std::map<std::string, int> namesakes;
    for (const Node& node : reader.items(list)) {
        Fields fields(reader, node, "a rule");
        const auto id = fields.optional("id");
        const auto on = id ? fields.optional("on") : fields.required("on");
        const auto conditions = fields.optional("if");
        const auto enabled = fields.optional("enabled");
        Builder builder{reader};
        if (on) {
            read_form<Builder>(reader, *on, "trigger", forms, builder);
        }
        // A made-up id lasts through edits to the rule's effects, and to the rules around it.
        const std::string stem = canonical(on) + canonical(conditions);
        Rule rule{.place = node.place(),
                  .id = id ? reader.definition(*id, Named::rule)
                           : world.symbols.intern(fmt::format("{}#{}", stem, ++namesakes[stem])),
                  .on = std::move(builder.trigger),
                  .conditions = read_conditions(reader, conditions),
                  .otherwise = reader.prose(fields.optional("else")),
                  .once = reader.truth(fields.optional("once")),
                  .enabled = !enabled || reader.truth(enabled)};
        rule.effects =
            read_effects(reader, fields.required("do"), std::string(world.symbols.name(rule.id)));
        world.rules.add(std::move(rule));
    }
}

}  // namespace stanze::world
