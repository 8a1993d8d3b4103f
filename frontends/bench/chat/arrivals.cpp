// This measures what it costs for everybody to join one room, of Prosody's own or of the game's.

#include <numeric>

#include <fmt/core.h>

#include "frontends/bench/bench.hpp"
#include "frontends/bench/chat/peers.hpp"
#include "frontends/bench/chat/scripts.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/ring_world.hpp"

namespace stanze::bench {
namespace {

double stanzas_to_fill(const TrialPlan& plan, const char* name, const std::string& room) {
    const int players = plan.players_or(1000);
    agents::EventLoop loop;
    const Peer peer(loop, Peer::Kind::prosody);
    const agents::TemporaryFolder folder;
    const ServerProcess server(loop, plan.stanze, RingWorld{1}.written_in(folder.path()),
                               peer.options());
    std::deque<RawClient> clients;
    const auto start = loop.now();
    connect_all(loop, clients, players, [&](int player) {
        RawClient::Script script = xmpp_login(/*has_stream_management=*/false);
        script.push_back(join(room, player));
        clients.emplace_back(loop, peer.endpoint(), script, [](std::uint64_t) {});
    });
    const Seconds taken = loop.now() - start;
    // The last summary of the crowd comes late.
    loop.run_for(std::chrono::seconds(3 + (players / 100)));
    const double stanzas = std::accumulate(clients.begin(), clients.end(), 0.0,
                                           [](double sum, const RawClient& client) {
                                               return sum + static_cast<double>(client.stanzas());
                                           });
    fmt::print("{:<26}{:>10.0f} stanzas, {:.1f} s\n", name, stanzas, taken.count());
    return stanzas;
}

}  // namespace

void measure_arrivals(const TrialPlan& plan) {
    const double ours = stanzas_to_fill(plan, "Stanze", game_room);
    const double theirs = stanzas_to_fill(plan, "Prosody's own group chat", servers_own_room(0));
    fmt::print("{:<26}{:>10.3f}\n", "Ratio", ours / theirs);
}

}  // namespace stanze::bench
