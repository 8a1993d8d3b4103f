#pragma once

#include <filesystem>
#include <string>

#include "agents/runtime/files.hpp"

namespace stanze::server {

// Holds the sole right to serve from a data folder, which ends with the process however that ends.
class DataFolder {
public:
    static constexpr const char* database_name = "stanze.db";
    static constexpr const char* secret_name = "minds.secret";

    // The command line keeps these: the world's file, how to know it again, and the host's names.
    static constexpr const char* world_path_name = "world.path";
    static constexpr const char* world_marks_name = "world.marks";
    static constexpr const char* host_names_name = "host.names";

    // Claims the folder if it exists. It changes nothing, so that other checks can come first.
    explicit DataFolder(std::filesystem::path path);

    // Throws a Failure if its database is damaged, or is gone from a folder that has been used.
    static void check(const std::filesystem::path& folder);

    // Makes it if need be, and shuts other users out of what Stanze keeps in it.
    void prepare();

    // It is made on first use, which must come after the database's.
    std::string secret() const;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path database_file() const { return path_ / database_name; }

private:
    void claim();

    std::filesystem::path path_;
    agents::FileDescriptor lock_;
};

}  // namespace stanze::server
