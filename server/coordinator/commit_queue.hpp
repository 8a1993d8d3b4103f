#pragma once

#include "server/games/outbox.hpp"
#include "server/store/store.hpp"

namespace stanze::server {

// Holds some changes, and what is to be said once they are on disk.
struct Transaction {
    Writes writes;
    std::vector<Delivery> deliveries;
};

// Commits transactions, and only then hands their deliveries to the sink. Whatever is added while
// one commit is under way shares the next. Nothing overtakes anything, since even a look may show a
// change that is not yet on disk.
class CommitQueue {
public:
    // It is given all that was not delivered, which includes all that was added since.
    using OnFailure = std::function<void(const std::vector<Delivery>& lost)>;

    struct Counts {
        std::uint64_t commits = 0;
        std::uint64_t failed_commits = 0;
    };

    CommitQueue(Store& store, UpdateSink& sink, OnFailure on_failure)
        : store_(store), sink_(sink), on_failure_(std::move(on_failure)) {}

    // The deliveries are taken out of their list, which keeps its memory for the next step.
    void add(Writes writes, std::vector<Delivery>& deliveries);
    void add(Transaction transaction) {
        add(std::move(transaction.writes), transaction.deliveries);
    }

    // A mark has settled once all that was added before it is on disk, or has been taken back.
    std::uint64_t mark() const { return added_; }
    bool has_settled(std::uint64_t mark) const { return settled_ >= mark; }

    const Counts& counts() const { return counts_; }
    // Says why the last commit failed, and is empty if it did not.
    const std::string& trouble() const { return trouble_; }

private:
    void commit_next();
    void note(const Result<void>& result);
    void finish(const Result<void>& result);

    Store& store_;
    UpdateSink& sink_;
    OnFailure on_failure_;
    Counts counts_;
    std::string trouble_;
    Transaction next_;
    std::vector<Delivery> held_;
    bool is_committing_ = false;
    std::uint64_t added_ = 0;
    std::uint64_t committing_ = 0;
    std::uint64_t settled_ = 0;
};

}  // namespace stanze::server
