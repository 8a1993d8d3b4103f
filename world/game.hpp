#pragma once

#include <chrono>

#include "world/capabilities.hpp"

namespace stanze::world {

// A player chooses how they appear to others.
struct PlayerAppearance {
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
    Boxed<Overlay> overlay;
};

// A game is one playing of a world or a story, or the lobby. This is what every game does, and
// `offers` has what only some can. A game does no input or output, and knows nothing of accounts.
class Game {
public:
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    const Capabilities& offers() const { return capabilities_; }

    // Returns the languages that the author's texts are in, with the original first.
    virtual std::vector<Language> written_in() const { return {in_english}; }

    // From now on, outcomes are worded in each of these. There is at least one.
    void set_languages(std::vector<Language> in_use) { languages_ = std::move(in_use); }
    const std::vector<Language>& languages() const { return languages_; }
    // Calls `word(language)` for each, and marks the notifications that it adds.
    void in_each_language(std::vector<Notification>& notifications, const auto& word) const {
        for (const Language language : languages_) {
            std::size_t next = notifications.size();
            word(language);
            for (; languages_.size() > 1 && next < notifications.size(); ++next) {
                notifications[next].language = language;
            }
        }
    }

    // The identity ties saved state to this world, and stays the same through edits.
    virtual std::string identity() const = 0;
    virtual std::string title() const = 0;

    // No player may have one of these names, since the game has a use for it.
    virtual std::vector<std::string> reserved_names() const = 0;

    // Goes back to the beginning, changed by these facts, with nobody present.
    virtual void restore(std::span<const Fact> facts, std::chrono::sys_seconds now) = 0;

    // Returns the facts that the game has put off storing.
    virtual Outcome checkpoint() = 0;

    // Somebody starts or stops playing a character. A player's own character needs a name.
    virtual Outcome enter(const EntityId& character, const std::string& name) = 0;
    virtual Outcome leave(const EntityId& character) = 0;

    // The character's player has read the opening, so the game may begin for them.
    virtual Outcome greet(const EntityId& character) = 0;

    // The character must be a player's, and present.
    virtual Outcome set_appearance(const EntityId& character,
                                   const PlayerAppearance& appearance) = 0;

    // The character is absent, and will never be played again. The caller deletes its facts.
    virtual Outcome forget(const EntityId& character) = 0;

    // If so, even a blank line is the game's, and speech and the server's commands need an @.
    virtual bool takes_every_line() const = 0;

    // Says whether the game has its own use for what reads as speech or as a server command.
    virtual bool claims(const ParsedInput& input) const = 0;

    // Returns nothing while a long turn is unfinished: call it again with the same input.
    virtual std::optional<Outcome> respond(const EntityId& character, const ParsedInput& input) = 0;

    // Reads the input and responds to it, for a caller that has no commands of its own.
    std::optional<Outcome> play(const EntityId& character, Input input) {
        return play(character, std::move(input), languages_.front());
    }
    std::optional<Outcome> play(const EntityId& character, Input input, Language language) {
        return respond(character, read_input(std::move(input), this, {}, language));
    }

    // The server calls this once a second.
    virtual Outcome tick(std::chrono::sys_seconds now) = 0;

    // Says whether the game has been won or lost for all its players, and not begun again since.
    virtual bool has_ended() const = 0;

    virtual Welcome welcome(const EntityId& character, Language language) const = 0;
    virtual std::vector<Event> opening(const EntityId& character, bool newcomer,
                                       Language language) const = 0;
    virtual EntityId room_of(const EntityId& character) const = 0;
    virtual Scene scene(const EntityId& room, Language language) const = 0;
    virtual PrivateView private_view(const EntityId& character, Language language) const = 0;

    // Lists lines that the character could type now. It changes nothing but a cache.
    virtual std::vector<std::string> actions(const EntityId& character, Language language) = 0;

protected:
    explicit Game(const Capabilities& capabilities) : capabilities_(capabilities) {}

private:
    Capabilities capabilities_;
    std::vector<Language> languages_{in_english};
};

}  // namespace stanze::world
