#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/file/implied_ids.hpp"
#include "world/file/sections.hpp"
#include "world/model/directions.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

constexpr Value hostility_of_a_guard = 5;

std::string name_of_node(const World& world, Ref speaker, std::string_view node) {
    return fmt::format("{}/{}", world[speaker].id.value, text::single_line(node));
}

Topic read_topic(Reader& reader, const Entity& speaker, const Node::Member& entry) {
    Topic topic{.name = reader.line(entry.key)};
    topic.phrases.push_back(noun_phrase(topic.name, reader.world().language));
    if (entry.value.type() != Node::Type::object) {
        topic.say = reader.line(entry.value);
        return topic;
    }
    Fields fields(reader, entry.value, "a topic");
    topic.say = reader.line(fields.required("say"));
    topic.expression = reader.id(fields.optional("expression"), Named::expression);
    topic.voice = read_asset(reader, fields.optional("voice"), Medium::sound);
    topic.phrases = reader.phrases(topic.name, fields.optional("aliases"));
    topic.conditions = read_conditions(reader, fields.optional("if"));
    topic.effects =
        read_effects(reader, fields.optional("do"), speaker.id.value + '?' + topic.name);
    return topic;
}

Choice read_choice(Reader& reader, const DialogueNode& node, const std::string& name,
                   const Node& item) {
    Fields fields(reader, item, "a choice");
    Choice choice{.say = reader.line(fields.required("say")),
                  .reply = reader.line(fields.optional("reply")),
                  .expression = reader.id(fields.optional("expression"), Named::expression),
                  .voice = read_asset(reader, fields.optional("voice"), Medium::sound),
                  .conditions = read_conditions(reader, fields.optional("if")),
                  .once = reader.truth(fields.optional("once"))};
    choice.id = reader.world().symbols.intern(name);
    choice.effects = read_effects(reader, fields.optional("do"), name);
    if (const auto next = fields.optional("goto")) {
        const bool has_own_end =
            reader.world()
                .symbols.find(name_of_node(reader.world(), node.speaker, "end"))
                .has_value();
        choice.next = next->text() == "end" && !has_own_end
                          ? Symbol::empty
                          : node_named(reader, node.speaker, *next, true);
    }
    return choice;
}

// Unless the author says otherwise, the player stands on the right, facing the others.
DialogueNode::Portrait read_portrait(Reader& reader, const Node& item) {
    const auto read_who = [&](Reader::Maybe who) {
        return who && reader.is_keyword(*who, "actor") ? none : reader.ref(who, {Kind::character});
    };
    if (item.type() != Node::Type::object) {
        const Ref who = read_who(item);
        return {who, who != none};
    }
    Fields fields(reader, item, "a portrait");
    const Ref who = read_who(fields.required("who"));
    const auto side = fields.optional("side");
    return {who, side ? reader.one_of(side, {"left", "right"}) == 0 : who != none,
            reader.id(fields.optional("expression"), Named::expression)};
}

void read_dialogue(Reader& reader, Ref speaker, Reader::Maybe dialogue) {
    World& world = reader.world();
    for (const auto& [key, value] : reader.members(dialogue)) {
        const std::string name = name_of_node(world, speaker, key.text());
        DialogueNode& node = world.nodes[world.symbols.intern(name)];
        Fields fields(reader, value, "a node of a dialogue");
        node.first = reader.line(fields.optional("first"));
        node.say = reader.line(fields.optional("say"));
        node.expression = reader.id(fields.optional("expression"), Named::expression);
        node.spoken_by = reader.ref(fields.optional("as"), {Kind::character});
        node.voice = read_asset(reader, fields.optional("voice"), Medium::sound);
        for (const Node& portrait : reader.items(fields.optional("stage"))) {
            node.stage.push_back(read_portrait(reader, portrait));
        }
        node.effects = read_effects(reader, fields.optional("do"), name);
        const std::vector<Node> choices = reader.items(fields.optional("choices"));
        const std::vector<std::string> ids = ids_of_choices(choices);
        for (std::size_t position = 0; position < choices.size(); ++position) {
            node.choices.push_back(
                read_choice(reader, node, name + '/' + ids[position], choices[position]));
        }
    }
}

}  // namespace

void declare_dialogue(Reader& reader, Ref speaker, Reader::Maybe dialogue) {
    World& world = reader.world();
    for (const auto& [key, value] : dialogue ? dialogue->members() : std::vector<Node::Member>{}) {
        const Symbol id = world.symbols.intern(name_of_node(world, speaker, key.text()));
        world.nodes[id].speaker = speaker;
        reader.define(id, Named::node);
        if (world[speaker].first_node == Symbol::empty) {
            world[speaker].first_node = id;
        }
    }
}

Symbol node_named(Reader& reader, Ref speaker, const Node& where, bool is_named) {
    World& world = reader.world();
    if (is_named) {
        return reader.refer_to(
            world.symbols.intern(name_of_node(world, speaker, reader.line(where))), Named::node,
            where);
    }
    if (world[speaker].first_node == Symbol::empty) {
        reader.report(where, R"(This character has no "dialogue".)");
    }
    return world[speaker].first_node;
}

void read_character(Reader& reader, Ref ref, Fields& fields) {
    Entity& character = reader.world()[ref];
    character.in = reader.ref(fields.required("in"), {Kind::room});
    std::ranges::transform(reader.lines(fields.optional("guards")),
                           std::back_inserter(character.guards), canonical_direction);
    character.hostility =
        reader.integer(fields.optional("hostility"), hostility_range.least, hostility_range.most,
                       character.guards.empty() ? hostility_range.least : hostility_of_a_guard);
    character.likes = reader.refs(fields.optional("likes"), {Kind::thing});
    character.health = reader.integer(fields.optional("health"), 1, health_range.most, 0);
    character.strength = reader.integer(fields.optional("strength"), 0, health_range.most, 0);
    character.weakness = read_single(reader, fields.optional("weakness"), {Kind::thing});
    character.costume = reader.reference(fields.optional("costume"), Named::costume);
    character.shrug = reader.line(fields.optional("shrug"));
    for (const Node::Member& topic : reader.members(fields.optional("topics"))) {
        character.topics.push_back(read_topic(reader, character, topic));
    }
    read_dialogue(reader, ref, fields.optional("dialogue"));
    read_shop(reader, ref, fields.optional("shop"));
    if (const auto mind = fields.optional("mind")) {
        read_mind(reader, ref, *mind);
    }
}

}  // namespace stanze::world
