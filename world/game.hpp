#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "schema/protocol/traveller.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::world {

// An event and who learns of it.
struct Telling {
    enum class Reach : std::uint8_t { personal, room, everyone };

    struct Wording {
        EntityId listener;
        std::string text;
        bool is_told = !text.empty();
    };

    Event event;  // As onlookers read it.
    Reach reach = Reach::personal;
    EntityId room;
    std::vector<Wording> personal;  // Reaches its listeners wherever they are.
};

// What came of one step of a game. Nobody may learn of it before the facts are stored.
struct Outcome {
    std::vector<Fact> facts;
    std::vector<Telling> tellings;
    std::vector<EntityId> rooms;  // Whose scene may have changed.
    // Whose room, inventory, story or situation may have changed.
    std::vector<EntityId> characters;
    // If set, nothing in those scenes has changed but these things and people.
    std::optional<std::vector<EntityId>> only;
    bool quit = false;
    std::string portal;  // That the player wishes to walk through.
    // How many further commands of the same line were carried out, which the rate limit counts.
    std::size_t extra_commands = 0;
    // The line has paused, so that other players get a turn. Game::carry_on does the rest.
    bool has_more = false;
};

// Something that an edit of the world has done to a saved game.
struct Upshot {
    static constexpr const char* player_blank = "{player}";

    std::string for_host;
    EntityId player;  // Whose name belongs in the blank.
    std::string topic;
    std::string for_player;  // Empty if they need not know.

    bool operator==(const Upshot&) const = default;
};

struct Carryover {
    std::vector<Fact> changes;  // In order.
    std::vector<Upshot> upshots;
};

// How a player wishes to appear.
struct Persona {
    std::string name;
    std::string description;
    std::string pronouns;
    std::string avatar;
};

// Who may type into a game that its players share.
struct Keyboard {
    enum class Rule : std::uint8_t { seat, everybody, vote };

    Rule rule = Rule::seat;
    EntityId holder;
    std::string holder_name;
};

// One playing of a world. It does no input or output, and knows nothing of accounts.
class Game {
public:
    virtual ~Game() = default;

    // Ties saved state to this world through edits.
    virtual std::string identity() const = 0;
    virtual std::string title() const = 0;
    virtual std::vector<std::string> character_names() const = 0;

    // The NPCs that are for an agent to play.
    virtual std::vector<EntityId> bodies() const { return {}; }

    // How facts that were saved under any version of this world have to change to fit this one.
    virtual Carryover carry_over(std::span<const Fact> /*facts*/) const { return {}; }

    // The facts that it has been putting off.
    virtual Outcome checkpoint() { return {}; }

    // Goes back to the beginning, changed by these facts, with nobody present.
    virtual void restore(std::span<const Fact> facts) = 0;

    // Somebody starts or stops playing a character. A name is needed for a player's own.
    virtual Outcome enter(const EntityId& character, const std::string& name) = 0;
    virtual Outcome leave(const EntityId& character) = 0;

    // For a player's character who is present.
    virtual Outcome dress(const EntityId& /*character*/, const Persona& /*persona*/) { return {}; }
    virtual Outcome take_role(const EntityId& /*character*/, const std::string& /*role*/) {
        return {};
    }
    virtual Result<Outcome> teleport(const EntityId& /*character*/, const std::string& /*place*/) {
        return fail("Only a world has rooms to teleport to: nobody but its player moves a story.");
    }

    // A moderator puts a thing back within everybody's reach, or starts the game again.
    virtual Result<Outcome> reclaim(const std::string& /*thing*/) {
        return fail("Only a world has things that a moderator can take back.");
    }
    virtual Result<Outcome> reset() { return fail("Only a world can be reset by a moderator."); }

    // For one who is absent, and will never be played again. The caller deletes its facts.
    virtual Outcome forget(const EntityId& /*character*/) { return {}; }

    // Through a portal, for a player's character. One who arrives need not be present.

    virtual std::vector<Keepsake> keepsakes(const EntityId& /*character*/) const { return {}; }
    virtual Outcome depart(const EntityId& /*character*/) { return {}; }
    virtual Outcome arrive(const EntityId& /*character*/, const std::string& /*portal*/,
                           std::span<const Keepsake> /*belongings*/) {
        return {};
    }

    // Takes these things off stage wherever they are, since another world turns out to have them.
    virtual Outcome withdraw(std::span<const Keepsake> /*things*/) { return {}; }

    // Whether it has been won or lost, and has not begun again since.
    virtual bool has_ended() const { return false; }

    virtual void set_keyboard(const Keyboard& /*keyboard*/) {}

    // Whether a line that starts with this word is the game's, even if the server knows the word.
    virtual bool claims(const std::string& /*word*/) const { return false; }

    // What happens once the character's player has read the opening.
    virtual Outcome greet(const EntityId& character) = 0;

    // Returns nothing while a long turn is unfinished: call it again with the same input.
    virtual std::optional<Outcome> play(const EntityId& character, const Input& input) = 0;

    // Goes on with the line whose last outcome had `has_more`. Leaving, or a new line, drops it.
    virtual Outcome carry_on(const EntityId& /*character*/) { return {}; }

    // To be called once a second.
    virtual Outcome tick(std::chrono::sys_seconds now) = 0;

    // Long work that no command asked for, such as a story's start, is done a slice at a time.
    virtual bool has_work() const { return false; }
    virtual Outcome work() { return {}; }

    virtual Welcome welcome(const EntityId& character) const = 0;
    virtual std::vector<Event> opening(const EntityId& character, bool newcomer) const = 0;
    virtual EntityId room_of(const EntityId& character) const = 0;
    virtual Scene scene(const EntityId& room) const = 0;

    // For an outcome's `only`: those of them that are in the scene, and the others as gone.
    virtual SceneChange glimpse(const EntityId& /*room*/, std::span<const EntityId> /*ids*/) const {
        return {};
    }

    virtual std::vector<ThingView> inventory(const EntityId& character) const = 0;
    virtual std::optional<StoryView> story_view(const EntityId& /*character*/) const { return {}; }
    virtual std::optional<Situation> situation(const EntityId& /*character*/) const { return {}; }

    // Lines that the character could type now. It changes nothing.
    virtual std::vector<std::string> actions(const EntityId& /*character*/) { return {}; }
};

}  // namespace stanze::world
