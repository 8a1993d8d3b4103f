#include "world/rules/dialogue.hpp"

#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"

namespace stanze::world {
namespace {

void converse(const Turn& turn, Ref speaker, const std::string& words,
              const std::string& expression = {}) {
    if (!words.empty()) {
        turn.note(happening::Spoke{happening::Spoke::Manner::in_conversation, speaker, words, none,
                                   expression});
    }
}

}  // namespace

void enter_node(Turn& turn, Symbol id) {
    const DialogueNode& node = turn.world().nodes.at(id);
    const Cell heard{Aspect::heard, turn.actor(), index_of(id)};
    const bool is_first = !node.first.empty() && turn.state().peek(heard) == 0;
    converse(turn, node.speaker, is_first ? node.first : node.say, node.expression);
    if (is_first) {
        turn.set(heard, 1);
    }
    turn.set({Aspect::conversation, turn.actor()}, node.choices.empty() ? 0 : index_of(id));
    turn.descend([&] { run_script(turn, node.effects); });
    turn.note(happening::Report::choices);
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

void make_choice(Turn& turn, const DialogueNode& node, const Choice& choice) {
    converse(turn, turn.actor(), choice.say);
    converse(turn, node.speaker, choice.reply, choice.expression);
    if (choice.once) {
        turn.set({Aspect::heard, turn.actor(), index_of(choice.id)}, 1);
    }
    if (choice.next) {
        turn.set({Aspect::conversation, turn.actor()}, 0);
    }
    turn.descend([&] { run_script(turn, choice.effects); });
    if (!choice.next) {
        turn.note(happening::Report::choices);
    } else if (*choice.next != Symbol::empty) {
        enter_node(turn, *choice.next);
    }
}

}  // namespace stanze::world
