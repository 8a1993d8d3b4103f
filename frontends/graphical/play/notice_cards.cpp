#include "frontends/graphical/play/notice_cards.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double card_margin = 12;
constexpr double card_button_height = 32;
constexpr double card_gap = 6;
constexpr std::size_t most_bytes_on_a_card = 200;
constexpr std::size_t most_bytes_on_a_card_button = 14;

TextStyle card_type(const UiContext& ui, double width) {
    return {ui.prose(18), width - (2 * card_margin)};
}

Colour rim_of(Notice::Kind kind) {
    return kind == Notice::Kind::whisper ? palette::silver : palette::lamp;
}

std::string cut_to(const std::string& whole, std::size_t bytes) {
    return whole.size() > bytes ? std::string(text::head(whole, bytes)) + "…" : whole;
}

}  // namespace

std::vector<NoticeCards::Card> NoticeCards::lay_out(const Box& area) const {
    std::vector<Card> cards;
    double y = area.y;
    for (const Notice& notice : notices_.all()) {
        std::string shown = cut_to(notice.text, most_bytes_on_a_card);
        const double height = ui_.typesetter.set(shown, card_type(ui_, area.width)).size.y +
                              card_button_height + (2 * card_margin) + card_gap;
        if (!cards.empty() && y + height > area.bottom() - card_button_height) {
            break;
        }
        const bool is_cut = shown != notice.text;
        cards.push_back({&notice, std::move(shown), is_cut, {area.x, y, area.width, height}});
        y += height + card_gap;
    }
    return cards;
}

Box NoticeCards::box_within(const Box& area) const {
    const std::vector<Card> cards = lay_out(area);
    const double more = cards.size() < notices_.all().size() ? card_gap + card_button_height : 0;
    return {area.x, area.y, area.width,
            cards.empty() ? 0 : cards.back().box.bottom() + more - area.y};
}

// A whisper stays until its reply has been sent.
std::vector<Row> NoticeCards::answers_to(const Notice& notice) {
    const Callback dismiss = [this, kind = notice.kind, key = notice.key] {
        notices_.dismiss(kind, key);
    };
    std::vector<Row> answers;
    answers.reserve(notice.options.size() + 2);
    for (const Option& option : notice.options) {
        answers.push_back({option.text, palette::cream, [this, dismiss, command = option.command] {
                               dismiss();
                               send_(command);
                           }});
    }
    if (notice.reply) {
        answers.push_back({notice.reply->label, palette::cream,
                           [this, reply = *notice.reply] { pages_.open_question(reply); }});
    }
    answers.push_back({ui_.say("window.dismiss"_msg), palette::silver, dismiss});
    return answers;
}

void NoticeCards::draw_card(const Card& card) {
    ui_.targets.add({.box = card.box});
    ui_.panel(card.box, ui_.colours.sheet, ui_.colours.for_text(rim_of(card.notice->kind)));
    ui_.write(card.text, card_type(ui_, card.box.width),
              card.box.corner() + Vec{card_margin, card_margin - 2}, ui_.colours.text);
    if (card.notice->seconds_until_ready > 0) {
        return;
    }
    std::vector<Row> answers = answers_to(*card.notice);
    if (card.is_cut) {
        answers.insert(answers.end() - 1,
                       {ui_.say("window.read_all"_msg), palette::cream, [this] { open_page(); }});
    }
    const double pitch =
        (card.box.width - (2 * card_margin) + card_gap) / static_cast<double>(answers.size());
    Box box{card.box.x + card_margin, card.box.bottom() - card_margin - card_button_height,
            pitch - card_gap, card_button_height};
    for (const Row& answer : answers) {
        // "Join the long name of a party" is cut to its verb.
        const bool is_long = answer.text.size() > most_bytes_on_a_card_button;
        ui_.button(is_long ? answer.text.substr(0, answer.text.find(' ')) : answer.text,
                   {fmt::format("notice {}: {}", card.notice->key, answer.text), box, answer.act});
        box.x += pitch;
    }
}

void NoticeCards::draw(const Box& area) {
    const std::vector<Card> cards = lay_out(area);
    for (const Card& card : cards) {
        draw_card(card);
    }
    if (const std::size_t more = notices_.all().size() - cards.size(); more > 0) {
        ui_.button(ui_.say("window.more_notices"_msg, {{"count", more}}),
                   {"more notices",
                    {area.x, cards.back().box.bottom() + card_gap, area.width, card_button_height},
                    [this] { open_page(); }});
    }
}

void NoticeCards::open_page() {
    std::vector<Row> rows;
    for (const Notice& notice : notices_.all()) {
        for (std::string& passage : passages_of(notice.text)) {
            rows.push_back({std::move(passage), rim_of(notice.kind)});
        }
        for (Row& answer : answers_to(notice)) {
            answer.indent = 30;
            answer.act = [this, act = std::move(answer.act)] {
                pages_.close();
                act();
                if (!pages_.is_open() && !notices_.all().empty()) {
                    open_page();
                }
            };
            rows.push_back(std::move(answer));
        }
    }
    if (rows.empty()) {
        rows.push_back({ui_.say("window.nothing_waits"_msg), palette::silver});
    }
    pages_.open_rows(ui_.say("window.for_you"_msg), std::move(rows));
}

}  // namespace stanze::graphical
