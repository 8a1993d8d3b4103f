#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/state/journal.hpp"

namespace stanze::server {

// Keeps what each player has yet to be told of an edit to the world, or of a hint. It is stored
// among the game's facts, so that one who is away learns it on coming back, once.
class Notices {
public:
    Notices(Journal& journal, GameId game, std::span<const Fact> facts = {});

    // It replaces one on the same topic.
    static Fact fact_for(const world::ReloadNote& reload_note);

    // Says whether a fact from an old save is a notice that its player has had.
    bool is_told_already(const Fact& fact) const;

    // It replaces any hint that is still waiting. The words may have several wordings.
    void leave_hint(const EntityId& character, const std::string& words);

    std::vector<Event> take(const EntityId& character, Language language);

private:
    Journal* journal_;
    GameId game_;
    std::map<EntityId, std::map<std::string, std::string>> texts_;  // The inner key is the topic.
};

}  // namespace stanze::server
