#pragma once

#include <filesystem>
#include <string>

namespace stanze::server {

// Makes an account on a data folder's private Prosody, running or not, and returns its JID.
// Throws a Failure, and changes nothing, if the account exists.
std::string add_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password);

}  // namespace stanze::server
