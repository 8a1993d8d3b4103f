#include "world/parser/action_lister.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/parser/phrasing.hpp"
#include "world/parser/synonyms.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/possible_actions.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_move_lists = 128;

// Returns whether the line can be split into a verb and a noun in only one way. How it is read then
// depends only on what the noun picks, which the phrasebook checks anew as it words the line.
bool has_one_reading(const State& state, const std::string& line, const Action& action) {
    if (state.language() != in_english || state.world().language != in_english) {
        return false;
    }
    const Lexicon& english = lexicon_of(in_english);
    std::string start;
    for (const std::string& word : text::plain_words(line)) {
        start += (start.empty() ? "" : " ") + word;
        const bool is_longer_verb = start.size() > wording_of_verb(action.verb).size() &&
                                    is_any_verb(state, start, in_english);
        if (is_longer_verb || english.is(word, WordClass::also) ||
            english.is(word, WordClass::then)) {
            return false;
        }
    }
    return line.find_first_of(",.;!?") == std::string::npos;
}

// Parsing each line back would take a fifth of a bot's step, so most are checked only once.
std::optional<std::string> checked_line(const State& state, const Phrasebook& phrasebook,
                                        const Action& action,
                                        std::map<std::string, Action>& understood) {
    if (action.target != none || action.choice != Symbol::empty) {
        return phrasebook.line_for(action);
    }
    std::string plainest = phrasebook.as_written(action);
    if (const auto known = understood.find(plainest); known != understood.end() &&
                                                      known->second.verb == action.verb &&
                                                      known->second.thing == action.thing) {
        return plainest;
    }
    auto line = phrasebook.line_for(action);
    if (line == plainest && has_one_reading(state, plainest, action)) {
        understood.insert_or_assign(std::move(plainest), action);
    }
    return line;
}

std::vector<std::string> lines_to_type(State& state, Ref viewer, const ActionPage& action_page,
                                       std::vector<Action> actions,
                                       std::map<std::string, Action>& understood) {
    std::set<Ref> examined{viewer};
    for (const Action& action : actions) {
        if (action.verb == verb::examine) {
            examined.insert(action.thing);
        }
    }
    for (const Ref seen :
         action_page.pages > 1 ? action_page.subjects : all_in_sight(state, viewer)) {
        if (!state.world().is_room(seen) &&
            std::ranges::binary_search(action_page.subjects, seen) &&
            examined.insert(state.kind_of(seen)).second) {
            actions.push_back({verb::examine, state.kind_of(seen)});
        }
    }
    const Phrasebook phrasebook(state, viewer);
    std::vector<std::string> lines{offered_verb(state, verb::look),
                                   offered_verb(state, "inventory"), offered_verb(state, "wait")};
    lines.reserve(lines.size() + actions.size());
    for (const Action& action : actions) {
        if (auto line = checked_line(state, phrasebook, action, understood)) {
            lines.push_back(std::move(*line));
        }
    }
    if (action_page.pages > 1) {
        lines.push_back(fmt::format("{} {} 2", offered_verb(state, "actions"),
                                    lexicon_of(state.language()).shown(WordClass::page)));
    }
    for (const Ref member : crew_of(state, viewer)) {
        if (!why_no_order(state, viewer, member)) {
            for (const Directive& order : orders_for(state, member)) {
                lines.push_back(fmt::format("{}, {}", state[member].name, order.words));
            }
        }
    }
    return lines;
}

}  // namespace

const std::vector<std::string>& ActionLister::lines_for(State& state, Ref viewer) {
    const auto [lines, is_new] = lines_.try_emplace(viewer);
    if (is_new && state.place_of(viewer) != none) {
        if (move_lists_.size() >= most_move_lists) {
            move_lists_.clear();
        }
        const ActionPage action_page = action_page_of(state, viewer);
        const auto [known, is_new_scope] = move_lists_.try_emplace(action_page.scope);
        if (is_new_scope) {
            known->second.actions = moves_on(state, action_page);
        }
        lines->second = lines_to_type(state, viewer, action_page,
                                      possible_among(state, viewer, known->second.actions),
                                      known->second.understood);
    }
    return lines->second;
}

void ActionLister::note_change(Aspect aspect) {
    using enum Aspect;
    if (!is_one_of<now, spot, set_out, facing, remarked, mood, intent>(aspect)) {
        forget();
    }
}

}  // namespace stanze::world
