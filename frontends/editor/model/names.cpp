#include "frontends/editor/model/names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "frontends/editor/model/saved_games.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "schema/ids.hpp"
#include "schema/text/text.hpp"
#include "world/model/directions.hpp"
#include "world/model/world.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::editor {
namespace {

constexpr std::array placeholders{"{number ", "{text "};
constexpr std::array keywords{"actor", "here", "room", "others", "everyone"};

using world::family_of;
using world::has_owner;

bool lists(const auto& words, std::string_view word) {
    return std::ranges::count(words, word) > 0;
}

bool is_reserved(const std::string& family, const std::string& id) {
    return family == "entity" ? lists(keywords, id) || EntityId{id}.is_player()
                              : family == "node" && id == "end";
}

// Looks in the holder's own maps and, for a goal, in the goals within those.
Json entry_of(const Name& name, const Shape& shape, const Json& holder) {
    for (const auto& [key, map, is_required, group] : shape.properties) {
        if (map->key == nullptr || family_of(map->key->defines) != name.kind) {
            continue;
        }
        const Json entries = holder[key];
        Json entry = entries[name.id];
        for (std::size_t position = 0; !entry && name.kind == "goal" && position < entries.size();
             ++position) {
            entry = entry_of(name, *map->item, entries[position]);
        }
        if (entry) {
            return entry;
        }
    }
    return {};
}

std::vector<std::string> built_in(const std::string& kind) {
    std::vector<std::string> words;
    if (kind == "verb") {
        for (const world::Verb& verb : world::verbs()) {
            words.emplace_back(verb.name);
        }
        std::ranges::sort(words);
    }
    for (const Shape* holder :
         {&world::world_shape(), &world::shape_named("costume"), &world::shape_named("room")}) {
        for (const Shape::Property& property : holder->properties) {
            if (const Shape* key = property.shape->key; key != nullptr && key->defines == kind) {
                words = key->words;
            }
        }
    }
    return words;
}

}  // namespace

const std::map<Name, std::vector<Mention>>& NameIndex::all() const {
    if (JsonPath path; !std::exchange(is_indexed_, true)) {
        visit(world::world_shape(), root_, path);
    }
    return mentions_;
}

void NameIndex::visit(const Shape& declared, const Json& value, JsonPath& path) const {
    const Shape* shape = fitting(declared, value);
    if (shape == nullptr || shape->definition == "polygon") {
        return;
    }
    if (shape->type == Shape::Type::text) {
        note(*shape, path, value.text(), Mention::As::value);
    }
    for (std::size_t position = 0; position < value.size(); ++position) {
        path.push_back(value.step_to(position));
        if (shape->key != nullptr) {
            note(*shape->key, path, path.back(), Mention::As::key);
        }
        if (const Shape* inner = shape_within(*shape, path.back())) {
            visit(*inner, value[position], path);
        }
        path.pop_back();
    }
}

void NameIndex::note(const Shape& shape, const JsonPath& path, const std::string& text,
                     Mention::As as) const {
    if (!shape.defines.empty() || !shape.names.empty()) {
        if (!shape.defines.empty() || !lists(shape.words, text)) {
            mentions_[name_at(shape, path, text)].push_back({path, as, shape.defines});
        }
        return;
    }
    for (const std::string_view placeholder : placeholders) {
        for (auto start = text.find(placeholder);
             as == Mention::As::value && start != std::string::npos;
             start = text.find(placeholder, start)) {
            start += placeholder.size();
            if (const auto end = text.find_first_of("{}", start);
                end != std::string::npos && text[end] == '}') {
                mentions_[{"variable", "", text.substr(start, end - start)}].push_back(
                    {path, Mention::As::placeholder});
            }
        }
    }
}

const std::vector<Mention>& NameIndex::mentions_of(const Name& name) const {
    static const std::vector<Mention> none;
    const auto found = all().find(name);
    return found == mentions_.end() ? none : found->second;
}

Name NameIndex::name_at(const Shape& shape, const JsonPath& path, std::string_view id) const {
    const std::string& kind = shape.defines.empty() ? shape.names.front() : shape.defines;
    Name name{family_of(kind), "",
              kind == "exit" ? world::canonical_direction(id) : text::single_line(id)};
    if (!shape.within.empty()) {
        const JsonPath outer = parent_of(path);
        const Json holder = root_.at(outer);
        name.owner =
            (holder.is(Json::Type::list) ? root_.at(parent_of(outer)) : holder)[shape.within]
                .text();
    } else if (has_owner(kind)) {
        name.owner = path.at(1);
    }
    if (!name.owner.empty()) {
        name.owner = text::single_line(name.owner);
    }
    return name;
}

std::vector<LabelledId> NameIndex::candidates(const Shape& shape, const JsonPath& path) const {
    std::vector<LabelledId> found;
    const Name first = name_at(shape, path, "");
    const auto is_meant = [&](const Mention& mention) {
        return is_open_ended(shape) || lists(shape.names, mention.defines);
    };
    for (auto entry = all().lower_bound(first);
         entry != mentions_.end() && entry->first.kind == first.kind &&
         entry->first.owner == first.owner;
         ++entry) {
        if (!entry->first.id.empty() && std::ranges::any_of(entry->second, is_meant)) {
            const Json name = root_.at(std::ranges::find_if(entry->second, is_meant)->path)["name"];
            found.push_back({entry->first.id, name ? name.text() : entry->first.id});
        }
    }
    const bool takes_any = first.kind != "exit" || !shape.defines.empty();
    for (const auto& words : {shape.words, takes_any ? built_in(first.kind) : shape.words}) {
        for (const std::string& word : words) {
            if (std::ranges::count(found, word, &LabelledId::id) == 0) {
                found.push_back({word, label_of({first.kind, "", word})});
            }
        }
    }
    return found;
}

std::string NameIndex::label_of(const Name& name) const {
    static const std::map<std::string, std::string> spoken{{"actor", "the player"},
                                                           {"here", "the player's room"},
                                                           {"room", "everybody there"},
                                                           {"others", "the others there"}};
    if (const Json label = entry_of(name, world::world_shape(), root_)["name"];
        !label.text().empty()) {
        return label.text();
    }
    return name.kind == "entity" && spoken.contains(name.id) ? spoken.at(name.id) : name.id;
}

std::optional<Name> NameIndex::defined_by(const JsonPath& entry) const {
    const Shape* holder = shape_at(root_, parent_of(entry));
    if (holder != nullptr && holder->key != nullptr && !holder->key->defines.empty()) {
        return name_at(*holder->key, entry, entry.back());
    }
    const Shape* shape = shape_at(root_, entry);
    const Json value = root_.at(entry);
    return shape != nullptr && !shape->defines.empty() && value
               ? std::optional(name_at(*shape, entry, value.text()))
               : std::nullopt;
}

std::vector<Mention> NameIndex::dependents_of(const JsonPath& entry) const {
    std::vector<Mention> dependents;
    const auto is_inside = [&](const Mention& mention) { return is_within(mention.path, entry); };
    for (const auto& [name, mentions] : all()) {
        const auto is_given = [&](bool inside) {
            return std::ranges::any_of(mentions, [&](const Mention& mention) {
                return !mention.defines.empty() && is_inside(mention) == inside;
            });
        };
        const bool goes = is_given(true) && !is_given(false);
        if (goes && (name.kind == "exit" || !lists(built_in(name.kind), name.id))) {
            std::ranges::remove_copy_if(mentions, std::back_inserter(dependents), is_inside);
        }
    }
    return dependents;
}

bool is_open_ended(const Shape& shape) {
    return !shape.defines.empty() || lists(shape.names, "variable") || lists(shape.names, "verb");
}

Result<Json> renamed(const NameIndex& names, const Name& name, std::string_view typed) {
    const std::string id =
        name.kind == "exit" ? world::canonical_direction(typed) : text::single_line(typed);
    if (id == name.id) {
        return names.root();
    }
    if (id.empty() || is_reserved(name.kind, id) ||
        (name.kind == "variable" && id.find_first_of("{}") != std::string::npos)) {
        return fail(id.empty() ? "Type an id." : fmt::format(R"("{}" cannot be an id.)", id));
    }
    if (!names.mentions_of({name.kind, name.owner, id}).empty()) {
        return fail(fmt::format(R"("{}" is in use already.)", id));
    }
    // The deepest come first, since a path may lead through a key that is to change.
    std::vector<Mention> mentions = names.mentions_of(name);
    std::ranges::sort(mentions, std::greater{}, [](const Mention& one) { return one.path.size(); });
    Json root = names.root();
    for (const auto& [path, as, defines] : mentions) {
        std::string text = as == Mention::As::placeholder ? root.at(path).text() : id;
        for (const char* placeholder : placeholders) {
            text = text::filled(text, fmt::format("{}{}}}", placeholder, name.id),
                                fmt::format("{}{}}}", placeholder, id));
        }
        root = as == Mention::As::key ? with_key(root, path, id)
                                      : replaced(root, path, Json::of(text));
    }
    const auto given =
        std::ranges::find_if(mentions, [](const Mention& one) { return !one.defines.empty(); });
    return with_renaming(
        root, {given != mentions.end() ? given->defines : name.kind, name.owner, name.id, id});
}

std::string fresh_id(const NameIndex& names, const Shape& key, const JsonPath& holder,
                     std::string_view wanted) {
    constexpr std::size_t most_words = 4;
    std::vector<std::string> words = text::plain_words(wanted);
    words.resize(std::min(words.size(), most_words));
    const std::string stem = words.empty() ? key.defines : text::join(words, "-");
    for (int count = 1;; ++count) {
        std::string id = count == 1 ? stem : fmt::format("{}-{}", stem, count);
        const Name name = names.name_at(key, holder / id, id);
        if (!is_reserved(name.kind, id) && names.mentions_of(name).empty()) {
            return id;
        }
    }
}

}  // namespace stanze::editor
