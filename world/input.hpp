#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "schema/language/language.hpp"
#include "schema/protocol/event.hpp"
#include "schema/protocol/request.hpp"

// This is the one reader of what players type. It decides whether an input is speech, a command for
// the server or the game's own, and the result carries all that later steps need to know of it.
namespace stanze::world {

class Game;

// A player says something to the room, acts it out, or whispers it.
struct Speech {
    EventKind kind = EventKind::said;  // It is `said`, `emoted` or `whispered`.
    std::string verb;                  // It is "say", "shout", "emote" or "whisper".
    std::string words;

    // A whisper has its listener's id, or else the first word of their name as it was typed. Only
    // those who are present can show that a name goes on into `words`.
    EntityId listener;
    std::string name;
    bool names_player = false;   // The name had an @ of its own, so no NPC is meant.
    bool is_only_heard = false;  // The game is paused, so no character acts on it.
};

struct ParsedInput {
    Input input;
    Language language;       // Whoever typed it has this one.
    std::string word;        // It is the first word, folded, without its @ or punctuation.
    std::string rest;        // It follows that word, and is as it was typed.
    bool is_marked = false;  // The word follows a single @.

    // At most one of these two is set. With neither, the input is the game's own.
    bool is_server_command = false;
    std::optional<Speech> speech;

    bool asks_for_help = false;  // The server adds its own commands to the game's answer.

    // It is the English for `word` if that is a common word, and otherwise the same as `word`.
    std::string verb;

    bool is_line() const { return std::holds_alternative<Line>(input); }
    bool is_whisper() const { return speech && speech->kind == EventKind::whispered; }
};

// Every game knows a few common words: "say", "shout", "whisper", "emote", "everyone", "to", "who",
// "help", "quit" and "again". Returns the one that these folded words are, in this language or in
// English, or else nothing.
std::string_view common_word(std::string_view words, Language language);

// The game has the first pick of words that have no @, and the server of those that have one. There
// is no game for a spectator. The test is given an input that has only its words filled in.
ParsedInput read_input(Input input, const Game* game = nullptr,
                       const std::function<bool(const ParsedInput&)>& is_server_command = {},
                       Language language = in_english);

// Returns a server command as a player of this game has to type it: with an @ if it needs one.
std::string as_typed_in(const Game& game, const std::string& server_command,
                        Language language = in_english);

// Returns a line as it was typed, and a command as it might have been.
std::string as_line(const Input& input);

}  // namespace stanze::world
