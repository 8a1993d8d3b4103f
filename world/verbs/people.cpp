#include <algorithm>
#include <charconv>

#include "schema/language/message.hpp"
#include "schema/text/text.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/goods.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/families.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/topics.hpp"

namespace stanze::world::families {
namespace {

using Manner = happening::Spoke::Manner;

constexpr Value gratitude = 2;
constexpr Value offence = 3;

Tried is_another_person(const Turn& turn, Ref who) {
    if (turn.state()[who].kind != Kind::character) {
        return refuse(is_nobody, {who});
    }
    return who == turn.actor() ? refuse(is_self) : Tried{};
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
    turn.note(happening::Did{{verb::attack, foe, weapon}});
    if (state[foe].weakness == none) {
        change_health(turn, foe,
                      -(role != nullptr ? role->strength : Role::usual_strength) -
                          (weapon != none ? state[weapon].damage : 0));
    } else if (weapon == state[foe].weakness) {
        die(turn, foe);
    } else {
        turn.note(happening::News{happening::News::What::unharmed, foe});
    }
}

Tried emote(Turn& turn, const Action& action) {
    turn.note(happening::Spoke{Manner::emote, turn.actor(), action.text});
    return {};
}

Ref person_addressed(const State& state, Ref speaker, const Action& speech) {
    if (speech.target != none) {
        return state[speech.target].kind == Kind::character ? speech.target : none;
    }
    if (speech.remark != Remark::unread ||
        state.maybe_characters_at(state.place_of(speaker)).size() < 2) {
        return none;
    }
    const Idiom idiom(state);
    return address_in(state, speaker, idiom, idiom.hear(speech.text)).value_or(Address{}).whom;
}

void speak(Turn& turn, Manner manner, Ref to, const Action& speech) {
    happening::Spoke spoke{.manner = manner,
                           .speaker = turn.actor(),
                           .words = speech.text,
                           .to = to,
                           .remark = std::max(speech.remark, Remark::plain),
                           .topic = speech.topic};
    if (to != none && spoke.remark == Remark::plain) {
        spoke.answer = answer_with_keyword(turn.state(), to, speech.text);
    }
    turn.note(happening::Any(std::move(spoke)));
}

Tried say(Turn& turn, const Action& action) {
    speak(turn, Manner::aloud, person_addressed(turn.state(), turn.actor(), action), action);
    return {};
}

// Another player has no topics, and so simply hears the question.
Tried ask_player(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Key key = action.text.empty() ? "talk.hail"_msg : "talk.ask_about"_msg;
    speak(
        turn, Manner::aloud, action.thing,
        {.text = in_words(state.language(), key,
                          {{"name", name_in_speech(state, action.thing)}, {"words", action.text}}),
         .remark = action.text.empty() ? Remark::unclear : Remark::plain});
    return {};
}

Tried whisper(Turn& turn, const Action& action) {
    Tried tried = is_another_person(turn, action.target);
    if (tried) {
        speak(turn, Manner::whisper, action.target, action);
    }
    return tried;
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

Tried list_wares(Turn& turn, Ref keeper) {
    const Action listing = listing_of_wares(turn.state(), keeper);
    return find_verb(listing.verb)->perform(turn, listing);
}

Tried ask(Turn& turn, const Action& action) {
    const Entity& speaker = turn.state()[action.thing];
    if (const Tried person = is_another_person(turn, action.thing); !person) {
        return person;
    }
    if (!turn.state().is_player(turn.actor())) {
        return refuse(is_a_player, {action.thing});
    }
    if (turn.state().is_player(action.thing)) {
        return ask_player(turn, action);
    }
    const Topic* topic = topic_asked_about(turn, action.thing, action.text);
    if (topic != nullptr) {
        turn.note(happening::Spoke{Manner::in_conversation, action.thing, topic->say, none,
                                   topic->expression, topic->voice});
        turn.descend([&] { run_script(turn, topic->effects); });
        return {};
    }
    if (speaker.shop && mentions_ware(turn.state(), action.thing, Idiom(turn.state()),
                                      text::plain_words(action.text))) {
        return list_wares(turn, action.thing);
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

Tried talk(Turn& turn, const Action& action) {
    const Entity& other = turn.state()[action.thing];
    // A keeper with nothing else to say offers the wares.
    if (other.shop && other.kind == Kind::character && other.first_node == Symbol::empty &&
        other.topics.empty() && other.shrug.empty() && turn.state().is_player(turn.actor())) {
        return list_wares(turn, action.thing);
    }
    if (other.first_node == Symbol::empty || !turn.state().is_player(turn.actor())) {
        return ask(turn, action);
    }
    turn.note(happening::Did{.action = {"talk to", action.thing}, .actor_is_told = true});
    enter_node(turn, other.first_node, /*has_chosen=*/action.remark == Remark::followed);
    return {};
}

void be_grateful(Turn& turn, Ref npc) {
    turn.add({Aspect::hostility, npc}, -gratitude, hostility_range);
    turn.add({Aspect::liking, npc, index_of(turn.actor())}, gratitude, liking_range);
}

// Counted things cannot be told apart, so an NPC is never lent any.
Tried give_some(Turn& turn, const Action& action, bool is_liked) {
    const Ref to = action.target;
    if (to == turn.actor() || (!is_liked && !turn.state().is_player(to))) {
        return fail(to == turn.actor() ? refusal_about(already_held, {{action.thing, several}})
                                       : refusal_about(unwanted, {{to}, {action.thing, several}}));
    }
    return hand_over_some(turn, action).and_then([&](const Action& gift) {
        if (is_liked) {
            be_grateful(turn, to);
        }
        return done(turn, gift);
    });
}

Tried give(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref to = action.target;
    const bool is_liked = std::ranges::count(state[to].likes, action.thing) > 0;
    if (state[to].kind != Kind::character) {
        return refuse(is_nobody, {to});
    }
    if (state[action.thing].counted) {
        return give_some(turn, action, is_liked);
    }
    if (const Tried free = can_part_with(state, turn.actor(), action.thing); !free) {
        return free;
    }
    if (to == turn.actor()) {
        return refuse(already_held, {action.thing});
    }
    if (!is_liked && !state.is_played(to)) {
        return refuse(unwanted, {to, action.thing});
    }
    if (state.is_player(to) && !can_carry(state, to, action.thing)) {
        return refuse(too_heavy_for, {to, action.thing});
    }
    turn.move(action.thing, to);
    if (is_liked) {
        be_grateful(turn, to);
    } else if (!state.is_player(to)) {
        turn.set({Aspect::lent, action.thing}, 1);  // So that no puzzle's piece is lost this way.
    }
    turn.note(happening::Did{.action = {verb::give, action.thing, to}, .is_by_rule = is_liked});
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

// Menus list the answers that are on offer in a way of their own.
void add_choices(MoveList& list) {
    if (list.is_for_proof) {
        for (const auto& [id, node] : list.state.world().nodes) {
            for (const Choice& choice : node.choices) {
                list.add({.choice = choice.id});
            }
        }
    }
}

void add_topics(MoveList& list, Ref speaker) {
    for (const Topic& topic : list.state[speaker].topics) {
        list.add({.thing = speaker, .text = topic.name});
    }
}

bool is_topic_open(const State& state, Ref player, const Action& action) {
    const auto& topics = state[action.thing].topics;
    return may_hold(state, player,
                    std::ranges::find(topics, action.text, &Topic::name)->conditions);
}

// What an NPC is only lent can be taken back, so that is no move.
void add_gifts(MoveList& list, Ref thing) {
    const State& state = list.state;
    for (const Ref to : list.receivers) {
        if (is_portable(state[thing]) &&
            (state.is_player(to) || std::ranges::count(state[to].likes, thing) > 0)) {
            list.add({.thing = thing, .target = to});
        }
    }
}

bool if_lent_and_to_a_player(const State& state, const Action& action) {
    return if_lent(state, action) && state.is_player(action.target);
}

void add_blows(MoveList& list, Ref foe) {
    if (list.state[foe].health > 0 || list.state[foe].weakness != none) {
        list.add({.thing = foe});
        for (const Ref weapon : list.subjects) {
            if (is_portable(list.state[weapon])) {
                list.add({.thing = foe, .target = weapon});
            }
        }
    }
}

// clang-format off
constexpr Verb people_rows[] = {
    {.name = verb::say, .syntax = Syntax::speech,
     .works_from_afar = true, .perform = say, .npcs_may = always, .moves = no_moves,
     .group = "Speak"},
    {.name = verb::whisper, .syntax = Syntax::listener_and_speech, .works_from_afar = true,
     .perform = whisper, .npcs_may = always, .moves = no_moves,
     .group = "Speak"},
    {.name = verb::emote, .syntax = Syntax::speech, .perform = emote, .npcs_may = always,
     .moves = no_moves, .group = "Speak"},
    {.name = verb::talk,
     .syntax = Syntax::thing_and_topic, .prefers = Prefers::person,
     .perform = talk, .npcs_may = never,
     .moves = {.order = 100,
               .with_each = [](const Entity& it) { return it.first_node != Symbol::empty; }},
     .icon = "talk", .group = "People"},
    {.name = verb::choose, .syntax = Syntax::maybe_words,
     .perform = choose, .npcs_may = never, .moves = {.order = 240, .add_once = add_choices},
     .group = "People"},
    {.name = verb::ask, .syntax = Syntax::thing_and_topic,
     .prefers = Prefers::person, .perform = ask, .npcs_may = never,
     .moves = {.order = 110, .add_for = add_topics}, .is_worth_listing = is_topic_open,
     .icon = "ask", .group = "People"},
    {.name = verb::give,
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held, .preposition = "to",
     .perform = give, .npcs_may = if_lent_and_to_a_player,
     .moves = {.order = 91, .add_for = add_gifts, .ignores_plain_things = true},
     .moves_something = true, .event = EventKind::gave,
     .icon = "give", .group = "People"},
    {.name = verb::attack,
     .syntax = Syntax::thing_and_maybe_target, .prefers = Prefers::person, .preposition = "with",
     .perform = attack, .npcs_may = never,
     .moves = {.order = 120, .add_for = add_blows, .ignores_plain_things = true},
     .is_worth_listing = [](const State&, Ref, const Action& move) { return move.target == none; },
     .icon = "attack", .group = "People"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> people = people_rows;

}  // namespace stanze::world::families
