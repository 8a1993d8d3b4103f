#include "frontends/cli/parsing/config_file.hpp"

#include <filesystem>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/commands.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;

std::vector<CLI::ConfigItem> items_of(const fs::path& file) {
    const std::string bytes = agents::read_file(file, limits::mebibyte + 1);
    if (bytes.size() > limits::mebibyte || bytes.find('\0') != std::string::npos) {
        throw WrongCall(fmt::format("{} is not text in UTF-8, of 1 MiB at most.", file.string()));
    }
    std::istringstream lines(text::printable(bytes));
    return CLI::ConfigTOML().from_config(lines);
}

// Nothing if the option is to be left out.
std::optional<std::string> value_for(const CLI::Option& option, const std::string& key,
                                     const std::string& given, const fs::path& file) {
    if (given.starts_with('"') || given.starts_with('\'')) {
        throw WrongCall(fmt::format(R"({}: the quotes of "{}" are not closed, or hold a #.)",
                                    file.string(), key));
    }
    if (option.get_type_name() == "[IP]" && (given == "true" || given == "false")) {
        return given == "true" ? std::optional("") : std::nullopt;
    }
    if (option.get_expected_max() == 0) {
        return option.get_flag_value(key, given);
    }
    const bool is_path =
        key == "world" || option.get_type_name() == "DIR" || option.get_type_name() == "FILE";
    return is_path ? (file.parent_path() / given).string() : given;
}

void apply(CLI::App& command, const std::set<std::string>& only_keys, const fs::path& file) {
    const std::vector<CLI::Option*> typed =
        command.get_options([](const CLI::Option* option) { return !option->empty(); });
    for (const CLI::ConfigItem& item : items_of(file)) {
        const std::string key = item.fullname();
        if (!only_keys.empty() && !only_keys.contains(key)) {
            continue;
        }
        CLI::Option* option = command.get_option_no_throw(key == "world" ? "WORLD" : "--" + key);
        if (option == nullptr || key == "config" || key == "help") {
            throw WrongCall(fmt::format(
                R"({}: "{}" is no setting. Write KEY = VALUE, with "world" or an option of "stanze serve --help" less its dashes.)",
                file.string(), item.parents.empty() ? key : '[' + item.parents.front() + ']'));
        }
        if (std::ranges::count(typed, option) > 0) {
            continue;
        }
        if (option->get_expected_max() <= 1 && option->count() + item.inputs.size() != 1) {
            throw WrongCall(fmt::format(
                R"({}: "{}" takes one value. Put one with spaces in quotes.)", file.string(), key));
        }
        for (const std::string& given : item.inputs) {
            if (const auto value = value_for(*option, key, given, file)) {
                option->add_result(*value);
            }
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

}  // namespace stanze::cli
