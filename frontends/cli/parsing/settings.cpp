#include "frontends/cli/parsing/settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/arguments.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view broken_character = "\uFFFD";

// Each pair opens and closes a quotation. Word processors and phones put in the curly ones.
constexpr auto quotes = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}});

// This reads a whole file, and throws WrongCall at the first line that it cannot.
class SettingsReader {
public:
    SettingsReader(const fs::path& file, std::string_view text) : file_(file), rest_(text) {}

    std::vector<ConfigEntry> read() {
        std::vector<ConfigEntry> settings;
        for (skip_empty_lines(); !rest_.empty(); skip_empty_lines()) {
            if (rest_.starts_with(';')) {
                take_until("\n");
            } else if (ConfigEntry next = setting(); next.key != "[default]") {
                settings.push_back(std::move(next));
            }
        }
        return settings;
    }

private:
    ConfigEntry setting() {
        ConfigEntry setting{.line = line_, .key = key_of(take_until("=#\n"))};
        if (!take("=")) {
            setting.values = {"true"};
            return setting;
        }
        skip_spaces();
        if (rest_.starts_with('[') && !is_ipv6_endpoint()) {
            read_list(setting);
        } else {
            read_words(setting);
        }
        return setting;
    }

    static std::string key_of(std::string_view given) {
        std::string key = text::folded(text::single_line(given));
        std::ranges::replace(key, '_', '-');
        key.erase(0, key.find_first_not_of("-\"'"));
        key.erase(key.find_last_not_of("\"'") + 1);
        return key;
    }

    bool is_ipv6_endpoint() const {
        const std::size_t end = rest_.find_first_of("]\n\"'");
        return end != std::string_view::npos && rest_.substr(end).starts_with("]:");
    }

    void read_list(ConfigEntry& setting) {
        take("[");
        for (skip_empty_lines(); !take("]"); skip_empty_lines()) {
            if (rest_.empty()) {
                refuse_line(file_, setting.line,
                            fmt::format(R"(the list of "{}" is not closed.)", setting.key));
            }
            if (!take(",")) {
                setting.values.push_back(value(setting, " \n,#]"));
            }
        }
    }

    void read_words(ConfigEntry& setting) {
        const std::string_view start = rest_;
        has_quoted_ = false;
        while (!rest_.empty() && !rest_.starts_with('\n') && !rest_.starts_with('#')) {
            if (!take(",")) {
                setting.values.push_back(value(setting, " \n,#"));
            }
            skip_spaces();
        }
        if (!has_quoted_) {
            const std::string_view words = start.substr(0, start.size() - rest_.size());
            setting.unquoted = text::trimmed(words);
            setting.touches_comment =
                rest_.starts_with('#') && !words.empty() && !words.ends_with(' ');
        }
    }

    std::string value(const ConfigEntry& setting, std::string_view ends) {
        for (const auto& [opening, closing] : quotes) {
            if (take(opening)) {
                const std::size_t end = rest_.substr(0, rest_.find('\n')).find(closing);
                if (end == std::string_view::npos) {
                    refuse_line(file_, line_,
                                fmt::format(R"(the quotes of "{}" are not closed.)", setting.key));
                }
                const std::string_view quoted = rest_.substr(0, end);
                rest_.remove_prefix(end + closing.size());
                has_quoted_ = true;
                return checked(quoted);
            }
        }
        return checked(take_until(ends));
    }

    std::string checked(std::string_view value) const {
        if (value.find(broken_character) != std::string_view::npos) {
            refuse_line(file_, line_, "this is not text in UTF-8; save the file as that.");
        }
        return std::string(value);
    }

    bool take(std::string_view start) {
        const bool is_there = rest_.starts_with(start);
        rest_.remove_prefix(is_there ? start.size() : 0);
        return is_there;
    }

    std::string_view take_until(std::string_view ends) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_spaces() {
        while (take(" ") || take(no_break_space)) {
        }
    }

    void skip_empty_lines() {
        for (skip_spaces(); rest_.starts_with('#') || rest_.starts_with('\n'); skip_spaces()) {
            take_until("\n");
            line_ += take("\n") ? 1U : 0U;
        }
    }

    const fs::path& file_;
    std::string_view rest_;
    std::size_t line_ = 1;
    bool has_quoted_ = false;
};

}  // namespace

void refuse_line(const fs::path& file, std::size_t line, const std::string& cause) {
    throw WrongCall(fmt::format("{}:{}: {}", file.string(), line, cause));
}

std::vector<ConfigEntry> read_settings(const fs::path& file) {
    std::string bytes = agents::read_file(file, limits::mebibyte + 1);
    if (bytes.size() > limits::mebibyte || bytes.find('\0') != std::string::npos) {
        throw WrongCall(fmt::format("{} is not text in UTF-8, of 1 MiB at most.", file.string()));
    }
    if (bytes.find('\n') == std::string::npos) {
        std::ranges::replace(bytes, '\r', '\n');
    }
    return SettingsReader(file, text::printable(bytes)).read();
}

}  // namespace stanze::cli
