#include "frontends/editor/model/world_location.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "agents/runtime/folder_lock.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"
#include "server/archives/translation_files.hpp"

namespace stanze::editor {
namespace {

namespace fs = std::filesystem;

std::string ending_of(const fs::path& file) {
    return text::folded(file.extension().string());
}

fs::path numbered(const fs::path& file, const std::string& infix, int count) {
    return file.parent_path() / fmt::format("{}{}{}{}", file.stem().string(), infix,
                                            count == 1 ? "" : fmt::format("-{}", count),
                                            file.extension().string());
}

const char* folder_for(Medium medium) {
    if (medium == Medium::font) {
        return "fonts";
    }
    return medium == Medium::image ? "art" : "sound";
}

}  // namespace

WorldLocation::WorldLocation(const fs::path& world, const fs::path& work_folder)
    : path_(fs::absolute(world).lexically_normal()) {
    const bool is_new = !fs::exists(path_);
    is_archive_ = is_new ? ending_of(path_) == server::archive_ending : server::is_archive(path_);
    if (fs::is_directory(path_) || (is_new && !is_archive_ && ending_of(path_) != ".json")) {
        path_ /= server::world_file_name;
    }
    const fs::path own = work_folder / agents::hash_of(fs::weakly_canonical(path_).string());
    unsaved_ = own / "unsaved.json";
    folder_ = is_archive_ ? own / "unpacked" : path_.parent_path();
}

std::string WorldLocation::name() const {
    return path_.filename() == server::world_file_name ? path_.parent_path().filename()
                                                       : path_.stem();
}

agents::FileDescriptor WorldLocation::lock() const {
    agents::make_private_folder(unsaved_.parent_path());
    return agents::lock_folder(unsaved_.parent_path(),
                               fmt::format("{} is already open in an editor.", path_.string()));
}

bool WorldLocation::has_changed() const {
    return server::stamp_of(path_) != seen_ && fs::exists(path_);
}

std::optional<std::string> WorldLocation::read() {
    seen_ = server::stamp_of(path_);
    if (!fs::exists(path_)) {
        return std::nullopt;
    }
    if (!is_archive_) {
        return agents::read_file(path_, limits::world_file_bytes + 1);
    }
    // Unsaved work may name files that were imported, and are not in the archive yet.
    const fs::path fresh = folder_.string() + "-anew";
    fs::remove_all(fresh);
    server::unpack_archive(path_, fresh);
    if (fs::exists(unsaved_) && fs::exists(folder_)) {
        fs::copy(folder_, fresh, fs::copy_options::recursive | fs::copy_options::skip_existing);
    }
    fs::remove_all(folder_);
    fs::rename(fresh, folder_);
    return agents::read_file(folder_ / server::world_file_name, limits::world_file_bytes + 1);
}

void WorldLocation::write(const std::string& text) {
    agents::save_document(is_archive_ ? folder_ / server::world_file_name : path_, text);
    if (is_archive_) {
        server::pack_folder(folder_, path_);
    }
    seen_ = server::stamp_of(path_);
}

fs::path WorldLocation::copy_aside() const {
    for (int count = 1;; ++count) {
        if (fs::path copy = numbered(path_, "-theirs", count); !fs::exists(copy)) {
            fs::copy_file(path_, copy);
            return copy;
        }
    }
}

std::vector<std::string> WorldLocation::assets(Medium medium) const {
    std::vector<std::string> names;
    std::error_code unreadable;
    std::size_t seen = 0;  // The search is bounded, as the folder may be a large one.
    for (fs::recursive_directory_iterator entry(
             folder_, fs::directory_options::skip_permission_denied, unreadable);
         entry != end(entry) && ++seen < limits::archive_files; entry.increment(unreadable)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (medium_of(entry->path()) == medium && entry->is_regular_file(unreadable)) {
            names.push_back(entry->path().lexically_relative(folder_));
        }
    }
    std::ranges::sort(names);
    return names;
}

bool WorldLocation::have_changed(const std::vector<std::string>& assets, Stamps& seen) const {
    bool has_changed = false;
    for (const std::string& name : assets) {
        const server::Stamp now = server::stamp_of(folder_ / name);
        has_changed |= std::exchange(seen.try_emplace(name, now).first->second, now) != now;
    }
    return has_changed;
}

bool WorldLocation::have_translations_changed(Stamps& seen) const {
    Stamps now;
    for (const auto& [name, extent] : server::find_translations(folder_)) {
        now[name] = server::stamp_of(folder_ / name);
    }
    return std::exchange(seen, now) != now;
}

std::string WorldLocation::import(const fs::path& file) const {
    const auto medium = medium_of(file);
    if (!medium) {
        throw Failure(fmt::format(
            "{} is no image (PNG, JPEG, SVG), sound (Ogg, MP3, WAV, FLAC) or typeface (TTF, OTF).",
            file.filename().string()));
    }
    const std::string bytes = agents::read_file(file, limits::asset_bytes + 1);
    if (bytes.size() > limits::asset_bytes) {
        throw Failure(fmt::format("{} is too large: the limit is {} MiB.", file.filename().string(),
                                  limits::asset_bytes / limits::mebibyte));
    }
    if (const Result<void> fits = inspect_asset(bytes, *medium); !fits) {
        throw Failure(fmt::format("{} {}.", file.filename().string(), fits.error()));
    }
    const fs::path inside = fs::canonical(file).lexically_relative(fs::weakly_canonical(folder_));
    if (*inside.begin() != "..") {
        return inside;
    }
    const fs::path wish =
        fs::path(folder_for(*medium)) / text::single_line(file.filename().string());
    for (int count = 1;; ++count) {
        const fs::path name = numbered(wish, "", count);
        if (!fs::exists(folder_ / name)) {
            agents::save_document(folder_ / name, bytes);
        }
        if (agents::read_file(folder_ / name, bytes.size() + 1) == bytes) {
            return name;
        }
    }
}

std::optional<Medium> medium_of(const fs::path& file) {
    using enum Medium;
    static const std::map<std::string, Medium> media{
        {".png", image},  {".jpg", image},  {".jpeg", image}, {".svg", image},
        {".ogg", sound},  {".mp3", sound},  {".wav", sound},  {".aif", sound},
        {".aiff", sound}, {".flac", sound}, {".mod", sound},  {".xm", sound},
        {".it", sound},   {".s3m", sound},  {".ttf", font},   {".otf", font}};
    const auto found = media.find(ending_of(file));
    return found == media.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace stanze::editor
