#include "server/xmpp/signups.hpp"

namespace stanze::server {

bool Signups::admit(const std::string& token, const std::string& network_address,
                    std::int64_t now) {
    if (most_ == 0) {
        return true;
    }
    constexpr int sharers = limits::addresses_that_share_an_invitation;
    const limits::Pace of_one{most_, limits::signups_from_one_address.seconds_each};
    const limits::Pace of_all{of_one.burst * sharers, of_one.seconds_each / sharers};
    std::erase_if(allowances_, [&](const auto& entry) { return entry.second.is_full(now); });
    TokenBucket& own = allowances_[{token, '@' + network_address}];
    return own.covers(of_one, now) && allowances_[{token, ""}].take(of_all, now) &&
           own.take(of_one, now);
}

}  // namespace stanze::server
