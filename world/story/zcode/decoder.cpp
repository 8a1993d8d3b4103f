#include "world/story/zcode/decoder.hpp"

namespace stanze::story::zcode {
namespace {

enum class Type : Word { large, small, variable, omitted };

// An instruction's first byte tells its form.
constexpr Word short_form = 0x80;
constexpr Word extended_form = 0xBE;
constexpr Word variable_form = 0xC0;

// These two calls take up to eight operands.
constexpr Word call_vs2 = 236;
constexpr Word call_vn2 = 250;

// Reads an instruction from front to back.
class InstructionReader {
public:
    InstructionReader(const Memory& memory, Word address)
        : memory_(memory), instruction_{.address = address, .next = address} {}

    // Returns the opcode's number.
    Word take_opcode_and_operands(Word version) {
        const Word first = take<1>();
        if (first == extended_form && version >= 5) {
            const Word number = first_extended + take<1>();
            take_listed_operands<1>();
            return number;
        }
        if (first >= variable_form) {
            return take_variable_form(first);
        }
        return first >= short_form ? take_short_form(first) : take_long_form(first);
    }

    Instruction finish(Opcode opcode) {
        const Word ending = instruction_.next;
        instruction_.operation = opcode.operation;
        if (opcode.stores) {
            instruction_.result = static_cast<std::uint8_t>(take<1>());
        }
        if (opcode.branches) {
            take_branch();
        }
        instruction_.ending_bytes = static_cast<std::uint8_t>(instruction_.next - ending);
        return instruction_;
    }

private:
    template <Word Size>
    Word take() {
        instruction_.next += Size;
        return memory_.read<Size>(instruction_.next - Size);
    }

    // 0abnnnnn, where a and b are set for operands that are variables.
    Word take_long_form(Word first) {
        for (const Word bit : {0b0100'0000U, 0b0010'0000U}) {
            take_operand((first & bit) != 0 ? Type::variable : Type::small);
        }
        return first & 0b1'1111U;
    }

    // 10ttnnnn, where t is the operand's type.
    Word take_short_form(Word first) {
        const auto type = static_cast<Type>((first >> 4U) & 0b11U);
        if (type == Type::omitted) {
            return first;
        }
        take_operand(type);
        return first_with_one_operand + (first & 0b1111U);
    }

    // 11mnnnnn, where m is clear for the opcodes of the long form.
    Word take_variable_form(Word first) {
        if (first == call_vs2 || first == call_vn2) {
            take_listed_operands<2>();
        } else {
            take_listed_operands<1>();
        }
        return first >= first_with_many_operands ? first : first - variable_form;
    }

    // Their types come first, two bits for each.
    template <Word Size>
    void take_listed_operands() {
        const Word types = take<Size>();
        for (Word bits_left = Size * 8; bits_left > 0; bits_left -= 2) {
            const auto type = static_cast<Type>((types >> (bits_left - 2)) & 0b11U);
            if (type == Type::omitted) {
                return;
            }
            take_operand(type);
        }
    }

    void take_operand(Type type) {
        if (type == Type::variable) {
            instruction_.variables |= 1U << instruction_.count;
        }
        instruction_.operands[instruction_.count++] =
            static_cast<Value>(type == Type::large ? take<2>() : take<1>());
    }

    // csoooooo: the condition, and an offset that is short or else signed and a byte longer.
    void take_branch() {
        constexpr int long_offsets = 1 << 14;
        const Word first = take<1>();
        auto offset = static_cast<int>(first & 0b11'1111U);
        if ((first & 0b0100'0000U) == 0) {
            offset = (offset << 8U) + static_cast<int>(take<1>());
            offset -= offset >= long_offsets / 2 ? long_offsets : 0;
        }
        instruction_.branches_if = (first & 0b1000'0000U) != 0;
        instruction_.offset = static_cast<std::int16_t>(offset);
    }

    const Memory& memory_;
    Instruction instruction_;
};

}  // namespace

Decoder::Decoder(const Memory& memory, const Header& header)
    : memory_(memory), version_(header.version), dynamic_bytes_(header.dynamic_bytes) {
    for (Word number = 0; number < opcode_count; ++number) {
        opcodes_[number] = opcode_of(number, version_);
    }
    // An empty slot claims address 0, which only the first could be asked for.
    cache_.front().address = 1;
}

Instruction Decoder::ending_of_save(Word address) const {
    return InstructionReader(memory_, address)
        .finish({Operation::save, version_ > 3, version_ == 3});
}

const Instruction& Decoder::decode(Word address) {
    InstructionReader reader(memory_, address);
    const Word number = reader.take_opcode_and_operands(version_);
    Instruction& slot = address < dynamic_bytes_ ? changeable_ : cache_[address % cache_size];
    slot = reader.finish(opcodes_[number]);
    return slot;
}

}  // namespace stanze::story::zcode
