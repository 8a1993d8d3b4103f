#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "agents/minds/npc.hpp"
#include "server/faces/xmpp_service.hpp"

namespace stanze::server {

// The minds that a host runs. Each makes way for an agent that has its key, and is back when that
// one has gone.
class Cast {
public:
    struct Line {
        std::string jid;
        std::shared_ptr<xmpp::Link> link;
    };

    // Without one, no mind runs here.
    using Dialler = std::function<Line(const EntityId& body)>;

    Cast(agents::Scheduler& scheduler, XmppService& service, const std::vector<EntityId>& bodies,
         const std::filesystem::path& secret_file, std::string component, Dialler dial);

    bool is_awake() const;

    // A line for each NPC: its key, a space and its id.
    std::string keys() const;

    // A line of JSON for each mind: as it is now if it runs here, or else as its memo has it.
    std::string states();

private:
    std::string key_of(const EntityId& body) const;
    void fill_vacancies();

    agents::Scheduler& scheduler_;
    XmppService& service_;
    std::string secret_;
    std::string component_;
    Dialler dial_;
    std::map<EntityId, std::unique_ptr<agents::Npc>> npcs_;
    agents::Timer next_round_;
};

}  // namespace stanze::server
