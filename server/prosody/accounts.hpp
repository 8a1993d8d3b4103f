#pragma once

#include <filesystem>
#include <string>

// These change the accounts of a data folder's private Prosody, whether it is running or not. Each
// returns the account's JID, or throws a Failure and changes nothing.
namespace stanze::server {

// The account must not exist.
std::string add_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password);

// The account must exist. Whoever is connected with the old password is disconnected.
std::string replace_password(const std::filesystem::path& data_folder, const std::string& user,
                             const std::string& password);

// Makes the account if it is missing, and otherwise replaces its password.
std::string set_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password);

}  // namespace stanze::server
