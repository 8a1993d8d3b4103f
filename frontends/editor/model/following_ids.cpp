#include "frontends/editor/model/following_ids.hpp"

#include <algorithm>

#include "frontends/editor/model/saved_games.hpp"
#include "world/model/world.hpp"

namespace stanze::editor {
namespace {

// The first room, an exit's end and door, where something starts, and its spot all only place it.
bool only_places(const Mention& mention) {
    const JsonPath& path = mention.path;
    if (path.size() == 1 || path.size() == 3) {
        return path.back() == (path.size() == 1 ? "start" : "in");
    }
    const bool is_exit =
        path[0] == "rooms" && path.size() >= 4 && path.size() <= 5 && path[2] == "exits";
    const bool is_spot = path.size() == 5 && path[3] == "spots";
    return mention.as != Mention::As::placeholder && (is_exit || is_spot);
}

bool is_made_from(const std::string& stem, std::string_view id) {
    return id == stem ||
           (id.starts_with(stem + '-') &&
            id.find_first_not_of("0123456789", stem.size() + 1) == std::string_view::npos);
}

bool may_be_in_saved_games(const Json& root, const JsonPath& entry, const Json& saved) {
    const Json renamings = root["renamed"];
    return saved.at(entry) || std::ranges::any_of(renamings.items(), [&](const auto& item) {
               return item->value["to"].text() == entry.back();
           });
}

}  // namespace

bool is_name_of_entry(const Json& root, const JsonPath& path) {
    if (path.size() < 3 || path.back() != "name") {
        return false;
    }
    const Shape* map = shape_at(root, parent_of(parent_of(path)));
    return map != nullptr && map->key != nullptr && !map->key->defines.empty();
}

Added with_name(const NameIndex& names, const JsonPath& entry, const std::string& name,
                const EarlierVersions& earlier) {
    const JsonPath map = parent_of(entry);
    const Shape& key = *shape_at(names.root(), map)->key;
    const Name old = names.name_at(key, entry, entry.back());
    const bool is_new = !earlier.opened.at(entry);
    const auto leaves_it_free = [&](const Mention& mention) {
        return mention.path == entry || (is_new && only_places(mention));
    };
    const bool follows =
        old.id == entry.back() && std::ranges::count(key.words, old.id) == 0 &&
        is_made_from(id_for_name(key, names.root().at(entry / "name").text()), old.id) &&
        std::ranges::all_of(names.mentions_of(old), leaves_it_free);
    const std::string id = follows ? fresh_id(names, key, map, name, old.id) : entry.back();
    Json root = names.root();
    // An id that is built in, such as that of the activity "chat", would change what the entry is.
    if (id == entry.back() || std::ranges::count(key.words, id) > 0) {
        return {put(root, entry / "name", Json::of(name)), entry};
    }
    root = with_mentions_changed(names, old, id);
    if (may_be_in_saved_games(root, entry, earlier.saved)) {
        root = with_renaming(root, {key.defines, old.owner, old.id, id});
    }
    return {put(root, map / id / "name", Json::of(name)), map / id};
}

}  // namespace stanze::editor
