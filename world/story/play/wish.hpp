#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/protocol/request.hpp"
#include "world/company/chat.hpp"
#include "world/story/play/seat.hpp"
#include "world/story/play/turn.hpp"

namespace stanze::story {

// What a player's input means in a story. Only lines that start with @ are ours.
struct Wish {
    enum class Kind : std::uint8_t {
        type,  // Into the story.
        say,
        emote,
        whisper,  // The text starts with the name, unless there is a listener.
        who,
        help,
        again,
        status,
        link,
        click,
        cancel,
        files,
        show,
        export_file,
        import_file,
        data,
        remove,
        new_game,
        quit,
    };

    Kind kind = Kind::type;
    std::string text;
    EntityId listener;
};

Wish wish_in(const Input& input);

// None unless it is a wish to say, emote or whisper.
std::optional<world::chat::Utterance> utterance_of(const Wish& wish);

// The words that follow an @. No player can have one as a name.
std::vector<std::string> own_words();
Event help(std::string_view heading);

// Whether it is for the story's machine, and what the machine is then to do.
bool sets_story_going(const Wish& wish);
Result<cause::Any> cause_for(const Seat& seat, const Wish& wish, std::uint64_t seed);

}  // namespace stanze::story
