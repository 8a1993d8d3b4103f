// Many players of one story on a real `stanze serve`: its memory, and what they cost while idle.
// Usage: story_crowd_benchmark STORY PLAYERS
#include <algorithm>
#include <ctime>
#include <iostream>
#include <list>

#include <fmt/core.h>

#include "agents/client/session.hpp"
#include "agents/xmpp/server_link.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/server_process.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using bench::Seconds;

constexpr int turns_each = 12;  // Enough to fill the states for undo.
constexpr auto idle_time = 20s;
constexpr auto time_allowed = 5min;

struct Player final : agents::Session::Observer {
    Player(agents::EventLoop& loop, const bench::ServerProcess& server, int number)
        : link(loop, server.login_of(number)),
          session(loop, link, {.component = "world.localhost"}) {
        session.start(*this);
    }

    void on_update(const Update& /*update*/) override {}

    xmpp::ServerLink link;
    agents::Session session;
};

void measure(const std::filesystem::path& stanze, const std::string& story, int player_count) {
    agents::EventLoop loop;
    const bench::ServerProcess server(loop, stanze, story);
    const auto deadline = loop.now() + time_allowed;
    const auto take_turn = [&](Player& player) {
        const auto sent = loop.now();
        player.session.send(Line{"look"});
        if (!loop.run_until([&] { return player.session.unanswered() == 0; }, deadline - sent)) {
            throw Failure("The players did not finish their turns in time.");
        }
        return Seconds(loop.now() - sent).count();
    };

    std::list<Player> crowd;
    for (int number = 0; number < player_count; ++number) {
        take_turn(crowd.emplace_back(loop, server, number));
    }
    std::vector<double> delays;
    for (int turn = 0; turn < turns_each; ++turn) {
        std::ranges::transform(crowd, std::back_inserter(delays), take_turn);
    }
    const double before = agents::usage_of(server.id()).cpu_seconds;
    loop.run_for(idle_time);
    fmt::print("command to answer  {:6.1f} ms median\n", bench::median(delays) * 1e3);
    fmt::print(
        "all idle           {:6.2f} % of a core\n",
        100 * (agents::usage_of(server.id()).cpu_seconds - before) / Seconds(idle_time).count());
    fmt::print("coordinator's peak {:6.1f} MB resident\n",
               agents::usage_of(server.id()).peak_resident_bytes / bench::megabyte);
}

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) try {
    if (count != 3) {
        std::cerr << "Usage: story_crowd_benchmark STORY PLAYERS\n";
        return 2;
    }
    const auto programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    stanze::tests::measure(programs / "stanze", arguments[1], std::max(1, std::stoi(arguments[2])));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
