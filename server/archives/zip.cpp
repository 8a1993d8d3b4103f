#include "server/archives/zip.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <ostream>
#include <set>

#include <fmt/core.h>
#include <sys/stat.h>

#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"

namespace stanze::server::zip {
namespace {

namespace fs = std::filesystem;

std::string in_quotes(const std::string& name) {
    constexpr std::size_t longest_shown_bytes = 200;
    return '"' + text::single_line(text::head(name, longest_shown_bytes)) + '"';
}

bool is_absolute(const std::string& name) {
    const bool has_drive =
        name.size() > 1 && name[1] == ':' && std::isalpha(static_cast<unsigned char>(name[0])) != 0;
    return name.starts_with('/') || name.starts_with('\\') || has_drive;
}

bool is_junk(const std::string& name) {
    const auto parts = text::split(name, '/');
    return std::ranges::count(parts, "__MACOSX") > 0 || parts.back() == ".DS_Store";
}

// Returns 0 if the archive does not say.
mode_t type_of(zip_t& zip, std::uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(&zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X ? (attributes >> 16U) & S_IFMT : 0;
}

// Returns nothing for a folder or for junk.
std::optional<ZipEntry> member_at(zip_t& zip, std::uint64_t index, const fs::path& archive) {
    zip_stat_t entry{};
    if (zip_stat_index(&zip, index, 0, &entry) != 0 || entry.name == nullptr) {
        refuse(archive, "it is damaged");
    }
    const std::string written = entry.name;
    const std::string name = tidy_name(written);
    const mode_t type = type_of(zip, index);
    if (is_absolute(written)) {
        refuse(archive, in_quotes(written) + " is an absolute path, which would escape its folder");
    }
    if (std::ranges::count(text::split(name, '/'), "..") > 0) {
        refuse(archive,
               in_quotes(written) + R"( has ".." in its path, which could escape its folder)");
    }
    if (type != 0 && type != S_IFREG && type != S_IFDIR) {
        refuse(archive,
               in_quotes(written) + (type == S_IFLNK ? " is a symbolic link, and not a file"
                                                     : " is not an ordinary file"));
    }
    if (type == S_IFDIR || written.ends_with('/') || written.ends_with('\\') || name.empty() ||
        is_junk(name)) {
        return std::nullopt;
    }
    if (entry.encryption_method != ZIP_EM_NONE) {
        refuse(archive, "it is encrypted. Zip it again with no password");
    }
    return ZipEntry{name, index, entry.size};
}

// Whoever zips a folder by hand gets that folder on top. This returns it with its slash, if so.
std::string top_folder(const std::vector<ZipEntry>& members, const fs::path& archive) {
    std::vector<std::string> worlds;
    std::ptrdiff_t least_depth = PTRDIFF_MAX;
    for (const ZipEntry& member : members) {
        const auto depth = std::ranges::count(member.name, '/');
        if (is_world_file(member) && depth <= least_depth) {
            if (std::exchange(least_depth, depth) != depth) {
                worlds.clear();
            }
            worlds.push_back(member.name);
        }
    }
    if (worlds.empty() && std::ranges::any_of(members, is_named_like_a_story, &ZipEntry::name)) {
        refuse(archive, "it holds an Inform story, which only Inform can edit");
    }
    if (worlds.empty()) {
        refuse(archive, fmt::format("it holds no {}", world_file_name));
    }
    if (worlds.size() > 1 && worlds[0] != worlds[1]) {
        refuse(archive, fmt::format("it holds more than one world: {} and {}", in_quotes(worlds[0]),
                                    in_quotes(worlds[1])));
    }
    return worlds[0].substr(0, worlds[0].size() - world_file_name.size());
}

// What lies beside the top folder joins it, with a "~" if the folder has a file of that name.
void strip(const std::string& top, std::vector<ZipEntry>& members) {
    const auto beside = std::ranges::partition(
        members, [&](const ZipEntry& member) { return member.name.starts_with(top); });
    std::set<std::string> taken;
    for (ZipEntry& member : std::ranges::subrange(members.begin(), beside.begin())) {
        taken.insert(member.name.erase(0, top.size()));
    }
    for (ZipEntry& member : beside) {
        member.name += taken.contains(member.name) ? "~" : "";
    }
}

void check_for_clashes(std::vector<ZipEntry>& members, const fs::path& archive) {
    std::ranges::sort(members, {}, &ZipEntry::name);
    if (const auto twin = std::ranges::adjacent_find(members, {}, &ZipEntry::name);
        twin != members.end()) {
        refuse(archive, fmt::format("it holds {} twice", in_quotes(twin->name)));
    }
    for (const ZipEntry& member : members) {
        const std::string as_folder = member.name + '/';
        if (const auto inside = std::ranges::lower_bound(members, as_folder, {}, &ZipEntry::name);
            inside != members.end() && inside->name.starts_with(as_folder)) {
            refuse(archive, in_quotes(member.name) + " is both a file and a folder");
        }
    }
}

}  // namespace

void refuse(const fs::path& archive, const std::string& reason) {
    throw Failure(fmt::format("The archive {} is refused: {}.", archive.string(), reason));
}

bool is_world_file(const ZipEntry& member) {
    return text::split(member.name, '/').back() == world_file_name;
}

bool means_damage(int code) {
#ifdef ZIP_ER_TRUNCATED_ZIP  // Debian 12's libzip does not have it.
    if (code == ZIP_ER_TRUNCATED_ZIP) {
        return true;
    }
#endif
    return code == ZIP_ER_NOZIP || code == ZIP_ER_INCONS || code == ZIP_ER_EOF;
}

Handle open(const fs::path& archive) {
    int code = 0;
    Handle zip(zip_open(archive.c_str(), ZIP_RDONLY, &code));
    if (!zip && means_damage(code)) {
        refuse(archive, "it is cut short or damaged");
    }
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw Failure(fmt::format("Cannot read {}: {}.", archive.string(), cause));
    }
    return zip;
}

std::vector<ZipEntry> files_in(zip_t& zip, const fs::path& archive) {
    std::vector<ZipEntry> members;
    std::uint64_t bytes = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(&zip, 0); ++index) {
        if (auto member = member_at(zip, static_cast<std::uint64_t>(index), archive)) {
            // Each is capped, so that the sum cannot wrap around.
            bytes += std::min<std::uint64_t>(member->size, limits::archive_bytes + 1);
            members.push_back(std::move(*member));
            check_limits(archive, members.size(), bytes);
        }
    }
    return members;
}

std::vector<ZipEntry> members_of(zip_t& zip, const fs::path& archive) {
    std::vector<ZipEntry> members = files_in(zip, archive);
    strip(top_folder(members, archive), members);
    check_for_clashes(members, archive);
    return members;
}

// It stops within a piece of the size that was claimed, so a bomb costs no more than it owns up to.
void inflate(zip_t& zip, const ZipEntry& member, const fs::path& archive, std::ostream& to) {
    const auto refuse = [&](std::string_view fault) {
        zip::refuse(archive, fmt::format(R"("{}" {})", text::single_line(member.name), fault));
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(&zip, member.index, 0), &zip_fclose);
    if (!file) {
        refuse(fmt::format("cannot be unpacked ({})", zip_strerror(&zip)));
    }
    std::vector<char> piece(std::min<std::uint64_t>(member.size + 1, piece_bytes));
    std::uint64_t size = 0;
    while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
        if (count < 0) {
            refuse(fmt::format("is damaged ({})", zip_file_strerror(file.get())));
        }
        size += static_cast<std::uint64_t>(count);
        if (size > member.size) {
            refuse("unpacks to more than the size that it claims");
        }
        if (!to.write(piece.data(), count)) {
            agents::throw_system_failure("unpack", archive);
        }
    }
    if (size != member.size) {
        refuse("unpacks to less than the size that it claims");
    }
}

void check_limits(const fs::path& archive, std::size_t files, std::uint64_t bytes) {
    if (files > limits::archive_files) {
        refuse(archive, fmt::format("the limit is {} files", limits::archive_files));
    }
    if (bytes > limits::archive_bytes) {
        refuse(archive, fmt::format("it unpacks to more than the limit of {} MiB",
                                    limits::archive_bytes / limits::mebibyte));
    }
}

std::string tidy_name(std::string name) {
    std::ranges::replace(name, '\\', '/');
    name = text::composed(name);
    auto parts = text::split(name, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    return text::join(parts, "/");
}

}  // namespace stanze::server::zip
