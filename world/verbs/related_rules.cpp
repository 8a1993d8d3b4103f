#include "world/verbs/related_rules.hpp"

#include <algorithm>
#include <utility>

#include "world/model/names.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/possible_actions.hpp"

namespace stanze::world {
namespace {

using VerbFamily = EverydayVerb::Family;

bool applies_now(const Turn& turn, const Rule& rule) {
    return is_live(turn.state(), turn.actor(), rule) &&
           may_hold(turn.state(), turn.actor(), rule.conditions);
}

std::string_view built_in_relatives_of(VerbFamily family) {
    switch (family) {
        case VerbFamily::looking:
            return "search";
        case VerbFamily::force:
            return "attack,light";
        case VerbFamily::dealing:
            return "give,offer";
        case VerbFamily::liquid:
            return "use,put,give";
        case VerbFamily::mending:
            return "use,combine";
        case VerbFamily::music:
        case VerbFamily::posture:
        case VerbFamily::touching:
            return "use";
        case VerbFamily::moving:
            return "use,open,lift";
        case VerbFamily::fondness:
        case VerbFamily::none:
            break;
    }
    return "";
}

bool is_in_family(const State& state, const std::string& verb, VerbFamily family) {
    const EverydayVerb* row = find_everyday_verb(state, verb);
    return family != VerbFamily::none && ((row != nullptr && row->family == family) ||
                                          is_among(verb, built_in_relatives_of(family)));
}

// Returns the first that a rule about the thing would take now, among those that are wanted.
std::optional<Action> first_offered(const Turn& turn, Ref thing, const auto& is_wanted) {
    const State& state = turn.state();
    for (const Rule* rule : turn.world().rules.about(thing)) {
        const Ref target = rule->on.target;
        if (!applies_now(turn, *rule) ||
            (target != none && !is_in_sight(state, turn.actor(), target))) {
            continue;
        }
        for (const std::string& verb : rule->on.verbs) {
            Action offered{verb, thing, target};
            if (is_wanted(offered) && !is_secret(state, turn.actor(), offered)) {
                return offered;
            }
        }
    }
    return std::nullopt;
}

std::optional<Action> rule_for_both(const Turn& turn, const Action& action) {
    for (const auto& pair :
         {std::pair{action.thing, action.target}, std::pair{action.target, action.thing}}) {
        const auto joins_them = [&](const Action& offered) {
            return offered.target == pair.second;
        };
        if (auto offered = first_offered(turn, pair.first, joins_them)) {
            return offered;
        }
    }
    return std::nullopt;
}

// "water the fern" leads to "pour the jug on the fern".
std::optional<Action> rule_with_a_tool(const Turn& turn, Ref thing, VerbFamily family) {
    const auto is_done_to_it = [&](const Action& offered) {
        return offered.target == thing && is_in_family(turn.state(), offered.verb, family);
    };
    for (const Ref tool : things_showing(turn.state(), turn.actor())) {
        if (auto offered = first_offered(turn, turn.state().kind_of(tool), is_done_to_it)) {
            return offered;
        }
    }
    return std::nullopt;
}

const char* built_in_verb_for(const State& state, const EverydayVerb& verb, Ref thing) {
    const Entity& entity = state[thing];
    if (entity.kind == Kind::character) {
        const bool talks = entity.first_node != Symbol::empty || !entity.topics.empty();
        return talks && is_among(verb.name, "listen,wake") ? verb::talk : nullptr;
    }
    if (entity.openable && !state.is(Aspect::open, thing) &&
        is_among(verb.name, "push,pull,turn,knock,break,enter,empty")) {
        return verb::open;
    }
    if (entity.light && !state.is(Aspect::lit, thing) && verb.name == "burn") {
        return verb::light;
    }
    if (entity.nourishment && verb.name == "taste") {
        return entity.nourishment->is_drink ? verb::drink : verb::eat;
    }
    const bool lies_free = is_portable(entity) && state.carrier_of(thing) == none;
    return lies_free && is_among(verb.name, "buy,pay") ? verb::take : nullptr;
}

}  // namespace

bool is_taken_by_rule(const Turn& turn, const Action& action) {
    return std::ranges::any_of(
        turn.world().rules.matching(action.verb, action.thing, action.target),
        [&](const Rule* rule) { return applies_now(turn, *rule); });
}

bool has_rule_for_something_here(const Turn& turn, const std::string& verb) {
    const State& state = turn.state();
    const RuleBook& rules = turn.world().rules;
    return rules.takes_a_thing(verb) &&
           std::ranges::any_of(all_in_sight(state, turn.actor()), [&](Ref seen) {
               const Ref thing = state.kind_of(seen);
               return std::ranges::any_of(rules.matching(verb, thing), [&](const Rule* rule) {
                   return rule->on.thing == thing && !rule->is_secret_with(verb);
               });
           });
}

std::optional<Action> in_words_of_a_rule(const Turn& turn, const Action& action,
                                         const EverydayVerb& verb) {
    const State& state = turn.state();
    for (const Ref thing : {action.thing, none}) {
        for (const Rule* rule : turn.world().rules.about(thing)) {
            if ((rule->on.target != none && rule->on.target != action.target) ||
                !is_live(state, turn.actor(), *rule) ||
                (rule->otherwise.empty() && !applies_now(turn, *rule))) {
                continue;
            }
            for (const std::string& word : rule->on.verbs) {
                if (find_everyday_verb(state, word) == &verb && !rule->is_secret_with(word)) {
                    return Action{.verb = word,
                                  .thing = action.thing,
                                  .target = action.target,
                                  .preposition = action.preposition,
                                  .count = action.count};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Action> related_action(const Turn& turn, const Action& action, VerbFamily family) {
    return first_offered(turn, action.thing, [&](const Action& offered) {
        return offered.target == none && offered.verb != action.verb &&
               is_in_family(turn.state(), offered.verb, family);
    });
}

std::optional<Action> action_to_suggest(const Turn& turn, const Action& action,
                                        const EverydayVerb& verb, bool is_any_good) {
    const State& state = turn.state();
    if (!state.is_player(turn.actor()) || action.thing == turn.actor() || action.thing == none) {
        return std::nullopt;
    }
    if (auto both = action.target != none ? rule_for_both(turn, action) : std::nullopt) {
        return both;
    }
    if (auto related = related_action(turn, action, verb.family)) {
        return related;
    }
    if (auto with_tool = rule_with_a_tool(turn, action.thing, verb.family)) {
        return with_tool;
    }
    if (const char* built_in = built_in_verb_for(state, verb, action.thing)) {
        return Action{built_in, action.thing};
    }
    return first_offered(turn, action.thing, [&](const Action& offered) {
        return is_any_good && offered.target == none && offered.verb != verb::examine;
    });
}

}  // namespace stanze::world
