#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

// These functions make one list from another, in the same order.
namespace stanze::world {

auto transformed(const auto& items, const auto& change) {
    std::vector<std::decay_t<decltype(std::invoke(change, *items.begin()))>> changed;
    changed.reserve(items.size());
    for (const auto& item : items) {
        changed.push_back(std::invoke(change, item));
    }
    return changed;
}

auto filtered(const auto& items, const auto& is_wanted) {
    std::vector<std::decay_t<decltype(*items.begin())>> wanted;
    std::copy_if(items.begin(), items.end(), std::back_inserter(wanted), is_wanted);
    return wanted;
}

}  // namespace stanze::world
