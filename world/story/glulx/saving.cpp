#include <algorithm>

#include "world/story/glulx/processor.hpp"
#include "world/story/glulx/save_file.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word success = 0;
constexpr Word save_failed = 1;
constexpr Word just_restored = 0xFFFFFFFF;

}  // namespace

void Processor::keeping_protected(const auto& replace_memory) {
    const auto range = [this] {
        const std::uint64_t end = std::uint64_t{protected_start_} + protected_size_;
        const Word first = std::clamp(protected_start_, memory_.first_writable(), memory_.size());
        return memory_.edit(first, std::clamp<std::uint64_t>(end, first, memory_.size()) - first);
    };
    const std::span<char> before = range();
    std::string kept(before.begin(), before.end());
    replace_memory();
    const std::span<char> after = range();
    kept.resize(after.size());
    kept.copy(after.data(), kept.size());
    meter_.spend_on_bytes(memory_.writable().size());
}

void Processor::restart() {
    meter_ = {};
    keeping_protected([this] { memory_.reset(); });
    heap_ = {};
    stack_.top = stack_.base;
    enter(code_.function(header_.start_function), {});
}

bool Processor::accepts_save(std::string_view quetzal) const {
    return read_save(header_, quetzal).has_value();
}

void Processor::save(Word stream, Operand destination) {
    stack_.push_stub(Stub::to(destination, pc_));
    const std::string quetzal =
        write_save(header_, {std::string(memory_.writable()), {stack_.base, stack_.top}, heap_});
    meter_.spend((memory_.writable().size() + quetzal.size()) / 4);
    glk::Stream* target = glk_.streams.all.find(stream);
    resume(target != nullptr && glk_.streams.write_bytes(*target, quetzal) ? success : save_failed);
}

void Processor::restore(Word stream, Operand destination) {
    glk::Stream* source = glk_.streams.all.find(stream);
    const std::string quetzal = source != nullptr ? glk_.streams.read_rest(*source) : "";
    meter_.spend(quetzal.size());
    auto save = read_save(header_, quetzal);
    if (!save) {
        return store(destination, save_failed);
    }
    keeping_protected([&] {
        memory_.resize(header_.ram_start + static_cast<Word>(save->ram.size()));
        memory_.put(header_.ram_start, save->ram);
    });
    heap_ = std::move(save->heap);
    stack_.top = std::ranges::copy(save->stack, stack_.base).out;
    resume(just_restored);
}

void Processor::save_undo(Operand destination) {
    stack_.push_stub(Stub::to(destination, pc_));
    Archive archive;
    archive(memory_);
    transfer_game(archive);
    std::string state = archive.written();
    meter_.spend_on_bytes(memory_.writable().size() + (4 * state.size()));
    undo_.push(std::move(state));
    resume(success);
}

void Processor::restore_undo(Operand destination) {
    const Undo::State state = undo_.pop();
    if (state == nullptr) {
        return store(destination, save_failed);
    }
    Archive archive(*state);
    keeping_protected([&] { archive(memory_); });
    transfer_game(archive);
    resume(just_restored);
}

// Transfers what a save holds beside the memory.
void Processor::transfer_game(Archive& archive) {
    Word depth = stack_.offset_of(stack_.top) / 4;
    archive(heap_, depth);
    stack_.top = stack_.base;
    stack_.need_room(depth);
    stack_.top += depth;
    for (Word& word : std::span(stack_.base, stack_.top)) {
        archive(word);
    }
}

void Processor::transfer_processor(Archive& archive) {
    transfer_game(archive);
    Word frame = archive.is_reading() ? 0 : stack_.offset_of(stack_.frame);
    Code::Natives natives = code_.natives();
    archive(frame, pc_, natives, accelerator_, io_system_, io_rock_, string_table_,
            protected_start_, protected_size_, waiting_call_);
    if (archive.is_reading()) {
        stack_.return_to(frame);
        code_.set_natives(std::move(natives));
    }
}

}  // namespace stanze::story::glulx
