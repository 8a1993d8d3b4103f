#include <algorithm>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "agents/runtime/secrets.hpp"
#include "schema/result.hpp"
#include "server/archives/archive.hpp"
#include "server/archives/zip.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

// Other programs' documents are zip files too.
bool holds_a_world(const fs::path& file) {
    try {
        return is_archive(file) && !zip::members_of(*zip::open(file), file).empty();
    } catch (const Failure&) {
        return false;
    }
}

void add(zip_t& zip, const std::string& name, const Extent& extent, const fs::path& archive) {
    // To libzip, a length of 0 is the whole file.
    zip_source_t* source = extent.size == 0
                               ? zip_source_buffer(&zip, nullptr, 0, 0)
                               : zip_source_file(&zip, extent.path.c_str(), extent.offset,
                                                 static_cast<zip_int64_t>(extent.size));
    const zip_int64_t index =
        source == nullptr ? -1 : zip_file_add(&zip, name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
        zip_source_free(source);
        throw Failure(fmt::format(R"(Cannot put "{}" into {}: {}.)", name, archive.string(),
                                  zip_strerror(&zip)));
    }
    constexpr zip_uint32_t plain_file = S_IFREG | 0644;
    zip_file_set_external_attributes(&zip, static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX,
                                     plain_file << 16U);
}

void write_draft(const std::map<std::string, Extent>& files, const fs::path& draft,
                 const fs::path& archive) {
    zip::Handle zip(zip_open(draft.c_str(), ZIP_CREATE | ZIP_EXCL, nullptr));
    if (!zip) {
        agents::throw_system_failure("write", archive);
    }
    for (const auto& [name, extent] : files) {
        add(*zip, name, extent, archive);
    }
    if (zip_close(zip.get()) != 0) {
        throw Failure(
            fmt::format("Cannot write {}: {}.", archive.string(), zip_strerror(zip.get())));
    }
    std::ignore = zip.release();  // Closing has freed it.
}

bool sync(const fs::path& path) {
    const agents::FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && ::fsync(file.get()) == 0;
}

std::map<std::string, Extent> files_in(const fs::path& folder, const fs::path& archive) {
    const fs::path root = fs::canonical(folder);
    const fs::path itself = fs::weakly_canonical(archive);
    std::map<std::string, Extent> files;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(root, fs::directory_options::follow_directory_symlink)) {
        const std::string name = entry.path().lexically_relative(root).string();
        const fs::path real = fs::canonical(entry.path());
        if (std::ranges::mismatch(root, real).in1 != root.end() ||
            !(entry.is_directory() || entry.is_regular_file())) {
            throw Failure(fmt::format(
                R"(Cannot put "{}" into {}: it is no ordinary file within the world's folder.)",
                name, archive.string()));
        }
        if (entry.is_regular_file() && real != itself) {
            files[name] = {real, 0, entry.file_size()};
            zip::check_limits(archive, files.size(), 0);
        }
    }
    return files;
}

}  // namespace

void pack_files(const std::map<std::string, Extent>& files, const fs::path& archive) {
    std::uint64_t bytes = 0;
    for (const auto& [name, extent] : files) {
        bytes += extent.size;
    }
    zip::check_limits(archive, files.size(), bytes);
    if (!files.contains(std::string(world_file_name))) {
        zip::refuse(archive, fmt::format("it would hold no {}", world_file_name));
    }
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(fs::absolute(archive), ignored);
    const fs::file_status before = fs::status(target, ignored);
    if (fs::exists(before) && !holds_a_world(target)) {
        throw Failure(
            fmt::format("{} is not a world's archive, and was left as it is.", archive.string()));
    }
    const fs::path draft = target.parent_path() / (".stanze-" + agents::random_word(8));
    try {
        write_draft(files, draft, archive);
        zip::members_of(*zip::open(draft), archive);  // We write only what we could read.
        if (fs::exists(before)) {
            fs::permissions(draft, before.permissions(), ignored);
        }
        if (!sync(draft) || ::rename(draft.c_str(), target.c_str()) != 0) {
            agents::throw_system_failure("write", archive);
        }
    } catch (const Failure&) {
        fs::remove(draft, ignored);
        throw;
    }
    sync(target.parent_path());
}

void pack_folder(const fs::path& folder, const fs::path& archive) {
    try {
        pack_files(files_in(folder, archive), archive);
    } catch (const fs::filesystem_error& error) {
        throw Failure(fmt::format("Cannot read {}: {}.",
                                  (error.path1().empty() ? folder : error.path1()).string(),
                                  error.code().message()));
    }
}

}  // namespace stanze::server
