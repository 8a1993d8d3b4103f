#include "world/narrator/options.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/reports.hpp"
#include "world/narrator/shops.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/dialogue.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counts.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/phrases.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/shown_verbs.hpp"
#include "world/words/wording.hpp"

namespace stanze::world::describe {
namespace {

void add_lines(const State& state, Ref viewer, const std::vector<Action>& actions, Event& event) {
    const Phrasebook phrasebook(state, viewer);
    for (const Action& action : actions) {
        if (action.choice != Symbol::empty) {
            event.text += '\n' + spelt_out(state, viewer, action.choice);
            continue;
        }
        const std::optional<std::string> line = phrasebook.line_for(action);
        event.text += line ? '\n' + *line : "";
        if (line && action.verb != verb::choose) {
            // What a reader touches, a window clicks, without being asked which verb.
            const bool is_click = action.verb == verb::touch &&
                                  !state.world().rules.matching(verb::click, action.thing).empty();
            event.options.push_back({*line,
                                     {is_click ? verb::click : action.verb,
                                      state.id_of(action.thing), state.id_of(action.target),
                                      action.direction, action.text + counts_as_text(action)}});
        }
    }
}

constexpr std::size_t most_verbs_in_a_menu = 10;

MenuItem menu_item_for(const State& state, const Command& command) {
    // These verbs are not built in, and so have no row to give them an icon.
    static const std::map<std::string_view, std::string_view> icons{
        {"follow", "walk"}, {"borrow", "take"}, {"pull", "use"},
        {"push", "use"},    {"order", "order"}, {"crew", "crew"}};
    const std::string& word = command.verb;
    std::string label = state.language().pack().table("verb_labels").first(word);
    if (label.empty()) {
        label = text::capitalised(shown_verb(state, word).words);
    }
    std::string_view icon = icons.contains(word) ? icons.at(word) : "other";
    if (const Verb* known = find_verb(word)) {
        icon = known->icon;
    }
    const auto wants_answer = [](const Rule* rule) { return !rule->on.answers.empty(); };
    if (state.world().rules.has_answers() &&
        std::ranges::any_of(state.world().rules.matching(word, state.find(command.thing)),
                            wants_answer)) {
        label += "…";
        icon = icon == "other" ? "answer" : icon;
    }
    return {label, fmt::format(":icons/{}", icon), command};
}

// These are never among the actions, since each needs the player's words or a second thing.
void add_dealings(const State& state, Ref viewer, Ref thing, std::vector<MenuItem>& menu) {
    const Entity& entity = state[thing];
    if (state.is_player(thing) && thing != viewer) {
        menu.push_back({.label = stock_worded(state, "menu.whisper"_msg),
                        .icon = ":icons/whisper",
                        .command = {.verb = verb::whisper, .target = entity.id},
                        .asks = stock_worded(state, "menu.whisper_to"_msg, {.person = thing})});
        menu.push_back(
            {stock_worded(state, "menu.trade"_msg), ":icons/trade", {verb::offer, entity.id}});
    }
    if (std::ranges::count(things_showing(state, viewer), thing) == 0) {
        return;
    }
    const Ref kind = state.kind_of(thing);
    const auto add = [&](Key label, Key prompt, const char* icon, const char* verb) {
        menu.push_back({.label = stock_worded(state, label),
                        .icon = icon,
                        .command = {verb, entity.id},
                        .prompt = stock_worded(state, prompt, {}, {blank_for_name(state, kind)})});
    };
    add("menu.use_on"_msg, "menu.use_thing_on"_msg, ":icons/arrow", verb::use);
    add("menu.give_to"_msg, "menu.give_thing_to"_msg, ":icons/give", verb::give);
    if (std::ranges::any_of(state.maybe_characters_at(state.place_of(viewer)),
                            [&](Ref other) { return other != viewer && state.is_player(other); })) {
        add("menu.offer_to"_msg, "menu.offer_thing_to"_msg, ":icons/trade", verb::offer);
    }
}

// Arranges what the viewer can do with a thing or a person as the menu that a click on it opens.
std::vector<MenuItem> menu_for(const State& state, Ref viewer, Ref thing,
                               const std::vector<Option>& options) {
    std::vector<MenuItem> menu;
    std::vector<MenuItem> defaults;
    MenuItem topics{
        .label = stock_worded(state, "menu.ask"_msg),
        .icon = ":icons/ask",
        .title = stock_worded(state, "menu.ask_person"_msg, {}, {blank_for_name(state, thing)})};
    MenuItem others{.label = stock_worded(state, "menu.more"_msg),
                    .icon = ":icons/other",
                    .title = stock_worded(state, "menu.you_could"_msg)};
    bool has_roles = false;
    for (const auto& [text, command] : options) {
        if (command.verb == verb::click) {
            defaults = {{.command = command, .is_default = true}};
        } else if (command.verb == verb::ask) {
            topics.options.push_back({filled_in(state, viewer, command.text), command});
        } else if (command.verb == verb::become) {
            has_roles = true;
        } else if (menu.size() < most_verbs_in_a_menu) {
            menu.push_back(menu_item_for(state, command));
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
        menu.push_back({stock_worded(state, "menu.become"_msg), ":icons/role", {"roles"}});
    }
    if (!others.options.empty()) {
        menu.push_back(std::move(others));
    }
    add_dealings(state, viewer, thing, menu);
    return menu;
}

}  // namespace

Event actions(State& state, Ref viewer, Ref thing, std::size_t page) {
    Event event{.kind = EventKind::options,
                .text = worded(state, "actions"_msg, {viewer}),
                .thing = state.id_of(thing)};
    if (thing != none) {
        add_lines(state, viewer, possible_actions(state, viewer, thing), event);
        event.menu = menu_for(state, viewer, thing, event.options);
        add_goods_to_menu(state, viewer, thing, event.menu);
        return event;
    }
    const ActionPage action_page = action_page_of(state, viewer, page);
    if (page > action_page.pages) {
        return refusal(worded(state, "last_page"_msg, {viewer},
                              {{"page", std::to_string(action_page.pages)}}));
    }
    if (action_page.pages > 1) {
        event.text =
            worded(state, "actions_page"_msg, {viewer},
                   {{"page", std::to_string(page)}, {"pages", std::to_string(action_page.pages)}});
    }
    add_lines(state, viewer, possible_among(state, viewer, moves_on(state, action_page)), event);
    if (page < action_page.pages) {
        const std::string next = fmt::format("page {}", page + 1);
        const std::string line =
            command_for_page(state, stock_worded(state, "command.actions"_msg), page + 1);
        add_line(event.text, line);
        event.options.push_back({line, {.verb = "actions", .text = next}});
    }
    add_line(event.text, action_page.has_more_receivers
                             ? worded(state, "actions_end_in_a_crowd"_msg, {viewer})
                             : worded(state, "actions_end"_msg, {viewer}));
    return event;
}

Event choices(const State& state, Ref viewer) {
    Event event{.kind = EventKind::choices};
    for (const Choice* choice : choices_on_offer(state, viewer)) {
        const std::string number = std::to_string(event.options.size() + 1);
        const std::string& id = state.world().symbols.name(choice->id);
        const std::string words = filled_in(state, viewer, choice->say);
        add_line(event.text, fmt::format("{}. {}", number, words));
        event.options.push_back({words,
                                 {.verb = verb::choose,
                                  .text = number,
                                  .cue = id.size() <= limits::line_characters ? id : ""}});
        event.actor = state[current_node(state, viewer)->speaker].id;
    }
    return event;
}

Event roles(const State& state, Ref viewer) {
    const World& world = state.world();
    Event event{EventKind::options, world.roles.empty() ? worded(state, "no_roles"_msg, {viewer})
                                                        : worded(state, "roles"_msg, {viewer})};
    for (const Role& any : world.roles) {
        const std::string line = role(state, viewer, any);
        add_line(event.text, line);
        if (!state.is(Aspect::role, viewer)) {
            event.options.push_back({line, {.verb = verb::become, .text = any.name}});
        }
    }
    return event;
}

Event roles_to_choose(const State& state, Ref viewer) {
    Event event{.kind = EventKind::notice};
    std::vector<std::string> names;
    for (const Role& any : state.world().roles) {
        names.push_back(filled_in(state, viewer, any.name));
        // Buttons stay in view until one is pressed, which suits only a game that is for a party.
        if (state.world().players) {
            event.options.push_back({names.back(), {.verb = verb::become, .text = any.name}});
        }
    }
    event.text = worded(state, "choose_role"_msg, {viewer}, {{"list", text::join(names, ", ")}});
    return event;
}

}  // namespace stanze::world::describe
