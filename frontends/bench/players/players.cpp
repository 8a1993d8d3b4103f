// This measures players at a human pace on `stanze serve`, with its own Prosody, TLS and limits.

#include <map>
#include <memory>
#include <numeric>

#include <fmt/core.h>
#include <unistd.h>

#include "agents/xmpp/server_link.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "frontends/bench/bench.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/players/player.hpp"
#include "frontends/bench/ring_world.hpp"
#include "frontends/bench/server_process.hpp"

namespace stanze::bench {
namespace {

using namespace std::chrono_literals;
using agents::Clock;

// This chat client types far faster than it may, and reads nothing.
class Flooder final : xmpp::LinkListener {
public:
    Flooder(agents::EventLoop& loop, const xmpp::ClientLogin& login, int commands_per_second)
        : loop_(loop), link_(loop, login), commands_per_second_(commands_per_second) {
        link_.start(*this);
    }

private:
    void on_link_up() override {
        constexpr int bursts_per_second = 100;
        for (int count = 0; count * bursts_per_second < commands_per_second_; ++count) {
            xmpp::Element message = xmpp::stanza("message", "chat", "", "play@world.localhost");
            message.children.push_back(xmpp::text_element("body", "inventory"));
            link_.send(message);
        }
        next_burst_ =
            loop_.after(agents::lasting(1.0 / bursts_per_second), [this] { on_link_up(); });
    }

    void on_link_down(const xmpp::LinkError& /*error*/) override { next_burst_.reset(); }
    void on_stanza(const xmpp::Element& /*stanza*/) override {}

    agents::EventLoop& loop_;
    xmpp::ServerLink link_;
    int commands_per_second_;
    agents::Timer next_burst_;
};

// This runs a server with players on it, and prints a row of figures for each spell of play.
class PlayerLoad {
public:
    PlayerLoad(const TrialPlan& plan, int most)
        : ring_{most},
          pace_(plan.seconds_between_actions),
          server_(loop_, plan.stanze, ring_.written_in(folder_.path())) {}

    static void print_heading() {
        fmt::print("{:>8}{:>10}{:>11}{:>9}{:>6}  {:>20}  {:>16}\n", "", "", "ms to a", "witness",
                   "", "% of a core", "MB resident");
        fmt::print("{:>8}{:>10}{:>11}{:>9}{:>6}{:>8}{:>8}{:>6}{:>10}{:>8}\n", "Players",
                   "Actions/s", "median", "99th", "Lost", "Stanze", "Prosody", "bench", "Stanze",
                   "Prosody");
    }

    // Players come in room by room, so that each room is full.
    void admit_up_to(int count) {
        constexpr std::size_t at_a_time = 8;
        while (std::ssize(players_) < count) {
            while (ring_.players <= number_at(next_place_)) {
                ++next_place_;
            }
            const int number = number_at(next_place_++);
            numbers_.push_back(number);
            players_.push_back(connect(number));
            players_.back()->go(fmt::format("door{}", ring_.room_of(number)));
            await(*players_[players_.size() - std::min(players_.size(), at_a_time)]);
        }
        settle();
    }

    // In one of so many turns, a player reconnects in place of acting. This returns what was lost.
    std::size_t play(std::chrono::seconds time, unsigned turns_to_a_rejoin = 0) {
        measured_ = {};
        const auto before = usages();
        const auto start = loop_.now();
        std::exponential_distribution<double> gap(static_cast<double>(players_.size()) /
                                                  Seconds(pace_).count());
        std::vector<std::size_t> order(players_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, chance_);
        std::size_t turn = 0;
        for (auto next = start; next < start + time; next += agents::lasting(gap(chance_))) {
            await(next);
            const std::size_t index = order[turn++ % order.size()];
            if (turns_to_a_rejoin > 0 && chance_() % turns_to_a_rejoin == 0) {
                measured_.last_action.erase(players_[index]->view().self);
                players_[index].reset();
                players_[index] = connect(numbers_[index]);
            } else {
                players_[index]->act(next, chance_);
            }
        }
        const auto after = usages();
        const double seconds = Seconds(loop_.now() - start).count();
        settle();
        const std::size_t lost = measured_.losses + players_behind_the_news();
        const auto share = [&](std::size_t program) {
            return 100 * (after.at(program).cpu_seconds - before.at(program).cpu_seconds) / seconds;
        };
        fmt::print(
            "{:>8}{:>10.0f}{:>11.1f}{:>9.1f}{:>6}{:>8.0f}{:>8.0f}{:>6.0f}{:>10.1f}{:>8.0f}\n",
            players_.size(), static_cast<double>(measured_.actions) / seconds,
            median(measured_.delays_ms), percentile(measured_.delays_ms, 99), lost, share(0),
            share(1), share(2), after[0].resident_bytes / megabyte,
            after[1].resident_bytes / megabyte);
        return lost;
    }

    void start_flood(int commands_per_second) {
        flooder_.emplace(loop_, server_.login_of(ring_.players), commands_per_second);
    }

    void print_peaks() const {
        fmt::print("At their peaks, Stanze took {:.0f} MB and Prosody {:.0f} MB.\n",
                   usages()[0].peak_resident_bytes / megabyte,
                   usages()[1].peak_resident_bytes / megabyte);
    }

private:
    int number_at(int place) const {
        return (place / room_size) + (place % room_size * ring_.rooms());
    }

    std::unique_ptr<Player> connect(int number) {
        return std::make_unique<Player>(loop_, server_.login_of(number), number, measured_);
    }

    std::array<agents::Usage, 3> usages() const {
        return {agents::usage_of(server_.id()), agents::usage_of(server_.id_of_prosody()),
                agents::usage_of(::getpid())};
    }

    void await(Clock::time_point moment) {
        bool is_due = false;
        const agents::Timer timer = loop_.after(moment - loop_.now(), [&] { is_due = true; });
        loop_.run_until([&] { return is_due; }, 24h);
    }

    void await(const Player& player) {
        if (!loop_.run_until([&] { return player.is_idle(); }, 120s)) {
            throw Failure("A player got no answer for two minutes.");
        }
    }

    void settle() {
        for (const auto& player : players_) {
            await(*player);
        }
        loop_.run_for(1s);
    }

    // A gap shows only when more news follows, but all in one room must end on the same number.
    std::size_t players_behind_the_news() const {
        std::map<EntityId, std::uint64_t> latest;
        for (const auto& player : players_) {
            std::uint64_t& seq = latest[player->view().scene.room.id];
            seq = std::max(seq, player->view().seq);
        }
        return std::ranges::count_if(players_, [&](const auto& player) {
            return player->view().seq < latest.at(player->view().scene.room.id);
        });
    }

    agents::EventLoop loop_;
    RingWorld ring_;
    std::chrono::seconds pace_;
    agents::TemporaryFolder folder_;
    ServerProcess server_;
    Measurements measured_;
    std::vector<std::unique_ptr<Player>> players_;
    std::optional<Flooder> flooder_;
    std::vector<int> numbers_;
    int next_place_ = 0;
    std::minstd_rand chance_{std::random_device{}()};
};

void require_no_loss(std::size_t lost) {
    if (lost > 0) {
        throw Failure("Some actions were refused, unanswered by the next, or not seen by all.");
    }
}

}  // namespace

void measure_players(const TrialPlan& plan) {
    std::vector<int> counts = plan.players.empty() ? std::vector{5000} : plan.players;
    std::ranges::sort(counts);
    const std::chrono::seconds time(plan.seconds.value_or(60));
    PlayerLoad load(plan, counts.back());
    PlayerLoad::print_heading();
    for (const int count : counts) {
        load.admit_up_to(count);
        require_no_loss(load.play(time));
    }
    if (plan.flood > 0) {
        fmt::print("With a flood:\n");
        load.start_flood(plan.flood);
        require_no_loss(load.play(time));
    }
    load.print_peaks();
}

void measure_soak(const TrialPlan& plan) {
    constexpr int parts = 10;
    constexpr unsigned turns_to_a_rejoin = 50;
    PlayerLoad load(plan, plan.players_or(1000));
    PlayerLoad::print_heading();
    load.admit_up_to(plan.players_or(1000));
    for (int part = 0; part < parts; ++part) {
        require_no_loss(
            load.play(std::chrono::seconds(std::max(1, plan.seconds.value_or(1800) / parts)),
                      turns_to_a_rejoin));
    }
    load.print_peaks();
}

}  // namespace stanze::bench
