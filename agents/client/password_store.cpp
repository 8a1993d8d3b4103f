#include "agents/client/password_store.hpp"

#include "agents/runtime/files.hpp"
#include "agents/runtime/folders.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {

namespace fs = std::filesystem;

PasswordStore::PasswordStore(const Invitation::Server& server)
    : folder_(user_data_folder() / "accounts" / server.fingerprint) {}

std::string PasswordStore::password_for(const std::string& user) const {
    constexpr std::size_t password_characters = 24;
    make_private_folder(folder_);
    create_file_if_missing(file_of(user), random_word(password_characters) + '\n');
    const std::string content = read_file(file_of(user));
    return content.substr(0, content.find_first_of("\r\n"));
}

void PasswordStore::set_password(const std::string& user, const std::string& password) const {
    make_private_folder(folder_);
    replace_file(file_of(user), password + '\n');
}

bool PasswordStore::has_password(const std::string& user) const {
    std::error_code unreadable;
    return fs::exists(file_of(user), unreadable);
}

std::string PasswordStore::usual_name() const {
    return fs::exists(folder_ / "name") ? text::single_line(read_file(folder_ / "name")) : "";
}

void PasswordStore::note_name(const std::string& name) const {
    make_private_folder(folder_);
    create_file_if_missing(folder_ / "name", name + '\n');
}

fs::path PasswordStore::file_of(const std::string& user) const {
    return folder_ / (user + ".password");
}

}  // namespace stanze::agents
