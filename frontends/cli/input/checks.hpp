#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "frontends/cli/input/arguments.hpp"
#include "schema/protocol/invitation.hpp"
#include "schema/result.hpp"

// Each of these converts an argument, and throws WrongCall if it is not valid.
namespace stanze::cli {

template <class Value>
Value or_wrong_call(Result<Value> result) {
    if (!result) {
        throw WrongCall(result.error());
    }
    return std::move(*result);
}

std::string checked_domain(const std::string& domain);
std::vector<HostAndPort> checked_endpoints(const std::vector<std::string>& hostnames_and_ports);
void check_name(const std::string& name);
std::string checked_solo_name(const PlayArguments& arguments, std::string_view usual_name);

}  // namespace stanze::cli
