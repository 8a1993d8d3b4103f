#pragma once

#include <map>
#include <string>

#include "server/coordinator/allowance.hpp"

namespace stanze::server {

// How fast an invitation makes accounts. A class behind one router fits, and one network address
// cannot use up the invitation for the others. It starts anew with the server.
class Signups {
public:
    // So many at once from one network address, or with 0 any number.
    explicit Signups(int most) : most_(most) {}

    // Counts the account, unless it is one too many.
    bool admit(const std::string& token, const std::string& network_address, std::int64_t now);

private:
    int most_;
    // By token and network address. An empty address stands for all of them together.
    std::map<std::pair<std::string, std::string>, Allowance> allowances_;
};

}  // namespace stanze::server
