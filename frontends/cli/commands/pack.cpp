#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;

fs::path usual_archive_for(const std::string& world) {
    const fs::path file = fs::absolute(world_file(world)).lexically_normal();
    fs::path name =
        file.filename() == server::world_file_name ? file.parent_path().filename() : file.stem();
    return name += server::archive_ending;
}

// Lists the files by their names in the archive, and warns of those that it leaves out.
std::map<std::string, server::Extent> files_of(const LoadedWorld& loaded,
                                               const server::AssetStore& assets) {
    for (const std::string& warning : loaded.warnings_about(assets)) {
        std::cerr << warning << '\n';
    }
    std::map<std::string, server::Extent> files = loaded.source().translations();
    std::erase_if(files, [](const auto& file) { return file.second.path.empty(); });
    for (const AssetEntry& entry : assets.catalogue().assets) {
        const server::Extent* extent = assets.file_of(entry);
        const fs::path name = fs::path(entry.file).lexically_normal();
        if (extent != nullptr && (name.is_absolute() || *name.begin() == "..")) {
            throw Failure(fmt::format(
                R"("{}" would not be found in an archive. Name it from the world's folder.)",
                entry.file));
        }
        if (extent != nullptr) {
            files[name] = *extent;
        }
    }
    files[std::string(server::world_file_name)] = loaded.source().extent();
    return files;
}

}  // namespace

void pack(const PackArguments& arguments) {
    const LoadedWorld loaded(arguments.world);
    if (loaded.is_story()) {
        throw Failure(
            fmt::format("{} is an Inform story, which is one file already.", arguments.world));
    }
    const fs::path archive =
        arguments.file.empty() ? usual_archive_for(arguments.world) : fs::path(arguments.file);
    if (std::error_code missing; loaded.source().is_archive() &&
                                 fs::equivalent(archive, world_file(arguments.world), missing)) {
        throw Failure(fmt::format("{} is packed already. To pack a copy, name another file.",
                                  archive.string()));
    }
    const server::AssetStore assets = loaded.assets();
    const auto files = files_of(loaded, assets);
    server::pack_files(files, archive);
    const auto left_out = std::ranges::count_if(
        assets.catalogue().assets,
        [&](const AssetEntry& entry) { return assets.file_of(entry) == nullptr; });
    std::cout << text::printable(fmt::format(
        "Wrote {}, with the world and {} other file{}.{}\n", archive.string(), files.size() - 1,
        files.size() == 2 ? "" : "s",
        left_out == 0 ? "" : fmt::format(" It lacks {} that the world names.", left_out)));
}

}  // namespace stanze::cli
