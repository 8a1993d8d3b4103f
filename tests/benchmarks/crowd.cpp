// 200 agents in rooms of 20 on a real `stanze serve`, each acting once every five seconds.
// Usage: crowd_benchmark [SECONDS]
#include <algorithm>
#include <iostream>
#include <list>
#include <random>

#include <fmt/format.h>

#include "agents/client/session.hpp"
#include "tests/benchmarks/serving.hpp"
#include "tests/support/temporary_folder.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using agents::Clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int room_count = 10;
constexpr int room_size = 20;
constexpr int agent_count = room_count * room_size;
constexpr Clock::duration time_between_actions = 5s;

std::string world_source() {
    std::vector<std::string> exits;
    std::vector<std::string> rooms;
    std::vector<std::string> things;
    things.reserve(agent_count);
    for (int room = 0; room < room_count; ++room) {
        exits.push_back(fmt::format(R"("door{0}": "room{0}")", room));
        rooms.push_back(fmt::format(R"("room{0}": {{"name": "Room {0}"}})", room));
    }
    for (int agent = 0; agent < agent_count; ++agent) {
        things.push_back(fmt::format(R"("ball{0}": {{"name": "ball{0}", "in": "room{1}"}})", agent,
                                     agent % room_count));
    }
    return fmt::format(R"({{"format": 1, "title": "Crowd", "start": "hub", "things": {{{}}},
                           "rooms": {{"hub": {{"name": "Hub", "exits": {{{}}}}}, {}}}}})",
                       fmt::join(things, ","), fmt::join(exits, ","), fmt::join(rooms, ","));
}

struct Measurements {
    std::map<EntityId, Clock::time_point> sent_at;
    std::vector<double> delays_ms;
    std::size_t actions = 0;
};

class Agent final : public agents::Session::Observer {
public:
    Agent(agents::EventLoop& loop, const Invitation::Server& server, int number,
          Measurements& measured)
        : loop_(loop),
          number_(number),
          measured_(measured),
          link_(loop, login_of(number, server)),
          session_(loop, link_, {.component = "world.localhost"}) {
        session_.start(*this);
        session_.send(Line{fmt::format("door{}", number % room_count)});
    }

    bool is_seated() const { return session_.unanswered() == 0; }

    // Speaks, takes and drops in turn, so that most actions change the world.
    void act_from(Clock::time_point next, Clock::time_point end) {
        timer_ = loop_.after(next - loop_.now(), [=, this] {
            constexpr std::array lines{"take ball{}", "say This is agent {} speaking.",
                                       "drop ball{}"};
            // From the planned moment, so that a stall in this program counts against the result.
            measured_.sent_at[session_.view().self] = next;
            ++measured_.actions;
            session_.send(
                Line{fmt::format(fmt::runtime(lines.at(turn_++ % lines.size())), number_)});
            if (next + time_between_actions < end) {
                act_from(next + time_between_actions, end);
            }
        });
    }

    void on_update(const Update& update) override {
        for (const Event& event : update.events) {
            const auto sent = measured_.sent_at.find(event.actor);
            if (sent != measured_.sent_at.end() && event.actor != session_.view().self &&
                event.kind != EventKind::walked) {
                measured_.delays_ms.push_back(Milliseconds(loop_.now() - sent->second).count());
            }
        }
    }

private:
    agents::EventLoop& loop_;
    int number_;
    Measurements& measured_;
    xmpp::ServerLink link_;
    agents::Session session_;
    agents::Timer timer_;
    std::size_t turn_ = 0;
};

void measure(const std::filesystem::path& stanze, std::chrono::seconds duration) {
    const TemporaryFolder folder;
    agents::replace_file(folder / "world.json", world_source());
    agents::EventLoop loop;
    const auto launched = loop.now();
    const agents::Process serve(
        {{stanze, "serve", folder / "world.json", "--data", folder / "data"}, folder / "output"});
    const Invitation::Server server = await_ready(loop, folder / "output");
    fmt::print("ready after        {:6.0f} ms (target: 2000)\n",
               Milliseconds(loop.now() - launched).count());

    Measurements measured;
    std::list<Agent> crowd;
    for (int number = 0; number < agent_count; ++number) {
        const Agent& agent = crowd.emplace_back(loop, server, number, measured);
        if (!loop.run_until([&] { return agent.is_seated(); }, 30s)) {
            throw Failure("An agent could not join.");
        }
    }
    const auto start = loop.now() + 1s;
    std::seed_seq seed{1};
    std::mt19937 random(seed);
    std::uniform_int_distribution<Clock::rep> phase(0, time_between_actions.count());
    for (Agent& agent : crowd) {
        agent.act_from(start + Clock::duration(phase(random)), start + duration);
    }
    loop.run_until([] { return false; }, duration + 3s);

    auto& delays = measured.delays_ms;
    if (delays.size() != measured.actions * (room_size - 1)) {
        throw Failure(fmt::format("{} actions had {} witnesses.", measured.actions, delays.size()));
    }
    std::ranges::sort(delays);
    fmt::print(
        "command to witness {:6.1f} ms median (target: 10), {:.1f} ms 99th percentile, of {}\n",
        delays.at(delays.size() / 2), delays.at(delays.size() * 99 / 100), delays.size());
    fmt::print("coordinator's peak {:6.1f} MB resident (target: 40)\n", peak_megabytes(serve.id()));
}

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) try {
    const auto programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const int seconds = count > 1 ? std::clamp(std::stoi(arguments[1]), 5, 600) : 30;
    stanze::tests::measure(programs / "stanze", std::chrono::seconds(seconds));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
