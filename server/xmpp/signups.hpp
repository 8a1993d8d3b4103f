#pragma once

#include <map>
#include <string>

#include "server/state/token_bucket.hpp"

namespace stanze::server {

// Limits how fast an invitation makes accounts. A class behind one router fits, and one network
// address cannot use up the invitation for the others. It starts anew with the server.
class Signups {
public:
    // It admits so many at once from one network address, or with 0 any number.
    explicit Signups(int most) : most_(most) {}

    // Counts the account, unless it is one too many.
    bool admit(const std::string& token, const std::string& network_address, std::int64_t now);

private:
    int most_;
    // The key is a token and a network address. An empty address stands for all of them together.
    std::map<std::pair<std::string, std::string>, TokenBucket> allowances_;
};

}  // namespace stanze::server
