#include "world/story/zcode/strings.hpp"

#include <utility>

#include "world/story/base/fault.hpp"

namespace stanze::story::zcode {
namespace {

constexpr Word z_character_bits = 5;
constexpr Word z_character_count = 1U << z_character_bits;
constexpr Word z_characters_in_a_value = 3;
constexpr Word ends_string = 0x8000;

// 0 is a space, 1 to 3 start an abbreviation, 4 and 5 choose the next letter's alphabet.
constexpr Word last_abbreviation_bank = 3;
constexpr char last_shift = 5;
constexpr Word first_letter = 6;
constexpr Word alphabet_size = 26;

// Whatever a story's own alphabets say, the third starts with these two.
constexpr Word escape_index = 2 * alphabet_size;
constexpr Word newline_index = escape_index + 1;

constexpr std::string_view usual_alphabets =
    "abcdefghijklmnopqrstuvwxyz"
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    "  0123456789.,!?_#'\"/\\-:()";

// Abbreviations within abbreviations are illegal, but harmless until they go round in a circle.
constexpr Word deepest_abbreviation = 4;
constexpr Word most_steps = 200'000;

// This reads the Z-characters of one string. Past its end come zeros.
class Unpacker {
public:
    Unpacker(const Memory& memory, Word address) : memory_(memory), address_(address) {}

    bool has_more() const { return left_ > 0 || (value_ & ends_string) == 0; }
    bool is_overdrawn() const { return is_overdrawn_; }
    Word address() const { return address_; }

    Word take() {
        if (!has_more()) {
            is_overdrawn_ = true;
            return 0;
        }
        if (left_ == 0) {
            value_ = memory_.read<2>(address_);
            address_ += value_bytes;
            left_ = z_characters_in_a_value;
        }
        return (value_ >> (--left_ * z_character_bits)) % z_character_count;
    }

private:
    const Memory& memory_;
    Word address_;
    Word value_ = 0;
    Word left_ = 0;
    bool is_overdrawn_ = false;
};

// After the escape, two Z-characters spell a code. A string may end before they do (§3.6.1).
void append_letter(Zscii& text, Unpacker& source, std::string_view alphabets, Word index) {
    if (index != escape_index) {
        text += index == newline_index ? zscii_newline : alphabets[index];
        return;
    }
    const Word high = source.take();
    const Word low = source.take();
    if (!source.is_overdrawn()) {
        text += as_zscii((high * z_character_count) + low);
    }
}

}  // namespace

Strings::Decoded Strings::decode(Word address) const {
    Decoding decoding;
    const Word end = append_string(decoding, address, 0);
    effort_.add(decoding.steps);
    return {std::move(decoding.text), end};
}

Word Strings::append_string(Decoding& decoding, Word address, Word depth) const {
    if (depth > deepest_abbreviation) {
        throw Fault("has abbreviations within abbreviations");
    }
    const std::string_view letters = alphabets();
    Unpacker source(memory_, address);
    for (Word shift = 0; source.has_more();) {
        if (++decoding.steps > most_steps) {
            throw Fault("printed a string that has no end");
        }
        const Word alphabet = std::exchange(shift, 0);
        const Word code = source.take();
        if (code >= first_letter) {
            append_letter(decoding.text, source, letters,
                          (alphabet * alphabet_size) + code - first_letter);
        } else if (code > last_abbreviation_bank) {
            shift = code - last_abbreviation_bank;
        } else if (code == 0) {
            decoding.text += ' ';
        } else if (source.has_more()) {
            const Word number = ((code - 1) * z_character_count) + source.take();
            const Word entry = memory_.read<2>(header_.abbreviations + (number * value_bytes));
            append_string(decoding, entry * value_bytes, depth + 1);
        }
    }
    return source.address();
}

std::string Strings::encode(std::string_view word) const {
    const std::size_t length =
        std::size_t{header_.version == 3 ? 2U : 3U} * z_characters_in_a_value;
    std::string codes;
    for (const char letter : word.substr(0, length)) {
        codes += z_characters_of(letter);
    }
    codes.resize(length, last_shift);
    effort_.add(length);

    std::string bytes;
    Word value = 0;
    for (std::size_t taken = 1; taken <= length; ++taken) {
        value = (value * z_character_count) + static_cast<Word>(codes[taken - 1]);
        if (taken % z_characters_in_a_value == 0) {
            append_number<2>(bytes, std::exchange(value, 0) | (taken == length ? ends_string : 0));
        }
    }
    return bytes;
}

std::string Strings::z_characters_of(char letter) const {
    if (letter == ' ') {
        return {'\0'};
    }
    std::size_t index = alphabets().find(letter);
    if (index == escape_index || index == newline_index) {
        index = alphabets().find(letter, newline_index + 1);
    }
    if (index == std::string_view::npos) {
        const Word code = static_cast<unsigned char>(letter);
        return {last_shift, first_letter, static_cast<char>(code / z_character_count),
                static_cast<char>(code % z_character_count)};
    }
    const auto shift = static_cast<char>(last_abbreviation_bank + (index / alphabet_size));
    const auto code = static_cast<char>(first_letter + (index % alphabet_size));
    return index < alphabet_size ? std::string{code} : std::string{shift, code};
}

std::string_view Strings::alphabets() const {
    return header_.alphabets == 0 ? usual_alphabets
                                  : memory_.view(header_.alphabets, usual_alphabets.size());
}

}  // namespace stanze::story::zcode
