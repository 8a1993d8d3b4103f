#include <algorithm>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/glulx/floats.hpp"
#include "world/story/glulx/glk/calls.hpp"
#include "world/story/glulx/processor.hpp"
#include "world/story/glulx/search.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word failure = 1;

Word random_below(Word roll, Word range) {
    if (range == 0) {
        return roll;
    }
    return static_cast<std::int32_t>(range) > 0 ? roll % range : -(roll % -range);
}

void roll(std::span<Word> values, std::int32_t places) {
    if (const std::int64_t count = std::ssize(values); count > 0) {
        std::ranges::rotate(values, values.end() - (((places % count) + count) % count));
    }
}

}  // namespace

void Processor::execute(const Instruction& instruction) {
    using enum Opcode;
    const auto& [opcode, loads, operands, next] = instruction;
    const Operand out = operands.at(loads);
    pc_ = next;
    if (opcode == copys) {
        return store<2>(out, load<2>(operands[0]));
    }
    if (opcode == copyb) {
        return store<1>(out, load<1>(operands[0]));
    }
    Loads in{};
    for (std::size_t index = 0; index < loads; ++index) {
        in[index] = load(operands[index]);
    }
    if (is_on_floats(opcode)) {
        const auto [values, count, branches] = compute_float(opcode, in);
        for (std::size_t index = 0; index < count; ++index) {
            store(operands.at(loads + index), values.at(index));
        }
        if (branches) {
            branch(in.at(loads - 1U));
        }
    } else if (!execute_control(opcode, in, out) && !execute_on_stack(opcode, in, out) &&
               !execute_on_memory(opcode, in, out) && !execute_output(instruction, in) &&
               !execute_on_state(opcode, in, out)) {
        execute_other(opcode, in, out);
    }
}

bool Processor::execute_control(Opcode opcode, const Loads& in, Operand out) {
    using enum Opcode;
    switch (opcode) {
        case Opcode::call:
            this->call(in[0], pop_arguments(in[1]), Stub::to(out, pc_));
            return true;
        case tailcall:
            if (const Function& function = code_.function(in[0]); function.native != 0) {
                leave(run_native(function, pop_arguments(in[1])));
            } else {
                const auto arguments = pop_arguments(in[1]);
                stack_.top = stack_.frame;
                enter(function, arguments);
            }
            return true;
        case catch_here:
            stack_.push_stub(Stub::to(out, pc_));
            store(out, stack_.offset_of(stack_.top));
            branch(in[0]);
            return true;
        case throw_to:
            if (in[1] > stack_.offset_of(stack_.top) || in[1] % 4 != 0) {
                throw Fault("threw to what it had not caught");
            }
            stack_.top = stack_.base + (in[1] / 4);
            resume(in[0]);
            return true;
        case jumpabs:
            pc_ = in[0];
            return true;
        default:
            return false;
    }
}

bool Processor::execute_on_stack(Opcode opcode, const Loads& in, Operand out) {
    using enum Opcode;
    switch (opcode) {
        case stkcount:
            store(out, stack_.count());
            return true;
        case stkpeek:
            store(out, stack_.peek(std::max(in[0], in[0] + 1)).front());
            return true;
        case stkswap:
            roll(stack_.peek(2), 1);
            return true;
        case stkroll:
            roll(stack_.peek(in[0]), static_cast<std::int32_t>(in[1]));
            meter_.spend(in[0]);
            return true;
        case stkcopy:
            for (const Word value : stack_.peek(in[0])) {
                stack_.push(value);
            }
            meter_.spend(in[0]);
            return true;
        default:
            return false;
    }
}

bool Processor::execute_on_memory(Opcode opcode, const Loads& in, Operand out) {
    using enum Opcode;
    const Word size_before = memory_.size();
    switch (opcode) {
        case binarysearch:
            store(out, binary_search(memory_, {in[0], in[1], in[2], in[3], in[4], in[5], in[6]},
                                     meter_));
            break;
        case linearsearch:
            store(out, linear_search(memory_, {in[0], in[1], in[2], in[3], in[4], in[5], in[6]},
                                     meter_));
            break;
        case linkedsearch:
            store(out,
                  linked_search(memory_, {in[0], in[1], in[2], in[4], 0, in[3], in[5]}, meter_));
            break;
        case mzero:
            memory_.clear(in[1], in[0]);
            meter_.spend_on_bytes(in[0]);
            break;
        case mcopy:
            memory_.put(in[2], memory_.view(in[1], in[0]));
            meter_.spend_on_bytes(in[0]);
            break;
        case getmemsize:
            store(out, memory_.size());
            break;
        case setmemsize:
            if (heap_.count() == 0 && in[0] % page_bytes == 0 && in[0] >= header_.memory_size &&
                in[0] <= limits::story_memory_bytes) {
                memory_.resize(in[0]);
            }
            store(out, memory_.size() == in[0] ? 0 : failure);
            break;
        case malloc:
            meter_.spend(4 * heap_.count());
            store(out, heap_.allocate(memory_, in[0]));
            break;
        case mfree:
            heap_.free(memory_, in[0]);
            break;
        default:
            return false;
    }
    meter_.spend_on_bytes(std::max(memory_.size(), size_before) - size_before);
    return true;
}

bool Processor::execute_output(const Instruction& instruction, const Loads& in) {
    using enum Opcode;
    const Operand out = instruction.operands.at(instruction.loads);
    switch (instruction.opcode) {
        case streamchar:
            print_character(in[0] & 0xFFU);
            return true;
        case streamunichar:
            print_character(in[0]);
            return true;
        case streamnum:
            print_number(in[0]);
            return true;
        case streamstr:
            print_string(in[0]);
            return true;
        case Opcode::glk:
            call_glk(in[0], pop_arguments(in[1]), out);
            return true;
        case getstringtbl:
            store(out, string_table_);
            return true;
        case setstringtbl:
            string_table_ = in[0];
            return true;
        case getiosys:
            store(out, static_cast<Word>(io_system_));
            store(instruction.operands[1], io_rock_);
            return true;
        case setiosys:
            io_system_ = is_io_system(in[0]) ? static_cast<IoSystem>(in[0]) : IoSystem::none;
            io_rock_ = in[1];
            return true;
        default:
            return false;
    }
}

bool Processor::execute_on_state(Opcode opcode, const Loads& in, Operand out) {
    using enum Opcode;
    switch (opcode) {
        case Opcode::restart:
            this->restart();
            return true;
        case Opcode::save:
            this->save(in[0], out);
            return true;
        case Opcode::restore:
            this->restore(in[0], out);
            return true;
        case saveundo:
            save_undo(out);
            return true;
        case restoreundo:
            restore_undo(out);
            return true;
        case hasundo:
            store(out, undo_.states.empty() ? failure : 0);
            return true;
        case discardundo:
            undo_.pop();
            return true;
        case protect:
            protected_start_ = in[0];
            protected_size_ = in[1];
            return true;
        default:
            return false;
    }
}

void Processor::execute_other(Opcode opcode, const Loads& in, Operand out) {
    using enum Opcode;
    switch (opcode) {
        case Opcode::gestalt:
            return store(out, this->gestalt(in[0], in[1]));
        case random:
            return store(out, random_below(dice_.roll(), in[0]));
        case setrandom:
            return dice_.follow(in[0]);
        case verify:
            return store(out, 0);  // A file that fails is never loaded.
        case quit:
            return glk_.exit();
        case accelparam:
            return accelerator_.set_parameter(in[0], in[1]);
        case accelfunc: {
            Code::Natives natives = code_.natives();
            meter_.spend(50 * natives.size());
            natives.erase(in[1]);
            if (Accelerator::offers(in[0]) && natives.size() < limits::story_objects_of_a_kind) {
                natives.emplace(in[1], in[0]);
            }
            return code_.set_natives(std::move(natives));
        }
        case nop:
            return;
        case debugtrap:
            throw Fault(fmt::format("stopped at its debugging trap {}", in[0]));
        default:
            throw Fault("used a local that does not start at a word");
    }
}

void Processor::call_glk(Word selector, std::span<const Word> arguments, Operand destination) {
    const Word result = dispatch(selector, {glk_, memory_, stack_, meter_, arguments});
    if (glk_.is_running()) {
        store(destination, result);
    } else {
        waiting_call_ = {selector, {arguments.begin(), arguments.end()}, destination};
    }
}

Word Processor::gestalt(Word selector, Word detail) const {
    enum Selector : std::uint8_t {
        glulx_version,
        own_version,
        io_system = 4,
        heap_start = 8,
        accelerated_function = 10,
        last = 13
    };
    switch (selector) {
        case glulx_version:
            return 0x00030103;
        case own_version:
            return 0x00000100;
        case io_system:
            return is_io_system(detail) ? 1 : 0;
        case heap_start:
            return heap_.start();
        case accelerated_function:
            return Accelerator::offers(detail) ? 1 : 0;
        default:
            return selector <= last ? 1 : 0;  // The others ask whether a feature is there.
    }
}

}  // namespace stanze::story::glulx
