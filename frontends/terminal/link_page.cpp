#include "frontends/terminal/link_page.hpp"

#include <algorithm>
#include <variant>

#include <fmt/core.h>

#include "frontends/sharing/qr_code.hpp"
#include "schema/language/message.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

// The margin gives way before the code does. It returns nothing if that is not enough.
std::vector<std::string> code_within(const std::string& url, int width, int height) {
    const auto code = sharing::QrCode::of(url);
    const int margin = code ? std::min((std::min(width, 2 * height) - code->side()) / 2,
                                       sharing::QrCode::quiet_zone)
                            : 0;
    return code && margin > 0 ? code->rows_of_half_blocks(margin) : std::vector<std::string>{};
}

std::vector<StyledLine> paragraphs_about(const agents::BrowserLink& link, const std::string& remark,
                                         bool lacks_room, Language language) {
    const std::string keys = link.change ? in_words(language, "terminal.key_for_phones"_msg,
                                                    {{"change", link.change->text}})
                                         : "";
    return {{displayable(in_words(language, "client.play_in_browser"_msg)), Style::heading},
            {displayable(lacks_room ? in_words(language, "terminal.too_small_for_code"_msg)
                                    : link.explanation)},
            {displayable(link.caution), Style::notice},
            {displayable(remark), Style::refusal},
            {displayable(keys), Style::typed},
            {displayable(in_words(language, "terminal.back_to_game"_msg)), Style::typed}};
}

void draw_link(CursesTerminal& display, const agents::BrowserLink& link, const std::string& remark,
               Language language) {
    const int width = display.width();
    const int height = display.height();
    constexpr int gap = 2;
    constexpr int narrowest_text = 16;
    const std::vector<std::u32string> url = wrapped(displayable(link.url), width, 0);
    const int rows_above_url = height - static_cast<int>(url.size());
    const std::vector<std::string> code =
        link.is_for_phones ? code_within(link.url, width - gap - narrowest_text, rows_above_url)
                           : std::vector<std::string>{};
    int code_rows = 0;
    for (const std::string& row : code) {
        display.put(code_rows++, 0, {text::decode(row), Style::picture}, width);
    }
    const int column = code.empty() ? 0 : width_of(text::decode(code.front())) + gap;
    int row = 0;
    for (const StyledLine& paragraph :
         paragraphs_about(link, remark, link.is_for_phones && code.empty(), language)) {
        if (paragraph.text.empty()) {
            continue;
        }
        for (const StyledLine& line : wrapped(paragraph, width - column, 0)) {
            if (row < rows_above_url) {
                display.put(row++, column, line, width - column);
            }
        }
        ++row;
    }
    row = std::min(std::max(row, code_rows + 1), rows_above_url);
    for (const std::u32string& part : url) {
        display.put(row++, 0, {part}, width);
    }
    display.show(height - 1, width - 1);
}

}  // namespace

bool LinkPage::open() {
    order_ = 0;
    refusal_.clear();
    is_open_ = session_.browser_link().has_value();
    return is_open_;
}

void LinkPage::receive(const Update& update) {
    is_open_ = is_open_ && session_.browser_link().has_value();
    if (update.done != 0 && update.done == order_) {
        std::vector<Event> events = update.events;
        std::erase_if(events, [](const Event& event) { return event.kind != EventKind::refusal; });
        refusal_ = text_of(events);
    }
}

// It takes a capital, so that a command that is typed here by mistake opens nothing.
void LinkPage::press(const Key& key) {
    const auto link = session_.browser_link();
    const std::optional<Option> change = link ? link->change : std::nullopt;
    if (change && key == Key(U'O')) {
        refusal_.clear();
        order_ = session_.send(change->command);
    } else if (std::holds_alternative<Control>(key) || key == Key(U'q')) {
        is_open_ = false;
    }
}

void LinkPage::draw(CursesTerminal& display) const {
    if (const auto link = session_.browser_link()) {
        draw_link(display, *link, refusal_, session_.mirror().language());
    }
}

std::vector<std::u32string> banner_rows_of(const agents::BrowserLink& link, int width,
                                           Language language) {
    std::vector<std::u32string> rows = wrapped(displayable(link.url), width, 0);
    rows.insert(rows.begin(),
                link.is_for_phones
                    ? displayable(in_words(language, "terminal.banner_for_phones"_msg))
                    : displayable(in_words(language, "terminal.banner_for_machine"_msg)));
    return rows;
}

std::string link_in_words(const std::optional<agents::BrowserLink>& link, Language language) {
    if (!link) {
        return in_words(language, "terminal.no_link"_msg);
    }
    std::string words =
        in_words(language, link->is_for_phones ? "terminal.link"_msg : "terminal.link_on_host"_msg,
                 {{"link", link->url}});
    if (link->change) {
        words +=
            '\n' +
            in_words(language, "terminal.change_by_typing"_msg,
                     {{"change", link->change->text},
                      {"command", link->change->command.verb + ' ' + link->change->command.text}});
    }
    return link->caution.empty() ? words : words + '\n' + link->caution;
}

}  // namespace stanze::terminal
