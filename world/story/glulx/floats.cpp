#include "world/story/glulx/floats.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace stanze::story::glulx {
namespace {

// Each opcode on doubles lies so far after its twin on floats.
constexpr Word distance_to_doubles =
    static_cast<Word>(Opcode::dadd) - static_cast<Word>(Opcode::fadd);

constexpr bool is_on_doubles(Opcode opcode) {
    return opcode >= Opcode::numtod;
}

FloatResult stored(Word value) {
    return {{value}, 1};
}

FloatResult stored(float value) {
    return stored(std::bit_cast<Word>(value));
}

// The low word comes first, though it is loaded last.
FloatResult stored(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    return {{static_cast<Word>(bits), static_cast<Word>(bits >> 32U)}, 2};
}

Word as_integer(double whole) {
    using Limits = std::numeric_limits<std::int32_t>;
    if (whole >= Limits::min() && whole <= Limits::max()) {
        return static_cast<Word>(static_cast<std::int32_t>(whole));
    }
    return static_cast<Word>(std::signbit(whole) ? Limits::min() : Limits::max());
}

template <class Real>
Real quotient_of(Real x, Real y) {
    const Real quotient = std::round((x - std::fmod(x, y)) / y);
    return std::copysign(quotient, std::signbit(x) == std::signbit(y) ? Real{1} : Real{-1});
}

template <class Real>
bool is_near(Real x, Real y, Real tolerance) {
    if (std::isinf(x) && std::isinf(y)) {
        return x == y && !std::isnan(tolerance);
    }
    return std::abs(x - y) <= std::abs(tolerance);
}

// Computes what floats and doubles have in common, by the opcode for floats.
template <class Real>
FloatResult compute_with(Opcode opcode, Real x, Real y, Real z) {
    using enum Opcode;
    // clang-format off
    switch (opcode) {
        case ftonumz: return stored(as_integer(std::trunc(x)));
        case ftonumn: return stored(as_integer(std::round(x)));
        case ceil:    return stored(std::ceil(x));
        case floor:   return stored(std::floor(x));
        case fadd:    return stored(x + y);
        case fsub:    return stored(x - y);
        case fmul:    return stored(x * y);
        case fdiv:    return stored(x / y);
        case sqrt:    return stored(std::sqrt(x));
        case exp:     return stored(std::exp(x));
        case log:     return stored(std::log(x));
        case pow:     return stored(x == 1 || y == 0 ? Real{1} : std::pow(x, y));  // Of any NaN too.
        case sin:     return stored(std::sin(x));
        case cos:     return stored(std::cos(x));
        case tan:     return stored(std::tan(x));
        case asin:    return stored(std::asin(x));
        case acos:    return stored(std::acos(x));
        case atan:    return stored(std::atan(x));
        case atan2:   return stored(std::atan2(x, y));
        case jfeq:    return {.branches = is_near(x, y, z)};
        case jfne:    return {.branches = !is_near(x, y, z)};
        case jflt:    return {.branches = x < y};
        case jfle:    return {.branches = x <= y};
        case jfgt:    return {.branches = x > y};
        case jfge:    return {.branches = x >= y};
        case jisnan:  return {.branches = std::isnan(x)};
        default:      return {.branches = std::isinf(x)};
    }
    // clang-format on
}

}  // namespace

FloatResult compute_float(Opcode opcode, std::span<const Word, 8> loads) {
    using enum Opcode;
    const auto single = [&](std::size_t index) { return std::bit_cast<float>(loads[index]); };
    const auto twofold = [&](std::size_t index) {
        return std::bit_cast<double>((std::uint64_t{loads[2 * index]} << 32U) |
                                     loads[(2 * index) + 1]);
    };
    switch (opcode) {
        case numtof:
            return stored(static_cast<float>(static_cast<std::int32_t>(loads[0])));
        case numtod:
            return stored(static_cast<double>(static_cast<std::int32_t>(loads[0])));
        case ftod:
            return stored(static_cast<double>(single(0)));
        case dtof:
            return stored(static_cast<float>(twofold(0)));
        case fmod:
            return {{std::bit_cast<Word>(std::fmod(single(0), single(1))),
                     std::bit_cast<Word>(quotient_of(single(0), single(1)))},
                    2};
        case dmodr:
            return stored(std::fmod(twofold(0), twofold(1)));
        case dmodq:
            return stored(quotient_of(twofold(0), twofold(1)));
        default:
            return !is_on_doubles(opcode)
                       ? compute_with(opcode, single(0), single(1), single(2))
                       : compute_with(
                             static_cast<Opcode>(static_cast<Word>(opcode) - distance_to_doubles),
                             twofold(0), twofold(1), twofold(2));
    }
}

}  // namespace stanze::story::glulx
