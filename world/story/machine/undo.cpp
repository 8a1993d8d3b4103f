#include "world/story/machine/undo.hpp"

#include "schema/limits.hpp"

namespace stanze::story {

void Undo::push(std::string state) {
    const std::uint64_t number = states.empty() ? 0 : states.rbegin()->first + 1;
    states[number] = std::make_shared<const std::string>(std::move(state));
    std::size_t bytes = 0;
    for (const auto& [other, kept] : states) {
        bytes += kept->size();
    }
    while (states.size() > limits::story_undo_turns ||
           (states.size() > 1 && bytes > limits::story_undo_bytes)) {
        bytes -= states.begin()->second->size();
        states.erase(states.begin());
    }
}

Undo::State Undo::pop() {
    return states.empty() ? nullptr : states.extract(std::prev(states.end())).mapped();
}

}  // namespace stanze::story
