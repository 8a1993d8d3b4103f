#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "agents/runtime/worker.hpp"
#include "server/coordinator/coordinator.hpp"
#include "server/host/hosted_world.hpp"

namespace stanze::server {

// Reads the world again, beside the game and not in its way, and has the coordinator take it up.
class Reloader {
public:
    // It is called on another thread, and throws a Failure that says what is wrong.
    using Reader = std::function<HostedWorld()>;
    using Answer = std::function<void(const Result<std::string>& report)>;

    // It is given the world being played. That is replaced, and then the task is run, before any
    // player hears of the change.
    Reloader(agents::Scheduler& scheduler, Coordinator& coordinator, HostedWorld& hosted_world,
             Reader read, agents::Task on_change);

    // The answer is of a reading that began after this call.
    void reload(Answer answer);

    // From now on it also reloads whenever the world's files have changed and then been left alone.
    void watch();

    static constexpr const char* refusal_of_a_story =
        "An Inform story cannot be reloaded: its saved games fit only the file that made them.";

private:
    void begin();
    void take_up(Result<HostedWorld> read);
    Result<void> check_identity(const HostedWorld& next) const;
    void finish(const Result<std::string>& report);
    void consider(const Stamps& stamps);

    agents::Scheduler& scheduler_;
    Coordinator& coordinator_;
    HostedWorld& hosted_world_;
    Reader read_;
    agents::Task on_change_;
    std::shared_ptr<HostedWorld> other_;  // It is the next one, and after the change the last.
    std::vector<Answer> under_way_;
    std::vector<Answer> waiting_;
    Stamps last_read_;
    Stamps last_seen_;
    agents::Timer next_look_;
    agents::Worker worker_;
};

}  // namespace stanze::server
