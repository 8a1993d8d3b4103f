#pragma once

#include <cstdint>

#include "world/story/base/bytes.hpp"

namespace stanze::story::zcode {

// An operation is what an instruction does. Opcodes that differ only in their form share one.
// clang-format off
enum class Operation : std::uint8_t {
    illegal, nop,
    add, sub, mul, div, mod, bit_and, bit_or, bit_not, log_shift, art_shift, random,
    jump, je, jl, jg, jz, test, inc_chk, dec_chk, check_arg_count, verify, piracy,
    load, store, inc, dec, push, pull, pop,
    loadw, loadb, storew, storeb, scan_table, copy_table,
    call_and_store, call_and_discard, ret, rtrue, rfalse, ret_popped, catch_frame, throw_frame,
    jin, get_parent, get_sibling, get_child, insert_obj, remove_obj,
    test_attr, set_attr, clear_attr,
    get_prop, put_prop, get_prop_addr, get_prop_len, get_next_prop,
    print, print_ret, print_addr, print_paddr, print_obj, print_char, print_num, new_line,
    print_unicode, check_unicode, print_table, output_stream, sound_effect,
    split_window, set_window, erase_window, erase_line, set_cursor, get_cursor,
    set_text_style, set_colour, set_true_colour, set_font, show_status,
    read, read_char, input_stream, tokenise, encode_text,
    save, restore, save_undo, restore_undo, restart, quit,
};
// clang-format on

struct Opcode {
    Operation operation = Operation::illegal;
    bool stores = false;
    bool branches = false;
};

// Opcodes are numbered as in §14, where each count of operands has its own range.
inline constexpr Word first_with_one_operand = 128;
inline constexpr Word first_with_many_operands = 224;
inline constexpr Word first_extended = 256;
inline constexpr Word opcode_count = 512;

Opcode opcode_of(Word number, Word version);

}  // namespace stanze::story::zcode
