#pragma once

#include <compare>
#include <deque>
#include <optional>
#include <vector>

#include "agents/client/story_pager.hpp"
#include "frontends/graphical/story/prose.hpp"

namespace stanze::graphical {

// Holds all that a story has told, and how far the player has read. It stops scrolling when the
// first unread row reaches the top. Only what is looked at is laid out.
class StoryText final : public agents::PagedText {
public:
    StoryText(UiContext& ui, std::function<Colour(const Event&)> colour_of)
        : ui_(ui), colour_of_(std::move(colour_of)) {}

    void add(const Event& event) override;
    void add_typed(std::string_view line) override;
    void separate() override;
    void mark_as_read() override { unread_ = paragraphs_.size(); }
    void hold_unread() override {}  // settle() does so whenever the text is looked at.
    void turn_pages(int pages) override;
    void catch_up() override;
    bool is_scrolled() override;

    void scroll(double distance);
    void draw(const Box& box);

    // Returns the rows in view, without their styles.
    std::vector<std::string> visible();

private:
    struct Paragraph {
        std::vector<agents::Run> runs;
        Colour colour;
        bool is_speech = false;
        std::vector<ProseRow> rows;
    };

    struct Place {
        std::size_t paragraph = 0;
        std::size_t row = 0;

        auto operator<=>(const Place&) const = default;
    };

    void append(const std::vector<agents::Run>& line, Colour colour, bool is_speech);
    void forget_oldest();
    const std::vector<ProseRow>& rows_of(std::size_t paragraph);
    const ProseRow& row_at(Place place) { return rows_of(place.paragraph)[place.row]; }
    Place end() const { return {paragraphs_.size()}; }
    Place after(Place place);
    Place forward(Place place, double distance);
    Place backward(Place place, double distance);
    Place settle();
    void draw_buttons(bool has_earlier);

    UiContext& ui_;
    std::function<Colour(const Event&)> colour_of_;
    std::deque<Paragraph> paragraphs_;
    Box box_ = whole_window;
    ProseMetrics metrics_;
    std::optional<Place> top_;  // There is none while the end is in view.
    std::size_t unread_ = 0;
};

}  // namespace stanze::graphical
