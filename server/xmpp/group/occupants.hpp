#pragma once

#include <map>
#include <string>

#include "server/xmpp/group/cards.hpp"

namespace stanze::server {

struct Occupant {
    Card card;
    std::string nick;
    EntityId person;  // It is their id in the scene, which a spectator lacks.
};

// Keeps the people whom one client has been shown in the group chat, and the nick of each. Clients
// take any presence with their nick for their own, so no two are alike, nor like the narrator's.
class Occupants {
public:
    // Replaces any with the same id. The nick stays, unless the name has changed.
    const Occupant& put(const Card& card, const EntityId& person);
    void remove(const std::string& id);

    // These return null if there is none.
    const Occupant* find(const std::string& id) const { return find_under(by_id_, id); }
    const Occupant* playing(const EntityId& person) const {
        return find(value_under(ids_by_person_, person));
    }
    const Occupant* behind(const std::string& nick) const {
        return find(value_under(ids_by_nick_, nick));
    }
    const std::map<std::string, Occupant>& all() const { return by_id_; }

private:
    std::map<std::string, Occupant> by_id_;
    std::map<EntityId, std::string> ids_by_person_;
    std::map<std::string, std::string> ids_by_nick_;
};

// An address cannot hold every character, nor mix the two directions of writing.
std::string nearest_nick(std::string_view name);

}  // namespace stanze::server
