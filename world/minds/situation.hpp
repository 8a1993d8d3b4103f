#pragma once

#include <optional>
#include <vector>

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

std::optional<Situation> situation_of(const State& state, Ref npc);

// Notices when situations change for a cause that is not the NPC's own.
class Tidings {
public:
    // Since the last call.
    std::vector<EntityId> whom_they_concern(const State& state);

private:
    std::vector<Value> last_;
    std::vector<Value> now_;
};

}  // namespace stanze::world
