#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/boxed.hpp"
#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "schema/language/language.hpp"
#include "schema/protocol/event.hpp"
#include "world/misunderstanding.hpp"

namespace stanze::world {

// A notification is an event together with who is to learn of it.
struct Notification {
    enum class Reach : std::uint8_t { personal, room, everyone };

    // One listener reads this text in place of the event's, wherever they are.
    struct Wording {
        EntityId listener;
        std::string text;
        bool is_told = !text.empty();
    };

    Event event;  // Its text is what onlookers read.
    Reach reach = Reach::personal;
    EntityId room;
    std::vector<Wording> personal;
    // Where readers have several languages, what is worded comes once in each, and says which.
    std::optional<Language> language;

    bool is_in(Language wanted) const { return !language || *language == wanted; }
};

// An outcome is what came of one step of a game. Nobody may learn of it until its facts are stored.
struct Outcome {
    std::vector<Fact> facts;
    std::vector<Notification> notifications;
    std::vector<EntityId> rooms;       // Their scenes may have changed.
    std::vector<EntityId> characters;  // Their rooms or private views may have changed.
    // If this is set, nothing in those scenes has changed but these things and people.
    std::optional<std::vector<EntityId>> only;
    bool quit = false;
    std::string portal;  // The player wishes to walk through it.
    // The rate limit counts the further commands of the same line that were carried out.
    std::size_t extra_commands = 0;
    // The line has paused, so that other players get a turn. `LongLines::carry_on` does the rest.
    bool has_more = false;
    // Spectators and transcripts get none of the answer, as when it is to a whisper.
    bool is_secret = false;
    bool has_answer = false;    // The line may hold a code, so nobody else is shown it.
    bool is_progress = false;   // A puzzle has moved on.
    bool is_gibberish = false;  // A command began with a word that the game does not know.
    Boxed<Misunderstanding> misunderstanding;
};

}  // namespace stanze::world
