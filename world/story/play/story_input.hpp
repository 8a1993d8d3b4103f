#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/input.hpp"
#include "world/story/play/saved_player.hpp"
#include "world/story/play/turn.hpp"

namespace stanze::story {

// This is what a player's input asks of a story game. The story itself sees no line with one @.
struct StoryInput {
    enum class Kind : std::uint8_t {
        type,  // The text goes into the story.
        speech,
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
};

StoryInput story_input_of(const world::ParsedInput& input);

// Says whether a line that reads as a whisper is one of the commands, such as "@status".
bool is_story_command(const world::ParsedInput& input);

// Lists the words that follow an @. No player can have one as a name.
std::vector<std::string> command_words();
Event help(Key heading, Language language);

// The first says whether the input is for the story's machine, and the second what that is to do.
bool sets_story_going(const StoryInput& asked);
Result<cause::Any, Message> cause_for(const SavedPlayer& player, const StoryInput& asked,
                                      std::uint64_t seed);

}  // namespace stanze::story
