#pragma once

#include <filesystem>
#include <string>
#include <vector>

// This reads the syntax of a config file. CLI11's own reader cuts a quoted value at "#", and joins
// the values of a key that is given twice.
namespace stanze::cli {

struct ConfigEntry {
    std::size_t line = 0;
    std::string key;                  // It is in lower case, with "-" between its words.
    std::vector<std::string> values;  // A key that stands alone has "true".
    std::string unquoted;             // This is all after the "=", if it has no quotes or brackets.
    bool touches_comment = false;     // A "#" follows an unquoted value with no space.
};

// Throws WrongCall.
std::vector<ConfigEntry> read_settings(const std::filesystem::path& file);

[[noreturn]] void refuse_line(const std::filesystem::path& file, std::size_t line,
                              const std::string& cause);

}  // namespace stanze::cli
