#include <algorithm>
#include <fstream>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"
#include "server/archives/zip.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

using zip::piece_bytes;

agents::FileDescriptor nameless_file(const fs::path& archive) {
    std::error_code none_is_usable;
    std::string name = fs::temp_directory_path(none_is_usable) / "stanze-XXXXXX";
    agents::FileDescriptor file(::mkostemp(name.data(), O_CLOEXEC));
    if (!file) {
        agents::throw_system_failure("make a temporary file for", archive);
    }
    ::unlink(name.c_str());
    return file;
}

void copy_out(const Extent& from, const fs::path& to) {
    agents::make_private_folder(to.parent_path());
    std::ofstream file(to, std::ios::binary);
    for (std::uint64_t done = 0; file && done < from.size; done += piece_bytes) {
        file << from.read(done, piece_bytes);
    }
    if (!file.flush()) {
        agents::throw_system_failure("write", to);
    }
}

}  // namespace

std::string Extent::read(std::uint64_t from, std::uint64_t most) const {
    std::string bytes(std::min(size - std::min(from, size), most), '\0');
    std::ifstream file(path, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset + from)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

bool is_archive(const fs::path& file) {
    // A pipe can be read only once.
    if (std::error_code unreadable; !fs::is_regular_file(file, unreadable)) {
        return false;
    }
    const std::string start = Extent{file, 0, 4}.read(0, 4);
    return start == "PK\3\4" || start == "PK\5\6";
}

bool is_named_like_a_story(const fs::path& file) {
    const std::string ending = text::folded(file.extension().string());
    return ending == ".ulx" || ending == ".blb" || ending.ends_with("blorb") ||
           (ending.size() == 3 && ending >= ".z1" && ending <= ".z8");
}

Archive::Archive(const fs::path& file) {
    const zip::Handle zip = zip::open(file);
    const std::vector<zip::ZipEntry> members = zip::members_of(*zip, file);
    unpacked_ = nameless_file(file);
    const fs::path unpacked = fmt::format("/proc/self/fd/{}", unpacked_.get());
    std::ofstream stream(unpacked, std::ios::binary);
    std::uint64_t offset = 0;
    for (const zip::ZipEntry& member : members) {
        zip::inflate(*zip, member, file, stream);
        files_[member.name] = {unpacked, offset, member.size};
        offset += member.size;
    }
    if (!stream.flush()) {
        agents::throw_system_failure("unpack", file);
    }
}

const Extent* Archive::find(const std::string& name) const {
    const auto found = files_.find(zip::tidy_name(name));
    return found == files_.end() ? nullptr : &found->second;
}

void unpack_archive(const fs::path& archive, const fs::path& folder) {
    // What is there already could be overwritten, or be a link that leads out.
    if (std::error_code error; fs::exists(folder, error) &&
                               !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        throw Failure(fmt::format("Cannot unpack {} into {}: that is not an empty folder.",
                                  archive.string(), folder.string()));
    }
    const Archive contents(archive);
    try {
        for (const auto& [name, extent] : contents.files()) {
            copy_out(extent, folder / name);
        }
    } catch (const Failure&) {
        std::error_code ignored;
        for (const auto& [name, extent] : contents.files()) {
            fs::remove_all(folder / *fs::path(name).begin(), ignored);
        }
        throw;
    }
}

}  // namespace stanze::server
