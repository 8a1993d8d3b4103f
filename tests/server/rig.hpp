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
        const auto result = tables_.commit(writes_);
        if (!result) {
            throw Failure("The commit was faulty: " + result.error());
        }
        std::exchange(done_, nullptr)(result);
    }
    void fail_commit() { std::exchange(done_, nullptr)(fail("disk full")); }

    int finish_all() {
        int commits = 0;
        for (; is_busy(); ++commits) {
            finish();
        }
        return commits;
    }

    // The commit under way may or may not have reached the disk; nobody is told either way.
    void crash(bool after_writing) {
        if (std::exchange(done_, nullptr) && after_writing && !tables_.commit(writes_)) {
            throw Failure("The commit was faulty.");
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

// A coordinator, once it has been given one, and what each of its screens has been shown.
struct Screens : server::Outlet {
    struct Shown {
        agents::ViewMirror mirror;
        std::vector<Update> updates;
        bool has_gap = false;
    };

    // "ada/phone" is a screen of the account "ada".
    static server::Caller caller(const std::string& screen) {
        const std::string name = screen.substr(0, screen.find('/'));
        return {.screen = {server::Door::agent, screen},
                .address = name,
                .name = name,
                .client = screen};
    }

    void join(std::initializer_list<const char*> screens) {
        for (const char* screen : screens) {
            coordinator->open(caller(screen));
        }
        disk.finish_all();
        for (auto& [screen, seen] : shown) {
            seen.updates.clear();
        }
    }

    void type(const std::string& screen, const std::string& line) { send(screen, Line{line}); }

    OrderId send(const std::string& screen, Input input) {
        coordinator->submit(caller(screen), {++last_order, std::move(input)});
        return last_order;
    }

    // Since the last call.
    std::string read(const std::string& screen) {
        std::vector<Event> events;
        for (const Update& update : std::exchange(shown[screen].updates, {})) {
            events.insert(events.end(), update.events.begin(), update.events.end());
        }
        return text_of(events);
    }

    void deliver(std::span<const server::Screen> screens, const Update& update) override {
        ++deliveries;
        for (const server::Screen& screen : screens) {
            Shown& seen = shown[screen.jid()];
            seen.has_gap = !seen.mirror.apply(update) || seen.has_gap;
            seen.updates.push_back(update);
        }
    }

    void closed(const server::Screen& screen) override { closed_screens.push_back(screen.jid()); }

    agents::ManualScheduler scheduler;
    SlowDisk disk;
    std::unique_ptr<server::Coordinator> coordinator;
    std::map<std::string, Shown> shown;
    std::vector<std::string> closed_screens;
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
                                                            server::HouseRules{rate});
    }

    ~Rig() override { coordinator.reset(); }

    unsigned rate;
    const world::World world;
    world::NativeGame game{world};
};

}  // namespace stanze::tests
