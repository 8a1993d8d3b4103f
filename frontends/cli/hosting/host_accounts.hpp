#pragma once

#include <filesystem>
#include <string>

#include "agents/runtime/event_loop.hpp"
#include "frontends/cli/input/arguments.hpp"
#include "schema/protocol/invitation.hpp"

// A data folder lists the names under which its host has played. Those accounts are let back in if
// the password store has lost them, and no guest's account ever is.
namespace stanze::cli {

// Starts the list if there is none. The name is empty, or that of a host who played before.
void begin_host_names(const std::filesystem::path& data_folder, const std::string& name);

// Makes the stored login to the running server work, if the name is free or is the host's.
void admit_host(agents::EventLoop& loop, const PlayArguments& arguments,
                const Invitation& invitation, const std::filesystem::path& data_folder);

// Tells the password store of a new password, if the account is one of the host's.
void remember_host_password(const std::filesystem::path& data_folder, const std::string& user,
                            const std::string& password);

}  // namespace stanze::cli
