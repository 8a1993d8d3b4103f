// This measures the coordinator with its store and no XMPP, beside SQLite on its own.

#include <deque>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "agents/runtime/event_loop.hpp"
#include "agents/runtime/files.hpp"
#include "frontends/bench/bench.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/ring_world.hpp"
#include "server/coordinator/coordinator.hpp"
#include "server/host/game_info.hpp"
#include "server/store/sqlite_store.hpp"
#include "world/file/load.hpp"
#include "world/native/native_game.hpp"

namespace stanze::bench {
namespace {

using namespace std::chrono_literals;
using agents::Clock;

constexpr int updates_in_a_commit = 100;

// Each player takes their ball or drops it, as soon as the last such command is answered.
class CommandLoad final : server::UpdateSink {
public:
    CommandLoad(const RingWorld& ring, const std::filesystem::path& database)
        : world_(world::load_world(ring.source()).value()),
          tables_(database, game_.identity()),
          coordinator_(loop_, game_, store_, *this, {.game_info = server::game_info_of(world_)}),
          orders_(ring.players) {
        for (int player = 0; player < ring.players; ++player) {
            const std::string name = fmt::format("player{}", player);
            callers_.push_back(
                {.connection = {server::EndpointKind::agent,
                                fmt::format("{}@localhost/stanze-{:08}", name, player)},
                 .address = name + "@localhost",
                 .name = name,
                 .client = "bench"});
            coordinator_.open(callers_.back());
            order(player, Line{fmt::format("door{}", ring.room_of(player))});
        }
        settle();
    }

    // Returns the commands a second.
    double round(std::chrono::seconds time, bool is_typing) {
        is_typing_ = is_typing;
        answers_ = 0;
        is_running_ = true;
        for (std::size_t player = 0; player < callers_.size(); ++player) {
            enqueue(player);
        }
        loop_.run_for(time);
        const double rate = static_cast<double>(answers_) / Seconds(time).count();
        is_running_ = false;
        settle();
        return rate;
    }

private:
    void order(std::size_t player, Input input) {
        ++unanswered_;
        coordinator_.submit(callers_[player], {++orders_[player], std::move(input)});
    }

    // Orders come in batches, as from a socket, with finished commits in between.
    void enqueue(std::size_t player) {
        ready_.push_back(player);
        if (ready_.size() == 1) {
            loop_.post([this] { submit_batch(); });
        }
    }

    void submit_batch() {
        constexpr int orders_in_a_batch = 50;
        for (int count = 0; count < orders_in_a_batch && !ready_.empty(); ++count) {
            take_or_drop(ready_.front());
            ready_.pop_front();
        }
        if (!ready_.empty()) {
            loop_.post([this] { submit_batch(); });
        }
    }

    void take_or_drop(std::size_t player) {
        if (is_running_) {
            const std::string verb = orders_[player] % 2 == 1 ? "take" : "drop";
            const std::string ball = "ball" + std::to_string(player);
            order(player, is_typing_ ? Input(Line{verb + ' ' + ball}) : Command{verb, {ball}});
        }
    }

    void settle() {
        if (!loop_.run_until([this] { return unanswered_ == 0; }, 60s)) {
            throw Failure("Some commands were never answered.");
        }
    }

    void deliver(std::span<const server::Connection> connections, const Update& update) override {
        if (update.done == 0) {
            return;
        }
        if (update.events.empty() || update.events.back().kind == EventKind::refusal) {
            throw Failure("A command changed nothing: " + text_of(update.events));
        }
        --unanswered_;
        ++answers_;
        const std::string& jid = connections.front().jid();
        enqueue(std::stoul(jid.substr(jid.rfind('-') + 1)));
    }

    void closed(const server::Connection& /*connection*/) override {}

    agents::EventLoop loop_;
    const world::World world_;
    world::NativeGame game_{world_};
    server::Tables tables_;
    server::SqliteStore store_{loop_, tables_};
    server::Coordinator coordinator_;
    std::vector<server::Caller> callers_;
    std::vector<OrderId> orders_;
    std::deque<std::size_t> ready_;
    std::uint64_t answers_ = 0;
    int unanswered_ = 0;
    bool is_running_ = false;
    bool is_typing_ = false;
};

double bare_updates_a_second(const std::filesystem::path& file, int rows,
                             std::chrono::seconds time) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
        "CREATE TABLE IF NOT EXISTS places (thing INTEGER PRIMARY KEY, place INTEGER)");
    SQLite::Statement update(database, "REPLACE INTO places VALUES (?, ?)");
    std::int64_t count = 0;
    for (const auto end = Clock::now() + time; Clock::now() < end;) {
        SQLite::Transaction transaction(database);
        for (int step = 0; step < updates_in_a_commit; ++step) {
            update.bind(1, ++count % rows);
            update.bind(2, count);
            update.exec();
            update.reset();
        }
        transaction.commit();
    }
    return static_cast<double>(count) / Seconds(time).count();
}

}  // namespace

void measure_commands(const TrialPlan& plan) {
    const RingWorld ring{plan.players_or(1000)};
    const std::chrono::seconds time(plan.seconds.value_or(3));
    const agents::TemporaryFolder folder;
    CommandLoad load(ring, folder / "stanze.db");
    std::vector<double> bare;
    std::vector<double> by_id;
    std::vector<double> typed;
    for (int round = 0; round < plan.rounds; ++round) {
        bare.push_back(bare_updates_a_second(folder / "bare.db", ring.players, time));
        by_id.push_back(load.round(time, /*is_typing=*/false));
        typed.push_back(load.round(time, /*is_typing=*/true));
    }
    const auto print = [&](const std::string& name, const std::vector<double>& rates) {
        fmt::print("{:<40}{:>8.0f}{:>7.2f} ({:.0f} to {:.0f})\n", name, median(rates),
                   median(rates) / median(bare), std::ranges::min(rates), std::ranges::max(rates));
    };
    fmt::print("{:<40}{:>8}{:>7}\n", "On disk in a second", "Median", "Ratio");
    print(fmt::format("Bare SQLite's rows, {} to a commit", updates_in_a_commit), bare);
    print("Commands by ids, as from clicks and bots", by_id);
    print("Typed commands", typed);
}

}  // namespace stanze::bench
