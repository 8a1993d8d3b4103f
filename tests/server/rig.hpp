#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "agents/client/view_mirror.hpp"
#include "agents/runtime/manual_scheduler.hpp"
#include "server/coordinator/coordinator.hpp"
#include "server/store/tables.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {

// Real tables, on a disk that finishes or fails a commit when the test says so.
class SlowDisk final : public server::Store {
public:
    void commit(server::Writes writes, Done done) override {
        writes_ = std::move(writes);
        std::erase_if(writes_, loses);
        done_ = std::move(done);
        if (is_prompt) {
            finish();
        }
    }

    bool is_prompt = false;
    int unreadable_times = 0;
    std::function<bool(const server::Write&)> loses = [](const server::Write&) { return false; };

    bool is_busy() const { return done_ != nullptr; }
    void finish() {
        plant(writes_);
        std::exchange(done_, nullptr)({});
    }
    void fail_commit() { std::exchange(done_, nullptr)(fail("disk full")); }

    // Stores these at once, which a test can do behind the coordinator's back.
    void plant(const server::Writes& writes) {
        if (const auto result = tables_.commit(writes); !result) {
            throw Failure("The commit was faulty: " + result.error());
        }
    }

    int finish_all() {
        int commits = 0;
        for (; is_busy(); ++commits) {
            finish();
        }
        return commits;
    }

    // The commit under way may or may not have reached the disk; nobody is told either way.
    void crash(bool after_writing) {
        if (std::exchange(done_, nullptr) && after_writing) {
            plant(writes_);
        }
    }

private:
    void lend(const std::function<void(server::Tables&)>& borrower) override {
        if (unreadable_times > 0) {
            --unreadable_times;
            throw Failure("disk I/O error");
        }
        borrower(tables_);
    }

    server::Tables tables_{":memory:", "test"};
    server::Writes writes_;
    Done done_;
};

// A coordinator, once it has been given one, and what each of its connections has been shown.
struct Screens : server::UpdateSink {
    struct Shown {
        agents::ViewMirror mirror;
        std::vector<Update> updates;
        bool has_gap = false;
    };

    // "ada/phone" is a connection of the account "ada".
    static server::Caller caller(const std::string& connection) {
        const std::string name = connection.substr(0, connection.find('/'));
        return {.connection = {server::EndpointKind::agent, connection},
                .address = name,
                .name = name,
                .client = connection};
    }

    void join(std::initializer_list<const char*> connections) {
        for (const char* connection : connections) {
            coordinator->open(caller(connection));
        }
        disk.finish_all();
        for (auto& [connection, seen] : shown) {
            seen.updates.clear();
        }
    }

    void type(const std::string& connection, const std::string& line) {
        send(connection, Line{line});
    }

    OrderId send(const std::string& connection, Input input) {
        coordinator->submit(caller(connection), {++last_order, std::move(input)});
        return last_order;
    }

    // Since the last call.
    std::string read(const std::string& connection) {
        std::vector<Event> events;
        for (const Update& update : std::exchange(shown[connection].updates, {})) {
            events.insert(events.end(), update.events.begin(), update.events.end());
        }
        return text_of(events);
    }

    void deliver(std::span<const server::Connection> connections, const Update& update) override {
        ++deliveries;
        for (const server::Connection& connection : connections) {
            Shown& seen = shown[connection.jid()];
            seen.has_gap = !seen.mirror.apply(update) || seen.has_gap;
            seen.updates.push_back(update);
        }
    }

    void closed(const server::Connection& connection) override {
        closed_connections.push_back(connection.jid());
    }

    agents::ManualScheduler scheduler;
    SlowDisk disk;
    std::unique_ptr<server::Coordinator> coordinator;
    std::map<std::string, Shown> shown;
    std::vector<std::string> closed_connections;
    OrderId last_order = 0;
    int deliveries = 0;
};

// On a native world, by default the mill.
struct Rig : Screens {
    explicit Rig(unsigned commands_per_second = 0, world::World played = mill())
        : rate(commands_per_second), world(std::move(played)) {
        start();
    }

    void start() {
        coordinator.reset();
        coordinator = std::make_unique<server::Coordinator>(scheduler, game, disk, *this,
                                                            server::ServerConfig{rate});
    }

    ~Rig() override { coordinator.reset(); }

    unsigned rate;
    const world::World world;
    world::NativeGame game{world};
};

}  // namespace stanze::tests
