#include "world/verbs/repertoire.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "world/minds/orders.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/implication.hpp"
#include "world/verbs/perform.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t subjects_on_a_page = 50;
constexpr std::size_t pairs_on_a_page = 500;
constexpr std::size_t most_things_to_borrow = 20;

bool is_receiver(const State& state, Ref ref) {
    return state[ref].takes_things() || state.is_player(ref);
}

class Repertoire {
public:
    Repertoire(const State& state, std::span<const Ref> cast, std::span<const Ref> subjects,
               std::size_t most_receivers)
        : state_(state), cast_(cast), subjects_(subjects) {
        std::size_t count = 0;
        std::ranges::copy_if(cast, std::back_inserter(receivers_), [&](Ref ref) {
            return !state[ref].likes.empty() ||
                   (is_receiver(state, ref) && ++count <= most_receivers);
        });
    }

    std::vector<Action> gather() && {
        for (const Ref ref : subjects_) {
            const Entity& entity = state_[ref];
            for (const Exit& exit : entity.exits) {
                add({.verb = "go", .direction = exit.direction});
            }
            if (entity.kind == Kind::thing) {
                add_for_thing(ref, entity);
            } else if (entity.kind == Kind::character) {
                add_for_character(ref, entity);
            }
            if (entity.kind != Kind::room) {
                add_from_rules(ref);
                add({"search", ref});
            }
        }
        add({"search"});
        add_from_rules(none);
        for (const Role& role : state_.world().roles) {
            add({.verb = "become", .text = role.name});
        }
        return std::move(actions_);
    }

private:
    bool is_in_cast(Ref ref) const { return ref == none || std::ranges::binary_search(cast_, ref); }

    void add(Action action) {
        if (is_in_cast(action.target) && added_
                                             .emplace(action.verb, action.thing, action.target,
                                                      action.direction + action.text, action.choice)
                                             .second) {
            actions_.push_back(std::move(action));
        }
    }

    void add_if(bool applies, Ref thing, std::initializer_list<const char*> verbs) {
        for (const char* verb : applies ? verbs : std::initializer_list<const char*>{}) {
            add({verb, thing});
        }
    }

    void add_for_thing(Ref ref, const Entity& thing) {
        add_if(!thing.fixed, ref, {"take", "drop"});
        add_if(thing.openable, ref, {"open", "close"});
        add_if(thing.key != none, ref, {"unlock", "lock"});
        add_if(thing.light, ref, {"light", "extinguish"});
        const RuleBook& rules = state_.world().rules;
        add_if(!rules.matching(occasion::enter, ref).empty() ||
                   !rules.matching(occasion::leave, ref).empty(),
               ref, {"step in", "step out of"});
        add_if(thing.wearable, ref, {"wear", "take off"});
        add_if(thing.nourishment.has_value(), ref, {"eat", "drink"});
        for (const Ref whole : thing.part_of) {
            add({"combine", state_[whole].parts[0], state_[whole].parts[1]});
            add({"combine", state_[whole].parts[1], state_[whole].parts[0]});
        }
        for (const Ref receiver : thing.fixed ? std::vector<Ref>{} : receivers_) {
            if (state_[receiver].takes_things()) {
                add({"put", ref, receiver});
            } else if (state_.is_player(receiver) ||
                       std::ranges::count(state_[receiver].likes, ref) > 0) {
                add({"give", ref, receiver});
            }
        }
    }

    void add_for_character(Ref ref, const Entity& character) {
        add_if(character.first_node != Symbol::empty, ref, {"talk"});
        for (const Topic& topic : character.topics) {
            add({.verb = "ask", .thing = ref, .text = topic.name});
        }
        if (character.health > 0 || character.weakness != none) {
            add({"attack", ref});
            for (const Ref weapon : subjects_) {
                if (state_[weapon].kind == Kind::thing && !state_[weapon].fixed) {
                    add({"attack", ref, weapon});
                }
            }
        }
    }

    void add_from_rules(Ref thing) {
        for (const Rule* rule : state_.world().rules.about(thing)) {
            for (const std::string& verb : rule->on.verbs) {
                add({verb, thing, thing == none ? none : rule->on.target});
                if (thing == none &&
                    (rule->on.target != none || state_.world().rules.takes_a_thing(verb))) {
                    add_with_anything(verb, rule->on.target);
                }
            }
        }
    }

    void add_with_anything(const std::string& verb, Ref target) {
        for (const Ref thing : subjects_) {
            if (state_[thing].kind != Kind::room) {
                add({verb, thing, target});
            }
        }
    }

    const State& state_;
    std::span<const Ref> cast_;
    std::span<const Ref> subjects_;
    std::vector<Ref> receivers_;
    std::vector<Action> actions_;
    std::set<std::tuple<std::string, Ref, Ref, std::string, Symbol>> added_;
};

// One word for each rule is enough, and searching everything is always possible.
bool is_worth_listing(const State& state, Ref player, const Action& action,
                      bool changes_something) {
    const auto rules = state.world().rules.matching(action.verb, action.thing, action.target);
    if (!rules.empty()) {
        return std::ranges::any_of(rules, [&](const Rule* rule) {
            return (rule->on.verbs.front() == action.verb || rule->on.thing != action.thing) &&
                   (rule->on.thing == action.thing || changes_something);
        });
    }
    if (action.verb == "ask") {
        const auto& topics = state[action.thing].topics;
        return may_hold(state, player,
                        std::ranges::find(topics, action.text, &Topic::name)->conditions);
    }
    return (action.verb != "search" || action.thing == none) &&
           (action.verb != "attack" || action.target == none) &&
           (action.verb != "combine" || action.thing < action.target);
}

bool is_possible(State& state, Ref player, const Action& action,
                 Tried (*attempt)(Turn&, const Action&)) {
    constexpr std::size_t work_of_a_trial = 40;
    state.count_work(work_of_a_trial);
    Turn trial(state, player);
    bool works = false;
    trial.contain([&] { works = attempt(trial, action).has_value(); });
    const bool changes_something =
        trial.ending != Turn::Ending::open ||
        std::ranges::any_of(trial.changes(), [](const Turn::Change& change) {
            return !is_of_walking(change.cell.aspect);
        });
    trial.take_back();
    return works && is_worth_listing(state, player, action, changes_something);
}

std::vector<Ref> cast_around(const State& state, Ref player) {
    std::vector<Ref> cast = all_in_sight(state, player);
    cast.push_back(state.place_of(player));
    std::ranges::stable_sort(cast);  // It is nearly in order, which a merge makes use of.
    return cast;
}

std::vector<Action> possible_answers(const State& state, Ref player) {
    std::vector<Action> answers;
    const std::vector<const Choice*> offered = choices_on_offer(state, player);
    for (const Choice* choice : offered) {
        if (number_listed_for(state, player, choice->id) > 0) {
            answers.push_back({.verb = "choose", .choice = choice->id});
        }
    }
    if (answers.size() < offered.size()) {
        answers.push_back({"choose"});
    }
    return answers;
}

}  // namespace

// Players take no room on a page, and the first page has what the author gave a part to play.
Outlook outlook_of(const State& state, Ref player, std::size_t page) {
    Outlook outlook{.cast = cast_around(state, player)};
    std::vector<Ref> others;
    for (const Ref ref : outlook.cast) {
        if (!state.world().is_room(ref) && !state.is_player(ref)) {
            others.push_back(ref);
        } else if (page == 1 && outlook.subjects.size() <= subjects_on_a_page) {
            outlook.subjects.push_back(ref);
        }
    }
    if (others.size() > subjects_on_a_page) {
        outlook.pages = (others.size() + subjects_on_a_page - 1) / subjects_on_a_page;
        std::ranges::stable_partition(others, [&](Ref ref) {
            return state[ref].kind == Kind::character || !state.world().rules.about(ref).empty();
        });
    }
    if (page <= outlook.pages) {
        const auto rest = std::span(others).subspan((page - 1) * subjects_on_a_page);
        std::ranges::copy(rest.first(std::min(rest.size(), subjects_on_a_page)),
                          std::back_inserter(outlook.subjects));
    }
    std::ranges::sort(outlook.subjects);
    const auto portable =
        static_cast<std::size_t>(std::ranges::count_if(outlook.subjects, [&](Ref ref) {
            return state[ref].kind == Kind::thing && !state[ref].fixed;
        }));
    outlook.most_receivers = pairs_on_a_page / std::max<std::size_t>(portable, 1);
    std::size_t receivers = 0;
    outlook.has_more_receivers = std::ranges::any_of(outlook.cast, [&](Ref ref) {
        return is_receiver(state, ref) && ++receivers > outlook.most_receivers;
    });
    return outlook;
}

std::vector<Action> repertoire(const State& state, std::span<const Ref> cast) {
    return Repertoire(state, cast, cast, cast.size()).gather();
}

std::vector<Action> repertoire(const State& state, const Outlook& outlook) {
    return Repertoire(state, outlook.cast, outlook.subjects, outlook.most_receivers).gather();
}

std::vector<Action> possible_among(State& state, Ref player, std::span<const Action> repertoire) {
    std::vector<Action> possible = possible_answers(state, player);
    for (const Action& action : repertoire) {
        if (is_possible(state, player, action, perform)) {
            possible.push_back(action);
        }
    }
    std::vector<Ref> kept =
        state.is_among_friends() ? things_kept_by_absent(state) : std::vector<Ref>{};
    kept.resize(std::min(kept.size(), most_things_to_borrow));
    for (const Ref thing : kept) {
        if (is_possible(state, player, {"take", thing}, perform)) {
            possible.push_back({"take", thing});
        }
    }
    for (const Ref member : crew_of(state, player)) {
        if (state.is_at(member, state.place_of(player))) {
            possible.push_back({order_verb, member});
        }
    }
    return possible;
}

std::vector<Action> possible_actions(State& state, Ref player, Ref thing) {
    const Entity& entity = state[thing];
    std::vector<Action> possible{{"examine", thing}};
    const std::vector<Ref> cast = cast_around(state, player);
    for (Action& action : Repertoire(state, cast, std::span(&thing, 1), 0).gather()) {
        const bool is_about_it = action.thing == (thing == player ? none : thing) &&
                                 action.target == none && action.direction.empty() &&
                                 action.verb != "examine";
        // Whether these will work is for the player to find out.
        const bool is_obvious =
            (action.verb == "search" && entity.fixed) ||
            (action.verb == "open" && entity.openable && !state.is(Aspect::open, thing));
        const bool is_wrong_word =
            entity.nourishment && action.verb == (entity.nourishment->is_drink ? "eat" : "drink");
        if (is_about_it && !is_wrong_word &&
            (is_obvious || is_possible(state, player, action, carry_out))) {
            possible.push_back(std::move(action));
        }
    }
    if (!why_no_order(state, player, thing)) {
        possible.push_back({order_verb, thing});
    } else if (entity.intercom && !crew_of(state, player).empty()) {
        possible.push_back({crew_verb});
    }
    return possible;
}

}  // namespace stanze::world
