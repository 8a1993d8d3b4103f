#include "frontends/editor/model/entries.hpp"

#include <algorithm>

#include "frontends/editor/model/choices.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "schema/text/text.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::editor {
namespace {

Json initial_text(const NameIndex& names, const Shape& shape, const JsonPath& path,
                  const Json& siblings) {
    if (const world::StockText* stock = stock_text_at(path)) {
        return Json::of(stock_wording(names.root(), *stock));
    }
    if (path.size() == 4 && path[2] == "details") {
        return Json::of("");  // Players then get a stock answer.
    }
    if (path.size() == 4 && path[2] == "forms" && (path[3] == "article" || path[3] == "number")) {
        return Json::of(path[3] == "article" ? "none" : "plural");
    }
    const bool is_an_id = !shape.names.empty() || !shape.defines.empty();
    auto candidates = is_an_id ? names.candidates(shape, path) : std::vector<LabelledId>{};
    const auto is_unlikely = [&](const LabelledId& one) {
        return !is_likely(names, names.name_at(shape, path, one.id), path);
    };
    // Where the author can make up a name, a new one is better than an unlikely one.
    if (is_open_ended(shape) || !std::ranges::all_of(candidates, is_unlikely)) {
        std::erase_if(candidates, is_unlikely);
    }
    if (candidates.empty() || shape.defines == "rule") {
        return Json::of(unwritten_text);
    }
    // A thing is not moved into itself.
    const auto first = std::ranges::find_if(candidates, [&](const LabelledId& candidate) {
        return std::ranges::none_of(
            siblings.items(), [&](const auto& item) { return item->value.text() == candidate.id; });
    });
    return Json::of((first == candidates.end() ? candidates.front() : *first).id);
}

Json initial_beside(const NameIndex& names, const Shape& shape, const JsonPath& path,
                    const Json& siblings) {
    using enum Shape::Type;
    Json value = shape.example.empty() ? Json() : json_from(shape.example);
    if (value && shape.type != object) {
        return value;
    }
    switch (shape.type) {
        case null:
            return Json::null();
        case boolean:
            return Json::boolean(true);
        case integer:
        case number:
            return shape.usual.empty() ? Json::of(std::clamp(1.0, shape.least, shape.most))
                                       : json_from(shape.usual);
        case choice:
            return Json::of(shape.words.front());
        case either:
            return initial_beside(names, *shape.parts.front(), path, siblings);
        case list:
            for (value = Json::list(); value.size() < shape.least_items;) {
                value =
                    inserted(value, {}, SIZE_MAX,
                             {"", initial_beside(names, *shape.item, path / value.size(), value)});
            }
            return value;
        case map:
            return Json::object();
        case object: {
            Json made = Json::object();
            for (const auto& [key, inner, is_required, group] : shape.properties) {
                if (value[key] || is_required) {
                    made = replaced(
                        made, {key},
                        value[key] ? value[key] : initial_beside(names, *inner, path / key, made));
                }
            }
            return made;
        }
        default:
            return initial_text(names, shape, path, siblings);
    }
}

// Returns what must be deleted with the mentioned entry, or an empty path if the mention stays.
JsonPath deleted_along(const NameIndex& names, const Mention& mention) {
    const JsonPath& path = mention.path;
    const JsonPath outer = parent_of(path);
    if (mention.as == Mention::As::placeholder) {
        return {};
    }
    if (path.size() == 3 && path[0] == "gauges") {
        return {path[0], path[1]};
    }
    if (path.size() >= 4 && path[0] == "rooms" && path[2] == "exits" &&
        (path.size() == 4 || (path.size() == 5 && path[4] == "to"))) {
        return {path.begin(), path.begin() + 4};
    }
    const Shape* holder = shape_at(names.root(), outer);
    const bool is_loose =
        mention.as == Mention::As::key || path.back() == "door" ||
        (path.size() == 3 && path.back() == "state") ||
        (holder != nullptr && holder->item != nullptr && holder->least_items == 0);
    return is_loose ? path : JsonPath{};
}

// Returns the rooms, things and characters that may have an exit, floor or state for such a field.
std::vector<std::string> owners_for(const NameIndex& names, const Shape& shape) {
    const std::string& kind = shape.names.empty() ? shape.defines : shape.names.front();
    std::vector<std::string> owners;
    for (auto entry = names.all().lower_bound({kind});
         entry != names.all().end() && entry->first.kind == kind; ++entry) {
        if (std::ranges::count(entry->second, kind, &Mention::defines) > 0 &&
            (owners.empty() || owners.back() != entry->first.owner)) {
            owners.push_back(entry->first.owner);
        }
    }
    const Json things = kind == "state" ? names.root()["things"] : Json();
    for (const auto& thing : things.items()) {
        if (std::ranges::any_of(shape.words, [&](const std::string& state) {
                return can_be_in_state(names, thing->key, state);
            })) {
            owners.push_back(thing->key);
        }
    }
    return owners;
}

// A state, node or floor that is named beside this field must belong to what the field now names.
Json with_fitting_neighbours(Json root, const JsonPath& path) {
    const JsonPath outer = parent_of(path);
    const Json holder = root.at(outer);
    const Shape* declared = shape_at(root, outer);
    const Shape* form = declared != nullptr ? fitting(*declared, holder) : nullptr;
    if (form == nullptr) {
        return root;
    }
    for (const Shape::Property& property : form->properties) {
        const Shape* fit = fitting(*property.shape, holder[property.key]);
        if (fit == nullptr || fit->within != path.back() || !fit->defines.empty()) {
            continue;
        }
        const NameIndex names(root);
        const JsonPath field = outer / property.key;
        if (std::ranges::count(names.candidates(*fit, field), holder[property.key].text(),
                               &LabelledId::id) == 0) {
            root = property.is_required ? put(root, field, initial_text(names, *fit, field, {}))
                                        : erased(root, field);
        }
    }
    return root;
}

// Returns the map in which such a field can make an entry, or else an empty path.
JsonPath home_for(const NameIndex& names, const Shape& shape, const JsonPath& path) {
    if (shape.format == "with count") {
        return {"things"};
    }
    if (shape.names == std::vector<std::string>{"timer"}) {
        return {"timers"};
    }
    if (shape.names == std::vector<std::string>{"state"}) {
        const std::string owner = names.name_at(shape, path, "").owner;
        for (const char* kind : {"things", "rooms", "characters"}) {
            if (names.root()[kind][owner]) {
                return {kind, owner, "states"};
            }
        }
    }
    return {};
}

}  // namespace

Json initial_value(const NameIndex& names, const Shape& shape, const JsonPath& path) {
    Json initial = initial_beside(names, shape, path, names.root().at(parent_of(path)));
    // Which exits or floors there are to choose from depends on the room that is named beside them.
    for (const Shape::Property& property : shape.properties) {
        const Shape* fit = fitting(*property.shape, initial[property.key]);
        if (fit != nullptr && !fit->within.empty()) {
            const JsonPath field = path / property.key;
            const auto first_choice = [&] {
                const NameIndex filled(put(names.root(), path, erased(initial, {property.key})));
                return initial_text(filled, *fit, field, {});
            };
            Json value = first_choice();
            for (const std::string& owner : owners_for(names, *fit)) {
                if (value.text() != unwritten_text) {
                    break;
                }
                initial = replaced(initial, {fit->within}, Json::of(owner));
                value = first_choice();
            }
            initial = replaced(initial, {property.key}, value);
        }
    }
    return initial;
}

Added with_new_entry(const NameIndex& names, const JsonPath& map, std::string_view wanted) {
    const Shape& shape = *shape_at(names.root(), map);
    const bool is_named = shape.item->property("name") != nullptr;
    const std::string typed = text::single_line(wanted);
    const JsonPath path = map / (is_named ? fresh_id(names, *shape.key, map, typed) : typed);
    if (names.root().at(path)) {
        return {names.root(), path};
    }
    const Json initial = initial_value(names, *shape.item, path);
    if (map == JsonPath{"gauges"}) {
        return {put(put(names.root(), path, initial), path / "label",
                    Json::of(text::capitalised(typed))),
                path};
    }
    return {
        put(names.root(), path, is_named ? replaced(initial, {"name"}, Json::of(typed)) : initial),
        path};
}

bool can_make_entry(const NameIndex& names, const Shape& shape, const JsonPath& path) {
    return !home_for(names, shape, path).empty();
}

Json with_reference(const NameIndex& names, const Shape& shape, const JsonPath& path,
                    const std::string& chosen) {
    const JsonPath home = home_for(names, shape, path);
    Added entry{names.root(), home / chosen};
    if (!home.empty() && std::ranges::count(shape.words, chosen) == 0) {
        if (!names.root().at(entry.path)) {
            entry = with_new_entry(names, home, chosen);
        }
        if (shape.format == "with count" && !entry.root.at(entry.path / "count")) {
            entry.root = put(entry.root, entry.path / "count",
                             Json::of(entry.root.at(entry.path / "in") ? 1 : 0));
        }
    }
    return with_fitting_neighbours(put(entry.root, path, Json::of(entry.path.back())), path);
}

Json in_another_form(const NameIndex& names, const JsonPath& path, const Shape& form) {
    const Json& root = names.root();
    const Json old = root.at(path);
    if (form.type == Shape::Type::list && old.is(Json::Type::text)) {
        return put(root, path, Json::list({old}));
    }
    if (form.type == Shape::Type::text && old["0"].is(Json::Type::text)) {
        std::vector<std::string> parts;
        for (const auto& item : old.items()) {
            parts.push_back(item->value.text());
        }
        return put(root, path,
                   form.format == "prose" ? Json::of(text::join(parts, "\n\n")) : old["0"]);
    }
    // A count for each place says where the things start, which "in" then must not.
    const JsonPath place = parent_of(path) / "in";
    if (path.size() == 3 && path.back() == "count" && form.type == Shape::Type::map) {
        const Json first = root.at(place) ? root.at(place) : Json::of("actor");
        return put(erased(root, place), path, Json::object({{first.text(), old}}));
    }
    if (path.size() == 3 && path.back() == "count") {
        const bool has_place = old.size() > 0 && old.step_to(0) != "actor";
        return has_place
                   ? put(put(root, place, Json::of(old.step_to(0))), path, old[std::size_t{0}])
                   : put(root, path, Json::of(0));
    }
    return put(root, path, initial_value(names, form, path));
}

Added with_copy(const NameIndex& names, const JsonPath& original) {
    const JsonPath outer = parent_of(original);
    const Json holder = names.root().at(outer);
    const std::size_t position = holder.find(original.back()).value_or(holder.size()) + 1;
    Json copy = copy_of(holder[original.back()]);
    std::string step = std::to_string(position);
    if (holder.is(Json::Type::object)) {
        step = fresh_id(names, *shape_at(names.root(), outer)->key, outer, original.back());
    }
    // The copy must not repeat the original's ids or its cell on the map.
    for (const char* key : {"id", "goals", "map"}) {
        copy = erased(copy, {key});
    }
    return {inserted(names.root(), outer, position, {step, copy}), outer / step};
}

bool is_deleted_along(const NameIndex& names, const Mention& dependent) {
    return !deleted_along(names, dependent).empty();
}

Json without_entry(const NameIndex& names, const JsonPath& entry) {
    std::vector<JsonPath> paths{entry};
    for (std::size_t next = 0; next < paths.size(); ++next) {
        for (const Mention& dependent : names.dependents_of(paths[next])) {
            if (JsonPath path = deleted_along(names, dependent);
                !path.empty() && std::ranges::count(paths, path) == 0) {
                paths.push_back(std::move(path));
            }
        }
    }
    // Each list is emptied from its end, so that no position shifts.
    std::ranges::sort(paths, std::greater{}, [](const JsonPath& path) {
        return std::pair(path.size(), position_in(path.back()));
    });
    Json root = names.root();
    for (const JsonPath& path : paths) {
        root = taken_out(root, path);
    }
    return root;
}

Json new_world(const std::string& title, const std::string& identity) {
    return Json::object(
        {{"format", Json::of(1)},
         {"title", Json::of(title)},
         {"id", Json::of(identity)},
         {"start", Json::of("first-room")},
         {"rooms",
          Json::object({{"first-room", Json::object({{"name", Json::of("First Room")}})}})}});
}

}  // namespace stanze::editor
