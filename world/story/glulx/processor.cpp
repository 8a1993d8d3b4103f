#include "world/story/glulx/processor.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/story/glulx/glulx.hpp"

namespace stanze::story::glulx {
namespace {

// Handlers call each other for so many instructions at most. An optimising compiler makes jumps of
// those calls, and without one they still fit on the stack.
constexpr std::int64_t longest_burst = 2000;

// Inform's globals start the RAM, after the compiler's own, which may hold anything for a moment.
constexpr Word compiler_globals = 10;
constexpr Word most_globals = 512;

}  // namespace

std::unique_ptr<Machine> make_machine(const Blorb& blorb) {
    return std::make_unique<Processor>(blorb, read_header(blorb.program.bytes));
}

Processor::Processor(const Blorb& blorb, const Header& header)
    : Machine(Memory(header.image, header.memory_size, header.ram_start), blorb),
      header_(header),
      objects_(memory_),
      code_(memory_),
      stack_words_((header.stack_size / 4) + Stack::spare_words),
      stack_{.base = stack_words_.data(), .end = stack_words_.data() + (header.stack_size / 4)} {}

void Processor::boot() {
    code_.set_natives({});
    accelerator_ = {};
    io_system_ = IoSystem::none;
    io_rock_ = protected_start_ = protected_size_ = 0;
    string_table_ = header_.string_table;
    waiting_call_.reset();
    restart();
}

std::int64_t Processor::run(std::int64_t budget) {
    code_.forget_if_large();
    if (glk_.is_running() && waiting_call_) {
        const WaitingCall call = std::move(*waiting_call_);
        waiting_call_.reset();
        meter_ = {};
        call_glk(call.selector, call.arguments, call.destination);
    }
    std::int64_t done = 0;
    while (done < budget && glk_.is_running()) {
        const std::int64_t burst = std::min(budget - done, longest_burst);
        const Op* op = code_.at(pc_);
        op->run(*this, op, stack_.top, stack_.locals, stack_.floor, burst);
        done += burst - fuel_ + code_.take_effort();
    }
    return done;
}

std::vector<Word> Processor::globals() const {
    std::vector<Word> values(compiler_globals);
    values.reserve(most_globals);
    for (Word address = memory_.first_writable() + (4 * compiler_globals);
         address < memory_.size() && values.size() < most_globals; address += 4) {
        values.push_back(memory_.read<4>(address));
    }
    return values;
}

std::optional<Word> Processor::parent_of(Word object) const {
    return objects_.parent_of(memory_, object);
}

std::span<const Word> Processor::pop_arguments(Word count) {
    const std::span<Word> values = stack_.peek(count);
    arguments_.assign(values.rbegin(), values.rend());
    stack_.top -= count;
    meter_.spend(count);
    return arguments_;
}

void Processor::call(Word address, std::span<const Word> arguments, Stub stub) {
    const Function& function = code_.function(address);
    if (function.native != 0) {
        store(stub.destination(), run_native(function, arguments));
    } else {
        stack_.push_stub(stub);
        enter(function, arguments);
    }
}

void Processor::enter(const Function& function, std::span<const Word> arguments) {
    stack_.open_frame(function, function.header.size());
    meter_.spend(function.local_words / Stack::spare_words);
    pc_ = function.start;
    if (function.takes_stack_arguments) {
        stack_.need_room(arguments.size());
        stack_.top = std::ranges::reverse_copy(arguments, stack_.top).out;
        stack_.push(static_cast<Word>(arguments.size()));
    } else if (function.is_usual) {
        std::copy_n(arguments.begin(),
                    std::min<std::size_t>(arguments.size(), function.local_words), stack_.locals);
    } else {
        function.place_arguments(arguments, {stack_.locals, stack_.floor});
    }
}

Word Processor::run_native(const Function& function, std::span<const Word> arguments) {
    const auto [value, effort, complaint] =
        accelerator_.run(memory_, function.native, arguments.empty() ? 0 : arguments[0],
                         arguments.size() < 2 ? 0 : arguments[1]);
    meter_.spend(effort);
    if (complaint != nullptr && io_system_ == IoSystem::glk) {
        glk_.streams.put(glk_.streams.current,
                         U"\n[** Programming error: " + text::decode(complaint) + U" **]\n");
    }
    return value;
}

void Processor::leave(Word result) {
    if (stack_.frame == stack_.base) {
        glk_.exit();
        return;
    }
    stack_.top = stack_.frame;
    resume(result);
}

void Processor::resume(Word result) {
    const Stub stub = stack_.pop_stub();
    if (stub.is_in_code()) {
        pc_ = stub.pc;
        store(stub.destination(), result);
    } else {
        print_from(stub);
    }
}

void Processor::branch(Word offset) {
    if (is_return(offset)) {
        leave(offset);
    } else {
        pc_ = branch_target(pc_, offset);
    }
}

}  // namespace stanze::story::glulx
