#include "world/story/zcode/processor.hpp"

#include <algorithm>
#include <utility>

#include "world/story/base/fault.hpp"
#include "world/story/zcode/tables.hpp"
#include "world/story/zcode/zcode.hpp"

namespace stanze::story::zcode {
namespace {

constexpr int value_bits = 16;

// Offsets count from two bytes before the next instruction. In a branch, 0 and 1 are results.
constexpr int offset_of_next = 2;

Memory memory_for(const Header& header) {
    const auto size = static_cast<Word>(header.image.size());
    return {header.image, size, 0, size - header.dynamic_bytes};
}

int divisor(Value value) {
    if (value == 0) {
        throw Fault("divided by zero");
    }
    return as_signed(value);
}

// It shifts to the left, or to the right by a negative number of places.
Word shifted(int number, int places) {
    places = std::clamp(places, -value_bits, value_bits);
    return places >= 0 ? static_cast<Word>(number) << places : static_cast<Word>(number >> -places);
}

// It wraps around, which is how a story reaches back from an array with a negative index.
Value element(Value array, Value index, Word size) {
    return static_cast<Value>(array + (index * size));
}

}  // namespace

Processor::Processor(Header header, const Blorb& resources)
    : Machine(memory_for(header), resources), header_(std::move(header)) {}

void Processor::boot() {
    introduce_interpreter(memory_, header_, !glk_.resources.sounds.empty());
    set_flag(memory_, HeaderFlag::transcript, false);
    next_ = header_.first_instruction;
    stack_.clear();
    display_.open();
    printer_.reset();
    keyboard_.reset();
    is_read_cancelled_ = false;
    channel_ = glk_.channels.add({});
    sound_routine_ = 0;
}

void Processor::transfer_processor(Serializer& serializer) {
    serializer(next_, stack_, display_, printer_, keyboard_, is_read_cancelled_, channel_,
               sound_routine_);
}

// With all of this file's helpers inlined, a simple instruction makes no call.
[[gnu::flatten]] std::int64_t Processor::run(std::int64_t budget) {
    effort_ = {};
    while (glk_.is_running() && effort_.spent() < std::max<std::int64_t>(budget, 1)) {
        step();
    }
    return effort_.spent();
}

std::vector<Word> Processor::globals() const {
    std::vector<Word> values(global_count);
    const Word count = std::min(global_count, (memory_.size() - header_.globals) / value_bytes);
    for (Word index = 0; index < count; ++index) {
        values[index] = global(index);
    }
    return values;
}

std::optional<Word> Processor::parent_of(Word object) const {
    if (!objects_.contains(object)) {
        return std::nullopt;
    }
    return objects_.relative(object, Objects::Link::parent);
}

void Processor::step() {
    const Instruction& instruction = decoder_.at(next_);
    next_ = instruction.next;
    operands_ = instruction.operands;
    // Most have two operands at most, and are faster without a loop.
    look_up_operand(instruction, 0);
    look_up_operand(instruction, 1);
    for (std::size_t index = 2; (instruction.variables >> index) != 0; ++index) {
        look_up_operand(instruction, index);
    }
    effort_.add(1);
    execute(instruction);
}

void Processor::look_up_operand(const Instruction& instruction, std::size_t index) {
    if (instruction.has_variable_at(index)) {
        operands_[index] = take(instruction.operands[index]);
    }
}

void Processor::execute(const Instruction& instruction) {
    using enum Operation;
    using Link = Objects::Link;
    const Value a = operands_[0];
    const Value b = operands_[1];
    const Value c = operands_[2];
    switch (instruction.operation) {
        case add:
            return yield(instruction, a + b);
        case sub:
            return yield(instruction, a - b);
        case mul:
            return yield(instruction, Word{a} * b);
        case div:
            return yield(instruction, as_signed(a) / divisor(b));
        case mod:
            return yield(instruction, as_signed(a) % divisor(b));
        case bit_and:
            return yield(instruction, a & b);
        case bit_or:
            return yield(instruction, a | b);
        case bit_not:
            return yield(instruction, ~Word{a});
        case log_shift:
            return yield(instruction, shifted(a, as_signed(b)));
        case art_shift:
            return yield(instruction, shifted(as_signed(a), as_signed(b)));
        case random:
            return yield(instruction, roll(as_signed(a)));

        case jump:
            next_ += as_signed(a) - offset_of_next;
            return;
        case je:
            return branch(instruction, matches_another(instruction));
        case jl:
            return branch(instruction, as_signed(a) < as_signed(b));
        case jg:
            return branch(instruction, as_signed(a) > as_signed(b));
        case jz:
            return branch(instruction, a == 0);
        case test:
            return branch(instruction, (a & b) == b);
        case inc_chk:
            return branch(instruction, as_signed(replace(a, peek(a) + 1)) > as_signed(b));
        case dec_chk:
            return branch(instruction, as_signed(replace(a, peek(a) - 1)) < as_signed(b));
        case check_arg_count:
            return branch(instruction, a <= stack_.frame().argument_count);
        case verify:
            return branch(instruction, header_.is_verified);
        case piracy:
            return branch(instruction, true);

        case load:
            return yield(instruction, peek(a));
        case store:
            replace(a, b);
            return;
        case inc:
            replace(a, peek(a) + 1);
            return;
        case dec:
            replace(a, peek(a) - 1);
            return;
        case push:
            return stack_.push(a);
        case pull:
            replace(a, stack_.pop());
            return;
        case pop:
            stack_.pop();
            return;

        case loadw:
            return yield(instruction, memory_.read<2>(element(a, b, value_bytes)));
        case loadb:
            return yield(instruction, memory_.read<1>(element(a, b, 1)));
        case storew:
            return write<2>(instruction, element(a, b, value_bytes), c);
        case storeb:
            return write<1>(instruction, element(a, b, 1), c);
        case scan_table:
            return yield_and_branch(instruction,
                                    scan(memory_, effort_, a, b, c,
                                         instruction.count > 3 ? operands_[3] : usual_scan_form));
        case copy_table:
            return copy_or_clear(memory_, effort_, a, b, as_signed(c));

        case call_and_store:
            return call(instruction, Frame::Purpose::store);
        case call_and_discard:
            return call(instruction, Frame::Purpose::discard);
        case ret:
            return return_with(a);
        case rtrue:
            return return_with(1);
        case rfalse:
            return return_with(0);
        case ret_popped:
            return return_with(stack_.pop());
        case catch_frame:
            return yield(instruction, static_cast<Word>(stack_.depth()));
        case throw_frame:
            stack_.unwind_to(b);
            return return_with(a);

        case jin:
            return branch(instruction, objects_.relative(a, Link::parent) == b);
        case get_parent:
            return yield(instruction, objects_.relative(a, Link::parent));
        case get_sibling:
            return yield_and_branch(instruction, objects_.relative(a, Link::sibling));
        case get_child:
            return yield_and_branch(instruction, objects_.relative(a, Link::child));
        case insert_obj:
            return objects_.insert(a, b);
        case remove_obj:
            return objects_.remove(a);
        case test_attr:
            return branch(instruction, objects_.has_attribute(a, b));
        case set_attr:
            return objects_.set_attribute(a, b, true);
        case clear_attr:
            return objects_.set_attribute(a, b, false);
        case get_prop:
            return yield(instruction, objects_.property(a, b));
        case put_prop:
            return objects_.put_property(a, b, c);
        case get_prop_addr:
            return yield(instruction, objects_.property_address(a, b));
        case get_prop_len:
            return yield(instruction, objects_.property_length(a));
        case get_next_prop:
            return yield(instruction, objects_.next_property(a, b));

        case nop:
            return;
        default:
            return execute_io(instruction);
    }
}

Value Processor::global(Word index) const {
    return static_cast<Value>(memory_.read<2>(header_.globals + (index * value_bytes)));
}

Value Processor::take(Word variable) {
    return variable == 0 ? stack_.pop() : peek(variable);
}

void Processor::put(Word variable, Word value) {
    if (variable == 0) {
        stack_.push(static_cast<Value>(value));
    } else {
        replace(variable, value);
    }
}

// An instruction that is given a variable's number works on the top of the stack in place (§6.3.4).
Value Processor::peek(Word variable) {
    if (variable >= first_global) {
        return global(variable - first_global);
    }
    return variable == 0 ? stack_.top() : stack_.local(variable - 1);
}

Value Processor::replace(Word variable, Word value) {
    if (variable >= first_global) {
        memory_.write<2>(header_.globals + ((variable - first_global) * value_bytes), value);
    } else {
        (variable == 0 ? stack_.top() : stack_.local(variable - 1)) = static_cast<Value>(value);
    }
    return static_cast<Value>(value);
}

void Processor::yield(const Instruction& instruction, Word value) {
    put(instruction.result, value);
}

void Processor::branch(const Instruction& instruction, bool condition) {
    if (condition != instruction.branches_if) {
        return;
    }
    if (instruction.offset == 0 || instruction.offset == 1) {
        return_with(static_cast<Value>(instruction.offset));
    } else {
        next_ += instruction.offset - offset_of_next;
    }
}

void Processor::yield_and_branch(const Instruction& instruction, Word value) {
    yield(instruction, value);
    branch(instruction, value != 0);
}

bool Processor::matches_another(const Instruction& instruction) const {
    for (std::size_t index = 1; index < instruction.count; ++index) {
        if (operands_[index] == operands_[0]) {
            return true;
        }
    }
    return false;
}

void Processor::call(const Instruction& instruction, Frame::Purpose purpose) {
    if (operands_[0] != 0) {
        enter(operands_[0], std::span(operands_).subspan(1, instruction.count - 1U),
              {.purpose = purpose, .result = instruction.result});
    } else if (purpose == Frame::Purpose::store) {
        yield(instruction, 0);
    }
}

// A routine starts with its number of locals, and up to version 4 with their first values.
void Processor::enter(Value routine, std::span<const Value> arguments, Frame frame) {
    frame.return_address = std::exchange(next_, routine * header_.packing);
    const Word local_count = memory_.read<1>(next_++);
    if (local_count > Stack::most_locals) {
        throw Fault("called something that is no routine");
    }
    frame.local_count = static_cast<std::uint8_t>(local_count);
    frame.argument_count = static_cast<std::uint8_t>(arguments.size());
    const std::span<Value> locals = stack_.enter(frame);
    for (std::size_t index = 0; index < locals.size(); ++index) {
        Value first = 0;
        if (header_.version <= 4) {
            first = static_cast<Value>(memory_.read<2>(next_));
            next_ += value_bytes;
        }
        locals[index] = index < arguments.size() ? arguments[index] : first;
    }
}

void Processor::return_with(Value value) {
    const Frame frame = stack_.leave();
    next_ = frame.return_address;
    if (frame.purpose == Frame::Purpose::store) {
        put(frame.result, value);
    } else if (frame.purpose == Frame::Purpose::interrupt) {
        is_read_cancelled_ = value != 0;
    }
}

// A story may start its transcript just by writing to the header (§7.4).
template <std::size_t Size>
void Processor::write(const Instruction& instruction, Value address, Value value) {
    memory_.write<Size>(address, value);
    if (address < header_bytes && !printer_.follow_transcript_flag()) {
        put_back(instruction);
    }
}

Word Processor::roll(int range) {
    if (range > 0) {
        return (dice_.roll() % static_cast<Word>(range)) + 1;
    }
    dice_.follow(static_cast<Word>(-range));
    return 0;
}

void Processor::put_back(const Instruction& instruction) {
    next_ = instruction.address;
    for (std::size_t index = instruction.count; index-- > 0;) {
        if (instruction.has_variable_at(index) && instruction.operands[index] == 0) {
            stack_.push(operands_[index]);
        }
    }
}

std::unique_ptr<Machine> make_machine(const Blorb& blorb) {
    return std::make_unique<Processor>(read_header(blorb.program.bytes), blorb);
}

}  // namespace stanze::story::zcode
