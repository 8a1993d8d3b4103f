#include "frontends/editor/model/names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "frontends/editor/model/choices.hpp"
#include "frontends/editor/model/placeholders.hpp"
#include "frontends/editor/model/saved_games.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "schema/ids.hpp"
#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/directions.hpp"
#include "world/model/world.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::editor {
namespace {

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

// A room or a character may have a state of its own that is called "open", but a thing may not.
bool is_built_in_state(const Json& root, const Name& name) {
    return name.kind == "state" && root["things"][name.owner] &&
           lists(world::shape_named("thing").property("states")->shape->key->words, name.id);
}

// The format "with count" asks for an entry that has that key, and "with text close_up" for either.
bool suits_format(const Shape& shape, const Json& entry) {
    return !shape.format.starts_with("with ") ||
           std::ranges::any_of(text::split(shape.format, ' '),
                               [&](std::string_view key) { return entry.find(key).has_value(); });
}

// The owner is named beside the field, except that "in" may be further out, as for a crossing.
std::string owner_within(const Json& root, const Shape& shape, JsonPath path) {
    while (path.size() > 1) {
        path.pop_back();
        const Json holder = root.at(path);
        if (holder.is(Json::Type::object) && (holder[shape.within] || shape.within != "in")) {
            return holder[shape.within].text();
        }
    }
    return "";
}

// Returns what a field can say besides the ids that the world defines.
std::vector<std::string> words_for(const NameIndex& names, const Shape& shape, const Name& name,
                                   bool is_motion) {
    if (name.kind == "state") {
        std::vector<std::string> states;
        std::ranges::copy_if(
            shape.words, std::back_inserter(states),
            [&](const std::string& state) { return can_be_in_state(names, name.owner, state); });
        return states;
    }
    if (is_motion || (name.kind == "exit" && shape.defines.empty())) {
        return shape.words;
    }
    std::vector<std::string> words =
        name.kind == "animation" ? std::vector<std::string>{} : shape.words;
    std::ranges::copy(built_in(name.kind), std::back_inserter(words));
    return words;
}

std::vector<LabelledId> stock_texts_for(const Json& root, const JsonPath& path) {
    std::vector<LabelledId> found;
    for (const world::StockText& stock : world::stock_texts()) {
        if (path.front() != "things" || world::is_about_a_thing(stock)) {
            found.push_back({std::string(stock.key),
                             fmt::format("{}: {}", stock.key, stock_wording(root, stock))});
        }
    }
    return found;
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
        if (!shape.defines.empty() || !lists(shape.words, text) || lists(shape.names, "state")) {
            mentions_[name_at(shape, path, text)].push_back({path, as, shape.defines});
        }
        return;
    }
    if (as == Mention::As::value) {
        for (const Placeholder& placeholder : placeholders_in(text)) {
            mentions_[placeholder.name].push_back({path, Mention::As::placeholder});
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
        name.owner = owner_within(root_, shape, path);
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
    if (first.kind == "stock text") {
        return stock_texts_for(root_, path);
    }
    // Only a thing makes the motions that are this field's words, and it has no costume.
    const bool is_motion =
        first.kind == "animation" && root_["things"][root_.at(parent_of(path) / "animate").text()];
    const auto is_meant = [&](const Mention& mention) {
        if (is_open_ended(shape)) {
            return true;
        }
        // No rule can name a state that holds by conditions of its own.
        const bool is_derived =
            mention.defines == "state" &&
            (root_.at(mention.path)["if"] ||
             is_built_in_state(root_, {"state", first.owner, mention.path.back()}));
        return lists(shape.names, mention.defines) && !is_derived && !is_motion &&
               (shape.format.empty() || suits_format(shape, root_.at(mention.path)));
    };
    for (auto entry = all().lower_bound(first);
         entry != mentions_.end() && entry->first.kind == first.kind &&
         entry->first.owner == first.owner;
         ++entry) {
        if (!entry->first.id.empty() && std::ranges::any_of(entry->second, is_meant) &&
            is_offered(*this, entry->first, path)) {
            const Json name = root_.at(std::ranges::find_if(entry->second, is_meant)->path)["name"];
            found.push_back({entry->first.id, name ? name.text() : entry->first.id});
        }
    }
    for (const std::string& word : words_for(*this, shape, first, is_motion)) {
        if (std::ranges::count(found, word, &LabelledId::id) == 0) {
            found.push_back({word, label_of({first.kind, "", word})});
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
        if (goes && !is_built_in_state(root_, name) &&
            (name.kind == "exit" || !lists(built_in(name.kind), name.id))) {
            std::ranges::remove_copy_if(mentions, std::back_inserter(dependents), is_inside);
        }
    }
    return dependents;
}

const world::StockText* stock_text_at(const JsonPath& path) {
    const bool is_wording =
        (path.size() == 2 || path.size() == 4) && path[path.size() - 2] == "wording";
    return is_wording ? world::find_stock_text(path.back()) : nullptr;
}

// Each blank is given a large number of its own, for which a pattern has its most general wording.
// That also shows which blank a plural's "#" stands for.
std::string stock_wording(const Json& root, const world::StockText& stock) {
    constexpr std::size_t first_mark = 9'000'005;
    std::vector<std::string> blanks;
    const auto mark = [&](const Pattern::Blank& blank, std::string& whole) {
        whole += std::to_string(first_mark + blanks.size());
        blanks.push_back(fmt::format(
            "{{{}{}{}}}", blank.is_capitalised ? text::capitalised(blank.name) : blank.name,
            blank.form.empty() ? "" : "_", blank.form));
        return true;
    };
    std::string plain;
    language_of(root).pack().message(Key(stock.key)).pattern.append_to(plain, std::cref(mark));
    for (std::size_t index = 0; index < blanks.size(); ++index) {
        plain = text::filled(std::move(plain), std::to_string(first_mark + index), blanks[index]);
    }
    return plain;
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
    if (is_built_in_state(names.root(), name)) {
        return fail(fmt::format(R"(The state "{}" is built in, and keeps its name.)", name.id));
    }
    const bool may_be_in_a_text =
        name.kind == "variable" || name.kind == "timer" ||
        (name.kind == "entity" && names.root()["things"][name.id]["count"]);
    if (id.empty() || is_reserved(name.kind, id) ||
        is_built_in_state(names.root(), {name.kind, name.owner, id}) ||
        (may_be_in_a_text && id.find_first_of("{}") != std::string::npos)) {
        return fail(id.empty() ? "Type an id." : fmt::format(R"("{}" cannot be an id.)", id));
    }
    if (!names.mentions_of({name.kind, name.owner, id}).empty()) {
        return fail(fmt::format(R"("{}" is in use already.)", id));
    }
    const std::vector<Mention>& mentions = names.mentions_of(name);
    const auto given =
        std::ranges::find_if(mentions, [](const Mention& one) { return !one.defines.empty(); });
    return with_renaming(
        with_mentions_changed(names, name, id),
        {given != mentions.end() ? given->defines : name.kind, name.owner, name.id, id});
}

Json with_mentions_changed(const NameIndex& names, const Name& name, const std::string& id) {
    // The deepest come first, since a path may lead through a key that is to change.
    std::vector<Mention> mentions = names.mentions_of(name);
    std::ranges::sort(mentions, std::greater{}, [](const Mention& one) { return one.path.size(); });
    Json root = names.root();
    for (const auto& [path, as, defines] : mentions) {
        const std::string text = as == Mention::As::placeholder
                                     ? with_placeholders_renamed(root.at(path).text(), name, id)
                                     : id;
        root = as == Mention::As::key ? with_key(root, path, id)
                                      : replaced(root, path, Json::of(text));
    }
    return root;
}

std::string id_for_name(const Shape& key, std::string_view name) {
    constexpr std::size_t most_words = 4;
    std::vector<std::string> words = text::plain_words(name);
    words.resize(std::min(words.size(), most_words));
    return words.empty() ? key.defines : text::join(words, "-");
}

std::string fresh_id(const NameIndex& names, const Shape& key, const JsonPath& holder,
                     std::string_view wanted, std::string_view own) {
    const std::string stem = id_for_name(key, wanted);
    for (int count = 1;; ++count) {
        std::string id = count == 1 ? stem : fmt::format("{}-{}", stem, count);
        const Name name = names.name_at(key, holder / id, id);
        if (id == own || (!is_reserved(name.kind, id) && names.mentions_of(name).empty())) {
            return id;
        }
    }
}

}  // namespace stanze::editor
