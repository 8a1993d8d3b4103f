#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "world/matching/nouns.hpp"
#include "world/rules/action.hpp"

namespace stanze::world {

// A Phrasebook turns actions back into lines to type. The state must not change meanwhile.
class Phrasebook {
public:
    Phrasebook(const State& state, Ref actor)
        : state_(state), actor_(actor), nouns_(state, actor, forgotten_) {}

    // Returns the plainest line that the parser reads as this action and nothing else, if any.
    std::optional<std::string> line_for(const Action& action) const;

    // Returns the first line that line_for() tries, without checking how the parser reads it.
    std::string as_written(const Action& action) const { return phrase(action, Style::as_written); }

private:
    // Only `as_written` has articles and cases. `english` is for what nothing else can say.
    enum class Style : std::uint8_t { as_written, plain, tagged, english };

    void append_name(std::string& line, Lot lot, Verb::Prefers prefers, std::string_view form,
                     Style style) const;
    void append_counted(std::string& line, Lot lot, std::string_view form, Style style) const;
    std::string_view preposition_for(const Action& action) const;
    std::string phrase(const Action& action, Style style) const;
    std::string with_objects(const Action& action, Style style, const std::string& answer) const;
    bool means(const std::string& line, const Action& action) const;

    const State& state_;
    Ref actor_;
    ParserMemory forgotten_;
    Nouns nouns_;
};

// Returns a verb as a command starts with it in the state's language: "take", "coger", "nimm".
std::string offered_verb(const State& state, std::string_view verb);

// Returns the line for one action, which is empty if no line means it.
std::string command_text(const State& state, Ref actor, const Action& action);

}  // namespace stanze::world
