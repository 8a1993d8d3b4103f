#include <algorithm>
#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "agents/minds/report.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/control.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {
namespace {

constexpr auto time_between_looks = std::chrono::milliseconds(500);

std::string ask(const MindsArguments& arguments, const char* request) {
    std::string answer = ask_server(
        arguments.server, text::single_line(fmt::format("{} {}", request, arguments.party)));
    if (answer.empty()) {
        throw Failure(arguments.party.empty() ? "No character of this world has a mind."
                                              : "There is no such party, or it has no minds.");
    }
    return answer;
}

// A name matches an NPC's id, or words of its name.
std::vector<MindState> states_of(const MindsArguments& arguments) {
    const std::vector<std::string>& names = arguments.names;
    const std::string answer = ask(arguments, server::Host::minds_request);
    std::vector<MindState> all;
    for (const std::string_view line : text::split(text::trimmed(answer), '\n')) {
        all.push_back(protocol::decode_mind_state(line).value_or(MindState{}));
    }
    std::vector<MindState> named;
    for (const std::string& name : names) {
        auto found = std::ranges::find(all, EntityId{name}, &MindState::body);
        if (found == all.end()) {
            found = std::ranges::find_if(all, [&](const MindState& state) {
                return text::has_phrase(text::plain_words(state.name), text::plain_words(name));
            });
        }
        if (found == all.end()) {
            throw Failure(fmt::format("No character with a mind is called \"{}\".", name));
        }
        named.push_back(*found);
    }
    return names.empty() ? all : named;
}

std::string keys_of(const MindsArguments& arguments) {
    const std::vector<MindState> wanted = states_of(arguments);
    const std::string all = ask(arguments, server::Host::keys_request);
    std::string keys;
    for (const std::string_view line : text::split(all, '\n')) {
        if (std::ranges::count(wanted, EntityId{std::string(line.substr(line.find(' ') + 1))},
                               &MindState::body) > 0) {
            (keys += line) += '\n';
        }
    }
    return keys;
}

// Draws the page over the last one, cut to the terminal's size.
void redraw(const std::string& page) {
    winsize size{};
    ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const auto lines = text::split(text::trimmed(page), '\n');
    const std::size_t rows = size.ws_row > 2 ? size.ws_row - 1U : lines.size();
    std::string output = "\x1b[H";
    for (std::size_t row = 0; row < std::min(rows, lines.size()); ++row) {
        const bool is_last = row + 1 == rows && lines.size() > rows;
        output += text::head(
            is_last ? "(There is more: name the NPCs to show, or add --once.)" : lines[row],
            size.ws_col > 1 ? size.ws_col - 1U : page.size());
        output += "\x1b[K\n";
    }
    std::cout << output << "\x1b[J" << std::flush;
}

}  // namespace

void show_minds(const MindsArguments& arguments) {
    if (arguments.keys) {
        std::cout << keys_of(arguments);
        return;
    }
    for (;; std::this_thread::sleep_for(time_between_looks)) {
        std::string page;
        for (const MindState& state : states_of(arguments)) {
            page += arguments.json ? protocol::encode(state) + '\n'
                                   : (arguments.names.empty() ? agents::summary_of(state)
                                                              : agents::details_of(state));
        }
        if (arguments.once || arguments.json || ::isatty(STDOUT_FILENO) == 0) {
            std::cout << text::printable(page);
            return;
        }
        redraw(text::printable(page));
    }
}

}  // namespace stanze::cli
