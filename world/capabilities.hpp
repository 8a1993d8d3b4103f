#pragma once

#include <span>

#include "schema/language/message.hpp"
#include "schema/protocol/traveller.hpp"
#include "schema/protocol/update.hpp"
#include "world/input.hpp"
#include "world/outcome.hpp"

// Only some games can do these things. A game lists those that it offers in its `Capabilities`.
namespace stanze::world {

// The game has NPCs that agents play. An agent enters and plays one as a player does a character.
struct NpcBodies {
    virtual ~NpcBodies() = default;
    virtual std::vector<EntityId> bodies() const = 0;
};

// Players can go through portals to other servers' worlds and come back, with what they carry.
struct Travel {
    virtual ~Travel() = default;
    virtual std::vector<Keepsake> keepsakes(const EntityId& character) const = 0;
    virtual Outcome depart(const EntityId& character) = 0;

    // The player need not be present.
    virtual Outcome arrive(const EntityId& character, const std::string& portal,
                           std::span<const Keepsake> belongings) = 0;

    // Takes these things out of play wherever they are, since another world turns out to have them.
    virtual Outcome withdraw(std::span<const Keepsake> things) = 0;
};

// A moderator can move a player, put a thing back within everybody's reach, or restart the game.
// Here and in `Coaching`, the language is the moderator's: they type names and read errors in it.
struct Moderation {
    virtual ~Moderation() = default;
    virtual Result<Outcome> teleport(const EntityId& character, const std::string& place,
                                     Language language) = 0;
    virtual Result<Outcome> reclaim(const std::string& thing, Language language) = 0;
    virtual Outcome reset() = 0;
};

struct GoalCount {
    int done = 0;
    int all = 0;
    bool are_personal = false;  // Otherwise every player's count is the same.
};

// A moderator can see how far players have got, and help them on. The characters must be present.
struct Coaching {
    virtual ~Coaching() = default;

    // With no character, it counts the goals that all players share.
    virtual GoalCount count_goals(const EntityId& character) const = 0;
    virtual Aids aids(std::span<const EntityId> characters, Language language) const = 0;
    // Returns a clicked command as a person would say it.
    virtual std::string words_for(const Command& command, Language language) const = 0;

    // Tells each the world's next hint, if there is one for them.
    virtual Outcome hint(std::span<const EntityId> characters) = 0;
    virtual Result<Outcome> give(const EntityId& character, const std::string& thing,
                                 Language language) = 0;
    virtual Result<Outcome> complete(std::span<const EntityId> characters, const std::string& goal,
                                     Language language) = 0;
};

// A moderator's hint reads the same whether the words are theirs or the world's.
inline Event hint_event(const std::string& words, Language language) {
    return {.kind = EventKind::notice,
            .text = in_words(language, "coaching.hint"_msg, {{"words", words}}),
            .words = words,
            .cue = cues::hint};
}

// A player who is present can be given the role that they chose in the lobby.
struct Roles {
    virtual ~Roles() = default;
    // The role has its name in the world's own language.
    virtual Outcome take_role(const EntityId& character, const std::string& role) = 0;

    // Gives one of the rarest roles to a player who has none.
    virtual Outcome assign_role(const EntityId& character) = 0;
};

// A reload note tells the host, and perhaps a player, of saved state that an edit has changed.
struct ReloadNote {
    static constexpr const char* player_blank = "{player}";

    std::string for_host;
    EntityId player;  // Their name belongs in the blank.
    std::string topic;
    Key for_player;     // Its name is empty if they need not know.
    std::string thing;  // This fills the blank in that message.

    bool operator==(const ReloadNote&) const = default;
};

struct Carryover {
    std::vector<Fact> changes;  // They are to be applied in order.
    std::vector<ReloadNote> reload_notes;
};

// The game's file can be edited, even while it is served, and saved games still fit it.
struct Editing {
    virtual ~Editing() = default;

    // Says how facts that were saved under any version of the world must change to fit this one.
    virtual Carryover carry_over(std::span<const Fact> facts) const = 0;
};

// This says who may type into a game that its players share.
struct KeyboardPolicy {
    enum class Rule : std::uint8_t { seat, everybody, vote };  // The numbers are stored.

    Rule rule = Rule::seat;
    EntityId holder;
    std::string holder_name;
};

// All players type into one game, and each reads what the others type.
struct SharedKeyboard {
    virtual ~SharedKeyboard() = default;
    virtual void set_keyboard(const KeyboardPolicy& keyboard) = 0;

    // Says whether the input shows the others none of its words, so that the muted may send it.
    virtual bool is_silent(const ParsedInput& input) const = 0;
};

// The game pauses a long line with `Outcome::has_more`. Leaving, or a new line, drops the rest.
struct LongLines {
    virtual ~LongLines() = default;
    virtual Outcome carry_on(const EntityId& character) = 0;
};

// The game does long work that no command asked for, such as a story's start, a slice at a time.
struct BackgroundWork {
    virtual ~BackgroundWork() = default;
    virtual bool has_work() const = 0;
    virtual Outcome work() = 0;
};

// The game sets `Outcome::only`, and can show that part of a scene without building the whole.
struct PartialScenes {
    virtual ~PartialScenes() = default;

    // Shows those of the ids that are in the room, and lists the others as gone.
    virtual SceneChange partial_scene(const EntityId& room, std::span<const EntityId> ids,
                                      Language language) const = 0;
};

// Each is null unless the game offers it, and lives as long as the game.
struct Capabilities {
    NpcBodies* npc_bodies = nullptr;
    Travel* travel = nullptr;
    Moderation* moderation = nullptr;
    Coaching* coaching = nullptr;
    Roles* roles = nullptr;
    Editing* editing = nullptr;
    SharedKeyboard* shared_keyboard = nullptr;
    LongLines* long_lines = nullptr;
    BackgroundWork* background_work = nullptr;
    PartialScenes* partial_scenes = nullptr;
};

}  // namespace stanze::world
