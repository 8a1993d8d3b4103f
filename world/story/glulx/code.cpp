#include "world/story/glulx/code.hpp"

#include "world/story/base/fault.hpp"

namespace stanze::story::glulx {
namespace {

constexpr std::size_t longest_run = 256;
constexpr std::size_t most_kept = 1'000'000;
constexpr Word longest_instruction_bytes = 40;
constexpr std::int64_t effort_of_decoding = 20;

// No memory reaches so far.
constexpr Word no_address = 0xFFFFFFFF;

bool ends_a_run(Opcode opcode) {
    using enum Opcode;
    return opcode == jump || opcode == jumpabs || opcode == return_value || opcode == tailcall ||
           opcode == throw_to || opcode == quit || opcode == restart;
}

void refuse_to_run(Processor& /*processor*/, const Op* /*op*/, Word* /*top*/, Word* /*locals*/,
                   Word* /*floor*/, std::int64_t /*fuel*/) {
    throw Fault("jumped out of its memory");
}

}  // namespace

Code::Code(const Memory& memory)
    : memory_(memory), nowhere_{.run = refuse_to_run, .address = no_address} {
    forget();
}

const Op* Code::follow(const Op*& link, Word address) {
    const Op* op = at(address);
    if (op != passing_.at(last_passing_).ops.data()) {
        link = op;
    }
    return op;
}

const Op* Code::find(Word address) {
    const Op*& recent = recent_.at(address % recent_.size());
    if (const auto known = ops_.find(address); known != ops_.end()) {
        return recent = known->second;
    }
    const Instruction instruction = decode(memory_, address);
    if (instruction.next <= memory_.first_writable()) {
        return recent = decode_run(address, instruction);
    }
    effort_ += effort_of_decoding;
    Passing& passing = passing_.at(last_passing_ ^= 1U);
    passing.instruction = instruction;
    passing.ops = {
        special_op(instruction, address).value_or(general_op(passing.instruction, address)),
        link_op(instruction.next)};
    return passing.ops.data();
}

// A run goes on through branches and calls, until what follows is out of reach, known or doubtful.
const Op* Code::decode_run(Word address, const Instruction& first) {
    std::vector<Op>& run = runs_.emplace_back();
    for (Instruction instruction = first;;) {
        const auto special = special_op(instruction, address);
        run.push_back(special ? *special
                              : general_op(instructions_.emplace_back(instruction), address));
        address = instruction.next;
        if (ends_a_run(instruction.opcode) || run.size() == longest_run || ops_.contains(address) ||
            address + longest_instruction_bytes > memory_.first_writable()) {
            break;
        }
        try {
            instruction = decode(memory_, address);
        } catch (const Fault&) {
            break;  // It is a fault only if it is reached.
        }
    }
    run.push_back(link_op(address));
    run.shrink_to_fit();
    for (const Op& op : std::span(run).first(run.size() - 1)) {
        ops_.emplace(op.address, &op);
    }
    effort_ += effort_of_decoding * std::ssize(run);
    return run.data();
}

const Function& Code::function(Word address) {
    const Function*& recent = recent_functions_.at(address % recent_functions_.size());
    if (recent != nullptr && recent->address == address) {
        return *recent;
    }
    if (const auto known = functions_.find(address); known != functions_.end()) {
        return *(recent = &known->second);
    }
    effort_ += effort_of_decoding;
    Function function = read_function(memory_, address);
    if (const auto native = natives_.find(address); native != natives_.end()) {
        function.native = native->second;
    }
    Function& kept =
        function.start <= memory_.first_writable() ? functions_[address] : passing_function_;
    return kept = std::move(function);
}

void Code::set_natives(Natives natives) {
    const auto mark = [this](Word address, std::uint8_t native) {
        if (const auto known = functions_.find(address); known != functions_.end()) {
            known->second.native = native;
        }
    };
    for (const auto& [address, native] : natives_) {
        mark(address, 0);
    }
    natives_ = std::move(natives);
    for (const auto& [address, native] : natives_) {
        mark(address, native);
    }
}

void Code::forget_if_large() {
    if (ops_.size() + functions_.size() > most_kept) {
        forget();
    }
}

void Code::forget() {
    recent_.fill(&nowhere_);
    recent_functions_.fill(nullptr);
    ops_.clear();
    runs_.clear();
    instructions_.clear();
    functions_.clear();
}

}  // namespace stanze::story::glulx
