#include "world/story/machine/machine.hpp"

#include <utility>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"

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

Machine::Machine(Memory memory, const Blorb& resources)
    : memory_(std::move(memory)), glk_(memory_, resources) {}

void Machine::start(glk::Files files, std::uint64_t seed) {
    memory_.reset();
    glk_.reset(std::move(files));
    dice_ = Dice(seed);
    undo_ = {};
    boot();
}

void Machine::load(const Copy& copy) {
    glk_.reset(copy.files);
    undo_ = copy.undo;
    Serializer serializer(copy.snapshot);
    transfer_all(serializer);
}

Copy Machine::copy() {
    Serializer serializer;
    transfer_all(serializer);
    return {serializer.written(), undo_, glk_.files};
}

std::string Machine::state() {
    Serializer serializer;
    serializer(memory_);
    transfer_processor(serializer);
    return serializer.written();
}

void Machine::transfer_all(Serializer& serializer) {
    const Word newest = serializer.format;
    serializer(serializer.format);
    if (serializer.format == 0 || serializer.format > newest) {
        throw Fault("was stored by a newer Stanze");
    }
    serializer(memory_, glk_, dice_);
    transfer_processor(serializer);
}

}  // namespace stanze::story
