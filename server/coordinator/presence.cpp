#include "server/coordinator/presence.hpp"

namespace stanze::server {

void Presence::open(const OpenScreen& open, const EntityId& character) {
    screens_[open.screen] = {open.address, character};
    by_character_[character].push_back(open.screen);
}

void Presence::close(const Screen& screen) {
    const auto entry = screens_.extract(screen);
    const auto siblings = by_character_.find(entry.mapped().character);
    std::erase(siblings->second, entry.key());
    if (siblings->second.empty()) {
        by_character_.erase(siblings);
    }
}

std::vector<OpenScreen> Presence::all() const {
    std::vector<OpenScreen> open;
    open.reserve(screens_.size());
    for (const auto& [screen, owner] : screens_) {
        open.push_back({screen, owner.address});
    }
    return open;
}

std::span<const Screen> Presence::screens_of(const EntityId& character) const {
    const auto found = by_character_.find(character);
    return found == by_character_.end() ? std::span<const Screen>{} : found->second;
}

}  // namespace stanze::server
