#include "world/view/menus.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_verbs_in_a_menu = 10;

MenuItem menu_item_for(const Command& command) {
    // These verbs are not built in, and so have no row to give them an icon.
    static const std::map<std::string_view, std::string_view> icons{
        {"follow", "walk"}, {"borrow", "take"}, {"pull", "use"},
        {"push", "use"},    {"order", "order"}, {"crew", "crew"}};
    const std::string& word = command.verb;
    std::string label = text::capitalised(word) + (word == "order" || word == "crew" ? "…" : "");
    std::string_view icon = icons.contains(word) ? icons.at(word) : "other";
    if (const Verb* known = find_verb(word)) {
        icon = known->icon;
        label = known->name == word && !known->label.empty() ? std::string(known->label) : label;
    }
    return {label, fmt::format(":icons/{}", icon), command};
}

}  // namespace

std::vector<MenuItem> menu_for(const State& state, Ref viewer, Ref thing,
                               const std::vector<Option>& options) {
    const Entity& entity = state[thing];
    std::vector<MenuItem> menu;
    std::vector<MenuItem> defaults;
    MenuItem topics{.label = "Ask about…",
                    .icon = ":icons/ask",
                    .title = fmt::format("Ask {} about", entity.name)};
    MenuItem others{.label = "More…", .icon = ":icons/other", .title = "You could"};
    bool has_roles = false;
    for (const auto& [text, command] : options) {
        if (command.verb == verb::click) {
            defaults = {{.command = command, .is_default = true}};
        } else if (command.verb == verb::ask) {
            topics.options.push_back({command.text, command});
        } else if (command.verb == verb::become) {
            has_roles = true;
        } else if (menu.size() < most_verbs_in_a_menu) {
            menu.push_back(menu_item_for(command));
        } else {
            others.options.push_back({text, command});
        }
    }
    // What answers a click has no need of a menu that offers only to look and search.
    if (!defaults.empty() && std::ranges::all_of(options, [](const Option& option) {
            const std::string& word = option.command.verb;
            return word == verb::click || word == verb::examine || word == verb::search;
        })) {
        return defaults;
    }
    menu.insert(menu.begin(), defaults.begin(), defaults.end());
    if (!topics.options.empty()) {
        menu.push_back(std::move(topics));
    }
    if (has_roles) {
        menu.push_back({"Become…", ":icons/role", {"roles"}});
    }
    if (!others.options.empty()) {
        menu.push_back(std::move(others));
    }
    if (std::ranges::count(things_showing(state, viewer), thing) > 0) {
        menu.push_back({"Use on…",
                        ":icons/arrow",
                        {verb::use, entity.id},
                        false,
                        fmt::format("Use {} on", entity.name)});
        menu.push_back({"Give to…",
                        ":icons/give",
                        {verb::give, entity.id},
                        false,
                        fmt::format("Give {} to", entity.name)});
    }
    return menu;
}

}  // namespace stanze::world
