#pragma once

#include <optional>
#include <vector>

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

std::optional<Situation> situation_of(const State& state, Ref npc);

// A SituationWatcher notices when a mind's situation changes through nothing that it has done.
class SituationWatcher {
public:
    // Returns the NPCs that the changes since the last call concern.
    std::vector<EntityId> npcs_concerned(const State& state);

private:
    std::vector<Value> last_;
    std::vector<Value> now_;
};

}  // namespace stanze::world
