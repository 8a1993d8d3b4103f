#include "server/assets/asset_service.hpp"

#include "schema/limits.hpp"

namespace stanze::server {

std::optional<Update> AssetService::answer(const std::string& account, const Fetch& fetch) {
    if (scheduler_.now() - second_began_ >= std::chrono::seconds(1)) {
        second_began_ = scheduler_.now();
        served_.clear();
    }
    if (++served_[account] > limits::asset_chunks_per_second) {
        return std::nullopt;
    }
    return fetch.hash.empty() ? Update{.catalogue = store_.catalogue()}
                              : Update{.chunk = store_.read(fetch)};
}

}  // namespace stanze::server
