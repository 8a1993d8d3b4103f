#pragma once

#include <optional>
#include <span>
#include <string>

#include "world/story/machine/machine.hpp"
#include "world/story/zcode/decoder.hpp"
#include "world/story/zcode/display.hpp"
#include "world/story/zcode/keyboard.hpp"
#include "world/story/zcode/objects.hpp"
#include "world/story/zcode/printer.hpp"
#include "world/story/zcode/stack.hpp"
#include "world/story/zcode/strings.hpp"

namespace stanze::story::zcode {

// This is the Z-machine (§15). An instruction that has to wait for the player puts its operands
// back and is carried out again later, so a story is only ever stopped between two instructions.
class Processor final : public Machine {
public:
    Processor(Header header, const Blorb& resources);

    std::int64_t run(std::int64_t budget) override;
    bool accepts_save(std::string_view quetzal) const override;
    std::vector<Word> globals() const override;
    std::optional<Word> parent_of(Word object) const override;
    std::u32string object_name(Word object) const override;

private:
    // Variable 0 is the top of the stack. The locals follow, and then the globals.
    static constexpr Word first_global = 16;
    static constexpr Word global_count = 240;

    void boot() override;
    void transfer_processor(Serializer& serializer) override;

    // processor.cpp: computing.
    void step();
    void look_up_operand(const Instruction& instruction, std::size_t index);
    void execute(const Instruction& instruction);
    Value global(Word index) const;
    Value take(Word variable);
    void put(Word variable, Word value);
    Value peek(Word variable);
    Value replace(Word variable, Word value);
    void yield(const Instruction& instruction, Word value);
    void branch(const Instruction& instruction, bool condition);
    void yield_and_branch(const Instruction& instruction, Word value);
    bool matches_another(const Instruction& instruction) const;
    void enter(Value routine, std::span<const Value> arguments, Frame frame);
    void call(const Instruction& instruction, Frame::Purpose purpose);
    void return_with(Value value);
    template <std::size_t Size>
    void write(const Instruction& instruction, Value address, Value value);
    Word roll(int range);
    void put_back(const Instruction& instruction);

    // processor_io.cpp: printing and reading.
    void execute_io(const Instruction& instruction);
    Word print_string(Word address);
    Zscii name_of(Word object) const;
    void draw_status();
    void select_output(const Instruction& instruction);
    void play_sound();
    void finish_sound();
    void read_line(const Instruction& instruction);
    void read_key(const Instruction& instruction);
    bool has_arrived(const Keyboard::Input& input, const Instruction& instruction, Value routine);
    void list_words(Word line, Word table, Word dictionary, bool skips_unknown);
    void encode_word(Word from, Word length, Word to);

    // processor_saves.cpp: going back.
    void save_to_file(const Instruction& instruction);
    void restore_from_file(const Instruction& instruction);
    void remember_turn(const Instruction& instruction);
    void take_back_turn(const Instruction& instruction);
    void start_over();
    std::optional<std::string> file_for(const Instruction& instruction, glk::FileMode mode);
    void replace_memory(const auto& replace);
    void report(const Instruction& instruction, Word outcome);

    const Header header_;
    Effort effort_;
    Decoder decoder_{memory_, header_};
    Objects objects_{memory_, header_, effort_};
    Strings strings_{memory_, header_, effort_};
    CharacterSet characters_{memory_, header_};
    Operands operands_{};  // They are the values for the instruction at hand.

    // Each player has their own of the rest.
    Word next_ = 0;
    Stack stack_;
    Display display_{glk_, header_.version};
    Printer printer_{memory_, glk_, display_, characters_, effort_};
    Keyboard keyboard_{glk_, display_, characters_, effort_};
    bool is_read_cancelled_ = false;  // An interrupt routine has just cancelled it.
    glk::Id channel_ = 0;
    Value sound_routine_ = 0;  // It is called when the sound has ended.
};

}  // namespace stanze::story::zcode
