#include "frontends/editor/model/placeholders.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

namespace stanze::editor {
namespace {

constexpr std::string_view of_player = " of player";

constexpr auto kinds_of_placeholder = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"number ", "variable"}, {"text ", "variable"}, {"timer ", "timer"}, {"count ", "entity"}});

// A variable has no declaration, so only its uses say what it holds and whose it is.
std::string placeholder_for_use(const Json& root, const std::string& id, const Mention& use) {
    const Json holder = root.at(parent_of(use.path));
    const std::string& key = use.path.back();
    const bool is_text = key == "text" || (key == "set" && holder["to"].is(Json::Type::text));
    const bool is_number = key == "number" || key == "add" || (key == "set" && holder["to"]);
    if (use.as != Mention::As::value || (!is_text && !is_number)) {
        return "";
    }
    return fmt::format("{{{} {}{}}}", is_text ? "text" : "number", id,
                       holder["of"].text() == "player" ? of_player : "");
}

}  // namespace

std::vector<Placeholder> placeholders_in(std::string_view text) {
    constexpr auto nowhere = std::string_view::npos;
    std::vector<Placeholder> found;
    for (auto open = text.find('{'); open != nowhere; open = text.find('{', open + 1)) {
        const auto close = text.find_first_of("{}", open + 1);
        if (close == nowhere || text[close] != '}') {
            continue;
        }
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        for (const auto& [word, kind] : kinds_of_placeholder) {
            if (inside.starts_with(word)) {
                std::string_view id = inside.substr(word.size());
                id.remove_suffix(kind == "variable" && id.ends_with(of_player) ? of_player.size()
                                                                               : 0);
                found.push_back({{std::string(kind), "", std::string(id)}, open + 1 + word.size()});
            }
        }
    }
    return found;
}

std::string with_placeholders_renamed(std::string text, const Name& name, std::string_view id) {
    std::vector<Placeholder> all = placeholders_in(text);
    std::ranges::reverse(all);
    for (const Placeholder& placeholder : all) {
        if (placeholder.name == name) {
            text.replace(placeholder.start, name.id.size(), id);
        }
    }
    return text;
}

std::vector<LabelledId> placeholders_of(const NameIndex& names) {
    std::vector<LabelledId> found{{"{name}", "The player's name"}};
    std::set<std::string> of_variables;
    for (const auto& [name, mentions] : names.all()) {
        if (name.kind == "timer" && names.root()["timers"][name.id]) {
            found.push_back({"{timer " + name.id + '}', "The time left on " + name.id});
        } else if (name.kind == "entity" && names.root()["things"][name.id]["count"]) {
            found.push_back({"{count " + name.id + '}', "How many of " + names.label_of(name)});
        } else if (name.kind == "variable") {
            for (const Mention& use : mentions) {
                of_variables.insert(placeholder_for_use(names.root(), name.id, use));
            }
        }
    }
    of_variables.erase("");
    for (const std::string& placeholder : of_variables) {
        found.push_back({placeholder, "The " + placeholder.substr(1, placeholder.size() - 2)});
    }
    return found;
}

}  // namespace stanze::editor
