#pragma once

#include <filesystem>
#include <string>

#include "schema/protocol/invitation.hpp"

namespace stanze::agents {

// Keeps this user's passwords for one private server. They are filed under its key, so a password
// is only ever shown to the server that it was made for, whatever its address becomes.
class PasswordStore {
public:
    explicit PasswordStore(const Invitation::Server& server);

    // Makes and stores a password on first use.
    std::string password_for(const std::string& user) const;
    void set_password(const std::string& user, const std::string& password) const;
    bool has_password(const std::string& user) const;

    // Returns the first name that was played under here, which may be empty.
    std::string usual_name() const;
    void note_name(const std::string& name) const;

private:
    std::filesystem::path file_of(const std::string& user) const;

    std::filesystem::path folder_;
};

}  // namespace stanze::agents
