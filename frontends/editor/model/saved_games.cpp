#include "frontends/editor/model/saved_games.hpp"

#include <algorithm>
#include <unordered_map>

#include "frontends/editor/model/shapes.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "schema/text/text.hpp"
#include "world/edits/respelling.hpp"
#include "world/file/implied_ids.hpp"
#include "world/model/world.hpp"

namespace stanze::editor {
namespace {

// This describes a list whose items get their ids from what is written in them.
struct ImpliedIds {
    const char* kind;
    std::vector<const char*> keys;  // An item's id comes from these.
    std::vector<std::string> (*ids_of)(const std::vector<world::Node>& items);
};

bool has_wait(const Json& value) {
    return std::ranges::any_of(value.items(), [](const auto& item) {
        return item->key == "wait" || item->key == "decide" || item->key == "cutscene" ||
               has_wait(item->value);
    });
}

bool has_progress(const Json& item) {
    return item["once"].is_true() || has_wait(item["do"]);
}

std::vector<std::string> ids_in(const ImpliedIds& listing, const Json& list) {
    const auto document = world::Document::parse(JsonFile{.root = list}.text());
    std::vector<std::string> ids;
    if (document) {
        ids = listing.ids_of(document->root().items());
    }
    ids.resize(list.size());
    return ids;
}

bool has_the_same_ids(const ImpliedIds& listing, const Json& before, const Json& after) {
    return std::ranges::equal(
        before.items(), after.items(), [&](const auto& one, const auto& other) {
            return one == other || std::ranges::all_of(listing.keys, [&](const char* key) {
                       return one->value[key].is_same(other->value[key]);
                   });
        });
}

// Returns the old and new position of each item that has saved progress. An edit either moves, adds
// and removes items, which then keep their values, or changes one where it stands.
std::vector<std::pair<std::size_t, std::size_t>> survivors(const Json& before, const Json& after) {
    std::unordered_map<const Json::Body*, std::size_t> positions;
    for (std::size_t position = 0; position < after.size(); ++position) {
        positions.try_emplace(&after[position].body(), position);
    }
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (std::size_t position = 0; position < before.size(); ++position) {
        if (!has_progress(before[position])) {
            continue;
        }
        if (const auto same = positions.find(&before[position].body()); same != positions.end()) {
            found.emplace_back(position, same->second);
        } else if (before.size() == after.size()) {
            found.emplace_back(position, position);
        }
    }
    return found;
}

Json with_items_tracked(Json root, const ImpliedIds& listing, const std::string& owner,
                        const Json& before, const Json& after) {
    if (!before.is(Json::Type::list) || !after.is(Json::Type::list) ||
        has_the_same_ids(listing, before, after)) {
        return root;
    }
    std::vector<std::string> old_ids = ids_in(listing, before);
    const std::vector<std::string> new_ids = ids_in(listing, after);
    for (const auto& [was, is] : survivors(before, after)) {
        const world::Renaming renaming{listing.kind, owner, old_ids[was], new_ids[is]};
        if (renaming.from != renaming.to && !renaming.from.empty() && !renaming.to.empty()) {
            root = with_renaming(root, renaming);
            for (std::string& id : old_ids) {
                id = world::respelt(renaming, listing.kind, id, owner);
            }
        }
    }
    return root;
}

Json with_choices_tracked(Json root, const Json& before) {
    static const ImpliedIds choices{"choice", {"say"}, world::ids_of_choices};
    const Json characters = root["characters"];
    if (characters.is_same(before["characters"])) {
        return root;
    }
    for (const auto& speaker : characters.items()) {
        const Json old_nodes = before["characters"][speaker->key]["dialogue"];
        const Json nodes = speaker->value["dialogue"];
        for (const auto& node : nodes.items()) {
            root = with_items_tracked(
                root, choices, text::single_line(speaker->key) + '/' + text::single_line(node->key),
                old_nodes[node->key]["choices"], node->value["choices"]);
        }
    }
    return root;
}

}  // namespace

Json with_renaming(const Json& root, const world::Renaming& renaming) {
    const auto& kinds = world::shape_named("renaming").property("kind")->shape->words;
    if (std::ranges::count(kinds, renaming.kind) == 0 || renaming.from.empty()) {
        return root;
    }
    const Json list = root["renamed"];
    const Json last = list.is(Json::Type::list) && list.size() > 0 ? list[list.size() - 1] : Json();
    // Typing an id is one entry, however many letters it has.
    if (last["kind"].text() == renaming.kind && last["of"].text() == renaming.owner &&
        last["to"].text() == renaming.from) {
        const JsonPath path = JsonPath{"renamed"} / (list.size() - 1);
        return last["from"].text() == renaming.to ? taken_out(root, path)
                                                  : put(root, path / "to", Json::of(renaming.to));
    }
    std::vector<Json::Member> members{{"kind", Json::of(renaming.kind)}};
    if (!renaming.owner.empty()) {
        members.emplace_back("of", Json::of(renaming.owner));
    }
    members.emplace_back("from", Json::of(renaming.from));
    members.emplace_back("to", Json::of(renaming.to));
    return appended(root, {"renamed"}, Json::object(members));
}

Json with_saves_kept(const Json& before, Json after) {
    if (const std::string title = text::single_line(before["title"].text());
        !before["id"] && !after["id"] && !title.empty() &&
        title != text::single_line(after["title"].text())) {
        after = put(after, {"id"}, Json::of(title));
    }
    // Games follow a renaming into the rules and choices that mention it.
    if (!before["renamed"].is_same(after["renamed"])) {
        return after;
    }
    static const ImpliedIds rules{"rule", {"id", "on", "if"}, world::ids_of_rules};
    after = with_items_tracked(after, rules, "", before["rules"], after["rules"]);
    return with_choices_tracked(after, before);
}

}  // namespace stanze::editor
