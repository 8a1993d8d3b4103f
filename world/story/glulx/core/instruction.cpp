#include "world/story/glulx/core/instruction.hpp"

#include <initializer_list>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "world/story/base/fault.hpp"

namespace stanze::story::glulx {
namespace {

struct OperandCounts {
    std::uint8_t loads;
    std::uint8_t stores;
};

constexpr auto shapes = [] {
    using enum Opcode;
    std::array<std::optional<OperandCounts>, static_cast<std::size_t>(jdisinf) + 1> all{};
    const auto give = [&](std::uint8_t loads, std::uint8_t stores,
                          std::initializer_list<Opcode> opcodes) {
        for (const Opcode opcode : opcodes) {
            all.at(static_cast<std::size_t>(opcode)) = std::optional(OperandCounts{loads, stores});
        }
    };
    give(0, 0, {nop, stkswap, quit, restart, discardundo});
    give(0, 1, {stkcount, getmemsize, verify, saveundo, restoreundo, hasundo, getstringtbl});
    give(0, 2, {getiosys});
    give(1, 0,
         {jump, return_value, stkcopy, streamchar, streamnum, streamstr, streamunichar, debugtrap,
          jumpabs, setrandom, setstringtbl, mfree});
    give(1, 1,
         {neg,    bit_not, catch_here, copy,  copys,  copyb,  sexs,    sexb,    stkpeek, setmemsize,
          random, save,    restore,    callf, malloc, numtof, ftonumz, ftonumn, ceil,    floor,
          sqrt,   exp,     log,        sin,   cos,    tan,    asin,    acos,    atan});
    give(1, 2, {numtod, ftod});
    give(2, 0,
         {jz, jnz, throw_to, tailcall, stkroll, protect, setiosys, mzero, accelfunc, accelparam,
          jisnan, jisinf});
    give(2, 1, {add,     sub,  mul,   div,    mod,    bit_and,  bit_or,  bit_xor, shiftl, sshiftr,
                ushiftr, call, aload, aloads, aloadb, aloadbit, gestalt, glk,     callfi, fadd,
                fsub,    fmul, fdiv,  pow,    atan2,  dtonumz,  dtonumn, dtof});
    give(2, 2, {fmod, dceil, dfloor, dsqrt, dexp, dlog, dsin, dcos, dtan, dasin, dacos, datan});
    give(3, 0, {jeq,     jne,     jlt,       jge,   jgt,  jle,  jltu, jgeu, jgtu,    jleu,   astore,
                astores, astoreb, astorebit, mcopy, jflt, jfle, jfgt, jfge, jdisnan, jdisinf});
    give(3, 1, {callfii});
    give(4, 0, {jfeq, jfne});
    give(4, 1, {callfiii});
    give(4, 2, {dadd, dsub, dmul, ddiv, dmodr, dmodq, dpow, datan2});
    give(5, 0, {jdlt, jdle, jdgt, jdge});
    give(6, 1, {linkedsearch});
    give(7, 0, {jdeq, jdne});
    give(7, 1, {linearsearch, binarysearch});
    return all;
}();

class Decoder {
public:
    Decoder(const Memory& memory, Word address) : memory_(memory), start_(address), at_(address) {}

    Instruction instruction() {
        const Word number = opcode_number();
        const auto shape = number < shapes.size() ? shapes.at(number) : std::nullopt;
        if (!shape) {
            refuse();
        }
        Instruction decoded{.opcode = static_cast<Opcode>(number), .loads = shape->loads};
        const Word count = shape->loads + shape->stores;
        const Word modes = std::exchange(at_, at_ + ((count + 1) / 2));
        // Only catch has its store first.
        const Word swap = decoded.opcode == Opcode::catch_here ? 1 : 0;
        for (Word index = 0; index < count; ++index) {
            const Word mode = (memory_.read<1>(modes + (index / 2)) >> (4 * (index % 2))) & 0xFU;
            decoded.operands.at(index ^ swap) = operand(mode, (index ^ swap) >= shape->loads);
        }
        decoded.next = at_;
        return decoded;
    }

private:
    template <std::size_t Size>
    Word take() {
        return memory_.read<Size>(std::exchange(at_, at_ + Size));
    }

    Word opcode_number() {
        const Word first = memory_.read<1>(at_);
        if (first < 0x80) {
            return take<1>();
        }
        return first < 0xC0 ? take<2>() - 0x8000 : take<4>() - 0xC0000000;
    }

    // A mode's low bits give the size of its data, and its high bits what that means.
    Operand operand(Word mode, bool is_store) {
        const Word size = mode % 4;
        if (size == 0) {
            if (mode != 0 && mode != 8) {
                refuse();
            }
            return {mode == 0 ? Storage::constant : Storage::stack};
        }
        const Word data = size == 1 ? take<1>() : (size == 2 ? take<2>() : take<4>());
        switch (mode / 4) {
            case 0:
                if (is_store) {
                    refuse();
                }
                return {Storage::constant, size == 3 ? data : sign_extended(data, 8 * size)};
            case 1:
                return {Storage::memory, data};
            case 2:
                return {Storage::local, data};
            default:
                return {Storage::memory, memory_.first_writable() + data};
        }
    }

    [[noreturn]] void refuse() const {
        throw Fault(fmt::format("ran into what is no instruction, at {:#x}", start_));
    }

    const Memory& memory_;
    Word start_;
    Word at_;
};

}  // namespace

Instruction decode(const Memory& memory, Word address) {
    return Decoder(memory, address).instruction();
}

}  // namespace stanze::story::glulx
