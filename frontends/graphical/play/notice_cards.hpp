#pragma once

#include <utility>
#include <vector>

#include "frontends/graphical/play/notices.hpp"
#include "frontends/graphical/play/pages.hpp"

namespace stanze::graphical {

// Shows as many notices as fit in a column of cards, and all of them on a page.
class NoticeCards {
public:
    NoticeCards(UiContext& ui, Notices& notices, Pages& pages, Sender send)
        : ui_(ui), notices_(notices), pages_(pages), send_(std::move(send)) {}

    // Returns the upper part of the area that the cards take, which may have no height.
    Box box_within(const Box& area) const;
    void draw(const Box& area);
    void open_page();

private:
    struct Card {
        const Notice* notice = nullptr;
        std::string text;
        bool is_cut = false;
        Box box;
    };

    std::vector<Card> lay_out(const Box& area) const;
    std::vector<Row> answers_to(const Notice& notice);
    void draw_card(const Card& card);

    UiContext& ui_;
    Notices& notices_;
    Pages& pages_;
    Sender send_;
};

}  // namespace stanze::graphical
