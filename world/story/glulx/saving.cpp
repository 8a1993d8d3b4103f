#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/file/iff.hpp"
#include "world/story/file/quetzal.hpp"
#include "world/story/glulx/processor.hpp"

namespace stanze::story::glulx {
namespace {

// This is what a Quetzal file holds for Glulx.
struct SaveFile {
    std::string ram;
    std::vector<Word> stack;  // It has a call stub on top.
    Heap heap;
};

constexpr std::size_t identifying_bytes = 128;

std::string read_ram(const Header& story, const iff::Chunks& chunks) {
    const auto compressed = iff::find(chunks, "CMem");
    ByteReader reader(compressed.value_or(iff::find(chunks, "UMem").value_or("")));
    const Word size = reader.number<4>();
    if (size < story.memory_size || size > limits::story_memory_bytes || size % page_bytes != 0) {
        throw Fault("has a save with an impossible memory");
    }
    return compressed ? quetzal::expand(reader.rest(), story.image.substr(story.ram_start),
                                        size - story.ram_start)
                      : std::string(reader.take(size - story.ram_start));
}

std::string write_save(const Header& story, const SaveFile& save) {
    std::string memory;
    append_number<4>(memory, story.ram_start + static_cast<Word>(save.ram.size()));
    memory += quetzal::compress(save.ram, story.image.substr(story.ram_start));
    std::string stack;
    for (const Word word : save.stack) {
        append_number<4>(stack, word);
    }
    return iff::write(quetzal::form_kind, {{"IFhd", story.image.substr(0, identifying_bytes)},
                                           {"CMem", memory},
                                           {"MAll", save.heap.chunk()},
                                           {"Stks", stack}});
}

// Returns nothing if the save is damaged, or of another story.
std::optional<SaveFile> read_save(const Header& story, std::string_view quetzal) {
    if (!iff::is_form(quetzal, quetzal::form_kind)) {
        return std::nullopt;
    }
    try {
        const iff::Chunks chunks = iff::read(quetzal);
        const std::string_view stack = iff::find(chunks, "Stks").value_or("");
        if (iff::find(chunks, "IFhd") != story.image.substr(0, identifying_bytes) ||
            stack.empty() || stack.size() > story.stack_size) {
            return std::nullopt;
        }
        SaveFile save{read_ram(story, chunks)};
        for (ByteReader reader(stack); !reader.empty();) {
            save.stack.push_back(reader.number<4>());
        }
        if (const auto heap = iff::find(chunks, "MAll")) {
            save.heap = Heap::from_chunk(*heap, story.memory_size,
                                         story.ram_start + static_cast<Word>(save.ram.size()));
        }
        return save;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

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
    Serializer serializer;
    serializer(memory_);
    transfer_game(serializer);
    std::string state = serializer.written();
    meter_.spend_on_bytes(memory_.writable().size() + (4 * state.size()));
    undo_.push(std::move(state));
    resume(success);
}

void Processor::restore_undo(Operand destination) {
    const Undo::State state = undo_.pop();
    if (state == nullptr) {
        return store(destination, save_failed);
    }
    Serializer serializer(*state);
    keeping_protected([&] { serializer(memory_); });
    transfer_game(serializer);
    resume(just_restored);
}

// Transfers what a save holds beside the memory.
void Processor::transfer_game(Serializer& serializer) {
    Word depth = stack_.offset_of(stack_.top) / 4;
    serializer(heap_, depth);
    stack_.top = stack_.base;
    stack_.need_room(depth);
    stack_.top += depth;
    for (Word& word : std::span(stack_.base, stack_.top)) {
        serializer(word);
    }
}

void Processor::transfer_processor(Serializer& serializer) {
    transfer_game(serializer);
    Word frame = serializer.is_reading() ? 0 : stack_.offset_of(stack_.frame);
    Code::Natives natives = code_.natives();
    serializer(frame, pc_, natives, accelerator_, io_system_, io_rock_, string_table_,
               protected_start_, protected_size_, waiting_call_);
    if (serializer.is_reading()) {
        stack_.return_to(frame);
        code_.set_natives(std::move(natives));
    }
}

}  // namespace stanze::story::glulx
