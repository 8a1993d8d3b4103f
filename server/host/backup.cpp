#include "server/host/backup.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "schema/result.hpp"
#include "server/host/data_folder.hpp"
#include "server/prosody/config.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

// Prosody writes a file under a name that ends in "~", and renames it.
void copy_tree(const fs::path& from, const fs::path& to) {
    if (fs::is_directory(from)) {
        agents::make_private_folder(to);
        for (const fs::path& entry : fs::directory_iterator(from)) {
            copy_tree(entry, to / entry.filename());
        }
    } else if (std::error_code error; !from.native().ends_with('~') &&
                                      !fs::copy_file(from, to, error) &&
                                      error != std::errc::no_such_file_or_directory) {
        throw Failure(fmt::format("Cannot copy {}: {}.", from.string(), error.message()));
    }
}

void write_out(const fs::path& folder) {
    const agents::FileDescriptor handle(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (!handle || ::syncfs(handle.get()) != 0) {
        agents::throw_system_failure("write", folder);
    }
}

}  // namespace

void back_up(const fs::path& from, const fs::path& target) {
    if (!holds_a_game(from / DataFolder::database_name)) {
        throw Failure(fmt::format("{} holds no game: its {} is missing or empty.", from.string(),
                                  DataFolder::database_name));
    }
    const fs::path to = fs::weakly_canonical(fs::absolute(target) / "").parent_path();
    if (fs::exists(to) && !(fs::is_directory(to) && fs::is_empty(to))) {
        throw Failure(
            fmt::format("{} exists, and was left as it is. Move it away, or name a new folder.",
                        target.string()));
    }
    check_integrity(from / DataFolder::database_name);
    fs::create_directories(to.parent_path());
    const agents::TemporaryFolder draft(to.parent_path());
    // The game is copied first, so that all of its players have their XMPP accounts in the copy.
    copy_database(from / DataFolder::database_name, draft / DataFolder::database_name);
    fs::permissions(draft / DataFolder::database_name,
                    fs::perms::owner_read | fs::perms::owner_write);
    for (const char* name : {DataFolder::secret_name, DataFolder::world_path_name,
                             DataFolder::world_marks_name, DataFolder::host_names_name}) {
        copy_tree(from / name, draft / name);
    }
    if (const ProsodyFolder prosody(from); fs::exists(prosody.path())) {
        const ProsodyFolder copy(draft.path());
        agents::make_private_folder(copy.path());
        for (const char* name : ProsodyFolder::lasting_names) {
            copy_tree(prosody.path() / name, copy.path() / name);
        }
    }
    write_out(draft.path());
    fs::rename(draft.path(), to);
    write_out(to);
}

void restore(const fs::path& backup, const fs::path& data_folder) {
    const DataFolder claim(data_folder);
    back_up(backup, data_folder);
}

}  // namespace stanze::server
