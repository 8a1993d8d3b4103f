#pragma once

#include <functional>
#include <vector>

#include "server/coordinator/caller.hpp"
#include "server/store/store.hpp"

namespace stanze::server {

using Reply = std::function<void(const Update&)>;

struct Delivery {
    std::vector<Screen> screens;
    Update update;
    bool closes = false;  // Instead of an update: the screens are closed.
    Reply reply;          // Instead of screens.
};

// Changes, and what is to be said of them.
struct Entry {
    Writes writes;
    std::vector<Delivery> deliveries;
    std::vector<OpenScreen> dismissed;  // Their queued orders are void.
    std::size_t bytes_read = 0;         // From the store, on the way to these changes.
};

// Commit, then speak. Whatever is entered while one commit is under way shares the next, and
// nothing overtakes anything, since even a look may show a change that is not yet on disk.
class Ledger {
public:
    // Is given all that was not delivered, which includes all that was entered since.
    using OnFailure = std::function<void(const std::vector<Delivery>& lost)>;

    struct Counts {
        std::uint64_t commits = 0;
        std::uint64_t failed_commits = 0;
    };

    Ledger(Store& store, Outlet& outlet, OnFailure on_failure)
        : store_(store), outlet_(outlet), on_failure_(std::move(on_failure)) {}

    void enter(Entry entry);

    // For asking later whether all that has been entered by now is on disk, or taken back.
    std::uint64_t mark() const { return entered_; }
    bool has_settled(std::uint64_t mark) const { return settled_ >= mark; }

    const Counts& counts() const { return counts_; }

    // Why the last commit failed. Empty if it did not.
    const std::string& trouble() const { return trouble_; }

private:
    void commit_next();
    void note(const Result<void>& result);
    void finish(const Result<void>& result);

    Store& store_;
    Outlet& outlet_;
    OnFailure on_failure_;
    Counts counts_;
    std::string trouble_;
    Entry next_;
    std::vector<Delivery> held_;
    bool is_committing_ = false;
    std::uint64_t entered_ = 0;
    std::uint64_t committing_ = 0;
    std::uint64_t settled_ = 0;
};

}  // namespace stanze::server
