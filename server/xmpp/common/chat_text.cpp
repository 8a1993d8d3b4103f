#include "server/xmpp/common/chat_text.hpp"

#include <algorithm>
#include <span>

#include "agents/client/styled_lines.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/update.hpp"
#include "schema/text/text.hpp"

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

// An option that names things by their ids has the typed line as its text.
std::string line_for(const Option& option) {
    const Command& command = option.command;
    if (command.verb == "choose") {
        return command.text;
    }
    const bool names_things =
        !command.thing.empty() || !command.target.empty() || !command.direction.empty();
    return names_things ? option.text : text::single_line(command.verb + ' ' + command.text);
}

}  // namespace

std::vector<xmpp::Element> quick_responses(const std::vector<Event>& events,
                                           std::string_view mark) {
    constexpr std::size_t most_buttons = 12;
    constexpr std::size_t longest_label_bytes = 200;
    const auto last = std::ranges::find_if(
        events.rbegin(), events.rend(), [](const Event& event) { return !event.options.empty(); });
    std::vector<xmpp::Element> buttons;
    for (const Option& option : last == events.rend() ? std::span<const Option>{} : last->options) {
        const std::string line = line_for(option);
        const std::string value = line.starts_with('@') ? line : std::string(mark) + line;
        const std::string label(text::head(option.text, longest_label_bytes));
        const auto is_alike = [&](const xmpp::Element& other) {
            return other["value"] == value || other["label"] == label;
        };
        if (buttons.size() < most_buttons && !value.empty() &&
            std::ranges::none_of(buttons, is_alike)) {
            buttons.push_back(
                {"response",
                 {{"xmlns", xmpp::ns::quick_responses}, {"value", value}, {"label", label}}});
        }
    }
    return buttons;
}

std::vector<Event> events_with_gauges(const Update& update) {
    std::vector<Event> events = update.events;
    const Overlay* overlay = update.new_overlay();
    if (overlay != nullptr && !overlay->gauges.empty() && !text_of(events).empty()) {
        events.push_back(notice('[' + gauges_text(overlay->gauges) + ']'));
    }
    return events;
}

std::string chat_text(std::vector<Event> events) {
    bool has_text = false;
    for (Event& event : events) {
        if (std::ranges::any_of(event.spans, &Span::fixed)) {
            event.text = fenced(event);
        }
        // With no styles, only a gap shows where a room's name is.
        if (event.kind == EventKind::room && has_text) {
            event.text.insert(event.text.begin(), '\n');
        }
        has_text = has_text || !event.text.empty();
    }
    return text_of(events);
}

}  // namespace stanze::server
