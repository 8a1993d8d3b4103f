#include "frontends/cli/parsing/option_values.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include "frontends/cli/input/arguments.hpp"
#include "frontends/cli/parsing/settings.hpp"
#include "schema/text/text.hpp"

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

bool takes_path(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    return type == "DIR" || type == "FILE" || type == "WORLD" || option.get_name() == "WORLD";
}

// The path is from the folder, unless it starts with "~" and the folder has nothing of that name.
fs::path resolved_path(const fs::path& folder, const std::string& given) {
    std::error_code unreadable;
    if (!given.starts_with('~') || fs::exists(folder / given, unreadable)) {
        return folder / given;
    }
    const std::string start = given.substr(0, given.find('/'));
    return home_of(start.substr(1)) + given.substr(start.size());
}

std::optional<bool> truth_of(const std::string& given) {
    static const std::map<std::string, bool> words{
        {"true", true},   {"yes", true},     {"y", true},        {"on", true},       {"1", true},
        {"enable", true}, {"enabled", true}, {"false", false},   {"no", false},      {"n", false},
        {"off", false},   {"0", false},      {"disable", false}, {"disabled", false}};
    const auto found = words.find(text::folded(given));
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

// This sets one option from one line of a config file.
struct OptionSetter {
    const fs::path& file;
    const ConfigEntry& setting;
    CLI::Option& option;

    [[noreturn]] void refuse(std::string_view cause) const {
        refuse_line(file, setting.line, fmt::format(R"("{}" {})", setting.key, cause));
    }

    void apply() const {
        const bool is_path = takes_path(option);
        const std::vector<std::string> values =
            is_path && !setting.unquoted.empty() ? std::vector{setting.unquoted} : setting.values;
        const bool is_list = option.get_expected_max() > 1;
        if ((values.empty() && !is_list) || std::ranges::count(values, "") > 0) {
            refuse("has no value.");
        }
        if (values.size() > 1 && !is_list) {
            refuse("takes one value. Put one with spaces in quotes.");
        }
        for (const std::string& given : values) {
            if (is_path) {
                option.add_result(path_from(given));
            } else {
                add_value(given);
            }
        }
    }

    std::string path_from(const std::string& given) const {
        if (setting.touches_comment) {
            refuse(
                "runs into a #. Put a path that holds one in quotes, or a space before a comment.");
        }
        const fs::path path = resolved_path(file.parent_path(), given);
        if (std::error_code unreadable; given.starts_with('$') && !fs::exists(path, unreadable)) {
            refuse(
                "starts with a variable, which only a shell knows. Write ~ for the home folder.");
        }
        return path;
    }

    void add_value(const std::string& given) const {
        const std::optional<bool> truth = truth_of(given);
        if (option.get_expected_max() == 0) {
            if (!truth) {
                refuse("takes true or false.");
            }
            option.add_result(option.get_flag_value(setting.key, truth == true ? "true" : "false"));
        } else if (option.get_type_name() == "[IP]" && truth) {
            if (*truth) {
                option.add_result("");
            }
        } else if (option.get_type_name() == "N") {
            // CLI11 would take a leading zero to mean octal.
            option.add_result(
                given.substr(std::min(given.find_first_not_of('0'), given.size() - 1)));
        } else {
            option.add_result(given);
        }
    }
};

void apply(CLI::App& command, const std::set<std::string>& only_keys, const fs::path& file) {
    const std::vector<CLI::Option*> typed =
        command.get_options([](const CLI::Option* option) { return !option->empty(); });
    std::map<const CLI::Option*, std::size_t> first_lines;
    for (const ConfigEntry& setting : read_settings(file)) {
        const std::string& key = setting.key;
        if (!only_keys.empty() && !only_keys.contains(key)) {
            continue;
        }
        CLI::Option* option = command.get_option_no_throw(key == "world" ? "WORLD" : "--" + key);
        if (option == nullptr || key == "config" || key == "help") {
            refuse_line(
                file, setting.line,
                fmt::format(
                    R"("{}" is no setting. Write KEY = VALUE, with "world" or an option of "stanze serve --help" less its dashes.)",
                    key));
        }
        const OptionSetter setter{file, setting, *option};
        if (const auto [first, is_new] = first_lines.emplace(option, setting.line);
            !is_new && option->get_expected_max() <= 1) {
            setter.refuse(
                fmt::format("is given twice, here and on line {}; keep one.", first->second));
        }
        if (std::ranges::count(typed, option) == 0) {
            setter.apply();
        }
    }
}

}  // namespace

void add_config_option(CLI::App& command, const std::set<std::string>& only_keys) {
    command
        .add_option_function<std::string>(
            "--config",
            [&command, only_keys](const std::string& file) { apply(command, only_keys, file); },
            "The server's settings, as lines of KEY = VALUE")
        ->type_name("FILE");
}

void expand_home_in_paths(CLI::App& command) {
    for (CLI::Option* option :
         command.get_options([](const CLI::Option* one) { return takes_path(*one); })) {
        option->transform(
            [](const std::string& given) { return resolved_path({}, given).string(); });
    }
    for (CLI::App* below : command.get_subcommands([](const CLI::App*) { return true; })) {
        expand_home_in_paths(*below);
    }
}

}  // namespace stanze::cli
