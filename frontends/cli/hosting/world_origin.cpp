#include "frontends/cli/hosting/world_origin.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/text.hpp"
#include "server/host/data_folder.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;
using std::chrono::nanoseconds;

constexpr const char* path_name = server::DataFolder::world_path_name;
// It has a line of numbers, and then a line for each id.
constexpr const char* marks_name = server::DataFolder::world_marks_name;

std::string read_if_there(const fs::path& file) {
    std::error_code unreadable;
    return fs::exists(file, unreadable) ? agents::read_file(file) : "";
}

}  // namespace

fs::path real_path_of_world(const std::string& world) {
    std::error_code unreadable;
    return fs::weakly_canonical(fs::absolute(world_file(world)), unreadable);
}

WorldOrigin WorldOrigin::of(const LoadedWorld& loaded) {
    WorldOrigin origin{
        .path = real_path_of_world(loaded.source().path()),
        .seen_at = nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count()};
    if (struct statx file{};
        ::statx(AT_FDCWD, origin.path.c_str(), 0, STATX_INO | STATX_BTIME, &file) == 0) {
        origin.inode = file.stx_ino;
        if ((file.stx_mask & STATX_BTIME) != 0) {
            origin.made_at =
                (std::chrono::seconds(file.stx_btime.tv_sec) + nanoseconds(file.stx_btime.tv_nsec))
                    .count();
        }
    }
    if (const world::World* world = loaded.native_world()) {
        for (const world::Entity& entity : world->entities) {
            origin.ids.insert(entity.id.value);
        }
    }
    return origin;
}

WorldOrigin WorldOrigin::noted_in(const fs::path& data_folder) {
    WorldOrigin origin{.path = read_if_there(data_folder / path_name)};
    std::istringstream marks(read_if_there(data_folder / marks_name));
    marks >> origin.inode >> origin.made_at >> origin.seen_at >> std::ws;
    for (std::string id; std::getline(marks, id);) {
        origin.ids.insert(id);
    }
    return origin;
}

void WorldOrigin::note_in(const fs::path& data_folder) const {
    agents::replace_file(data_folder / path_name, path.native());
    agents::replace_file(data_folder / marks_name, fmt::format("{} {} {}\n{}\n", inode, made_at,
                                                               seen_at, text::join(ids, "\n")));
}

double WorldOrigin::likeness_to(const WorldOrigin& other) const {
    if (ids.empty() || other.ids.empty()) {
        return 1;
    }
    const auto shared =
        std::ranges::count_if(ids, [&](const std::string& id) { return other.ids.contains(id); });
    return static_cast<double>(shared) /
           static_cast<double>(std::min(ids.size(), other.ids.size()));
}

bool WorldOrigin::is_same_file_as(const WorldOrigin& other) const {
    return made_at != 0 && made_at == other.made_at && inode == other.inode;
}

}  // namespace stanze::cli
