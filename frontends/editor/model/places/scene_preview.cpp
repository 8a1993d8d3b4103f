#include "frontends/editor/model/places/scene_preview.hpp"

#include <algorithm>
#include <set>

#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "world/file/load.hpp"
#include "world/model/blanks.hpp"
#include "world/state/placement.hpp"
#include "world/state/state.hpp"
#include "world/view/appearance.hpp"
#include "world/view/close_ups.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::editor {
namespace {

using Members = std::vector<Json::Member>;

Json only(const Json& object, std::initializer_list<const char*> keys) {
    Members members;
    for (const char* key : keys) {
        members.emplace_back(key, object[key]);
    }
    return Json::object(members);
}

// Returns only what decides how it looks. Conditions would name what is not in the excerpt.
Json looks_of(const Json::Item& entry, const ShownStates& shown) {
    Json looks =
        only(entry.value, {"name", "fixed", "image", "costume", "container", "surface", "open",
                           "locked", "light", "lit", "animation", "label", "state"});
    const Json states = entry.value["states"];
    Members plain;
    for (const auto& state : states.items()) {
        plain.emplace_back(state->key, state->value["if"] ? Json() : state->value);
    }
    looks = replaced(looks, {"states"}, Json::object(plain));
    const auto wish = shown.find(entry.key);
    if (wish == shown.end() || wish->second.empty()) {
        return looks;
    }
    const std::string& state = wish->second;
    if (state == "open" || state == "closed" || state == "locked") {
        looks = replaced(looks, {"open"}, Json::boolean(state == "open"));
        looks = replaced(looks, {"locked"}, Json::boolean(state == "locked"));
    } else if (state == "lit") {
        looks =
            replaced(replaced(looks, {"light"}, Json::boolean(true)), {"lit"}, Json::boolean(true));
    } else if (states[state]) {
        looks = replaced(looks, {"states", "@shown"}, erased(states[state], {"if"}));
        looks = replaced(looks, {"state"}, Json::of("@shown"));
    }
    return looks;
}

Json unconditional(Json scene, const std::string& floor) {
    for (const char* list : {"background", "foreground", "weather", "labels"}) {
        for (std::size_t position = 0; position < scene[list].size(); ++position) {
            scene = erased(scene, JsonPath{list} / position / "if");
        }
    }
    return scene["floors"][floor] ? replaced(scene, {"floor"}, scene["floors"][floor]) : scene;
}

// Returns a world with only that room, what shows in it, and empty rooms for its exits to lead to.
Json excerpt(const Json& root, const std::string& id, const std::string& floor,
             const ShownStates& states) {
    const Json room = root["rooms"][id];
    Members exits;
    std::set<std::string> beyond;
    std::set<std::string> doors;
    const Json written = room["exits"];
    for (const auto& exit : written.items()) {
        const std::string to = exit->value.find("portal") ? id : destination_of(exit->value);
        beyond.insert(to);
        doors.insert(exit->value["door"].text());
        exits.emplace_back(exit->key,
                           Json::object({{"to", Json::of(to)}, {"door", exit->value["door"]}}));
    }
    Members rooms{{id, Json::object({{"name", room["name"]},
                                     {"exits", Json::object(exits)},
                                     {"scene", unconditional(room["scene"], floor)}})}};
    beyond.erase(id);
    for (const std::string& other : beyond) {
        rooms.emplace_back(other, only(root["rooms"][other], {"name"}));
    }
    const Json spots = room["scene"]["spots"];
    const auto shown_of = [&](const char* kind) {
        Members found;
        const Json all = root[kind];
        for (const auto& item : all.items()) {
            const bool is_door = doors.contains(item->key);
            if (is_door || spots.find(item->key) || item->value["in"].text() == id ||
                item->value["count"][id]) {
                const Json shown = looks_of(*item, states);
                found.emplace_back(item->key,
                                   is_door ? shown : replaced(shown, {"in"}, Json::of(id)));
            }
        }
        return Json::object(found);
    };
    return Json::object({{"start", Json::of(id)},
                         {"screen", root["screen"]},
                         {"costumes", root["costumes"]},
                         {"timers", root["timers"]},
                         {"rooms", Json::object(rooms)},
                         {"things", shown_of("things")},
                         {"characters", shown_of("characters")}});
}

// Returns a world with a bare room, and the thing in it with its parts.
world::Draft around_thing(const Json& root, const std::string& id, const ShownStates& states) {
    const Json room = Json::of(id + " room");
    Members things;
    const Json all = root["things"];
    const Json panel = all[id]["close_up"];
    for (const auto& item : all.items()) {
        if (item->key == id) {
            const Json thing = replaced(looks_of(*item, states), {"in"}, room);
            things.emplace_back(
                id, panel ? replaced(thing, {"close_up"}, unconditional(panel, "")) : thing);
        } else if (panel && (item->value["in"].text() == id || panel["spots"][item->key])) {
            things.emplace_back(item->key, replaced(looks_of(*item, states), {"in"}, Json::of(id)));
        }
    }
    const Json excerpt =
        Json::object({{"start", room},
                      {"timers", root["timers"]},
                      {"rooms", Json::object({{room.text(), Json::object({{"name", room}})}})},
                      {"things", Json::object(things)}});
    return world::read_world(JsonFile{.root = excerpt}.text());
}

// An excerpt knows no variables, so a label shows what they start as.
void fill_in_numbers(std::vector<Label>& labels) {
    for (Label& label : labels) {
        label.text =
            world::with_blanks_filled(label.text, [](std::string_view blank, std::string& whole) {
                const auto placeholder = world::read_placeholder(blank);
                if (placeholder) {
                    whole += placeholder->sort == world::Placeholder::Sort::text ? "…" : "0";
                }
                return placeholder.has_value();
            });
    }
}

}  // namespace

ScenePreview ScenePreview::of(const Json& root, const std::string& room, const std::string& floor,
                              const ShownStates& states) {
    using namespace world;
    Draft draft = read_world(JsonFile{.root = excerpt(root, room, floor, states)}.text());
    ScenePreview preview{.scene = {.room = {.id = {room}, .backdrop = Backdrop{}}}};
    const Ref here = draft.world.start;
    if (here == none) {
        return preview;
    }
    const State state(draft.world);
    preview.costumes = draft.world.costumes;
    preview.floor = floor_of(state, here);
    preview.start = scenery_of(draft.world, here).start;
    preview.scene.room.name = state[here].name;
    Backdrop backdrop = backdrop_of(state, here);
    fill_in_numbers(backdrop.labels);
    preview.scene.room.backdrop = std::move(backdrop);
    for (const Exit& exit : state[here].exits) {
        preview.scene.room.exits.push_back(
            {exit.direction, exit.to == none ? EntityId{} : state[exit.to].id});
    }
    for (const auto& [id, ref] : std::map(draft.world.by_id.begin(), draft.world.by_id.end())) {
        if (state[ref].kind == Kind::character && state[ref].in == here) {
            preview.scene.people.push_back(view_of_person(state, ref));
        } else if (state[ref].kind == Kind::thing) {
            fill_in_numbers(
                preview.scene.things.emplace_back(view_of_thing(state, here, ref)).labels);
        }
    }
    return preview;
}

const Backdrop& ScenePreview::backdrop() const {
    static const Backdrop bare;
    return scene.room.backdrop ? *scene.room.backdrop : bare;
}

ScenePreview ScenePreview::of_close_up(const Json& root, const std::string& thing,
                                       const ShownStates& states) {
    // Its parts are arranged whether or not its lid is open.
    ShownStates opened = states;
    opened[thing] = root["things"][thing]["open"] || root["things"][thing]["locked"] ? "open" : "";
    const world::Draft draft = around_thing(root, thing, opened);
    const world::Ref panel = draft.world.find({thing});
    CloseUpView view{.size = world::CloseUp::usual_size};
    if (panel != world::none && draft.world.start != world::none && draft.world[panel].close_up) {
        view = world::view_of_close_up(world::State(draft.world), world::none, panel);
    }
    view.size = {std::max(view.size.x, 1), std::max(view.size.y, 1)};
    fill_in_numbers(view.labels);
    for (ThingView& part : view.things) {
        fill_in_numbers(part.labels);
        world::add_stock_art(part);
    }
    ScenePreview preview{.close_up = view};
    preview.scene.room.backdrop =
        Backdrop{.screen = view.size, .width = view.size.x, .labels = view.labels};
    preview.scene.things = std::move(view.things);
    return preview;
}

Backdrop picture_of_room(const Json& root, const std::string& room) {
    ScenePreview preview = ScenePreview::of(only(root, {"screen", "rooms"}), room);
    world::add_stock_art(preview.scene.room, {});
    return preview.backdrop();
}

ThingView thing_in_state(const Json& root, const std::string& thing, const std::string& state) {
    const world::Draft draft = around_thing(root, thing, {{thing, state}});
    const world::Ref ref = draft.world.find({thing});
    ThingView view{.id = {thing}};
    if (ref != world::none && draft.world.start != world::none) {
        view = world::view_of_thing(world::State(draft.world), draft.world.start, ref);
    }
    fill_in_numbers(view.labels);
    world::add_stock_art(view);
    return view;
}

std::vector<std::string> states_to_show(const Json& thing) {
    std::vector<std::string> names;
    if (thing["open"] || thing["locked"].is_true()) {
        names.emplace_back(thing["open"].is_true() ? "closed" : "open");
    }
    const Json states = thing["states"];
    for (const auto& state : states.items()) {
        if (std::ranges::count(names, state->key) == 0) {
            names.push_back(state->key);
        }
    }
    return names;
}

JsonPath path_of_label(const Json& root, const std::string& thing, const std::string& state) {
    const JsonPath entry{"things", thing};
    const Json own = root.at(entry);
    const bool is_open =
        state == "open" || (state != "closed" && state != "locked" && own["open"].is_true());
    for (const std::string& name :
         {state, own["state"].text(), std::string(is_open ? "open" : "closed")}) {
        if (own["states"][name]["label"]) {
            return entry / "states" / name / "label";
        }
    }
    return entry / "label";
}

Theme theme_of(const Json& root) {
    const Json theme = root["theme"];
    return {theme["font"].text(), theme["background"].text(), theme["panel"].text(),
            theme["text"].text(), theme["accent"].text()};
}

}  // namespace stanze::editor
