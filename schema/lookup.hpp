#pragma once

#include <algorithm>

namespace stanze {

// Returns the address of what the map has under the key, or null.
template <class Map>
auto* find_under(Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

// Returns a copy of what the map has under the key, or an empty value.
template <class Map>
auto value_under(const Map& map, const typename Map::key_type& key) {
    const auto* found = find_under(map, key);
    return found != nullptr ? *found : typename Map::mapped_type{};
}

// Returns the address of the first item whose projection equals the value, or null.
auto* find_by(auto& items, const auto& value, auto projection) {
    const auto found = std::ranges::find(items, value, projection);
    return found == items.end() ? nullptr : &*found;
}

// Returns the address of the first item that passes the test, or null.
auto* find_where(auto& items, auto test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

}  // namespace stanze
