#include "frontends/graphical/story/story_text.hpp"

#include <utility>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr std::size_t most_read_paragraphs = 5000;
constexpr std::size_t most_paragraphs = 500'000;
constexpr std::size_t most_bytes_in_a_paragraph = 8000;  // Each is laid out at one go.
constexpr double margin = 44;                            // The scroll buttons are in it.
constexpr double overlap = 40;                           // Each page repeats this much.

// No player's words can then stand at the start of a row, where they might pass for the story's.
constexpr double speech_indent = 24;

}  // namespace

void StoryText::add(const Event& event) {
    const Colour colour = colour_of_(event);
    agents::for_each_styled_line(event, [&](const std::vector<agents::Run>& line) {
        append(line, colour, !event.words.empty());
        forget_oldest();
    });
}

// The answer to a line of the server's says what it was.
void StoryText::add_typed(std::string_view line) {
    if (!line.starts_with('@') || line.starts_with("@@")) {
        add({.kind = EventKind::typed, .text = "> " + std::string(line)});
    }
}

void StoryText::separate() {
    if (!paragraphs_.empty() && !paragraphs_.back().runs.empty()) {
        paragraphs_.emplace_back();
    }
}

void StoryText::append(const std::vector<agents::Run>& line, Colour colour, bool is_speech) {
    paragraphs_.push_back({{}, colour, is_speech});
    std::size_t room = most_bytes_in_a_paragraph;
    for (const agents::Run& run : line) {
        std::string_view rest = run.text;
        while (rest.size() > room) {
            const std::string_view most = text::head(rest, room);
            const auto space = most.rfind(' ');
            const std::size_t size = space != std::string_view::npos ? space + 1 : most.size();
            paragraphs_.back().runs.push_back({std::string(rest.substr(0, size)), run.emphasis});
            paragraphs_.push_back({{}, colour, is_speech});
            rest.remove_prefix(size);
            room = most_bytes_in_a_paragraph;
        }
        paragraphs_.back().runs.push_back({std::string(rest), run.emphasis});
        room -= rest.size();
    }
}

void StoryText::forget_oldest() {
    while (unread_ > most_read_paragraphs || paragraphs_.size() > most_paragraphs) {
        paragraphs_.pop_front();
        unread_ -= unread_ > 0 ? 1 : 0;
        if (top_) {
            top_ = top_->paragraph > 0 ? Place{top_->paragraph - 1, top_->row} : Place{};
        }
    }
}

const std::vector<ProseRow>& StoryText::rows_of(std::size_t paragraph) {
    Paragraph& entry = paragraphs_[paragraph];
    if (entry.rows.empty()) {
        entry.rows = lay_out(ui_, entry.runs, metrics_, entry.is_speech ? speech_indent : 0);
    }
    return entry.rows;
}

StoryText::Place StoryText::after(Place place) {
    return place.row + 1 < rows_of(place.paragraph).size() ? Place{place.paragraph, place.row + 1}
                                                           : Place{place.paragraph + 1};
}

// Both pass as many whole rows as fit in the distance.
StoryText::Place StoryText::forward(Place place, double distance) {
    while (place < end() && (distance -= row_at(place).height) >= 0) {
        place = after(place);
    }
    return place;
}

StoryText::Place StoryText::backward(Place place, double distance) {
    while (place > Place{}) {
        const Place before =
            place.row > 0 ? Place{place.paragraph, place.row - 1}
                          : Place{place.paragraph - 1, rows_of(place.paragraph - 1).size() - 1};
        distance -= row_at(before).height;
        if (distance < 0) {
            break;
        }
        place = before;
    }
    return place;
}

// Returns the first row in view.
StoryText::Place StoryText::settle() {
    if (const ProseMetrics now = metrics_for(ui_, box_.width - margin);
        std::exchange(metrics_, now) != now) {
        for (Paragraph& paragraph : paragraphs_) {
            paragraph.rows.clear();
        }
        top_ = top_ ? std::optional(Place{top_->paragraph}) : std::nullopt;
    }
    const Place last_top = backward(end(), box_.height);
    if (top_ && *top_ >= last_top) {
        catch_up();
    } else if (!top_ && Place{unread_} < last_top) {
        top_ = Place{unread_};
    }
    return top_.value_or(last_top);
}

void StoryText::catch_up() {
    top_.reset();
    mark_as_read();
}

void StoryText::scroll(double distance) {
    const Place top = settle();
    top_ = distance > 0 ? forward(top, distance) : backward(top, -distance);
    settle();
}

void StoryText::turn_pages(int pages) {
    scroll(pages * (box_.height - overlap));
}

bool StoryText::is_scrolled() {
    settle();
    return top_.has_value();
}

std::vector<std::string> StoryText::visible() {
    std::vector<std::string> rows;
    Place place = settle();
    for (const Place last = forward(place, box_.height); place < last; place = after(place)) {
        std::string& text = rows.emplace_back();
        for (const ProseRow::Piece& piece : row_at(place).pieces) {
            text += piece.run.text;
        }
    }
    return rows;
}

void StoryText::draw(const Box& box) {
    box_ = box;
    const Place top = settle();
    const Place last = forward(top, box.height);
    Vec corner = box.corner();
    ui_.canvas.clip({box.x - 4, box.y - 4, box.width - margin + 8, box.height + 8});
    for (Place place = top; place < last; place = after(place)) {
        const ProseRow& row = row_at(place);
        draw_prose(ui_, row, metrics_, corner, paragraphs_[place.paragraph].colour);
        corner.y += row.height;
    }
    ui_.canvas.clip(whole_window);
    draw_buttons(top > Place{});
}

void StoryText::draw_buttons(bool has_earlier) {
    constexpr double side = 34;
    if (has_earlier) {
        ui_.button("▲", {"text up", {box_.right() - side, box_.y, side, side}, [this] {
                             turn_pages(-1);
                         }});
    }
    if (top_) {
        ui_.button("▼", {"text down",
                         {box_.right() - side, box_.bottom() - side, side, side},
                         [this] { turn_pages(1); }});
    }
}

}  // namespace stanze::graphical
