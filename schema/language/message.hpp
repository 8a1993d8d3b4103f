#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/language/key.hpp"
#include "schema/language/language.hpp"

namespace stanze {

// A Message is something to tell a player, which is put into words once the reader is known:
// Message("party.joined"_msg, {{"name", name}, {"seats", 4}}).in(language).
class Message {
public:
    struct Argument;
    using Arguments = std::vector<Argument>;

    Message();         // It says nothing.
    Message(Key key);  // NOLINT(google-explicit-constructor)
    Message(Key key, Arguments arguments);

    // It reads the same in every language, as a name or a player's own words do.
    static Message verbatim(std::string text);
    // These put messages together. The first leaves out any that say nothing.
    static Message joined(std::vector<Message> parts, std::string separator);
    static Message all_of(std::vector<Message> items);  // "a, b and c"
    static Message any_of(std::vector<Message> items);  // "a, b or c"

    std::string in(Language language) const;
    bool is(Key key) const { return kind_ == Kind::keyed && key_ == key; }

private:
    enum class Kind : std::uint8_t { verbatim, keyed, joined, all_of, any_of };

    static Message of_parts(Kind kind, std::vector<Message> parts, std::string separator);

    Kind kind_ = Kind::verbatim;
    Key key_;
    std::string text_;
    Arguments arguments_;
};

// Its name must outlive it. A text is never read for blanks, so it may be what a player typed.
struct Message::Argument {
    Argument(std::string_view name, Message value) : name(name), value(std::move(value)) {}
    Argument(std::string_view name, std::string_view text)
        : name(name), value(verbatim(std::string(text))) {}
    // A truth is "true" or "false", for a select.
    template <std::integral Number>
    Argument(std::string_view name, Number number)
        : name(name),
          value(verbatim(std::same_as<Number, bool> ? (number != 0 ? "true" : "false")
                                                    : std::to_string(number))) {}

    std::string_view name;
    Message value;
};

// This is short for making a message and wording it at once.
std::string in_words(Language language, Key key, Message::Arguments arguments = {});

}  // namespace stanze
