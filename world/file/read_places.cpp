#include <algorithm>

#include "world/file/sections.hpp"
#include "world/model/directions.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

constexpr Value largest_amount = 1'000'000;

void read_exit(Reader& reader, Ref room, const Node::Member& entry) {
    World& world = reader.world();
    Exit exit = exit_named(reader, entry.key);
    if (std::ranges::count(world[room].exits, exit.id, &Exit::id) > 0) {
        reader.report(entry.key, "This room already has an exit {}.",
                      Reader::quote(exit.direction));
    }
    if (entry.value.type() == Node::Type::object) {
        Fields fields(reader, entry.value, "an exit");
        const bool is_portal = entry.value.find("portal").has_value();
        const auto to = is_portal ? fields.optional("to") : fields.required("to");
        if (to && is_portal) {
            reader.report(*to, R"(An exit has either "to" or "portal".)");
        }
        exit.to = is_portal ? room : reader.ref(to, {Kind::room});
        exit.portal = reader.line(fields.optional("portal"));
        exit.conditions = read_conditions(reader, fields.optional("if"));
        exit.otherwise = reader.prose(fields.optional("else"));
        exit.door = read_single(reader, fields.optional("door"), {Kind::thing});
    } else {
        exit.to = reader.ref(entry.value, {Kind::room});
    }
    if (exit.door != none && std::ranges::count(world[room].doors, exit.door) == 0) {
        world[room].doors.push_back(exit.door);
        world[exit.door].sides.push_back(room);
    }
    world[room].exits.push_back(std::move(exit));
}

void read_lid(Reader& reader, Entity& thing, Fields& fields) {
    const auto open = fields.optional("open");
    const auto locked = fields.optional("locked");
    thing.key = read_single(reader, fields.optional("key"), {Kind::thing});
    thing.locked = reader.truth(locked);
    thing.openable = open || locked || thing.key != none || !thing.sides.empty();
    thing.open = !thing.openable || reader.truth(open);
    if (open && thing.open && thing.locked) {
        reader.report(*open, "A thing cannot be both open and locked.");
    }
}

void read_light(Reader& reader, Entity& thing, Fields& fields) {
    const auto lit = fields.optional("lit");
    thing.burns = reader.integer(fields.optional("burns"), 1, any_number.most, 0);
    thing.lit = reader.truth(lit);
    thing.light = reader.truth(fields.optional("light")) || thing.lit || thing.burns > 0;
    if (lit && thing.lit && thing.burns > 0) {
        reader.report(*lit,
                      R"(A light that burns down starts unlit. A "start" rule can light it.)");
    }
}

void read_nourishment(Reader& reader, Entity& thing, Reader::Maybe node, bool is_drink) {
    if (node) {
        Fields fields(reader, *node, is_drink ? "a drink" : "a food");
        thing.nourishment = {
            is_drink, reader.integer(fields.optional("count"), 1, largest_amount, 1),
            reader.integer(fields.optional("health"), -health_range.most, health_range.most, 0)};
    }
}

void read_parts(Reader& reader, Ref whole, Reader::Maybe list) {
    World& world = reader.world();
    const std::vector<Ref> parts = reader.refs(list, {Kind::thing});
    if (list &&
        std::ranges::any_of(parts, [&](Ref part) { return world[part].counted != nullptr; })) {
        reader.report(*list, R"(A part cannot be counted. Write a rule for "combine" instead.)");
    } else if (parts.size() == 2 && parts[0] != parts[1]) {
        world[whole].parts = parts;
        world[parts[0]].part_of.push_back(whole);
        world[parts[1]].part_of.push_back(whole);
    } else if (list && list->items().size() == parts.size()) {
        reader.report(*list, "Name two different things.");
    }
}

void read_crossing(Reader& reader, Ref region, const Node& node) {
    World& world = reader.world();
    Entity& thing = world[region];
    Fields fields(reader, node, "a crossing");
    const bool has_room = thing.fixed && world.is_room(thing.in);
    Crossing crossing{
        .things = reader.refs(fields.optional("things"), {Kind::thing, Kind::character}),
        .conditions = read_conditions(reader, fields.optional("if")),
        .otherwise = reader.prose(fields.optional("else"))};
    for (const Node& exit : reader.items(fields.optional("exits"))) {
        crossing.exits.push_back(exit_named(reader, exit).direction);
        if (has_room) {
            reader.refer_to(id_in_room(reader, thing.in, crossing.exits.back()), Named::exit, exit);
        }
    }
    if (has_room) {
        world.regions.emplace(thing.in, region);
    } else {
        reader.report(node, R"(To be crossed, a thing must be "fixed", and "in" a room.)");
    }
    thing.crossing = std::make_shared<const Crossing>(std::move(crossing));
}

}  // namespace

Exit exit_named(Reader& reader, const Node& direction) {
    const Language language = reader.world().language;
    const std::string written = reader.line(direction);
    const std::string name = canonical_direction(written);
    const Direction* compass = compass_of(written, language);
    const bool keeps_capitals = language != in_english && !written.empty();
    return {.direction = name,
            .label = compass != nullptr ? name_of(*compass, language)
                                        : (keeps_capitals ? written : name),
            .compass = compass,
            .words = noun_phrase(name, language),
            .id = reader.world().symbols.intern(name)};
}

Symbol id_in_room(Reader& reader, Ref room, const std::string& name) {
    return reader.world().symbols.intern(reader.world()[room].id.value + '/' + name);
}

void read_room(Reader& reader, Ref ref, Fields& fields) {
    Entity& room = reader.world()[ref];
    room.night = reader.prose(fields.optional("night"));
    if (const auto dark = fields.optional("dark"); dark && dark->type() == Node::Type::text) {
        reader.one_of(dark, {"night"});
        room.dark = Dark::at_night;
    } else if (reader.truth(dark)) {
        room.dark = Dark::always;
    }
    for (const Node::Member& exit : reader.members(fields.optional("exits"))) {
        read_exit(reader, ref, exit);
    }
    read_point(reader, fields.optional("map"));  // Only the editor has a use for it.
    read_amenity(reader, ref, fields);
    if (const auto scene = fields.optional("scene")) {
        room.scenery = read_scene(reader, ref, *scene);
    }
    for (const Exit& exit : room.exits) {
        reader.define(id_in_room(reader, ref, exit.direction), Named::exit);
    }
}

void read_thing(Reader& reader, Ref ref, Fields& fields) {
    Entity& thing = reader.world()[ref];
    const auto place = fields.optional("in");
    thing.in = read_single(reader, place);
    if (place && !thing.sides.empty()) {
        reader.report(*place, R"(A door stands wherever an exit names it. Remove its "in".)");
    }
    thing.fixed = reader.truth(fields.optional("fixed")) || !thing.sides.empty();
    thing.hidden = reader.truth(fields.optional("hidden"));
    thing.container = reader.truth(fields.optional("container"));
    thing.surface = reader.truth(fields.optional("surface"));
    thing.wearable = reader.truth(fields.optional("wearable"));
    thing.weight = reader.integer(fields.optional("weight"), 0, largest_amount, 0);
    thing.damage = reader.integer(fields.optional("damage"), 0, health_range.most, 0);
    thing.points = reader.integer(fields.optional("points"), -largest_amount, largest_amount, 0);
    reader.world().total_weight += thing.weight;
    Symbols& symbols = reader.world().symbols;
    thing.image = symbols.intern(read_asset(reader, fields.optional("image"), Medium::image));
    thing.icon = symbols.intern(read_asset(reader, fields.optional("icon"), Medium::image));
    thing.intercom = reader.truth(fields.optional("intercom"));
    read_amenity(reader, ref, fields);
    read_lid(reader, thing, fields);
    read_light(reader, thing, fields);
    read_nourishment(reader, thing, fields.optional("food"), false);
    read_nourishment(reader, thing, fields.optional("drink"), true);
    read_parts(reader, ref, fields.optional("parts"));
    if (const auto part = fields.optional("worn_on")) {
        thing.worn_on = static_cast<BodyPart>(
            1 + reader.one_of(part, {"head", "face", "neck", "body", "hand", "feet"}));
    }
    if (const auto crossing = fields.optional("crossing")) {
        read_crossing(reader, ref, *crossing);
    }
    read_close_up(reader, ref, fields);
    read_count(reader, ref, fields);
    read_shop(reader, ref, fields.optional("shop"));
}

}  // namespace stanze::world
