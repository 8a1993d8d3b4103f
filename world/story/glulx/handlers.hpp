#pragma once

#include <cstdint>
#include <limits>
#include <tuple>
#include <utility>

#include "world/story/glulx/cursor.hpp"
#include "world/story/glulx/search.hpp"

// These run the common instructions. Each `run` is a template over the forms of its operands.
namespace stanze::story::glulx::handlers {

constexpr std::int32_t as_signed(Word value) {
    return static_cast<std::int32_t>(value);
}

[[noreturn, gnu::noinline]] inline void refuse_division() {
    throw Fault("divided by zero");
}

inline std::int32_t divisor(Word x, Word y) {
    if (y == 0 || (as_signed(y) == -1 && as_signed(x) == std::numeric_limits<std::int32_t>::min()))
        [[unlikely]] {
        refuse_division();
    }
    return as_signed(y);
}

// Bits are counted from the address in both directions.
constexpr Word byte_of_bit(Word address, Word bit) {
    return address + static_cast<Word>(as_signed(bit) >> 3);
}

template <auto Compute>
struct Unary {
    template <OperandForm From, OperandForm To>
    static void run(Cursor& at) {
        at.store<To>(1, static_cast<Word>(Compute(at.load<From>(0))));
        at.step();
    }
};

template <auto Compute>
struct Binary {
    template <OperandForm First, OperandForm Second, OperandForm To>
    static void run(Cursor& at) {
        const Word x = at.load<First>(0);
        const Word y = at.load<Second>(1);
        at.store<To>(2, static_cast<Word>(Compute(x, y)));
        at.step();
    }
};

// A size of 0 stands for a bit.
template <Word Size>
struct ArrayLoad {
    template <OperandForm First, OperandForm Second, OperandForm To>
    static void run(Cursor& at) {
        const Word array = at.load<First>(0);
        const Word index = at.load<Second>(1);
        if constexpr (Size == 0) {
            at.store<To>(2, (at.memory().read<1>(byte_of_bit(array, index)) >> (index % 8)) & 1U);
        } else {
            at.store<To>(2, at.memory().read<Size>(array + (Size * index)));
        }
        at.step();
    }
};

template <Word Size>
struct ArrayStore {
    template <OperandForm First, OperandForm Second, OperandForm Third>
    static void run(Cursor& at) {
        const Word array = at.load<First>(0);
        const Word index = at.load<Second>(1);
        const Word value = at.load<Third>(2);
        if constexpr (Size == 0) {
            const Word address = byte_of_bit(array, index);
            const Word others = at.memory().read<1>(address) & ~(1U << (index % 8));
            at.memory().write<1>(address, others | ((value != 0 ? 1U : 0U) << (index % 8)));
        } else {
            at.memory().write<Size>(array + (Size * index), value);
        }
        at.step();
    }
};

template <OperandForm... Forms, std::size_t... Indexes>
std::array<Word, sizeof...(Forms)> load_all(Cursor& at, [[maybe_unused]] std::size_t first,
                                            std::index_sequence<Indexes...> /*indexes*/) {
    return {at.load<Forms>(first + Indexes)...};
}

template <OperandForm... Forms>
auto load_all(Cursor& at, std::size_t first = 0) {
    return load_all<Forms...>(at, first, std::make_index_sequence<sizeof...(Forms)>());
}

// This branches to an address that is known beforehand, as it nearly always is.
template <auto Holds>
struct Branch {
    template <OperandForm... Forms>
    static void run(Cursor& at) {
        if (std::apply(Holds, load_all<Forms...>(at))) {
            at.jump(sizeof...(Forms));
        } else {
            at.step();
        }
    }
};

template <auto Holds>
struct ComputedBranch {
    template <OperandForm... Forms>
    static void run(Cursor& at) {
        const bool holds = std::apply(Holds, load_all<Forms...>(at));
        const Word offset = at.load<OperandForm::any>(sizeof...(Forms));
        if (holds) {
            at.branch_by(offset);
        } else {
            at.step();
        }
    }
};

struct FindProperty {
    template <OperandForm... Forms>
    static void run(Cursor& at) {
        const auto [property, table, count] = load_all<Forms...>(at);
        at.store<OperandForm::any>(3, find_property(at.memory(), property, table, count));
        at.step();
    }
};

struct CallFunction {
    template <OperandForm Callee, OperandForm... Forms>
    static void run(Cursor& at) {
        const Word address = at.load<Callee>(0);
        const auto pad = [](auto... given) { return std::array<Word, 3>{given...}; };
        at.call(address, std::apply(pad, load_all<Forms...>(at, 1)), sizeof...(Forms));
    }
};

struct Return {
    template <OperandForm From>
    static void run(Cursor& at) {
        at.leave(at.load<From>(0));
    }
};

inline void execute(Cursor& at) {
    at.execute();
}

}  // namespace stanze::story::glulx::handlers
