#pragma once

#include <map>
#include <string>

#include "schema/limits.hpp"
#include "server/state/token_bucket.hpp"

namespace stanze::server {

// Limits how fast an invitation makes accounts. A class behind one router fits, and one network
// address cannot use up the invitation for the others. It starts anew with the server.
class Signups {
public:
    // It admits so many at once from one network address, or with 0 any number.
    explicit Signups(int most) : most_(most) {}

    // Counts the account, unless it is one too many.
    bool admit(const std::string& token, const std::string& network_address, std::int64_t now) {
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

private:
    int most_;
    // The key is a token and a network address. An empty address stands for all of them together.
    std::map<std::pair<std::string, std::string>, TokenBucket> allowances_;
};

}  // namespace stanze::server
