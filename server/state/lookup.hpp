#pragma once

namespace stanze::server {

// Returns the address of what the map has under the key, or null.
template <class Map>
auto* find_under(Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

// Returns a copy of what the map has under the key, or an empty value.
template <class Map>
typename Map::mapped_type value_under(const Map& map, const typename Map::key_type& key) {
    const auto* found = find_under(map, key);
    return found != nullptr ? *found : typename Map::mapped_type{};
}

}  // namespace stanze::server
