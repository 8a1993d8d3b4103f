#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

// These functions read and write whole files. A Failure names the file and the cause.
namespace stanze::agents {

// This owns an open descriptor, and closes it.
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

// Both write all or nothing, durably, to a file that only its owner can read.
void replace_file(const std::filesystem::path& path, std::string_view content);
void create_file_if_missing(const std::filesystem::path& path, std::string_view content);

// Replaces a file of the user's own in the same way, but keeps its permissions and follows a link.
void save_document(const std::filesystem::path& path, std::string_view content);

void make_private_folder(const std::filesystem::path& path);

// This makes a private folder, and deletes it with all its contents when it is destroyed.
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
