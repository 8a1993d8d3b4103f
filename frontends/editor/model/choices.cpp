#include "frontends/editor/model/choices.hpp"

#include <algorithm>
#include <initializer_list>

#include "schema/text/text.hpp"
#include "world/model/noun_grammar.hpp"

namespace stanze::editor {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

// Returns "flag", "number" or "text" for the variable that is named at this place.
std::string_view sort_of_variable(const Json& root, const JsonPath& field) {
    const std::string& key = field.back();
    const Json value = key == "set" ? root.at(parent_of(field))["to"] : Json();
    if (key == "text" || value.is(Json::Type::text) || value["text"]) {
        return "text";
    }
    return key == "number" || key == "add" || value ? "number" : "flag";
}

bool is_used_alike(const NameIndex& names, const Name& variable, const JsonPath& field) {
    const std::string_view wanted = sort_of_variable(names.root(), field);
    return std::ranges::any_of(names.mentions_of(variable), [&](const Mention& use) {
        return use.as == Mention::As::value && sort_of_variable(names.root(), use.path) == wanted;
    });
}

}  // namespace

bool can_be_in_state(const NameIndex& names, const std::string& thing, std::string_view state) {
    const Json entry = names.root()["things"][thing];
    const auto is_named_by = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(
            names.mentions_of({"entity", "", thing}), [&](const Mention& use) {
                return use.as == Mention::As::value && is_among(use.path.back(), keys);
            });
    };
    if (!entry) {
        return false;
    }
    if (state == "worn") {
        return entry["wearable"].is_true();
    }
    if (state == "lit") {
        return entry["light"].is_true() || entry["lit"].is_true() || entry["burns"] ||
               is_named_by({"light"});
    }
    if (state == "locked") {
        return entry["locked"].is_true() || entry["key"] || is_named_by({"lock"});
    }
    return entry["open"] || entry["locked"] || entry["key"] ||
           is_named_by({"door", "close", "lock"});
}

bool is_offered(const NameIndex& names, const Name& name, const JsonPath& field) {
    if (name.kind == "variable") {
        return field.back() == "set" || is_used_alike(names, name, field);
    }
    return name.kind != "entity" || !names.root()["things"][name.id]["count"] ||
           !is_among(field.back(),
                     {"move", "remove", "show",  "hide",       "rename", "open",    "close",
                      "lock", "unlock", "light", "extinguish", "lit",    "wearing", "who",
                      "in",   "to",     "from",  "door",       "key",    "weakness"});
}

bool is_likely(const NameIndex& names, const Name& name, const JsonPath& field) {
    if (name.kind == "variable") {
        return is_used_alike(names, name, field);
    }
    if (name.kind != "entity") {
        return true;
    }
    const std::string& key = field.back();
    const Json thing = names.root()["things"][name.id];
    if (is_among(key, {"open", "close"})) {
        return can_be_in_state(names, name.id, "open");
    }
    if (is_among(key, {"lock", "unlock"})) {
        return can_be_in_state(names, name.id, "locked");
    }
    if (is_among(key, {"light", "extinguish", "lit"})) {
        return can_be_in_state(names, name.id, "lit");
    }
    if (is_among(key, {"has", "move", "remove"})) {
        return thing && !thing["fixed"].is_true();
    }
    if (key == "show") {
        return thing["hidden"].is_true();
    }
    return key != "wearing" || can_be_in_state(names, name.id, "worn");
}

std::vector<LabelledId> ranked(std::vector<LabelledId> matches, std::string_view typed,
                               bool takes_any) {
    const std::string id = text::single_line(typed);
    if (id.empty()) {
        return matches;
    }
    const std::string folded = text::folded(id);
    auto exact = std::ranges::find(matches, id, &LabelledId::id);
    if (exact == matches.end()) {
        exact = std::ranges::find_if(
            matches, [&](const LabelledId& match) { return text::folded(match.label) == folded; });
    }
    if (exact != matches.end()) {
        std::rotate(matches.begin(), exact, exact + 1);
    } else if (takes_any) {
        matches.push_back({id, id + " (new)"});
    }
    return matches;
}

std::vector<LabelledId> forms_of_names(const Json& root) {
    std::vector<LabelledId> keys{{"article", "article: “none” or “definite”"},
                                 {"number", "number: “singular” or “plural”"},
                                 {"indefinite", "indefinite"},
                                 {"bare", "bare: with no article"}};
    for (const auto& known : world::noun_grammar(language_of(root)).cases) {
        keys.push_back({known.name, known.name});
    }
    return keys;
}

}  // namespace stanze::editor
