#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The syntax of a config file. CLI11's own reader cuts a quoted value at "#", and joins the values
// of a key that is given twice.
namespace stanze::cli {

struct Setting {
    std::size_t line = 0;
    std::string key;                  // In lower case, with "-" between its words.
    std::vector<std::string> values;  // "true" for a key that stands alone.
    std::string unquoted;          // All that follows the "=", if that has no quotes or brackets.
    bool touches_comment = false;  // There is no space between an unquoted value and a "#".
};

// Throws WrongCall.
std::vector<Setting> read_settings(const std::filesystem::path& file);

[[noreturn]] void refuse_line(const std::filesystem::path& file, std::size_t line,
                              const std::string& cause);

}  // namespace stanze::cli
