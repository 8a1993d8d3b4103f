#pragma once

#include <algorithm>
#include <vector>

#include "schema/ids.hpp"

// These functions search the lists of a scene, which are sorted by id.
namespace stanze {

template <class Items>
auto place_of(Items& items, const EntityId& id) {
    return std::ranges::lower_bound(items, id, {},
                                    [](const auto& item) -> const EntityId& { return item.id; });
}

template <class Item>
const Item* find_in(const std::vector<Item>& items, const EntityId& id) {
    const auto place = place_of(items, id);
    return place != items.end() && place->id == id ? &*place : nullptr;
}

}  // namespace stanze
