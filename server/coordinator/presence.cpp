#include "server/coordinator/presence.hpp"

namespace stanze::server {

Visitor& Presence::open(const Screen& screen, const std::string& address) {
    Visitor& visitor = visitors_[address];
    visitor.address = address;
    visitor.screens.push_back(screen);
    screens_[screen] = &visitor;
    return visitor;
}

void Presence::close(const Screen& screen) {
    const auto entry = screens_.extract(screen);
    std::erase(entry.mapped()->screens, entry.key());
}

void Presence::remove(const Visitor& visitor) {
    visitors_.erase(visitors_.find(visitor.address));
}

Visitor* Presence::on(const Screen& screen) {
    const auto found = screens_.find(screen);
    return found == screens_.end() ? nullptr : found->second;
}

Visitor* Presence::at(const std::string& address) {
    const auto found = visitors_.find(address);
    return found == visitors_.end() ? nullptr : &found->second;
}

std::vector<OpenScreen> Presence::screens() const {
    std::vector<OpenScreen> open;
    open.reserve(screens_.size());
    for (const auto& [screen, visitor] : screens_) {
        open.push_back({screen, visitor->address});
    }
    return open;
}

std::vector<Visitor*> Presence::players() {
    std::vector<Visitor*> players;
    for (auto& [address, visitor] : visitors_) {
        if (visitor.is_player()) {
            players.push_back(&visitor);
        }
    }
    return players;
}

}  // namespace stanze::server
