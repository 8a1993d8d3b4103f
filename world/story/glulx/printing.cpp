#include <string>

#include <fmt/core.h>

#include "world/story/glulx/processor.hpp"

// Printing can call functions, which can save the game, so a position in a string is a call stub.
namespace stanze::story::glulx {
namespace {

using Kind = Stub::Kind;

constexpr Word effort_of_a_character = 4;
constexpr Word deepest_tree = 100'000;

enum NodeType : std::uint8_t {
    fork,
    terminator,
    latin1_character,
    latin1_text,
    unicode_character,
    unicode_text,
    reference = 8,
    indirect_reference,
    reference_with_arguments,
    indirect_reference_with_arguments,
};

// An item is what comes next in a string.
struct Item {
    enum class Is : std::uint8_t { end, character, string, function };

    Is is = Is::end;
    Word value = 0;      // It is the character, or the function's address.
    Stub string;         // The string starts here.
    Word arguments = 0;  // Unless it is 0, their count is here, and they follow it.
};

Stub start_of_string(const Memory& memory, Word address) {
    switch (memory.read<1>(address)) {
        case 0xE0:
            return {Kind::latin1_string, 0, address + 1};
        case 0xE1:
            return {Kind::compressed_string, 0, address + 1};
        case 0xE2:
            return {Kind::unicode_string, 0, address + 4};
        default:
            throw Fault(fmt::format("printed what is no string, at {:#x}", address));
    }
}

Item item_of_reference(const Memory& memory, Word node, Word type) {
    Word address = memory.read<4>(node + 1);
    if (type == indirect_reference || type == indirect_reference_with_arguments) {
        address = memory.read<4>(address);
    }
    if (is_function(memory, address)) {
        return {Item::Is::function, address, {}, type >= reference_with_arguments ? node + 5 : 0};
    }
    return {Item::Is::string, 0, start_of_string(memory, address)};
}

Item next_compressed(const Memory& memory, Word table, Stub& at, Meter& meter) {
    if (table == 0) {
        throw Fault("printed a compressed string with no table for it");
    }
    Word node = memory.read<4>(table + 8);
    Word type = 0;
    const std::uint64_t first_bit = (std::uint64_t{at.pc} * 8) + (at.detail % 8);
    std::uint64_t bit = first_bit;
    for (; (type = memory.read<1>(node)) == fork; ++bit) {
        if (bit - first_bit == deepest_tree) {
            throw Fault("has a damaged table for its strings");
        }
        const Word side = (memory.read<1>(static_cast<Word>(bit / 8)) >> (bit % 8)) & 1U;
        node = memory.read<4>(node + 1 + (4 * side));
    }
    meter.spend(bit - first_bit);
    at.pc = static_cast<Word>(bit / 8);
    at.detail = static_cast<Word>(bit % 8);
    switch (type) {
        case terminator:
            return {};
        case latin1_character:
            return {Item::Is::character, memory.read<1>(node + 1)};
        case unicode_character:
            return {Item::Is::character, memory.read<4>(node + 1)};
        case latin1_text:
            return {Item::Is::string, 0, {Kind::latin1_string, 0, node + 1}};
        case unicode_text:
            return {Item::Is::string, 0, {Kind::unicode_string, 0, node + 1}};
        default:
            if (type < reference || type > indirect_reference_with_arguments) {
                throw Fault("has a damaged table for its strings");
            }
            return item_of_reference(memory, node, type);
    }
}

Item character_or_end(Word character) {
    return {character == 0 ? Item::Is::end : Item::Is::character, character};
}

Item next_item(const Memory& memory, Word table, Stub& at, Meter& meter) {
    meter.spend(effort_of_a_character);
    switch (at.kind) {
        case Kind::compressed_string:
            return next_compressed(memory, table, at, meter);
        case Kind::latin1_string:
            return character_or_end(memory.read<1>(at.pc++));
        case Kind::unicode_string:
            return character_or_end(memory.read<4>(std::exchange(at.pc, at.pc + 4)));
        case Kind::number: {
            const std::string digits = std::to_string(static_cast<std::int32_t>(at.pc));
            return character_or_end(at.detail < digits.size() ? Word(digits[at.detail++]) : 0);
        }
        default:
            throw Fault("damaged its stack");
    }
}

}  // namespace

std::u32string Processor::object_name(Word object) const {
    constexpr int most_items = 200;
    const auto address = objects_.name_of(memory_, object);
    if (!address) {
        return {};
    }
    try {
        std::u32string name;
        Meter meter;
        std::vector<Stub> positions{start_of_string(memory_, *address)};
        for (int items = 0; items < most_items && !positions.empty(); ++items) {
            const Item item = next_item(memory_, string_table_, positions.back(), meter);
            if (item.is == Item::Is::character) {
                name += static_cast<char32_t>(item.value);
            } else if (item.is == Item::Is::string) {
                positions.push_back(item.string);
            } else if (item.is == Item::Is::end) {
                positions.pop_back();
            }
        }
        return name;
    } catch (const Fault&) {
        return {};
    }
}

// Returns null unless printing goes to Glk.
glk::Stream* Processor::current_stream() {
    return io_system_ == IoSystem::glk ? glk_.streams.all.find(glk_.streams.current) : nullptr;
}

void Processor::print_character(Word character) {
    if (glk::Stream* stream = current_stream()) {
        glk_.streams.put(*stream, character);
    } else if (io_system_ == IoSystem::filter) {
        call(io_rock_, {&character, 1}, Stub::to({}, pc_));
    }
}

void Processor::print_number(Word number) {
    stack_.push_stub({Kind::after_printing, 0, pc_});
    print_from({Kind::number, 0, number});
}

void Processor::print_string(Word address) {
    stack_.push_stub({Kind::after_printing, 0, pc_});
    print_from(start_of_string(memory_, address));
}

// Returns whether the function has yet to run, and will come back to the position.
bool Processor::call_in_print(Word address, std::span<const Word> arguments, Stub position) {
    const Function& function = code_.function(address);
    if (function.native != 0) {
        run_native(function, arguments);
        return false;
    }
    stack_.push_stub(position);
    enter(function, arguments);
    return true;
}

[[gnu::flatten]] void Processor::print_from(Stub position) {
    glk::Stream* stream = current_stream();
    while (position.kind != Kind::after_printing) {
        const Item item = next_item(memory_, string_table_, position, meter_);
        bool has_called = false;
        switch (item.is) {
            case Item::Is::character:
                if (stream != nullptr) {
                    glk_.streams.put(*stream, item.value);
                } else if (io_system_ == IoSystem::filter) {
                    has_called = call_in_print(io_rock_, {&item.value, 1}, position);
                }
                break;
            case Item::Is::string:
                stack_.push_stub(std::exchange(position, item.string));
                break;
            case Item::Is::function:
                has_called = call_in_print(item.value, read_arguments(item.arguments), position);
                break;
            case Item::Is::end:
                position = stack_.pop_stub();
                break;
        }
        if (has_called) {
            return;
        }
    }
    pc_ = position.pc;
}

std::span<const Word> Processor::read_arguments(Word address) {
    const Word count = address == 0 ? 0 : memory_.read<4>(address);
    stack_.need_room(count);
    meter_.spend(count);
    arguments_.clear();
    for (Word index = 1; index <= count; ++index) {
        arguments_.push_back(memory_.read<4>(address + (4 * index)));
    }
    return arguments_;
}

}  // namespace stanze::story::glulx
