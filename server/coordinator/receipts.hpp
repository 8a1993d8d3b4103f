#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "server/state/journal.hpp"

namespace stanze::server {

// Knows how far each client's orders have been carried out. A receipt is committed together with
// its order's changes, so an order that is sent again after a crash is still carried out only once.
class Receipts {
public:
    explicit Receipts(Journal& journal, const Saved& saved = {});

    bool covers(AccountId account, const std::string& client, OrderId order) const;
    void record(AccountId account, const std::string& client, OrderId order);

    // A chat client numbers nothing, so its messages are known by their digests.
    bool has_seen(AccountId account, std::int64_t digest) const;
    void record_message(AccountId account, std::int64_t digest);

private:
    Journal* journal_;
    std::unordered_map<AccountId, std::vector<SeenMessage>> messages_;
    std::unordered_map<AccountId, std::vector<Receipt>> by_account_;
    std::int64_t recency_ = 0;
};

}  // namespace stanze::server
