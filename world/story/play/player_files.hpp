#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "schema/result.hpp"
#include "world/story/play/saved_player.hpp"
#include "world/story/play/story_input.hpp"
#include "world/story/play/told_event.hpp"

// These name, list, read, export, import and delete a player's own files. Glk cuts the names that a
// story chooses, but here names that differ by more than case and spelling are different files.
namespace stanze::story::player_files {

// Returns the file that answers the story's question.
Result<std::string, Message> name_for_prompt(const SavedPlayer& player, std::string_view typed);

// An upload arrives in Base64, a line at a time.
struct Upload {
    std::string name;
    std::string base64;
};

ToldEvent question_for(const glk::Files& files, glk::FilePrompt prompt);

// Adds the player's files to the view, and the story's question for one.
void describe(const SavedPlayer& player, StoryView& view);

// The answer to an export has the file's name as its `cue`, and Base64 in all lines but the first.
// A line of an import that is taken has an answer with no text.
ToldEvent answer(const StoryInput& input, SavedPlayer& player, std::optional<Upload>& upload,
                 const Machine& machine);

}  // namespace stanze::story::player_files
