#include "frontends/editor/model/recipes/adding.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/entries.hpp"
#include "frontends/editor/model/places/room_map.hpp"
#include "schema/text/text.hpp"
#include "world/model/inflection.hpp"
#include "world/model/noun_grammar.hpp"

namespace stanze::editor {
namespace {

// A Filling puts the answers into a recipe's blanks, and merges the result into a world.
class Filling {
public:
    explicit Filling(Json root) : root_(std::move(root)) {}

    const Json& root() const { return root_; }

    void answer(const Recipe::Question& question, const Json& value, bool is_id) {
        blanks_[question.key] = value;
        if (!question.takes_an_id() && !question.makes_an_entry()) {
            return;
        }
        JsonPath entry{collection_for(question), value.text()};
        if (!is_id) {
            Added added = with_new_entry(NameIndex(root_), {entry.front()}, value.text());
            entry = std::move(added.path);
            // The schema's other required keys start as guesses, which the recipe has to replace.
            root_ = put(added.root, entry, Json::object({{"name", value}}));
        }
        const std::string name = root_.at(entry)["name"].text();
        const std::string the = with_article(entry, 0);
        const bool is_way = question.type == Recipe::Question::Type::way;
        blanks_[question.key] = Json::of(is_way ? direction_to(entry.back()) : entry.back());
        blanks_[question.key + ".name"] = Json::of(name);
        blanks_[question.key + ".the"] = Json::of(the);
        blanks_[question.key + ".The"] = Json::of(text::capitalised(the));
        const auto& cases = world::noun_grammar(language_of(root_)).cases;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            blanks_[question.key + '.' + cases[index].name] = Json::of(with_article(entry, index));
        }
    }

    void make_id(const std::string& blank, const Json::Item& wish) {
        const NameIndex names(root_);
        const Shape key{.defines = wish.key};
        const std::string words = filled(wish.value).text();
        std::string id = fresh_id(names, key, {}, words);
        // An id keeps only the first words, so a long name gives the same one for each purpose.
        if (std::ranges::count(made_ids_, std::pair(wish.key, id)) > 0) {
            id = fresh_id(names, key, {}, blank);
        }
        blanks_[blank] = Json::of(id);
        made_ids_.emplace_back(wish.key, std::move(id));
    }

    void need_players(int least) {
        constexpr double usual_most = 4;
        const Json party = root_["players"];
        const double min = std::max<double>(least, party["min"].number());
        root_ = put(root_, {"players", "min"}, Json::of(min));
        root_ = put(root_, {"players", "max"},
                    Json::of(std::max(min, party["max"].number(usual_most))));
    }

    // A text that is one blank becomes that answer, whatever its type. A key whose answer is absent
    // is left out.
    Json filled(const Json& pattern) const {
        if (pattern.is(Json::Type::text)) {
            const std::string& words = pattern.text();
            const auto whole = words.starts_with('<') && words.ends_with('>')
                                   ? blanks_.find(words.substr(1, words.size() - 2))
                                   : blanks_.end();
            return whole != blanks_.end() ? whole->second : Json::of(filled_words(words));
        }
        std::vector<Json::Member> members;
        std::vector<Json> values;
        for (const auto& item : pattern.items()) {
            if (const Json value = filled(item->value)) {
                members.emplace_back(filled_words(item->key), values.emplace_back(value));
            }
        }
        if (pattern.is(Json::Type::list)) {
            return Json::list(values);
        }
        return pattern.is(Json::Type::object) ? Json::object(members) : pattern;
    }

    void merge(const JsonPath& path, const Json& value) {
        const Json old = root_.at(path);
        if (!old) {
            root_ = put(root_, path, value);
        } else if (path.size() == 3 && path.back() == "in") {
            // Its spot would keep a thing where it used to lie.
            const JsonPath spot{"rooms", old.text(), "scene", "spots", path[1]};
            root_ = put(root_.at(spot) ? taken_out(root_, spot) : root_, path, value);
        } else {
            for (const auto& item : value.items()) {
                if (value.is(Json::Type::list)) {
                    root_ = appended(root_, path, item->value);
                } else {
                    merge(path / item->key, item->value);
                }
            }
        }
    }

private:
    std::string with_article(const JsonPath& entry, std::size_t in_case) const {
        world::Entity entity;
        entity.kind = entry.front() == "characters" ? world::Kind::character : world::Kind::thing;
        entity.name = root_.at(entry)["name"].text();
        entity.language = language_of(root_);
        std::string inflected;
        world::append_inflected(inflected, entity, world::Article::definite, in_case);
        return inflected;
    }

    // It makes one pass, so an author's own words are never taken for a blank.
    std::string filled_words(std::string_view pattern) const {
        std::string words;
        for (auto start = pattern.find('<'); start != std::string_view::npos;
             start = pattern.find('<')) {
            const std::size_t end = pattern.find('>', start);
            words.append(pattern.substr(0, start));
            words.append(
                blanks_.at(std::string(pattern.substr(start + 1, end - start - 1))).text());
            pattern.remove_prefix(end + 1);
        }
        return words.append(pattern);
    }

    // Joins the recipe's room to this one, unless an exit leads there already.
    std::string direction_to(const std::string& beyond) {
        const std::string room = blanks_.at("room").text();
        const auto leads_there = [&](const auto& exit) {
            return destination_of(exit->value) == beyond;
        };
        Json exits = root_["rooms"][room]["exits"];
        if (std::ranges::none_of(exits.items(), leads_there)) {
            root_ = connected(NameIndex(root_), room, beyond, {0, -1});
            exits = root_["rooms"][room]["exits"];
        }
        return (*std::ranges::find_if(exits.items(), leads_there))->key;
    }

    Json root_;
    std::map<std::string, Json> blanks_;
    std::vector<std::pair<std::string, std::string>> made_ids_;  // Each has its kind first.
};

void find_differences(const Json& before, const Json& after, const JsonPath& path,
                      std::vector<Difference>& found) {
    if (before == after) {
        return;
    }
    const bool holds_entries = path.empty() || (path.size() == 1 && path.back() != "players") ||
                               (path.size() == 2 && before) ||
                               (path.size() == 3 && path.back() == "exits");
    if (!holds_entries) {
        found.push_back({path, !before});
        return;
    }
    for (std::size_t position = 0; position < after.size(); ++position) {
        const std::string step = after.step_to(position);
        if (const Json old = before[position]; !old.is_same(after[position])) {
            find_differences(before[step], after[position], path / step, found);
        }
    }
}

}  // namespace

Result<Json> with_recipe(const NameIndex& names, const Recipe& recipe,
                         const RecipeAnswers& answers) {
    Filling filling(names.root());
    for (const Recipe::Question& question : recipe.questions) {
        const auto& [typed, is_id] = answers.at(question.key);
        const Result<Json> value = is_id ? Json::of(typed) : value_of_answer(question, typed);
        if (!value) {
            return fail(fmt::format("{}: {}", question.label, value.error()));
        }
        filling.answer(question, *value, is_id);
    }
    for (const auto& wish : recipe.ids.items()) {
        filling.make_id(wish->key, *wish->value.items().front());
    }
    if (recipe.players > 0) {
        filling.need_players(recipe.players);
    }
    for (const Recipe::Question& question : recipe.questions) {
        if (!answers.at(question.key).is_id) {
            filling.merge({}, filling.filled(question.if_new));
        }
    }
    filling.merge({}, filling.filled(recipe.adds));
    return filling.root();
}

std::vector<Difference> differences(const Json& before, const Json& after) {
    std::vector<Difference> found;
    find_differences(before, after, {}, found);
    return found;
}

}  // namespace stanze::editor
