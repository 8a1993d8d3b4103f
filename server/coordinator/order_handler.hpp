#pragma once

#include "server/commands/dispatch.hpp"
#include "server/coordinator/commit_queue.hpp"
#include "server/coordinator/inbox.hpp"
#include "server/coordinator/receipts.hpp"
#include "server/sessions/portals.hpp"

namespace stanze::server {

// Carries out orders, each at most once. It gives an order to the server's own commands or to the
// user's game, and marks the answer. What comes of it is left in the journal and the outbox.
class OrderHandler {
public:
    OrderHandler(const CommandScope& scope, Portals& portals, Journal& journal,
                 const CommitQueue& commits)
        : scope_(scope),
          portals_(portals),
          journal_(journal),
          commits_(commits),
          receipts_(journal) {}

    void load(const Saved& saved) { receipts_ = Receipts(journal_, saved); }

    // These take one step of a job, and are called again with it until it is finished.
    Inbox::Step carry_out(Job& job, const OnlineUser& user);
    Inbox::Step moderate(const Job& job);
    // Is to be called once a job has finished or failed.
    void forget(const Job& job) { awaited_marks_.erase(job.caller.address); }

    std::uint64_t count() const { return count_; }

private:
    Inbox::Step decide(Job& job, const OnlineUser& user);
    Inbox::Step carry_on(Job& job, const OnlineUser& user);
    Inbox::Step conclude(Job& job, const OnlineUser& user, const world::ParsedInput& input,
                         std::string echo, world::Outcome outcome);
    Inbox::Step run(const Job& job, const Member* caller, Delivery answer,
                    const ServerAction& command);

    CommandScope scope_;
    Portals& portals_;
    Journal& journal_;
    const CommitQueue& commits_;
    Receipts receipts_;
    // Maps the address of a job that may wait for the disk to the mark that it waits for.
    std::map<std::string, std::uint64_t> awaited_marks_;
    std::uint64_t count_ = 0;
};

}  // namespace stanze::server
