#include "world/story/machine/machine.hpp"

#include "world/story/machine/fault.hpp"

namespace stanze::story {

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
    Archive archive(copy.snapshot);
    transfer_all(archive);
}

Copy Machine::copy() {
    Archive archive;
    transfer_all(archive);
    return {archive.written(), undo_, glk_.files};
}

std::string Machine::state() {
    Archive archive;
    archive(memory_);
    transfer_processor(archive);
    return archive.written();
}

void Machine::transfer_all(Archive& archive) {
    const Word newest = archive.format;
    archive(archive.format);
    if (archive.format == 0 || archive.format > newest) {
        throw Fault("was stored by a newer Stanze");
    }
    archive(memory_, glk_, dice_);
    transfer_processor(archive);
}

}  // namespace stanze::story
