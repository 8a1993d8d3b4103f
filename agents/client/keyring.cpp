#include "agents/client/keyring.hpp"

#include "agents/runtime/files.hpp"
#include "agents/runtime/folders.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {

namespace fs = std::filesystem;

Keyring::Keyring(const Invitation::Server& server)
    : folder_(user_data_folder() / "accounts" / server.fingerprint) {}

std::string Keyring::password_for(const std::string& user) const {
    constexpr std::size_t password_characters = 24;
    const fs::path file = folder_ / (user + ".password");
    make_private_folder(folder_);
    create_file_if_missing(file, random_word(password_characters) + '\n');
    return text::single_line(read_file(file));
}

std::string Keyring::usual_name() const {
    return fs::exists(folder_ / "name") ? text::single_line(read_file(folder_ / "name")) : "";
}

void Keyring::note_name(const std::string& name) const {
    create_file_if_missing(folder_ / "name", name + '\n');
}

}  // namespace stanze::agents
