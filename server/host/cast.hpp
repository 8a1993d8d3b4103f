#pragma once

#include <functional>
#include <map>
#include <memory>

#include "agents/minds/npc.hpp"
#include "server/xmpp/xmpp_service.hpp"

namespace stanze::server {

// The minds that a host runs, in the open game and in each party that is awake. One of the open
// game makes way for an agent that has its key, and is back when that one has gone.
class Cast {
public:
    struct Line {
        std::string jid;
        std::shared_ptr<xmpp::Link> link;
    };

    // It gives no line for a mind that is not to run here.
    using Dialler = std::function<std::optional<Line>(GameId game, const EntityId& body)>;

    Cast(agents::Scheduler& scheduler, XmppService& service, std::vector<EntityId> bodies,
         std::string secret, std::string component, Dialler dial);

    // For a world that has been reloaded. The minds of bodies that stay are left running.
    void recast(std::vector<EntityId> bodies);

    bool is_awake() const;

    // A line for each NPC: its key, a space and its id.
    std::string keys() const;

    // A line of JSON for each mind: as it is now if it runs here, or else as its memo has it. They
    // are those of the party with this name or, with none, of the first game that has people in it.
    std::string states(const std::string& party);

private:
    struct Part {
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
    Dialler dial_;
    std::vector<EntityId> bodies_;
    std::map<std::pair<GameId, EntityId>, Part> parts_;
    agents::Timer next_round_;
};

}  // namespace stanze::server
