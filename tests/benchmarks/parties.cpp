// 200 parties of four on a real `stanze serve`, and then 200 spectators of one of them.
// Usage: party_benchmark WORLD [PARTIES]
#include <algorithm>
#include <deque>
#include <iostream>

#include <fmt/core.h>

#include "agents/client/session.hpp"
#include "agents/xmpp/server_link.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/server_process.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using agents::Clock;
using bench::Milliseconds;

constexpr int party_size = 4;
constexpr int spectator_count = 200;
constexpr int rounds_watched = 40;

class Player final : public agents::Session::Observer {
public:
    Player(agents::EventLoop& loop, const bench::ServerProcess& server, int number)
        : loop_(loop),
          link_(loop, server.login_of(number)),
          session_(loop, link_, {.component = "world.localhost"}) {
        session_.start(*this);
        await([this] { return session_.status() == agents::Session::Status::playing; });
    }

    // Returns the milliseconds until its answer.
    double type(const std::string& line) {
        const auto start = loop_.now();
        session_.send(Line{line});
        await([this] { return session_.unanswered() == 0; });
        return Milliseconds(loop_.now() - start).count();
    }

    void await(const std::function<bool()>& has_happened) {
        if (!loop_.run_until(has_happened, 60s)) {
            throw Failure("A player got no answer. " + session_.trouble());
        }
    }

    bool is_in_a_party_game() const {
        return !session_.mirror().standing().lobby && !session_.mirror().standing().party.empty();
    }

    Clock::time_point saw_a_command_at;

private:
    void on_update(const Update& update) override {
        if (std::ranges::count(update.events, EventKind::typed, &Event::kind) > 0) {
            saw_a_command_at = loop_.now();
        }
    }

    agents::EventLoop& loop_;
    xmpp::ServerLink link_;
    agents::Session session_;
};

void report(const char* what, const std::vector<double>& times) {
    fmt::print("{:<28} {:6.1f} ms median, {:.1f} ms 99th percentile\n", what, bench::median(times),
               bench::percentile(times, 99));
}

void measure(const std::filesystem::path& stanze, const std::string& world, int parties) {
    agents::EventLoop loop;
    const bench::ServerProcess server(loop, stanze, world, {"--lobby"});
    std::deque<Player> players;
    std::vector<double> foundings;
    std::vector<double> starts;
    for (int party = 0; party < parties; ++party) {
        Player& host = players.emplace_back(loop, server, party * party_size);
        // For so long, the limit on uploads holds back what follows a hello.
        loop.run_for(20ms);
        foundings.push_back(host.type(fmt::format("@party new p{}", party)));
        for (int guest = 1; guest < party_size; ++guest) {
            players.emplace_back(loop, server, (party * party_size) + guest)
                .type(fmt::format("@party join p{}", party));
        }
        starts.push_back(host.type("@party start"));
    }
    report("\"party new\"", foundings);
    report("\"party start\"", starts);
    std::vector<double> commands;
    for (const char* line : {"look", "take all", "north"}) {
        for (Player& player : players) {
            commands.push_back(player.type(line));
        }
    }
    report("a command, with all awake", commands);
    fmt::print("{:<28} {:6.1f} MB resident\n", "serve's peak",
               agents::usage_of(server.id()).peak_resident_bytes / bench::megabyte);

    std::deque<Player> spectators;
    for (int number = 0; number < spectator_count; ++number) {
        spectators.emplace_back(loop, server, (parties * party_size) + number)
            .type("@party watch p0");
    }
    if (!std::ranges::all_of(players, &Player::is_in_a_party_game) ||
        !std::ranges::all_of(spectators, &Player::is_in_a_party_game)) {
        throw Failure("Not everybody is in a party's game.");
    }
    std::vector<double> delays;
    for (int round = 0; round < rounds_watched; ++round) {
        loop.run_for(300ms);
        const auto sent = loop.now();
        players.front().type("look");
        for (Player& spectator : spectators) {
            spectator.await([&] { return spectator.saw_a_command_at > sent; });
            delays.push_back(Milliseconds(spectator.saw_a_command_at - sent).count());
        }
    }
    report("command to 200 spectators", delays);
}

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) try {
    if (count < 2) {
        std::cerr << "Usage: party_benchmark WORLD [PARTIES]\n";
        return 2;
    }
    const auto programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    stanze::tests::measure(programs / "stanze", arguments[1],
                           count > 2 ? std::clamp(std::stoi(arguments[2]), 1, 200) : 200);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
