#include "world/story/zcode/opcodes.hpp"

#include <array>

namespace stanze::story::zcode {
namespace {

using enum Operation;

constexpr Opcode plain(Operation operation) {
    return {operation};
}

constexpr Opcode storing(Operation operation) {
    return {operation, true};
}

constexpr Opcode branching(Operation operation) {
    return {operation, false, true};
}

constexpr Opcode storing_and_branching(Operation operation) {
    return {operation, true, true};
}

// The first row that fits counts. An opcode also works in the versions before its own.
struct Row {
    Word number = 0;
    Opcode opcode;
    Word last_version = 8;
};

constexpr auto rows = std::to_array<Row>({
    // Two operands.
    {1, branching(je)},
    {2, branching(jl)},
    {3, branching(jg)},
    {4, branching(dec_chk)},
    {5, branching(inc_chk)},
    {6, branching(jin)},
    {7, branching(test)},
    {8, storing(bit_or)},
    {9, storing(bit_and)},
    {10, branching(test_attr)},
    {11, plain(set_attr)},
    {12, plain(clear_attr)},
    {13, plain(store)},
    {14, plain(insert_obj)},
    {15, storing(loadw)},
    {16, storing(loadb)},
    {17, storing(get_prop)},
    {18, storing(get_prop_addr)},
    {19, storing(get_next_prop)},
    {20, storing(add)},
    {21, storing(sub)},
    {22, storing(mul)},
    {23, storing(div)},
    {24, storing(mod)},
    {25, storing(call_and_store)},
    {26, plain(call_and_discard)},
    {27, plain(set_colour)},
    {28, plain(throw_frame)},
    // One operand.
    {128, branching(jz)},
    {129, storing_and_branching(get_sibling)},
    {130, storing_and_branching(get_child)},
    {131, storing(get_parent)},
    {132, storing(get_prop_len)},
    {133, plain(inc)},
    {134, plain(dec)},
    {135, plain(print_addr)},
    {136, storing(call_and_store)},
    {137, plain(remove_obj)},
    {138, plain(print_obj)},
    {139, plain(ret)},
    {140, plain(jump)},
    {141, plain(print_paddr)},
    {142, storing(load)},
    {143, storing(bit_not), 4},
    {143, plain(call_and_discard)},
    // No operands.
    {176, plain(rtrue)},
    {177, plain(rfalse)},
    {178, plain(print)},
    {179, plain(print_ret)},
    {180, plain(nop)},
    {181, branching(save), 3},
    {181, storing(save), 4},
    {182, branching(restore), 3},
    {182, storing(restore), 4},
    {183, plain(restart)},
    {184, plain(ret_popped)},
    {185, plain(pop), 4},
    {185, storing(catch_frame)},
    {186, plain(quit)},
    {187, plain(new_line)},
    {188, plain(show_status), 3},
    {188, plain(nop)},  // Wishbringer has a stray show_status in version 5.
    {189, branching(verify)},
    {191, branching(piracy)},
    // Any number of operands.
    {224, storing(call_and_store)},
    {225, plain(storew)},
    {226, plain(storeb)},
    {227, plain(put_prop)},
    {228, plain(read), 4},
    {228, storing(read)},
    {229, plain(print_char)},
    {230, plain(print_num)},
    {231, storing(random)},
    {232, plain(push)},
    {233, plain(pull)},
    {234, plain(split_window)},
    {235, plain(set_window)},
    {236, storing(call_and_store)},
    {237, plain(erase_window)},
    {238, plain(erase_line)},
    {239, plain(set_cursor)},
    {240, plain(get_cursor)},
    {241, plain(set_text_style)},
    {242, plain(nop)},  // buffer_mode
    {243, plain(output_stream)},
    {244, plain(input_stream)},
    {245, plain(sound_effect)},
    {246, storing(read_char)},
    {247, storing_and_branching(scan_table)},
    {248, storing(bit_not)},
    {249, plain(call_and_discard)},
    {250, plain(call_and_discard)},
    {251, plain(tokenise)},
    {252, plain(encode_text)},
    {253, plain(copy_table)},
    {254, plain(print_table)},
    {255, branching(check_arg_count)},
    // Extended.
    {256, storing(save)},
    {257, storing(restore)},
    {258, storing(log_shift)},
    {259, storing(art_shift)},
    {260, storing(set_font)},
    {265, storing(save_undo)},
    {266, storing(restore_undo)},
    {267, plain(print_unicode)},
    {268, storing(check_unicode)},
    {269, plain(set_true_colour)},
});

// Those from here on are left to later standards, and are to be passed over (§14.2.1).
constexpr Word first_reserved = first_extended + 30;

}  // namespace

Opcode opcode_of(Word number, Word version) {
    for (const Row& row : rows) {
        if (row.number == number && version <= row.last_version) {
            return row.opcode;
        }
    }
    return plain(number >= first_reserved ? nop : illegal);
}

}  // namespace stanze::story::zcode
