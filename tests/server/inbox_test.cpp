#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;

struct Limited : Rig {
    Limited() : Rig(10) {
        join({"ada", "bo"});
        scheduler.advance(1s);
    }

    std::size_t answers_after(agents::Clock::duration span) {
        scheduler.advance(span);
        disk.finish_all();
        return std::exchange(shown["ada"].updates, {}).size();
    }
};

TEST_CASE_METHOD(Limited, "ten commands run each second and 200 more wait") {
    for (int count = 0; count < 210; ++count) {
        type("ada", "look");
    }
    CHECK(answers_after(0s) == 10);
    type("ada", "look");
    CHECK_THAT(read("ada"), Catch::Contains("10 commands a second, with 200 more queued"));

    type("bo", "i");
    disk.finish_all();
    CHECK(read("bo") == "You are carrying nothing.");

    CHECK(answers_after(1s) == 10);
    CHECK(answers_after(19s) == 190);
    CHECK(answers_after(60s) == 0);
}

TEST_CASE_METHOD(Limited, "coming and going cannot flood a room") {
    server::Caller eve = caller("eve");
    eve.connection = {server::EndpointKind::group_chat, "eve"};
    eve.client.clear();
    for (int count = 0; count < 1000; ++count) {
        coordinator->open(eve);
        coordinator->close(eve);
    }
    CHECK(answers_after(0s) == 20);
}

TEST_CASE_METHOD(Limited, "lines from a chat client that hangs up are still carried out") {
    const server::Caller cy{
        .connection = {server::EndpointKind::direct_chat, "cy"}, .address = "cy", .name = "cy"};
    for (OrderId id = 1; id <= 30; ++id) {
        coordinator->submit(cy, {id, Line{id < 30 ? "look" : "take scoop"}});
    }
    coordinator->close(cy);
    scheduler.advance(5s);
    disk.finish_all();
    CHECK(read("ada") == "cy arrives.\ncy takes the tin scoop.\ncy leaves the game.");
}

TEST_CASE_METHOD(Limited, "each command of a line counts against the rate") {
    std::string line = "look";
    for (int count = 1; count < 50; ++count) {
        line += ". look";
    }
    type("ada", line);
    type("ada", "inventory");
    CHECK(answers_after(4s) == 1);
    CHECK(answers_after(1s) == 1);
}

TEST_CASE("an account whose steps are slow gets a tenth of the time, with gaps for the others") {
    struct SlowClock : agents::Scheduler {
        agents::Clock::time_point now() const override { return clock.now() + spent; }
        std::chrono::sys_seconds wall_time() const override { return clock.wall_time(); }
        agents::Timer after(agents::Clock::duration delay, agents::Task task) override {
            return clock.after(delay, std::move(task));
        }
        void post(agents::Task task) override { clock.post(std::move(task)); }

        agents::ManualScheduler clock;
        agents::Clock::duration spent{};
    } scheduler;
    server::Inbox inbox(scheduler, 10, [&](const server::Job&) {
        scheduler.spent += 40ms;
        return server::Inbox::Step{};
    });
    for (OrderId id = 1; id <= 200; ++id) {
        CHECK(inbox.push({server::Job::Kind::order, Rig::caller("slow"), {id}}));
    }
    CHECK(scheduler.spent == 40ms);
    scheduler.clock.advance(20s);
    CHECK(scheduler.spent > 1s);
    CHECK(scheduler.spent <= 2s);
}

TEST_CASE("an unfinished job holds up only its own account") {
    agents::ManualScheduler scheduler;
    std::string order;
    int slices_left = 3;
    server::Inbox inbox(scheduler, 0, [&](const server::Job& job) {
        order += std::to_string(job.order.id);
        return server::Inbox::Step{job.order.id != 1 || --slices_left == 0};
    });
    for (const auto& [account, id] : {std::pair{"slow", 1U}, {"slow", 2U}, {"other", 3U}}) {
        CHECK(inbox.push({server::Job::Kind::order, Rig::caller(account), {id}}));
    }
    scheduler.advance();
    CHECK(order == "13112");
}

}  // namespace
}  // namespace stanze::tests
