#include "server/faces/chat_text.hpp"

#include <algorithm>

#include "agents/client/styled_lines.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::server {
namespace {

constexpr std::string_view fence = "```\n";

bool is_fixed(const agents::Run& run) {
    return run.emphasis.fixed || run.text.find_first_not_of(' ') == std::string::npos;
}

std::string fenced(const Event& event) {
    std::string text;
    std::string blanks;  // Whether they lie within a block depends on the line that follows.
    bool is_in_block = false;
    agents::for_each_styled_line(event, [&](const std::vector<agents::Run>& runs) {
        std::string line;
        for (const agents::Run& run : runs) {
            line += run.text;
        }
        if (line.find_first_not_of(' ') == std::string::npos) {
            blanks += '\n';
            return;
        }
        const bool is_block = std::ranges::all_of(runs, is_fixed);
        text += is_in_block && !is_block ? fence : "";
        text += blanks;
        text += is_block && !is_in_block ? fence : "";
        text += line + '\n';
        blanks.clear();
        is_in_block = is_block;
    });
    text += is_in_block ? fence : "";
    text += blanks;
    text.pop_back();
    return text;
}

}  // namespace

std::string chat_text(std::vector<Event> events) {
    for (Event& event : events) {
        if (std::ranges::any_of(event.spans, &Span::fixed)) {
            event.text = fenced(event);
        }
    }
    return text_of(events);
}

}  // namespace stanze::server
