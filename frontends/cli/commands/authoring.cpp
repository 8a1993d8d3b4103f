#include <algorithm>
#include <iostream>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/commands/solo.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"

namespace stanze::cli {
namespace {

using Lines = std::vector<std::string>;

struct Exchange {
    std::size_t line = 1;
    std::string typed;
    Lines expected;
};

Lines lines_in(std::string_view text) {
    Lines lines;
    for (const std::string_view line : text::split(text, '\n')) {
        lines.push_back(text::single_line(line));
    }
    return lines;
}

// The first exchange is the opening, for which nothing is typed.
std::vector<Exchange> read_transcript(const std::string& file) {
    std::vector<Exchange> exchanges(1);
    const Lines lines = lines_in(agents::read_file(file, limits::world_file_bytes));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        if (const auto mark = line.find('>'); mark != std::string::npos && line.find(' ') > mark) {
            exchanges.push_back({index + 1, line});
        } else if (!line.empty() && !line.starts_with('#')) {
            exchanges.back().expected.push_back(line);
        }
    }
    if (exchanges.size() == 1) {
        throw Failure(fmt::format(R"({} types nothing. Start each command with "> ".)", file));
    }
    return exchanges;
}

// Transcripts that were written before arrivals were told about roles stay right.
bool is_as_expected(const Lines& expected, Lines printed) {
    if (text::matches(expected, printed)) {
        return true;
    }
    std::erase_if(printed, [](const std::string& line) {
        return line.find(R"(Choose a role with "become" and its name:)") != std::string::npos;
    });
    return text::matches(expected, printed);
}

void show_difference(const std::string& file, const Exchange& exchange, const Lines& printed) {
    std::cout << fmt::format("{}:{}: {}\n", file, exchange.line,
                             exchange.typed.empty() ? "the opening" : exchange.typed);
    for (const std::string& line : exchange.expected) {
        if (std::ranges::count(printed, line) == 0 && line != "...") {
            std::cout << "- " << line << '\n';
        }
    }
    for (const std::string& line : printed) {
        std::cout << (std::ranges::count(exchange.expected, line) > 0 ? "  " : "+ ") << line
                  << '\n';
    }
}

}  // namespace

int test_world(const TestArguments& arguments) {
    const LoadedWorld loaded(arguments.world);
    const std::vector<Exchange> exchanges = read_transcript(arguments.script);
    std::ostringstream output;
    SoloGame solo(loaded, std::string(default_player_name), output, arguments.minds,
                  {.choice = arguments.language});
    std::size_t differences = 0;
    for (const Exchange& exchange : exchanges) {
        if (!exchange.typed.empty()) {
            solo.play(text::trimmed(
                std::string_view(exchange.typed).substr(exchange.typed.starts_with('>') ? 1 : 0)));
        }
        Lines printed = lines_in(std::exchange(output, {}).str());
        std::erase(printed, "");
        if (!exchange.expected.empty() && !is_as_expected(exchange.expected, printed)) {
            show_difference(arguments.script, exchange, printed);
            ++differences;
        }
    }
    std::cout << fmt::format("{} commands, {} with a difference.\n", exchanges.size() - 1,
                             differences);
    return differences == 0 ? 0 : 1;
}

void make_world(const std::string& folder) {
    const auto file = std::filesystem::path(folder) / server::world_file_name;
    check_is_new(file);
    agents::make_private_folder(folder);
    constexpr std::size_t id_characters = 16;
    std::string starter(starter_world().front());
    starter.insert(
        starter.find("  \"title\""),
        fmt::format(
            "  \"id\": \"{}\",  // Saved games know the world by this, so leave it as it is.\n",
            agents::random_word(id_characters)));
    agents::create_file_if_missing(file, starter);
    std::cout << text::printable(
        fmt::format("Wrote {0}. Play it with: stanze play {1} --solo\n", file.string(), folder));
}

}  // namespace stanze::cli
