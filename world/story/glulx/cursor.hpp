#pragma once

#include <array>
#include <cstdint>

#include "world/story/glulx/processor.hpp"

namespace stanze::story::glulx {

// A handler is compiled for one form of each operand. With `any`, it asks the op where that is.
enum class OperandForm : std::uint8_t { any, constant, local, stack };

// A cursor is the machine as a handler sees it. It is all inlined, so that it lives in registers.
class Cursor {
public:
    // Runs one instruction, and goes on to the next for as long as there is fuel.
    template <void (*Body)(Cursor&), bool MayStop = true>
    [[gnu::flatten]] static void handle(Processor& processor, const Op* op, Word* top, Word* locals,
                                        Word* floor, std::int64_t fuel) {
        if (MayStop && fuel <= 0) [[unlikely]] {
            processor.pc_ = op->address;
            return halt(processor, op, top, locals, floor, fuel);
        }
        Cursor at(processor, op, top, locals, floor, fuel - 1);
        Body(at);
        at.op_->run(processor, at.op_, at.stack_.top, at.stack_.locals, at.stack_.floor, at.fuel_);
    }

    Memory& memory() { return processor_.memory_; }

    template <OperandForm Known>
    Word load(std::size_t index) {
        const Word value = op_->values[index];
        switch (place_of<Known>(index)) {
            case Storage::constant:
                return value;
            case Storage::memory:
                return memory().read<4>(value);
            case Storage::local:
                return stack_.local(value);
            default:
                return stack_.pop();
        }
    }

    template <OperandForm Known>
    void store(std::size_t index, Word value) {
        store_at(place_of<Known>(index), op_->values[index], value);
    }

    void step() { ++op_; }

    // Jumps to the address that the operand holds.
    void jump(std::size_t index) { go_through(op_->target, op_->values[index]); }

    void branch_by(Word offset) {
        if (is_return(offset)) {
            leave(offset);
        } else {
            op_ = processor_.code_.at(branch_target(op_[1].address, offset));
        }
    }

    // The operand after the arguments says where the result goes.
    void call(Word address, std::array<Word, 3> arguments, Word count) {
        const Function* function = op_->callee;
        if (function == nullptr || function->address != address) [[unlikely]] {
            function = find_callee(processor_, op_, address);
        }
        const Storage place = op_->places[count + 1];
        const Word slot = op_->values[count + 1];
        if (function->native != 0) {
            processor_.meter_ = {};
            store_at(place, slot, call_native(processor_, *function, arguments[0], arguments[1]));
            fuel_ -= processor_.meter_.spent();
            return step();
        }
        stack_.push_stub(
            Stub::to({place, place == Storage::local ? 4 * slot : slot}, op_[1].address));
        if (function->is_usual) [[likely]] {
            stack_.open_frame(*function, Function::usual_header_words);
            // Arguments without a local fall on the spare words.
            for (Word index = 0; index < count; ++index) {
                stack_.locals[index] = arguments[index];
            }
            processor_.stack_.frame = stack_.frame;
            fuel_ -= static_cast<std::int64_t>(function->local_words / Stack::spare_words);
        } else {
            put_back();
            enter_unusual(processor_, *function, arguments, count);
            take_up();
        }
        go_through(function->entry, function->start);
    }

    void leave(Word result) {
        const Word* frame = stack_.frame;
        if (frame - stack_.base < Stub::words || !Stub::is_in_code(frame[-Stub::words]))
            [[unlikely]] {
            put_back();
            processor_.leave(result);
            take_up();
            return go_on();
        }
        stack_.top = stack_.frame;
        const Stub stub = stack_.pop_stub();
        processor_.stack_.frame = stack_.frame;
        const auto [place, value] = stub.destination();
        store_at(place, place == Storage::local ? value / 4 : value, result);
        op_ = processor_.code_.at(stub.pc);
    }

    void execute() {
        put_back();
        processor_.execute(*op_->instruction);
        take_up();
        if (processor_.pc_ == op_[1].address && processor_.glk_.is_running()) {
            step();
        } else {
            go_on();
        }
    }

private:
    Cursor(Processor& processor, const Op* op, Word* top, Word* locals, Word* floor,
           std::int64_t fuel)
        : processor_(processor),
          op_(op),
          stack_{processor.stack_.base,
                 processor.stack_.end,
                 processor.stack_.frame,
                 locals,
                 floor,
                 top},
          fuel_(fuel) {}

    template <OperandForm Known>
    Storage place_of(std::size_t index) const {
        constexpr std::array places{Storage::memory, Storage::constant, Storage::local,
                                    Storage::stack};
        return Known == OperandForm::any ? op_->places[index]
                                         : places[static_cast<std::size_t>(Known)];
    }

    void store_at(Storage place, Word slot, Word value) {
        if (place == Storage::stack) {
            stack_.push(value);
        } else if (place == Storage::local) {
            stack_.local(slot) = value;
        } else if (place == Storage::memory) {
            memory().write<4>(slot, value);
        }
    }

    void go_through(const Op*& link, Word address) {
        op_ = link != nullptr ? link : processor_.code_.follow(link, address);
    }

    void go_on() {
        op_ = processor_.glk_.is_running() ? processor_.code_.at(processor_.pc_) : &halting;
    }

    // These two go around whatever the processor does by itself.
    void put_back() {
        processor_.stack_ = stack_;
        processor_.meter_ = {};
    }

    void take_up() {
        stack_ = processor_.stack_;
        fuel_ -= processor_.meter_.spent();
    }

    static void halt(Processor& processor, const Op* op, Word* top, Word* locals, Word* floor,
                     std::int64_t fuel);
    static const Function* find_callee(Processor& processor, const Op* op, Word address);
    static Word call_native(Processor& processor, const Function& function, Word first,
                            Word second);
    static void enter_unusual(Processor& processor, const Function& function,
                              std::array<Word, 3> arguments, Word count);

    static const Op halting;

    Processor& processor_;
    const Op* op_;
    Stack stack_;
    std::int64_t fuel_;
};

}  // namespace stanze::story::glulx
