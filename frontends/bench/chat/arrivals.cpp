// What it costs for everybody to join one room: Prosody's own group chat, and the game's.

#include <numeric>

#include <fmt/core.h>

#include "frontends/bench/bench.hpp"
#include "frontends/bench/chat/chatter.hpp"
#include "frontends/bench/chat/peers.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/town.hpp"

namespace stanze::bench {
namespace {

double stanzas_to_fill(const Plan& plan, const char* name, const std::string& room) {
    const int players = plan.players_or(1000);
    agents::EventLoop loop;
    const Peer peer(loop, Peer::Kind::prosody);
    const agents::TemporaryFolder folder;
    agents::replace_file(folder / "world.json", Town{1}.source());
    const Served served(loop, plan.stanze, folder / "world.json", peer.options());
    std::deque<Talker> talkers;
    const auto start = loop.now();
    assemble(loop, talkers, players, [&](int player) {
        Talker::Script script = xmpp_login(/*has_stream_management=*/false);
        script.push_back(join(room, player));
        talkers.emplace_back(loop, peer.endpoint(), script, [](std::uint64_t) {});
    });
    const Seconds taken = loop.now() - start;
    pause(loop, std::chrono::seconds(3 + (players / 100)));  // For the last summary of the crowd.
    const double stanzas =
        std::accumulate(talkers.begin(), talkers.end(), 0.0, [](double sum, const Talker& talker) {
            return sum + static_cast<double>(talker.stanzas());
        });
    fmt::print("{:<26}{:>10.0f} stanzas, {:.1f} s\n", name, stanzas, taken.count());
    return stanzas;
}

}  // namespace

void measure_arrivals(const Plan& plan) {
    const double ours = stanzas_to_fill(plan, "Stanze", game_room);
    const double theirs = stanzas_to_fill(plan, "Prosody's own group chat", servers_own_room(0));
    fmt::print("{:<26}{:>10.3f}\n", "Ratio", ours / theirs);
}

}  // namespace stanze::bench
