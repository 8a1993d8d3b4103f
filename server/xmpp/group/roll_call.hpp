#pragma once

#include "server/xmpp/group/occupants.hpp"

namespace stanze::server {

// The presences of the group chat as one client gets them (XEP-0045). Its occupants are the
// characters in its player's room, and the player.
class RollCall {
public:
    RollCall(Postman& post, Cards& cards, std::string room, std::string jid)
        : post_(post), cards_(cards), room_(std::move(room)), jid_(std::move(jid)) {}

    // The others and then itself, which is the order that clients wait for.
    void join(const Scene& scene, const Card& own, const std::string& wished_nick,
              const std::string& stanza_id);

    // With a status code and a reason, if it was not by choice.
    void leave(const char* code, const std::string& reason);

    void show(const Scene& scene);
    void show(const SceneChange& change);

    // For a card that has changed while the scene has not.
    void update(const Card& card);

    bool is_joined() const { return !own_id_.empty(); }
    const Occupant& self() const { return *occupants_.find(own_id_); }
    const Occupants& occupants() const { return occupants_; }

private:
    void put(const Card& card, const EntityId& person);
    void remove(const Occupant& occupant);
    xmpp::Element presence_of(const Occupant& occupant, const char* type,
                              std::vector<const char*> codes = {}) const;

    Postman& post_;
    Cards& cards_;
    std::string room_;
    std::string jid_;
    std::string own_id_;
    Occupants occupants_;
};

const char* affiliation_of(Rank rank);
const char* role_of(const Card& card);

}  // namespace stanze::server
