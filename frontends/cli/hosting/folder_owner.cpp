#include "frontends/cli/hosting/folder_owner.hpp"

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <optional>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "server/host/data_folder.hpp"
#include "server/prosody/config.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;
using server::DataFolder;

constexpr uid_t root = 0;

struct User {
    uid_t id;
    gid_t group;
    std::string name;
};

User user_with(uid_t id, gid_t group_if_unknown) {
    const passwd* entry = ::getpwuid(id);
    return entry != nullptr ? User{id, entry->pw_gid, entry->pw_name}
                            : User{id, group_if_unknown, std::to_string(id)};
}

bool may(int mode, const fs::path& path) {
    return ::faccessat(AT_FDCWD, path.c_str(), mode, AT_EACCESS) == 0;
}

bool can_reach(const User& user, const fs::path& path) {
    const gid_t own_group = ::getegid();
    const bool is_reached =
        ::setegid(user.group) == 0 && ::seteuid(user.id) == 0 && may(R_OK, path);
    if (::seteuid(root) != 0 || ::setegid(own_group) != 0) {
        agents::throw_system_failure("change back to", "root");
    }
    return is_reached;
}

// Only root gets an answer. A user who cannot reach the folder, as is common in a container, is not
// using it.
std::optional<User> other_owner_of(const fs::path& data_folder) {
    if (::geteuid() != root) {
        return std::nullopt;
    }
    fs::path path = fs::absolute(data_folder) / DataFolder::database_name;
    struct stat found{};
    while (::stat(path.c_str(), &found) != 0 && path.has_relative_path()) {
        path = path.parent_path();
    }
    const User owner = user_with(found.st_uid, found.st_gid);
    return owner.id != root && can_reach(owner, path) ? std::optional(owner) : std::nullopt;
}

void collect_unusable(const fs::path& path, int mode, std::vector<std::string>& unusable) {
    std::error_code unreadable;
    const bool is_folder = fs::is_directory(fs::symlink_status(path, unreadable));
    if (!may(is_folder ? R_OK | W_OK | X_OK : mode, path)) {
        if (errno == EACCES) {
            unusable.push_back(path);
        }
    } else if (is_folder) {
        for (const fs::path& entry : fs::directory_iterator(path, unreadable)) {
            collect_unusable(entry, mode, unusable);
        }
    }
}

}  // namespace

void become_owner_of(const fs::path& data_folder) {
    const auto owner = other_owner_of(data_folder);
    if (owner && (::initgroups(owner->name.c_str(), owner->group) != 0 ||
                  ::setgid(owner->group) != 0 || ::setuid(owner->id) != 0)) {
        agents::throw_system_failure("become the owner of", data_folder);
    }
    if (owner) {
        std::cerr << fmt::format("Running as {}, whose data folder this is.\n", owner->name);
    }
}

void check_is_owner_of(const fs::path& data_folder) {
    if (const auto owner = other_owner_of(data_folder);
        owner && fs::exists(data_folder / DataFolder::database_name)) {
        throw Failure(
            fmt::format("The data folder {} belongs to the user {}; run this as that user.",
                        data_folder.string(), owner->name));
    }
}

void fill_for_owner(const fs::path& data_folder, const std::function<void()>& fill) {
    const auto owner = other_owner_of(data_folder);
    fill();
    if (!owner) {
        return;
    }
    std::vector<fs::path> paths{fs::canonical(data_folder)};
    paths.insert(paths.end(), fs::recursive_directory_iterator(data_folder), {});
    // The innermost go first, so that the user cannot change a folder while root is still in it.
    std::ranges::reverse(paths);
    for (const fs::path& path : paths) {
        if (::lchown(path.c_str(), owner->id, owner->group) != 0) {
            agents::throw_system_failure("change the owner of", path);
        }
    }
}

void check_access(const fs::path& data_folder) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> unusable;
    if (may(X_OK, data_folder)) {
        for (const char* ending : {"", "-wal", "-shm"}) {
            collect_unusable((data_folder / DataFolder::database_name).concat(ending), R_OK | W_OK,
                             unusable);
        }
        collect_unusable(data_folder / DataFolder::secret_name, R_OK, unusable);
        collect_unusable(server::ProsodyFolder(data_folder).path(), R_OK, unusable);
    }
    if (unusable.empty()) {
        return;
    }
    std::ranges::sort(unusable);
    if (const std::size_t count = unusable.size(); count > most_named) {
        unusable.resize(most_named);
        unusable.push_back(fmt::format("and {} more", count - most_named));
    }
    throw Failure(fmt::format(
        "The user {0} cannot use {1}. If root wrote there, give it back with: sudo chown -R {0} "
        "{2}",
        user_with(::geteuid(), ::getegid()).name, text::join(unusable, ", "),
        data_folder.string()));
}

}  // namespace stanze::cli
