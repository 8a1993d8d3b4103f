#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "frontends/cli/input/arguments.hpp"
#include "schema/protocol/invitation.hpp"

// Each of these converts an argument, and throws WrongCall if it is not valid.
namespace stanze::cli {

std::string checked_domain(const std::string& domain);
std::vector<Endpoint> checked_endpoints(const std::vector<std::string>& hostnames_and_ports);
Invitation checked_invitation(const std::string& word);
void check_name(const std::string& name);
std::string user_for_name(const std::string& name);
std::string checked_solo_name(const PlayArguments& arguments, std::string_view usual_name);

}  // namespace stanze::cli
