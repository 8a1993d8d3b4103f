#pragma once

#include <map>
#include <optional>
#include <string>

#include "agents/runtime/scheduler.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/update.hpp"
#include "server/assets/asset_store.hpp"

namespace stanze::server {

// This answers requests for assets outside the game's queues, at a rate that leaves time for play.
class AssetService {
public:
    AssetService(const agents::Scheduler& scheduler, AssetStore store)
        : scheduler_(scheduler), store_(std::move(store)) {}

    void replace_assets(AssetStore store) { store_ = std::move(store); }
    const Catalogue& catalogue() const { return store_.catalogue(); }

    // Counts a request, and returns false if the account is past the rate.
    bool admit(const std::string& account) {
        if (scheduler_.now() - second_began_ >= std::chrono::seconds(1)) {
            second_began_ = scheduler_.now();
            served_.clear();
        }
        return ++served_[account] <= limits::asset_chunks_per_second;
    }

    // Returns nothing for an account that is past the rate. Its client will ask again.
    std::optional<Update> answer(const std::string& account, const Fetch& fetch) {
        if (!admit(account)) {
            return std::nullopt;
        }
        return fetch.hash.empty() ? Update{.catalogue = store_.catalogue()}
                                  : Update{.chunk = store_.read(fetch)};
    }

private:
    const agents::Scheduler& scheduler_;
    AssetStore store_;
    agents::Clock::time_point second_began_;
    std::map<std::string, unsigned> served_;
};

}  // namespace stanze::server
