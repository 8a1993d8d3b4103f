#pragma once

#include <functional>
#include <map>
#include <memory>

#include "agents/minds/npc.hpp"
#include "server/xmpp/xmpp_service.hpp"

namespace stanze::server {

// Runs the NPCs' minds, in the open game and in each party that is awake. A mind of the open game
// makes way for an agent that has its key, and is back when that one has gone.
class NpcRunner {
public:
    struct NpcLink {
        std::string jid;
        std::shared_ptr<xmpp::Link> link;
    };

    // It gives no link for a mind that is not to run here.
    using Connector = std::function<std::optional<NpcLink>(GameId game, const EntityId& body)>;

    NpcRunner(agents::Scheduler& scheduler, XmppService& service, std::vector<EntityId> bodies,
              std::string secret, std::string component, Connector connect);

    // Takes the NPCs of a reloaded world. The minds of bodies that stay are left running.
    void set_bodies(std::vector<EntityId> bodies);

    bool is_awake() const;

    // Returns a line for each NPC: its key, a space and its id.
    std::string keys() const;

    // Returns a line of JSON for each mind: as it is now if it runs here, or else as its memo has
    // it. They are those of the party with this name or, with none, of the first game that has
    // people in it.
    std::string states(const std::string& party);

private:
    struct RunningNpc {
        std::string jid;
        std::unique_ptr<agents::Npc> npc;
    };

    std::string key_of(const EntityId& body) const;
    bool is_played(GameId game, const EntityId& body);
    void fill(GameId game, const EntityId& body);
    void fill_vacancies();
    void fill_vacancies_soon();

    agents::Scheduler& scheduler_;
    XmppService& service_;
    std::string secret_;
    std::string component_;
    Connector connect_;
    std::vector<EntityId> bodies_;
    std::map<std::pair<GameId, EntityId>, RunningNpc> running_;
    agents::Timer next_round_;
};

}  // namespace stanze::server
