#pragma once

#include <chrono>

#include "world/capabilities.hpp"

namespace stanze::world {

// A player chooses how they appear to others.
struct Persona {
    std::string name;
    std::string description;
    std::string pronouns;
    std::string avatar;
};

// Only a character's own player is shown these, beside the scene that the whole room shares.
struct PrivateView {
    std::vector<ThingView> inventory;
    std::optional<StoryView> story;
    std::optional<Situation> situation;
};

// A game is one playing of a world or a story, or the lobby. This is what every game does, and
// `offers` has what only some can. A game does no input or output, and knows nothing of accounts.
class Game {
public:
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    const Capabilities& offers() const { return capabilities_; }

    // The identity ties saved state to this world, and stays the same through edits.
    virtual std::string identity() const = 0;
    virtual std::string title() const = 0;

    // No player may have one of these names, since the game has a use for it.
    virtual std::vector<std::string> reserved_names() const { return {}; }

    // Goes back to the beginning, changed by these facts, with nobody present.
    virtual void restore(std::span<const Fact> /*facts*/, std::chrono::sys_seconds /*now*/) {
        return;
    }

    // Returns the facts that the game has put off storing.
    virtual Outcome checkpoint() { return {}; }

    // Somebody starts or stops playing a character. A player's own character needs a name.
    virtual Outcome enter(const EntityId& character, const std::string& name) = 0;
    virtual Outcome leave(const EntityId& character) = 0;

    // The character's player has read the opening, so the game may begin for them.
    virtual Outcome greet(const EntityId& character) = 0;

    // The character must be a player's, and present.
    virtual Outcome dress(const EntityId& /*character*/, const Persona& /*persona*/) { return {}; }

    // The character is absent, and will never be played again. The caller deletes its facts.
    virtual Outcome forget(const EntityId& /*character*/) { return {}; }

    // If so, even a blank line is the game's, and speech and the server's commands need an @.
    virtual bool takes_every_line() const { return false; }

    // Says whether the game has its own use for what reads as speech or as a server command.
    virtual bool claims(const ParsedInput& /*input*/) const { return false; }

    // Returns nothing while a long turn is unfinished: call it again with the same input.
    virtual std::optional<Outcome> respond(const EntityId& /*character*/,
                                           const ParsedInput& /*input*/) {
        return {};
    }

    // Reads the input and responds to it, for a caller that has no commands of its own.
    virtual std::optional<Outcome> play(const EntityId& character, const Input& input) {
        return respond(character, read_input(input, this));
    }

    // The server calls this once a second.
    virtual Outcome tick(std::chrono::sys_seconds now) = 0;

    // Says whether the game has been won or lost for all its players, and not begun again since.
    virtual bool has_ended() const { return false; }

    virtual Welcome welcome(const EntityId& character) const = 0;
    virtual std::vector<Event> opening(const EntityId& character, bool newcomer) const = 0;
    virtual EntityId room_of(const EntityId& character) const = 0;
    virtual Scene scene(const EntityId& room) const = 0;
    virtual PrivateView private_view(const EntityId& /*character*/) const { return {}; }

    // Lists lines that the character could type now. It changes nothing but a cache.
    virtual std::vector<std::string> actions(const EntityId& /*character*/) { return {}; }

    // The server still calls these.
    virtual std::vector<std::string> character_names() const { return reserved_names(); }
    virtual void restore(std::span<const Fact> facts) { restore(facts, {}); }
    bool claims(const std::string& word) const { return as_typed_in(*this, word) != word; }
    virtual std::vector<ThingView> inventory(const EntityId& id) const {
        return private_view(id).inventory;
    }
    virtual std::optional<StoryView> story_view(const EntityId& id) const {
        return private_view(id).story;
    }
    std::optional<Situation> situation(const EntityId& id) const {
        return private_view(id).situation;
    }
    std::vector<EntityId> bodies() const {
        return offers().npc_bodies ? offers().npc_bodies->bodies() : std::vector<EntityId>{};
    }
    Carryover carry_over(std::span<const Fact> facts) const {
        return offers().editing ? offers().editing->carry_over(facts) : Carryover{};
    }
    Outcome take_role(const EntityId& id, const std::string& role) {
        return offers().roles ? offers().roles->take_role(id, role) : Outcome{};
    }
    Result<Outcome> teleport(const EntityId& id, const std::string& place) {
        return offers().moderation
                   ? offers().moderation->teleport(id, place)
                   : fail(identity().empty() ? "That player is in the lobby, which has one room."
                                             : "Only a world has rooms to teleport to: nobody but "
                                               "its player moves a story.");
    }
    Result<Outcome> reclaim(const std::string& thing) {
        return offers().moderation
                   ? offers().moderation->reclaim(thing)
                   : fail("Only a world has things that a moderator can take back.");
    }
    Result<Outcome> reset() {
        return offers().moderation ? Result<Outcome>(offers().moderation->reset())
                                   : fail("Only a world can be reset by a moderator.");
    }
    std::vector<Keepsake> keepsakes(const EntityId& id) const {
        return offers().travel->keepsakes(id);
    }
    Outcome depart(const EntityId& id) { return offers().travel->depart(id); }
    Outcome arrive(const EntityId& id, const std::string& portal,
                   std::span<const Keepsake> things) {
        return offers().travel ? offers().travel->arrive(id, portal, things) : Outcome{};
    }
    Outcome withdraw(std::span<const Keepsake> things) {
        return offers().travel ? offers().travel->withdraw(things) : Outcome{};
    }
    void set_keyboard(const Keyboard& keyboard) {
        offers().shared_keyboard->set_keyboard(keyboard);
    }
    Outcome carry_on(const EntityId& id) {
        return offers().long_lines ? offers().long_lines->carry_on(id) : Outcome{};
    }
    bool has_work() const {
        return offers().background_work && offers().background_work->has_work();
    }
    Outcome work() {
        return offers().background_work ? offers().background_work->work() : Outcome{};
    }
    SceneChange glimpse(const EntityId& room, std::span<const EntityId> ids) const {
        return offers().partial_scenes->glimpse(room, ids);
    }

protected:
    Game() = default;
    explicit Game(const Capabilities& capabilities) : capabilities_(capabilities) {}

private:
    Capabilities capabilities_;
};

}  // namespace stanze::world
