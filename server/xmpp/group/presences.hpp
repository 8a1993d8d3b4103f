#pragma once

#include "server/xmpp/group/occupants.hpp"

namespace stanze::server {

// Sends one client the presences of the group chat (XEP-0045). Its occupants are the characters in
// its player's room, and the player.
class Presences {
public:
    Presences(StanzaSender& sender, Cards& cards, std::string room, std::string jid)
        : sender_(sender), cards_(cards), room_(std::move(room)), jid_(std::move(jid)) {}

    // Sends the others' presences and then the client's own, since clients expect that order.
    void join(const Scene& scene, const Card& own, const std::string& wished_nick,
              const std::string& stanza_id);

    // It takes a status code and a reason if the client did not leave by choice.
    void leave(const char* code, const std::string& reason);

    void show(const Scene& scene);
    void show(const SceneChange& change);

    // Shows a card that has changed while the scene has not.
    void update(const Card& card);

    bool is_joined() const { return !own_id_.empty(); }
    const Occupant& self() const { return *occupants_.find(own_id_); }
    const Occupants& occupants() const { return occupants_; }

private:
    void put(const Card& card, const EntityId& person);
    void remove(const Occupant& occupant);
    xmpp::Element presence_of(const Occupant& occupant, const char* type,
                              std::vector<const char*> codes = {}) const;

    StanzaSender& sender_;
    Cards& cards_;
    std::string room_;
    std::string jid_;
    std::string own_id_;
    Occupants occupants_;
};

std::string affiliation_of(Rank rank);
const char* role_of(const Card& card);

}  // namespace stanze::server
