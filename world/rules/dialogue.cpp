#include "world/rules/dialogue.hpp"

#include <algorithm>

#include "world/rules/attention.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"

namespace stanze::world {
namespace {

void converse(const Turn& turn, const DialogueNode& node, Ref speaker, const std::string& words,
              const std::string& expression = {}, const std::string& voice = {}) {
    if (!words.empty()) {
        turn.note(happening::Spoke{happening::Spoke::Manner::in_conversation, speaker, words, none,
                                   expression, voice, &node});
    }
}

Ref voice_of(const DialogueNode& node) {
    return node.spoken_by != none ? node.spoken_by : node.speaker;
}

Cell listed_cell(Ref player, std::size_t number) {
    return {Aspect::listed, player, index_of(number)};
}

void note_list(Turn& turn, const std::vector<const Choice*>& choices) {
    const State& state = turn.state();
    const DialogueNode* node = current_node(state, turn.actor());
    const std::size_t most = node == nullptr ? 0 : node->choices.size();
    for (std::size_t number = 1;
         number <= most || state.peek(listed_cell(turn.actor(), number)) != 0; ++number) {
        turn.set(listed_cell(turn.actor(), number),
                 number <= choices.size() ? index_of(choices[number - 1]->id) : 0);
    }
}

}  // namespace

void enter_node(Turn& turn, Symbol id, bool has_chosen) {
    const DialogueNode& node = turn.world().nodes.at(id);
    const Cell heard{Aspect::heard, turn.actor(), index_of(id)};
    const bool is_first = !node.first.empty() && turn.state().peek(heard) == 0;
    // The recording is of "say", unless the node has only a first line.
    if (is_first || !has_chosen) {
        converse(turn, node, voice_of(node), is_first ? node.first : node.say, node.expression,
                 is_first && !node.say.empty() ? "" : node.voice);
    }
    if (is_first) {
        turn.set(heard, 1);
    }
    turn.set({Aspect::conversation, turn.actor()}, node.choices.empty() ? 0 : index_of(id));
    turn.descend([&] { run_script(turn, node.effects); });
    if (!has_chosen) {
        list_choices(turn);
    }
}

const DialogueNode* current_node(const State& state, Ref player) {
    const auto& nodes = state.world().nodes;
    const auto node = nodes.find(static_cast<Symbol>(state.get({Aspect::conversation, player})));
    return node != nodes.end() && state.is_at(player, state.place_of(node->second.speaker))
               ? &node->second
               : nullptr;
}

bool is_on_offer(const State& state, Ref player, const Choice& choice) {
    return (!choice.once || !state.is(Aspect::heard, player, index_of(choice.id))) &&
           may_hold(state, player, choice.conditions);
}

std::vector<const Choice*> choices_on_offer(const State& state, Ref player) {
    std::vector<const Choice*> offered;
    if (const DialogueNode* node = current_node(state, player)) {
        for (const Choice& choice : node->choices) {
            if (is_on_offer(state, player, choice)) {
                offered.push_back(&choice);
            }
        }
    }
    return offered;
}

void list_choices(Turn& turn) {
    if (turn.state().oracle() != nullptr) {
        return;
    }
    if (!check_not_held(turn.state(), turn.actor())) {
        forget_listed_choices(turn);
        return;
    }
    note_list(turn, choices_on_offer(turn.state(), turn.actor()));
    turn.note(happening::Report::choices);
}

void forget_listed_choices(Turn& turn) {
    note_list(turn, {});
}

bool is_list_current(const State& state, Ref player) {
    std::size_t number = 0;
    for (const Choice* choice : choices_on_offer(state, player)) {
        if (choice != choice_listed_as(state, player, ++number)) {
            return false;
        }
    }
    return choice_listed_as(state, player, number + 1) == nullptr;
}

const Choice* choice_listed_as(const State& state, Ref player, std::size_t number) {
    const DialogueNode* node = current_node(state, player);
    if (node == nullptr || number > node->choices.size()) {
        return nullptr;
    }
    const auto id = static_cast<Symbol>(state.peek(listed_cell(player, number)));
    const auto choice = std::ranges::find(node->choices, id, &Choice::id);
    return choice == node->choices.end() ? nullptr : &*choice;
}

std::size_t number_listed_for(const State& state, Ref player, Symbol choice) {
    const DialogueNode* node = current_node(state, player);
    for (std::size_t number = 1; node != nullptr && number <= node->choices.size(); ++number) {
        if (state.peek(listed_cell(player, number)) == index_of(choice)) {
            return number;
        }
    }
    return 0;
}

void make_choice(Turn& turn, const DialogueNode& node, const Choice& choice) {
    converse(turn, node, turn.actor(), choice.say);
    converse(turn, node, voice_of(node), choice.reply, choice.expression, choice.voice);
    if (choice.once) {
        turn.set({Aspect::heard, turn.actor(), index_of(choice.id)}, 1);
    }
    if (choice.next) {
        turn.set({Aspect::conversation, turn.actor()}, 0);
    }
    turn.descend([&] { run_script(turn, choice.effects); });
    if (!choice.next) {
        list_choices(turn);
    } else if (*choice.next != Symbol::empty) {
        enter_node(turn, *choice.next);
    }
}

}  // namespace stanze::world
