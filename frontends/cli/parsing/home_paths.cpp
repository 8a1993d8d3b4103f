#include "frontends/cli/parsing/home_paths.hpp"

#include <cstdlib>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include "frontends/cli/commands.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;

std::string home_of(const std::string& user) {
    if (const char* home = std::getenv("HOME"); user.empty() && home != nullptr && *home != '\0') {
        return home;
    }
    const passwd* entry = user.empty() ? ::getpwuid(::geteuid()) : ::getpwnam(user.c_str());
    if (entry == nullptr) {
        throw WrongCall(fmt::format(R"("~{}" is nobody's home folder.)", user));
    }
    return entry->pw_dir;
}

}  // namespace

bool takes_path(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    return type == "DIR" || type == "FILE" || type == "WORLD" || option.get_name() == "WORLD";
}

fs::path resolved_path(const fs::path& folder, const std::string& given) {
    std::error_code unreadable;
    if (!given.starts_with('~') || fs::exists(folder / given, unreadable)) {
        return folder / given;
    }
    const std::string start = given.substr(0, given.find('/'));
    return home_of(start.substr(1)) + given.substr(start.size());
}

void resolve_paths_of(CLI::App& command) {
    for (CLI::Option* option :
         command.get_options([](const CLI::Option* one) { return takes_path(*one); })) {
        option->transform(
            [](const std::string& given) { return resolved_path({}, given).string(); });
    }
    for (CLI::App* below : command.get_subcommands([](const CLI::App*) { return true; })) {
        resolve_paths_of(*below);
    }
}

}  // namespace stanze::cli
