#include "server/coordinator/receipts.hpp"

#include <algorithm>

#include "schema/limits.hpp"

namespace stanze::server {

Receipts::Receipts(Journal& journal, const Saved& saved) : journal_(&journal) {
    for (const SeenMessage& message : saved.messages) {
        messages_[message.account].push_back(message);
    }
    for (const Receipt& receipt : saved.receipts) {
        by_account_[receipt.account].push_back(receipt);
        recency_ = std::max(recency_, receipt.recency);
    }
}

bool Receipts::covers(AccountId account, const std::string& client, OrderId order) const {
    const auto found = by_account_.find(account);
    return found != by_account_.end() &&
           std::ranges::any_of(found->second, [&](const Receipt& receipt) {
               return receipt.client == client && receipt.last_order >= order;
           });
}

void Receipts::record(AccountId account, const std::string& client, OrderId order) {
    auto& receipts = by_account_[account];
    std::erase_if(receipts, [&](const Receipt& receipt) { return receipt.client == client; });
    if (receipts.size() >= limits::remembered_clients_per_account) {
        const auto oldest = std::ranges::min_element(receipts, {}, &Receipt::recency);
        journal_->add(ForgottenReceipt{account, oldest->client});
        receipts.erase(oldest);
    }
    receipts.push_back({account, client, order, ++recency_});
    journal_->add(receipts.back());
}

bool Receipts::has_seen(AccountId account, std::int64_t digest) const {
    const auto found = messages_.find(account);
    return found != messages_.end() &&
           std::ranges::count(found->second, digest, &SeenMessage::digest) > 0;
}

void Receipts::record_message(AccountId account, std::int64_t digest) {
    auto& messages = messages_[account];
    messages.push_back({account, messages.empty() ? 1 : messages.back().number + 1, digest});
    journal_->add(messages.back());
    if (messages.size() > limits::remembered_messages_per_account) {
        messages.erase(messages.begin());
    }
}

}  // namespace stanze::server
