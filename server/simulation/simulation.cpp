#include "server/simulation/simulation.hpp"

#include <random>
#include <utility>

namespace stanze::server {

Simulation::Simulation(const GameMaker& make_game, const Options& options)
    : chat_(options.chat),
      scheduler_(options.start),
      game_(make_game([this](std::int64_t seconds) { wish_to_wait_ = seconds; })),
      coordinator_(scheduler_, *game_, store_, *this, {}) {
    std::mt19937 seeds(options.minds_seed.value_or(0));
    for (const EntityId& body : options.minds_seed ? bodies_of(*game_) : std::vector<EntityId>{}) {
        LocalChannel& channel = add_channel({.address = Caller::address_of(body), .body = body});
        channel.start(minds_.try_emplace(body, scheduler_, channel, seeds()).first->second);
    }
    settle();
}

agents::Channel& Simulation::channel_for(const std::string& player, LanguageWish wish) {
    return add_channel({.address = player, .name = player, .wish = std::move(wish)});
}

LocalChannel& Simulation::add_channel(Caller caller) {
    const std::string jid = caller.address;
    caller.connection = {EndpointKind::agent, jid};
    return channels_.try_emplace(jid, scheduler_, coordinator_, std::move(caller)).first->second;
}

void Simulation::finish_step(const std::function<bool()>& has_news) {
    constexpr std::int64_t longest_wait_for_news = 3600;
    const std::int64_t wish = std::exchange(wish_to_wait_, std::nullopt).value_or(1);
    if (wish > 0) {
        pass(std::chrono::seconds(wish));
        return;
    }
    for (std::int64_t waited = 0; waited < longest_wait_for_news && !has_news(); ++waited) {
        pass(std::chrono::seconds(1));
    }
}

void Simulation::deliver(std::span<const Connection> connections, const Update& update) {
    for (const Connection& connection : connections) {
        if (connection.endpoint() == EndpointKind::agent) {
            channels_.at(connection.jid()).receive(update);
        } else {
            chat_->deliver({&connection, 1}, update);
        }
    }
}

}  // namespace stanze::server
