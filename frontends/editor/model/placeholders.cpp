#include "frontends/editor/model/placeholders.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "world/model/blanks.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::editor {
namespace {

const char* kind_named_by(world::Placeholder::Sort sort) {
    if (sort == world::Placeholder::Sort::count) {
        return "entity";
    }
    return sort == world::Placeholder::Sort::timer ? "timer" : "variable";
}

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
                       holder["of"].text() == "player" ? " of player" : "");
}

}  // namespace

std::vector<Placeholder> placeholders_in(std::string_view text) {
    std::vector<Placeholder> found;
    world::for_each_blank(text, [&](std::string_view blank) {
        if (const auto read = world::read_placeholder(blank); read && !read->id.empty()) {
            found.push_back({{kind_named_by(read->sort), "", std::string(read->id)},
                             static_cast<std::size_t>(read->id.data() - text.data())});
        }
    });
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

std::vector<LabelledId> placeholders_of(const NameIndex& names, const JsonPath& text) {
    std::vector<LabelledId> found;
    if (const world::StockText* stock = stock_text_at(text)) {
        for (const std::string& blank : world::blanks_of(*stock)) {
            found.push_back({'{' + blank + '}', '{' + blank + '}'});
        }
    }
    found.push_back({"{name}", "The player's name"});
    std::set<std::string> of_variables;
    for (const auto& [name, mentions] : names.all()) {
        if (name.kind == "timer" && names.root()["timers"][name.id]) {
            found.push_back({"{timer " + name.id + '}', "The time left on " + name.id});
        } else if (name.kind == "entity" && names.root()["things"][name.id]["count"]) {
            found.push_back({"{count " + name.id + '}', "How many of " + names.label_of(name)});
            found.push_back({"{plural count " + name.id + "|one|several}",
                             "A word that agrees with how many of " + names.label_of(name)});
        } else if (name.kind == "variable") {
            for (const Mention& use : mentions) {
                of_variables.insert(placeholder_for_use(names.root(), name.id, use));
            }
        }
    }
    of_variables.erase("");
    for (const std::string& placeholder : of_variables) {
        found.push_back({placeholder, "The " + placeholder.substr(1, placeholder.size() - 2)});
        if (constexpr std::string_view start = "{number "; placeholder.starts_with(start)) {
            const std::string number =
                placeholder.substr(start.size(), placeholder.size() - start.size() - 1);
            found.push_back({"{plural " + number + "|one|several}",
                             "A word that agrees with the number " + number});
        }
    }
    return found;
}

}  // namespace stanze::editor
