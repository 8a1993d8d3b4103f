#pragma once

#include <string>

#include "frontends/cli/commands.hpp"
#include "schema/protocol/invitation.hpp"
#include "server/host/host.hpp"

// What several commands read from their arguments, from files and from the user.
namespace stanze::cli {

std::filesystem::path folder_of_program();
std::string folder_of_demo();  // Empty if it is not where a build or an installation has it.
std::filesystem::path world_file(const std::string& path);
std::filesystem::path folder_of_world(const std::string& path);

// A byte past its limit at most, which is higher for a story.
std::string read_world_bytes(const std::string& path);

// examples/starter/world.json, as the only item.
std::vector<std::string_view> starter_world();

// From standard input, without its ending, and with nothing that follows it.
std::string read_line();

// From a prompt that does not echo or, with no terminal, from the first line of standard input.
std::string read_password(const std::string& prompt);

// Each of these throws WrongCall.
std::string checked_domain(const std::string& domain);
std::vector<Endpoint> checked_endpoints(const std::vector<std::string>& hosts_and_ports);
Invitation checked_invitation(const std::string& word);
void check_name(const std::string& name);
std::string user_for_name(const std::string& name);
server::Host::Options host_options(const HostingArguments& arguments);

}  // namespace stanze::cli
