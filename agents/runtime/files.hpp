#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

// Each of these throws a Failure that names the file and the cause.
namespace stanze::agents {

class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept;
    ~FileDescriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

// Throws "Cannot ACTION PATH: CAUSE.", with the cause from errno.
[[noreturn]] void throw_system_failure(std::string_view action, const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path,
                      std::size_t max_bytes = std::numeric_limits<std::size_t>::max());

// Both write all or nothing, durably, for the owner's eyes only.
void replace_file(const std::filesystem::path& path, std::string_view content);
void create_file_if_missing(const std::filesystem::path& path, std::string_view content);

// The same for a file that is the user's own: it keeps its permissions, and a link stays a link.
void save_document(const std::filesystem::path& path, std::string_view content);

void make_private_folder(const std::filesystem::path& path);

// A new private folder, which goes with all that is in it.
class TemporaryFolder {
public:
    explicit TemporaryFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const char* name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace stanze::agents
