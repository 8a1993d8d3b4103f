#include "agents/runtime/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "schema/limits.hpp"
#include "schema/result.hpp"

namespace stanze::agents {
namespace {

namespace fs = std::filesystem;

// A draft is written beside the path, and removed again unless it has been renamed.
class DraftFile {
public:
    DraftFile(const fs::path& path, std::string_view content) : name_(path.string() + ".XXXXXX") {
        const FileDescriptor file(::mkostemp(name_.data(), O_CLOEXEC));
        bool is_sound = static_cast<bool>(file);
        while (is_sound && !content.empty()) {
            const auto written = ::write(file.get(), content.data(), content.size());
            is_sound = written > 0;
            content.remove_prefix(is_sound ? static_cast<std::size_t>(written) : 0);
        }
        if (!is_sound || ::fsync(file.get()) != 0) {
            const int cause = errno;
            ::unlink(name());
            errno = cause;
            throw_system_failure("write", path);
        }
    }

    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile() { ::unlink(name()); }

    const char* name() const { return name_.c_str(); }

private:
    std::string name_;
};

}  // namespace

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

FileDescriptor::~FileDescriptor() {
    if (*this) {
        ::close(number_);
    }
}

void throw_system_failure(std::string_view action, const fs::path& path) {
    throw Failure(fmt::format("Cannot {} {}: {}.", action, path.string(),
                              std::generic_category().message(errno)));
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) {
        throw_system_failure("read", path);
    }
    std::string content;
    std::array<char, 64 * limits::kibibyte> buffer{};
    while (const auto size = ::read(file.get(), buffer.data(),
                                    std::min(buffer.size(), max_bytes - content.size()))) {
        if (size < 0) {
            throw_system_failure("read", path);
        }
        content.append(buffer.data(), static_cast<std::size_t>(size));
    }
    return content;
}

void replace_file(const fs::path& path, std::string_view content) {
    const DraftFile draft(path, content);
    if (::rename(draft.name(), path.c_str()) != 0) {
        throw_system_failure("write", path);
    }
}

void save_document(const fs::path& path, std::string_view content) {
    std::error_code missing;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), missing);
    fs::create_directories(real.parent_path(), missing);
    const fs::file_status before = fs::status(real, missing);
    if (fs::exists(before) && ::access(real.c_str(), W_OK) != 0) {
        throw_system_failure("write", path);
    }
    const DraftFile draft(real, content);
    fs::permissions(draft.name(), fs::exists(before) ? before.permissions() : fs::perms{0644},
                    missing);
    if (::rename(draft.name(), real.c_str()) != 0) {
        throw_system_failure("write", path);
    }
}

void create_file_if_missing(const fs::path& path, std::string_view content) {
    if (fs::exists(path)) {
        return;
    }
    // If two processes race here, both must end up with the first one's file.
    const DraftFile draft(path, content);
    if (::link(draft.name(), path.c_str()) != 0 && errno != EEXIST) {
        throw_system_failure("write", path);
    }
}

void make_private_folder(const fs::path& path) {
    std::error_code error;
    if (fs::create_directories(path, error)) {
        fs::permissions(path, fs::perms::owner_all, error);
    }
    if (error) {
        throw Failure(
            fmt::format("Cannot make the folder {}: {}.", path.string(), error.message()));
    }
}

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent) {
    std::string pattern = std::filesystem::absolute(parent) / "stanze-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw_system_failure("make a folder in", parent);
    }
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace stanze::agents
