#pragma once

#include <optional>
#include <span>
#include <vector>

#include "world/story/glulx/accelerator.hpp"
#include "world/story/glulx/code.hpp"
#include "world/story/glulx/core/meter.hpp"
#include "world/story/glulx/core/stack.hpp"
#include "world/story/glulx/header.hpp"
#include "world/story/glulx/heap.hpp"
#include "world/story/glulx/object_tree.hpp"
#include "world/story/machine/machine.hpp"

namespace stanze::story::glulx {

// This is the Glulx machine. The common instructions have handlers of their own, which work through
// a `Cursor`; all the others come to `execute`.
class Processor final : public Machine {
public:
    Processor(const Blorb& blorb, const Header& header);

    std::int64_t run(std::int64_t budget) override;
    bool accepts_save(std::string_view quetzal) const override;
    std::vector<Word> globals() const override;
    std::optional<Word> parent_of(Word object) const override;
    std::u32string object_name(Word object) const override;

private:
    friend class Cursor;

    using Loads = std::array<Word, 8>;

    enum class IoSystem : Word { none, filter, glk };
    static bool is_io_system(Word number) { return number <= static_cast<Word>(IoSystem::glk); }

    // This call of Glk waits for the player, and is to be made again.
    struct WaitingCall {
        Word selector = 0;
        std::vector<Word> arguments;
        Operand destination;

        friend void transfer(Serializer& serializer, WaitingCall& call) {
            serializer(call.selector, call.arguments, call.destination.place,
                       call.destination.value);
        }
    };

    void boot() override;
    void transfer_processor(Serializer& serializer) override;

    // processor.cpp: operands, calls and returns.
    template <std::size_t Size = 4>
    Word load(Operand operand);
    template <std::size_t Size = 4>
    void store(Operand operand, Word value);
    std::span<const Word> pop_arguments(Word count);
    void call(Word address, std::span<const Word> arguments, Stub stub);
    void enter(const Function& function, std::span<const Word> arguments);
    Word run_native(const Function& function, std::span<const Word> arguments);
    void leave(Word result);
    void resume(Word result);
    void branch(Word offset);

    // execute.cpp: each function but the first returns whether the opcode was one of its own.
    void execute(const Instruction& instruction);
    bool execute_control(Opcode opcode, const Loads& in, Operand out);
    bool execute_on_stack(Opcode opcode, const Loads& in, Operand out);
    bool execute_on_memory(Opcode opcode, const Loads& in, Operand out);
    bool execute_output(const Instruction& instruction, const Loads& in);
    bool execute_on_state(Opcode opcode, const Loads& in, Operand out);
    void execute_other(Opcode opcode, const Loads& in, Operand out);
    void call_glk(Word selector, std::span<const Word> arguments, Operand destination);
    Word gestalt(Word selector, Word detail) const;

    // printing.cpp
    void print_character(Word character);
    void print_number(Word number);
    void print_string(Word address);
    void print_from(Stub position);
    bool call_in_print(Word address, std::span<const Word> arguments, Stub position);
    std::span<const Word> read_arguments(Word address);
    glk::Stream* current_stream();

    // saving.cpp
    void restart();
    void save(Word stream, Operand destination);
    void restore(Word stream, Operand destination);
    void save_undo(Operand destination);
    void restore_undo(Operand destination);
    void transfer_game(Serializer& serializer);
    void keeping_protected(const auto& replace_memory);

    Header header_;
    ObjectTree objects_;
    Code code_;
    std::vector<Word> stack_words_;
    Stack stack_;
    Word pc_ = 0;
    Heap heap_;
    Accelerator accelerator_;
    IoSystem io_system_ = IoSystem::none;
    Word io_rock_ = 0;
    Word string_table_ = 0;
    Word protected_start_ = 0;
    Word protected_size_ = 0;
    std::optional<WaitingCall> waiting_call_;

    // These last for an instruction, or for a burst of them.
    std::vector<Word> arguments_;
    Meter meter_;
    std::int64_t fuel_ = 0;
};

template <std::size_t Size>
Word Processor::load(Operand operand) {
    constexpr Word unused_bits = 32 - (8 * Size);
    switch (operand.place) {
        case Storage::memory:
            return memory_.read<Size>(operand.value);
        case Storage::local:
            return (stack_.local(operand.value / 4) << (8 * (operand.value % 4))) >> unused_bits;
        case Storage::stack:
            operand.value = stack_.pop();
            break;
        case Storage::constant:
            break;
    }
    return (operand.value << unused_bits) >> unused_bits;
}

template <std::size_t Size>
void Processor::store(Operand operand, Word value) {
    constexpr Word unused_bits = 32 - (8 * Size);
    if (operand.place == Storage::stack) {
        stack_.push(value);
    } else if (operand.place == Storage::memory) {
        memory_.write<Size>(operand.value, value);
    } else if (operand.place == Storage::local) {
        const Word shift = 8 * (operand.value % 4);
        Word& local = stack_.local(operand.value / 4);
        local = (local & ~((~Word{0} << unused_bits) >> shift)) | ((value << unused_bits) >> shift);
    }
}

}  // namespace stanze::story::glulx
