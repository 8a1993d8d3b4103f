#include "world/story/glulx/op.hpp"

#include "world/story/glulx/handlers.hpp"

namespace stanze::story::glulx {
namespace {

using namespace handlers;

// Picks the handler that is made for the first `Known` operands, and asks for the rest.
template <class Body, std::size_t Count, std::size_t Known = Count, OperandForm... Chosen>
Op::Handler handler_for(const Op& op) {
    constexpr std::size_t index = sizeof...(Chosen);
    if constexpr (index == Count) {
        return Cursor::handle<Body::template run<Chosen...>>;
    } else {
        if constexpr (index < Known) {
            switch (op.places[index]) {
                case Storage::constant:
                    return handler_for<Body, Count, Known, Chosen..., OperandForm::constant>(op);
                case Storage::local:
                    return handler_for<Body, Count, Known, Chosen..., OperandForm::local>(op);
                case Storage::stack:
                    return handler_for<Body, Count, Known, Chosen..., OperandForm::stack>(op);
                case Storage::memory:
                    break;
            }
        }
        return handler_for<Body, Count, Known, Chosen..., OperandForm::any>(op);
    }
}

// These have no address of their own to stop at.
constexpr Op::Handler return_constant = Cursor::handle<Return::run<OperandForm::constant>, false>;
const std::array<Op, 2> returns{Op{.run = return_constant, .values = {0}},
                                Op{.run = return_constant, .values = {1}}};

template <auto Holds, std::size_t Count, std::size_t Known = Count>
Op::Handler branch(Op& op, Word next) {
    if (op.places[Count] != Storage::constant) {
        return handler_for<ComputedBranch<Holds>, Count, 0>(op);
    }
    Word& offset = op.values[Count];
    op.target = is_return(offset) ? &returns.at(offset) : nullptr;
    offset = branch_target(next, offset);
    return handler_for<Branch<Holds>, Count, Known>(op);
}

template <auto Compute, std::size_t Known = 3>
Op::Handler binary(const Op& op) {
    return handler_for<Binary<Compute>, 3, Known>(op);
}

template <auto Compute, std::size_t Known = 0>
Op::Handler unary(const Op& op) {
    return handler_for<Unary<Compute>, 2, Known>(op);
}

template <std::size_t Count>
Op::Handler call_with(Op& op) {
    op.callee = nullptr;
    return op.places[0] == Storage::constant
               ? handler_for<CallFunction, Count + 1, Count + 1, OperandForm::constant>(op)
               : handler_for<CallFunction, Count + 1, 0>(op);
}

constexpr auto always = [] { return true; };

Op::Handler handler_for(Opcode opcode, Op& op, Word next) {
    using enum Opcode;
    // clang-format off
    switch (opcode) {
        case add:     return binary<[](Word x, Word y) { return x + y; }>(op);
        case sub:     return binary<[](Word x, Word y) { return x - y; }>(op);
        case mul:     return binary<[](Word x, Word y) { return x * y; }>(op);
        case div:     return binary<[](Word x, Word y) { return as_signed(x) / divisor(x, y); }, 2>(op);
        case mod:     return binary<[](Word x, Word y) { return as_signed(x) % divisor(x, y); }, 2>(op);
        case bit_and: return binary<[](Word x, Word y) { return x & y; }>(op);
        case bit_or:  return binary<[](Word x, Word y) { return x | y; }, 0>(op);
        case bit_xor: return binary<[](Word x, Word y) { return x ^ y; }, 0>(op);
        case shiftl:  return binary<[](Word x, Word y) { return y < 32 ? x << y : 0; }, 0>(op);
        case ushiftr: return binary<[](Word x, Word y) { return y < 32 ? (x >> y) : 0; }, 0>(op);
        case sshiftr: return binary<[](Word x, Word y) { return (as_signed(x) >> std::min(y, 31U)); }, 0>(op);

        case copy:    return unary<[](Word x) { return x; }, 2>(op);
        case neg:     return unary<[](Word x) { return -x; }>(op);
        case bit_not: return unary<[](Word x) { return ~x; }>(op);
        case sexs:    return unary<[](Word x) { return sign_extended(x, 16); }>(op);
        case sexb:    return unary<[](Word x) { return sign_extended(x, 8); }>(op);

        case aload:     return handler_for<ArrayLoad<4>, 3>(op);
        case aloads:    return handler_for<ArrayLoad<2>, 3, 2>(op);
        case aloadb:    return handler_for<ArrayLoad<1>, 3>(op);
        case aloadbit:  return handler_for<ArrayLoad<0>, 3, 2>(op);
        case astore:    return handler_for<ArrayStore<4>, 3>(op);
        case astores:   return handler_for<ArrayStore<2>, 3, 0>(op);
        case astoreb:   return handler_for<ArrayStore<1>, 3, 2>(op);
        case astorebit: return handler_for<ArrayStore<0>, 3, 0>(op);

        case jump: return branch<always, 0>(op, next);
        case jz:   return branch<[](Word x) { return x == 0; }, 1>(op, next);
        case jnz:  return branch<[](Word x) { return x != 0; }, 1>(op, next);
        case jeq:  return branch<[](Word x, Word y) { return x == y; }, 2>(op, next);
        case jne:  return branch<[](Word x, Word y) { return x != y; }, 2>(op, next);
        case jlt:  return branch<[](Word x, Word y) { return as_signed(x) < as_signed(y); }, 2>(op, next);
        case jge:  return branch<[](Word x, Word y) { return as_signed(x) >= as_signed(y); }, 2>(op, next);
        case jgt:  return branch<[](Word x, Word y) { return as_signed(y) < as_signed(x); }, 2>(op, next);
        case jle:  return branch<[](Word x, Word y) { return as_signed(x) <= as_signed(y); }, 2>(op, next);
        case jltu: return branch<[](Word x, Word y) { return x < y; }, 2, 1>(op, next);
        case jgeu: return branch<[](Word x, Word y) { return x >= y; }, 2, 1>(op, next);
        case jgtu: return branch<[](Word x, Word y) { return y < x; }, 2, 1>(op, next);
        case jleu: return branch<[](Word x, Word y) { return x <= y; }, 2, 1>(op, next);

        case callf:        return call_with<0>(op);
        case callfi:       return call_with<1>(op);
        case callfii:      return call_with<2>(op);
        case callfiii:     return call_with<3>(op);
        case return_value: return handler_for<Return, 1>(op);

        case find_property: return handler_for<FindProperty, 3, 2>(op);
        default:            return nullptr;
    }
    // clang-format on
}

bool is_constant(Operand operand, Word value) {
    return operand.place == Storage::constant && operand.value == value;
}

// Two general instructions nearly always come in a form that a handler can take.
Instruction simplified(Instruction instruction) {
    auto& operands = instruction.operands;
    if (const auto [place, count] = operands[1];
        instruction.opcode == Opcode::call && place == Storage::constant && count <= 3) {
        instruction.opcode =
            std::array{Opcode::callf, Opcode::callfi, Opcode::callfii, Opcode::callfiii}.at(count);
        const Operand destination = operands[2];
        *std::fill_n(operands.begin() + 1, count, Operand{Storage::stack}) = destination;
    } else if (instruction.opcode == Opcode::binarysearch &&
               is_constant(operands[1], property_key_bytes) &&
               is_constant(operands[3], property_bytes) && is_constant(operands[5], 0) &&
               is_constant(operands[6], 0)) {
        instruction.opcode = Opcode::find_property;
        operands = {operands[0], operands[2], operands[4], operands[7]};
    }
    return instruction;
}

}  // namespace

std::optional<Op> special_op(const Instruction& decoded, Word address) {
    const Instruction instruction = simplified(decoded);
    Op op{.address = address};
    for (std::size_t index = 0; index < Op::most_operands; ++index) {
        const auto [place, value] = instruction.operands.at(index);
        if (place == Storage::local && value % 4 != 0) {
            return std::nullopt;
        }
        op.places.at(index) = place;
        op.values.at(index) = place == Storage::local ? value / 4 : value;
    }
    op.run = handler_for(instruction.opcode, op, instruction.next);
    return op.run != nullptr ? std::optional(op) : std::nullopt;
}

Op general_op(const Instruction& instruction, Word address) {
    return {.run = Cursor::handle<execute>, .instruction = &instruction, .address = address};
}

Op link_op(Word address) {
    return {.run = Cursor::handle<Branch<always>::run<>>, .address = address, .values = {address}};
}

}  // namespace stanze::story::glulx
