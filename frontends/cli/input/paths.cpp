#include "frontends/cli/input/paths.hpp"

#include "schema/result.hpp"
#include "server/archives/archive.hpp"

namespace stanze::cli {

std::filesystem::path folder_of_program() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string folder_of_demo() {
    for (const char* examples : {"../share/stanze/examples", "../../examples"}) {
        const auto demo = (folder_of_program() / examples / "late-moon").lexically_normal();
        if (std::filesystem::exists(demo)) {
            return demo;
        }
    }
    return "";
}

std::filesystem::path folder_of_page() {
    return folder_of_program().parent_path() / "share/stanze/web";
}

std::filesystem::path world_file(const std::string& path) {
    const std::filesystem::path given = path;
    std::error_code unreadable;
    return std::filesystem::is_directory(given, unreadable) ? given / server::world_file_name
                                                            : given;
}

std::filesystem::path folder_of_world(const std::string& path) {
    return std::filesystem::absolute(world_file(path)).parent_path();
}

void check_is_new(const std::filesystem::path& file) {
    if (std::filesystem::exists(file)) {
        throw Failure(file.string() + " already exists, and was left as it is.");
    }
}

}  // namespace stanze::cli
