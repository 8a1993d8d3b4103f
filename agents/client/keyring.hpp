#pragma once

#include <filesystem>
#include <string>

#include "schema/protocol/invitation.hpp"

namespace stanze::agents {

// This user's accounts on one private server. They are filed under its key, so a password is only
// ever shown to the server that it was made for, whatever that server's address becomes.
class Keyring {
public:
    explicit Keyring(const Invitation::Server& server);

    // Made, and safely stored, on first use.
    std::string password_for(const std::string& user) const;
    void set_password(const std::string& user, const std::string& password) const;
    bool has_password(const std::string& user) const;

    // The first name that was played under here; empty if there is none yet.
    std::string usual_name() const;
    void note_name(const std::string& name) const;

private:
    std::filesystem::path file_of(const std::string& user) const;

    std::filesystem::path folder_;
};

}  // namespace stanze::agents
