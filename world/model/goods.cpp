#include "world/model/goods.hpp"

#include "world/model/world.hpp"

namespace stanze::world {

Value first_amount(const World& world, Ref holder, Ref thing) {
    if (index_of(thing) >= world.entities.size() || world[thing].counted == nullptr) {
        return 0;
    }
    const Counted& counted = *world[thing].counted;
    if (index_of(holder) >= world.entities.size()) {
        return counted.for_each_player;
    }
    const auto pile = counted.piles.find(holder);
    return pile == counted.piles.end() ? 0 : pile->second;
}

}  // namespace stanze::world
