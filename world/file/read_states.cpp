#include <algorithm>
#include <cmath>
#include <map>

#include "world/file/sections.hpp"
#include "world/file/shape.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

constexpr Point above_the_foot{0, -40};

// Returns nothing for a state of the author's own.
Conditions built_in_state(Ref ref, std::string_view name) {
    static const std::map<std::string_view, std::pair<Aspect, Value>> states{
        {"open", {Aspect::open, 1}},
        {"closed", {Aspect::open, 0}},
        {"locked", {Aspect::locked, 1}},
        {"lit", {Aspect::lit, 1}},
        {"worn", {Aspect::worn, 1}}};
    const auto state = states.find(name);
    if (state == states.end()) {
        return {};
    }
    return {{condition::Compare{{{state->second.first, ref}}, exactly(state->second.second)}}};
}

Conditions is_in_own_state(Ref ref, Symbol name) {
    return {{condition::Compare{{{Aspect::own_state, ref}}, exactly(name)}}};
}

void read_motion_and_label(Reader& reader, Fields& fields, Look& look) {
    if (const auto animation = fields.optional("animation")) {
        look.motion = read_motion(reader, animation);
    }
    if (const auto node = fields.optional("label")) {
        Fields label(reader, *node, "a label");
        look.label = read_label(reader, label, above_the_foot);
    }
}

Look read_one_state(Reader& reader, Ref ref, const Node::Member& entry) {
    const bool is_thing = reader.world()[ref].kind == Kind::thing;
    const std::string name = reader.line(entry.key);
    Fields fields(reader, entry.value, "a state");
    Look look{.conditions = is_thing ? built_in_state(ref, name) : Conditions{},
              .description = reader.prose(fields.optional("description")),
              .sound = read_asset(reader, fields.optional("sound"), Medium::sound)};
    if (const auto conditions = fields.optional("if")) {
        std::ranges::move(read_conditions(reader, conditions), std::back_inserter(look.conditions));
    } else if (look.conditions.empty()) {
        reader.define(id_in_room(reader, ref, name), Named::state);
        look.conditions = is_in_own_state(ref, reader.world().symbols.intern(name));
    }
    if (is_thing) {
        look.image = read_asset(reader, fields.optional("image"), Medium::image);
        look.icon = read_asset(reader, fields.optional("icon"), Medium::image);
        read_motion_and_label(reader, fields, look);
    }
    return look;
}

void read_panel(Reader& reader, const Node& node, CloseUp& close_up) {
    Fields fields(reader, node, "a close-up");
    close_up.is_picture = true;
    close_up.image = read_asset(reader, fields.optional("image"), Medium::image);
    if (const auto size = fields.optional("size")) {
        close_up.size = read_point(reader, size);
        if (std::min(close_up.size.x, close_up.size.y) < 1) {
            reader.report(*size, "Give a width and a height, both above 0.");
        }
    }
    for (const auto& [part, spot] : reader.members(fields.optional("spots"))) {
        close_up.spots[reader.ref(part, {Kind::thing})] = read_spot(reader, spot);
    }
    for (const Node& item : reader.items(fields.optional("labels"))) {
        Fields label(reader, item, "a label");
        close_up.labels.push_back(
            {read_label(reader, label, {close_up.size.x / 2, close_up.size.y / 8}),
             read_conditions(reader, label.optional("if"))});
    }
}

}  // namespace

void read_states(Reader& reader, Ref ref, Fields& fields) {
    Entity& entity = reader.world()[ref];
    std::vector<Look> looks(1);
    if (entity.kind == Kind::thing) {
        read_motion_and_label(reader, fields, looks.front());
    }
    for (const Node::Member& state : reader.members(fields.optional("states"))) {
        looks.push_back(read_one_state(reader, ref, state));
    }
    if (const auto first = fields.optional("state")) {
        entity.first_state = own_state_named(reader, ref, *first);
    }
    if (!std::ranges::all_of(looks, &std::string::empty, &Look::sound)) {
        reader.world().sounding.push_back(ref);
    }
    if (looks.size() > 1 || looks.front().motion || looks.front().label) {
        entity.looks = std::make_shared<const std::vector<Look>>(std::move(looks));
    }
}

Symbol own_state_named(Reader& reader, Ref ref, const Node& name) {
    const std::string state = reader.line(name);
    if (ref == none) {
        return Symbol::empty;
    }
    if (reader.world()[ref].kind == Kind::thing && !built_in_state(ref, state).empty()) {
        reader.report(name,
                      "A thing gets into the state {} by its own keys and effects, such as "
                      "\"open\" and \"light\".",
                      Reader::quote(state));
    } else {
        reader.refer_to(id_in_room(reader, ref, state), Named::state, name);
    }
    return reader.world().symbols.intern(state);
}

Conditions conditions_of_state(Reader& reader, Ref ref, const Node& name) {
    const bool is_thing = ref != none && reader.world()[ref].kind == Kind::thing;
    Conditions conditions = is_thing ? built_in_state(ref, name.text()) : Conditions{};
    return conditions.empty() ? is_in_own_state(ref, own_state_named(reader, ref, name))
                              : conditions;
}

void read_close_up(Reader& reader, Ref thing, Fields& fields) {
    const auto text = fields.optional("text");
    const auto panel = fields.optional("close_up");
    CloseUp close_up;
    if (text) {
        close_up.pages =
            transformed(text->type() == Node::Type::list ? text->items() : std::vector{*text},
                        [&](const Node& page) { return reader.prose(page); });
    }
    if (panel) {
        read_panel(reader, *panel, close_up);
        Entity& holder = reader.world()[thing];
        holder.surface = holder.surface || !holder.container;  // A part can be put back.
    }
    if (panel || !close_up.pages.empty()) {
        reader.world()[thing].close_up = std::make_shared<const CloseUp>(std::move(close_up));
    }
}

Motion read_motion(Reader& reader, Reader::Maybe node) {
    constexpr Value most_in_a_row = 256;
    constexpr Value usual_fps = 8;
    constexpr double longest_round = 600;
    if (!node) {
        return {};
    }
    Fields fields(reader, *node, "an animation");
    const auto kind = fields.optional("motion");
    const auto frames =
        static_cast<int>(reader.integer(fields.optional("frames"), 1, most_in_a_row, 0));
    const auto fps = static_cast<int>(reader.integer(fields.optional("fps"), 1, 60, usual_fps));
    const double seconds = reader.number(fields.optional("seconds"), 0.1, longest_round, 2);
    Motion motion{.frames = frames, .fps = frames > 0 ? fps : 0};
    if (kind) {
        const auto& kinds = shape_named("motion").words;
        motion.kind = kinds[reader.one_of(kind, {kinds.begin(), kinds.end()})];
        motion.period = static_cast<int>(std::lround(seconds * 1000));
    }
    return motion;
}

Label read_label(Reader& reader, Fields& fields, Point usual_place) {
    constexpr Value usual_size = 28;
    constexpr Value largest_size = 400;
    const auto at = fields.optional("at");
    return {.text = reader.prose(fields.required("text")),
            .at = at ? read_point(reader, at) : usual_place,
            .size = static_cast<int>(
                reader.integer(fields.optional("size"), 4, largest_size, usual_size)),
            .colour = read_colour(reader, fields.optional("colour")),
            .rotate = static_cast<int>(reader.integer(fields.optional("rotate"), -360, 360, 0))};
}

}  // namespace stanze::world
