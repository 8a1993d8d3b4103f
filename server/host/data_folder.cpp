#include "server/host/data_folder.hpp"

#include <fmt/core.h>

#include "agents/runtime/folder_lock.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/result.hpp"
#include "server/prosody/config.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {

namespace fs = std::filesystem;

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)) {
    if (std::error_code unreadable; std::filesystem::exists(path_, unreadable) || unreadable) {
        claim();
    }
}

void DataFolder::check(const fs::path& folder) {
    const fs::path database = folder / database_name;
    if (holds_a_game(database)) {
        check_integrity(database);
    } else if (fs::exists(folder / secret_name) || fs::exists(ProsodyFolder(folder).key_file())) {
        // Both are first written after the database.
        throw Failure(fmt::format(
            "{} is {}, but this folder has been played from. Put the file back, or restore a "
            "backup into a new folder with \"stanze restore\". To begin again, with no accounts "
            "or bans, move the folder away.",
            database.string(), fs::exists(database) ? "empty" : "missing"));
    }
}

// The folder itself is left as it is, since it may hold other things of its owner's.
void DataFolder::prepare() {
    if (!lock_) {
        agents::make_private_folder(path_);
        claim();
    }
    agents::create_file_if_missing(database_file(), "");  // Its log gets the same permissions.
    for (const fs::path& entry : fs::directory_iterator(path_)) {
        const std::string name = entry.filename();
        if (name.starts_with(database_name) || name == secret_name ||
            name == ProsodyFolder(path_).path().filename()) {
            std::error_code of_another_user;
            fs::permissions(entry, fs::perms::group_all | fs::perms::others_all,
                            fs::perm_options::remove, of_another_user);
        }
    }
}

std::string DataFolder::secret() const {
    constexpr std::size_t characters = 43;
    agents::create_file_if_missing(path_ / secret_name, agents::random_word(characters));
    return agents::read_file(path_ / secret_name);
}

void DataFolder::claim() {
    lock_ = agents::lock_folder(
        path_,
        fmt::format("The data folder {} is already in use by a running server.", path_.string()));
}

}  // namespace stanze::server
