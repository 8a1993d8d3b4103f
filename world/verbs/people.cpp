#include <algorithm>
#include <charconv>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/effects.hpp"
#include "world/verbs/behaviour.hpp"

namespace stanze::world::behaviour {

using enum Refusal::Reason;
using Manner = happening::Spoke::Manner;

namespace {

constexpr Value offence = 3;

Tried is_another_person(const Turn& turn, Ref who) {
    if (turn.state()[who].kind != Kind::character) {
        return refuse(is_nobody, {who});
    }
    return who == turn.actor() ? refuse(is_self) : Tried{};
}

const Topic* find_topic(Turn& turn, const Entity& speaker, const Words& typed) {
    const auto is_named = [&](const Words& phrase) { return phrase == typed; };
    const auto is_touched = [&](const Words& phrase) {
        return text::has_phrase(typed, phrase) || text::has_phrase(phrase, typed);
    };
    for (const bool is_strict : {true, false}) {
        for (const Topic& topic : speaker.topics) {
            if ((is_strict ? std::ranges::any_of(topic.phrases, is_named)
                           : std::ranges::any_of(topic.phrases, is_touched)) &&
                holds(turn, topic.conditions)) {
                return &topic;
            }
        }
    }
    return nullptr;
}

Ref best_weapon(const State& state, Ref fighter) {
    Ref best = none;
    for (const Ref thing : state.maybe_within(fighter)) {
        if (state[thing].damage > (best == none ? 0 : state[best].damage) &&
            state.is_within(thing, fighter)) {
            best = thing;
        }
    }
    return best;
}

void deal_blow(Turn& turn, Ref foe, Ref weapon) {
    const State& state = turn.state();
    const Role* role = role_of(state, turn.actor());
    turn.note(happening::Did{{"attack", foe, weapon}});
    if (state[foe].weakness == none) {
        change_health(turn, foe,
                      -(role != nullptr ? role->strength : Role::usual_strength) -
                          (weapon != none ? state[weapon].damage : 0));
    } else if (weapon == state[foe].weakness) {
        die(turn, foe);
    } else {
        turn.note(happening::Befell{happening::Befell::What::unharmed, foe});
    }
}

std::size_t players_in_role(const State& state, const Role& role) {
    return static_cast<std::size_t>(std::ranges::count_if(state.present_players(), [&](Ref player) {
        return state.is_in({Aspect::role, player}, exactly(role.id));
    }));
}

}  // namespace

Tried say(Turn& turn, const Action& action) {
    turn.note(happening::Spoke{Manner::aloud, turn.actor(), action.text});
    return {};
}

Tried whisper(Turn& turn, const Action& action) {
    return is_another_person(turn, action.target).map([&] {
        turn.note(happening::Spoke{Manner::whisper, turn.actor(), action.text, action.target});
    });
}

Tried emote(Turn& turn, const Action& action) {
    turn.note(happening::Spoke{Manner::emote, turn.actor(), action.text});
    return {};
}

Tried talk(Turn& turn, const Action& action) {
    const Entity& other = turn.state()[action.thing];
    if (other.first_node == Symbol::empty || !turn.state().is_player(turn.actor())) {
        return ask(turn, action);
    }
    turn.note(happening::Did{.action = {"talk to", action.thing}, .actor_is_told = true});
    enter_node(turn, other.first_node);
    return {};
}

Tried choose(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const DialogueNode* node = current_node(state, turn.actor());
    if (node == nullptr) {
        return refuse(no_conversation);
    }
    const Choice* chosen = nullptr;
    if (action.choice == Symbol::empty) {
        std::size_t number = 0;
        std::from_chars(action.text.data(), action.text.data() + action.text.size(), number);
        chosen = choice_listed_as(state, turn.actor(), number);
    } else if (const auto named = std::ranges::find(node->choices, action.choice, &Choice::id);
               named != node->choices.end()) {
        chosen = &*named;
    }
    if (chosen != nullptr && is_on_offer(state, turn.actor(), *chosen)) {
        make_choice(turn, *node, *chosen);
        return {};
    }
    if (state.oracle() != nullptr) {
        return refuse(no_such_choice);
    }
    if (action.choice == Symbol::empty && action.text.empty() &&
        !choices_on_offer(state, turn.actor()).empty()) {
        list_choices(turn);
        return {};
    }
    if (action.choice == Symbol::empty && is_list_current(state, turn.actor())) {
        return refuse(no_such_choice);
    }
    turn.note(Refusal{choices_changed});
    list_choices(turn);
    return refuse(authored);
}

Tried ask(Turn& turn, const Action& action) {
    const Entity& speaker = turn.state()[action.thing];
    if (const Tried person = is_another_person(turn, action.thing); !person) {
        return person;
    }
    if (turn.state().is_player(action.thing) || !turn.state().is_player(turn.actor())) {
        return refuse(is_a_player, {action.thing});
    }
    const Topic* topic = find_topic(turn, speaker, noun_phrase(action.text));
    if (topic != nullptr) {
        turn.note(happening::Spoke{Manner::in_conversation, action.thing, topic->say, none,
                                   topic->expression});
        turn.descend([&] { run_script(turn, topic->effects); });
        return {};
    }
    if (speaker.shrug.empty() && speaker.topics.empty()) {
        return refuse(silent, {action.thing});
    }
    if (!speaker.shrug.empty() && (!action.text.empty() || speaker.topics.empty())) {
        turn.note(happening::Spoke{Manner::in_conversation, action.thing, speaker.shrug});
    }
    turn.note(happening::ListedTopics{action.thing});
    return {};
}

Tried attack(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref foe = action.thing;
    const Ref weakness = state[foe].weakness;
    if (state[foe].health == 0 && weakness == none) {
        return refuse(peaceful, {foe});
    }
    Ref weapon = action.target;
    if (weapon != none && !state.is_within(weapon, turn.actor())) {
        return refuse(not_held, {weapon});
    }
    if (weapon == none) {
        weapon = weakness != none && state.is_within(weakness, turn.actor())
                     ? weakness
                     : best_weapon(state, turn.actor());
    }
    turn.add({Aspect::hostility, foe}, offence, hostility_range);
    turn.add({Aspect::liking, foe, index_of(turn.actor())}, -offence, liking_range);
    deal_blow(turn, foe, weapon);
    if (state[foe].strength > 0 && state.is_at(foe, turn.room())) {
        strike(turn, foe, turn.actor(), state[foe].strength);
    }
    return {};
}

Tried become(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const auto& roles = turn.world().roles;
    const Words typed = noun_phrase(action.text);
    auto role = std::ranges::find_if(
        roles, [&](const Role& any) { return noun_phrase(any.name) == typed; });
    if (role == roles.end()) {
        role = std::ranges::find_if(
            roles, [&](const Role& any) { return text::has_phrase(noun_phrase(any.name), typed); });
    }
    if (const Role* own = role_of(state, turn.actor())) {
        return refuse(has_role, {}, own->name);
    }
    if (typed.empty() || roles.empty()) {
        turn.note(happening::Report::roles);
        return {};
    }
    if (role == roles.end()) {
        return refuse(no_such_role, {}, action.text);
    }
    const std::size_t taken = players_in_role(state, *role);
    if (std::ranges::any_of(roles,
                            [&](const Role& any) { return players_in_role(state, any) < taken; })) {
        return refuse(role_taken, {}, role->name);
    }
    turn.set({Aspect::role, turn.actor()}, index_of(role->id));
    turn.note(happening::Became{&*role});
    return {};
}

}  // namespace stanze::world::behaviour
