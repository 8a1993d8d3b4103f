#include "server/archives/translation_files.hpp"

#include "schema/limits.hpp"

namespace stanze::server {

TranslationExtents find_translations(const std::filesystem::path& folder_of_world) {
    namespace fs = std::filesystem;
    TranslationExtents extents;
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(folder_of_world / ""), error);
    for (fs::directory_iterator entry(folder_of_world / world::translations_folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string name = world::translations_folder / entry->path().filename();
        std::error_code is_no_file;
        const std::uint64_t size = entry->file_size(is_no_file);
        if (world::is_named_like_a_translation(name) && !is_no_file) {
            const bool is_inside = fs::canonical(entry->path(), is_no_file)
                                       .native()
                                       .starts_with((folder / "").native());
            extents[name] = is_inside ? Extent{entry->path(), 0, size} : Extent{};
        }
    }
    return extents;
}

TranslationExtents find_translations(const Archive& archive) {
    TranslationExtents extents;
    for (const auto& [name, extent] : archive.files()) {
        if (std::filesystem::path(name).parent_path() == world::translations_folder &&
            world::is_named_like_a_translation(name)) {
            extents[name] = extent;
        }
    }
    return extents;
}

std::vector<world::TranslationFile> read_translations(const TranslationExtents& extents) {
    std::vector<world::TranslationFile> files;
    for (const auto& [name, extent] : extents) {
        files.push_back({.name = name});
    }
    // Only one file counts for each language, so no more than that are read.
    for (world::TranslationFile& file : files) {
        const auto language = world::language_of_translation(file.name);
        if (language && world::translation_file_for(*language, files) == &file) {
            const Extent& extent = extents.at(file.name);
            if (extent.path.empty()) {
                file.fault = "It is a link that leads out of the world's folder.";
                continue;
            }
            file.bytes = extent.read(0, limits::world_file_bytes + 1);
            if (file.bytes.empty() && extent.size > 0) {
                file.fault = "It cannot be read. Check its permissions.";
            }
        }
    }
    return files;
}

}  // namespace stanze::server
