#include <array>
#include <set>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/file/forms.hpp"
#include "world/file/implied_ids.hpp"
#include "world/file/sections.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/model/verb_words.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

struct TriggerBuilder {
    Reader& reader;
    const std::set<std::string>& spellings;  // With "sonar" among them, "soñar" keeps its tilde.
    Trigger trigger;
};

std::vector<Node> one_or_more(const Node& node) {
    return node.type() == Node::Type::list ? node.items() : std::vector{node};
}

std::set<std::string> spellings_of_verbs(const std::vector<Node>& rules) {
    std::set<std::string> spellings;
    for (const Node& rule : rules) {
        const auto on = rule.type() == Node::Type::object ? rule.find("on") : std::nullopt;
        const auto verbs = on && on->type() == Node::Type::object ? on->find("verb") : std::nullopt;
        for (const Node& verb : verbs ? one_or_more(*verbs) : std::vector<Node>{}) {
            spellings.insert(verb.type() == Node::Type::text ? joined(text::words(verb.text()))
                                                             : "");
        }
    }
    return spellings;
}

void read_command(TriggerBuilder& to, const Node& value, Fields& others) {
    Trigger& trigger = to.trigger;
    trigger.thing = to.reader.ref(others.optional("thing"), {Kind::thing, Kind::character});
    trigger.target = to.reader.ref(others.optional("target"), {Kind::thing, Kind::character});
    trigger.asks = to.reader.prose(others.optional("asks"));
    if (const auto answers = others.optional("answer")) {
        trigger.answers = transformed(one_or_more(*answers),
                                      [&](const Node& answer) { return to.reader.line(answer); });
        if (trigger.answers.empty()) {
            to.reader.report(*answers, "Give at least one answer.");
        }
    }
    for (const Node& verb : one_or_more(value)) {
        const std::string written = to.reader.line(verb);
        const Words words = text::plain_words(written);
        if (!written.empty() && (words.empty() || words.size() > most_words_in_a_verb)) {
            to.reader.report(verb, "A verb has one to {} words.", most_words_in_a_verb);
        }
        World& world = to.reader.world();
        const std::string spelt = joined(text::words(written));
        const std::string filed =
            spelt != joined(words) && to.spellings.contains(joined(words))
                ? spelt
                : filed_verb(joined(words), trigger.thing != none, world.language);
        if (verb_named(filed) == nullptr && !words.empty()) {
            world.written_verbs.emplace(filed, verb_as_shown(written, world.language));
        }
        trigger.verbs.push_back(filed);
    }
}

// It takes a room, or a region of one.
template <const char* const& Occasion>
void read_border(TriggerBuilder& to, const Node& value, Fields& /*others*/) {
    World& world = to.reader.world();
    const Ref place = to.reader.ref(value, {Kind::room, Kind::thing});
    to.trigger = {{Occasion}, place};
    if (place == none || world.is_room(place)) {
        return;
    }
    if (!world[place].fixed || !world.is_room(world[place].in)) {
        to.reader.report(value,
                         R"(To be entered and left, a thing must be "fixed", and "in" a room.)");
    } else if (!world[place].crossing && world.rules.matching(occasion::enter, place).empty() &&
               world.rules.matching(occasion::leave, place).empty()) {
        world.regions.emplace(world[place].in, place);
    }
}

template <const char* const& Occasion, Value Least, Value Most>
void read_time(TriggerBuilder& to, const Node& value, Fields& /*others*/) {
    to.trigger = {.verbs = {Occasion}, .time = to.reader.integer(value, Least, Most, Least)};
}

constexpr auto trigger_forms = std::to_array<Form<TriggerBuilder>>({
    {"verb", 0, read_command},
    {"enter", 0, read_border<occasion::enter>},
    {"leave", 0, read_border<occasion::leave>},
    {"search", 0,
     [](TriggerBuilder& to, const Node& value, Fields&) {
         to.trigger = {{occasion::search}, to.reader.ref(value, {Kind::room})};
     }},
    {"click", 0,
     [](TriggerBuilder& to, const Node& value, Fields&) {
         to.trigger = {{verb::touch, verb::click},
                       to.reader.ref(value, {Kind::thing, Kind::character})};
     }},
    {"death", 0,
     [](TriggerBuilder& to, const Node& value, Fields&) {
         to.trigger = to.reader.is_keyword(value, "actor")
                          ? Trigger{{occasion::player_death}}
                          : Trigger{{occasion::death}, to.reader.ref(value, {Kind::character})};
     }},
    {"start", 0,
     [](TriggerBuilder& to, const Node& value, Fields&) {
         to.trigger = to.reader.truth(value) ? Trigger{{occasion::start}} : Trigger{};
     }},
    {"timer", 0,
     [](TriggerBuilder& to, const Node& value, Fields& others) {
         to.trigger = {
             .verbs = {occasion::timer},
             .time = to.reader.integer(others.optional("left"), 0, limits::timer_seconds, 0),
             .timer = to.reader.reference(value, Named::timer)};
     }},
    {"after", 0, read_time<occasion::after, 1, any_number.most>},
    {"every", 0, read_time<occasion::every, 1, any_number.most>},
    {"hour", 0, read_time<occasion::hour, 0, WorldClock::hours_in_a_day - 1>},
});

}  // namespace

void read_rules(Reader& reader, Reader::Maybe list) {
    World& world = reader.world();
    const std::vector<Node> nodes = reader.items(list);
    const std::vector<std::string> ids = ids_of_rules(nodes);
    const auto spellings =
        spellings_of_verbs(world.language == in_english ? std::vector<Node>{} : nodes);
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        const Node& node = nodes[position];
        Fields fields(reader, node, "a rule");
        const auto id = fields.optional("id");
        const auto on = id ? fields.optional("on") : fields.required("on");
        const auto conditions = fields.optional("if");
        const auto enabled = fields.optional("enabled");
        TriggerBuilder builder{reader, spellings};
        if (on) {
            read_form<TriggerBuilder>(reader, *on, "trigger", trigger_forms, builder);
        }
        Rule rule{
            .place = node.place(),
            .id = id ? reader.definition(*id, Named::rule) : world.symbols.intern(ids[position]),
            .on = std::move(builder.trigger),
            .conditions = read_conditions(reader, conditions),
            .otherwise = reader.prose(fields.optional("else")),
            .once = reader.truth(fields.optional("once")),
            .enabled = !enabled || reader.truth(enabled)};
        if (const auto secret = fields.optional("secret")) {
            rule.secret = reader.truth(secret);
        }
        if (const auto others = fields.optional("others")) {
            rule.others = reader.prose(others);
        }
        rule.effects =
            read_effects(reader, fields.required("do"), std::string(world.symbols.name(rule.id)));
        world.rules.add(std::move(rule));
    }
}

}  // namespace stanze::world
