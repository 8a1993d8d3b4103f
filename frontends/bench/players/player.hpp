#pragma once

#include <random>
#include <unordered_map>
#include <vector>

#include "agents/client/session.hpp"
#include "agents/xmpp/server_link.hpp"

namespace stanze::bench {

// All players add to one of these.
struct Measurements {
    std::unordered_map<EntityId, agents::Clock::time_point> last_action;
    std::vector<float> delays_ms;
    std::size_t actions = 0;
    std::size_t losses = 0;  // It counts refusals, gaps in the news, and lost connections.
};

// This plays on Stanze's own client, over TLS. Half of its actions are speech, and a sixth each are
// moving, taking and dropping.
class Player final : agents::Session::Observer {
public:
    Player(agents::EventLoop& loop, const xmpp::ClientLogin& login, int number,
           Measurements& measured);

    void go(const std::string& way) { session_.send(Line{way}); }

    // Delays count from the planned moment, so that a stall of this program counts too.
    void act(agents::Clock::time_point planned, std::minstd_rand& chance);

    bool is_idle() const { return has_been_welcomed_ && session_.unanswered() == 0; }
    const View& view() const { return session_.view(); }

private:
    void on_update(const Update& update) override;

    agents::EventLoop& loop_;
    int number_;
    Measurements& measured_;
    xmpp::ServerLink link_;
    agents::Session session_;
    bool has_been_welcomed_ = false;
};

}  // namespace stanze::bench
