#pragma once

#include <optional>
#include <string>

#include "schema/protocol/event.hpp"
#include "world/story/play/seat.hpp"
#include "world/story/play/wish.hpp"

// These commands let players list, read, export, import and delete their own files.
namespace stanze::story::file_desk {

// An upload arrives in Base64, a line at a time.
struct Upload {
    std::string name;
    std::string base64;
};

Event question_for(const glk::Files& files, glk::FilePrompt prompt);

// The answer to an export has the file's name as its `cue`, and Base64 in all lines but the first.
// A line of an import that is taken has an answer with no text.
Event answer(const Wish& wish, Seat& seat, std::optional<Upload>& upload, const Machine& machine);

}  // namespace stanze::story::file_desk
