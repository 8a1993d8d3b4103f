#include "frontends/graphical/play/dialogue_box.hpp"

#include <algorithm>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double characters_a_second = 70;
constexpr double patience_for_a_reply = 0.4;
constexpr std::size_t most_pages = 200;
constexpr Vec padding{34, 24};

}  // namespace

void DialogueBox::add(const Page& page) {
    if (is_answered_) {
        close();
    }
    std::vector<std::string> passages = passages_of(page.text);
    passages.resize(std::max<std::size_t>(passages.size(), 1));
    for (std::string& passage : passages) {
        if (pages_.size() < most_pages) {
            pages_.push_back(page);
            pages_.back().text = std::move(passage);
        }
    }
}

void DialogueBox::offer(std::vector<Row> choices) {
    is_answered_ = false;
    if (pages_.empty()) {
        pages_.emplace_back();
    }
    for (Row& choice : choices) {
        choice.act = [this, act = std::move(choice.act)] {
            if (!std::exchange(is_answered_, true)) {
                patience_ = patience_for_a_reply;
                act();
            }
        };
    }
    choices_.items = std::move(choices);
    choices_.scroll_to_start();
}

bool DialogueBox::choose(std::size_t number) {
    if (!is_asking() || number < 1 || number > choices_.items.size() || choices_.items.size() > 9) {
        return false;
    }
    Callback(choices_.items[number - 1].act)();
    return true;
}

void DialogueBox::turn() {
    if (is_typing()) {
        typed_ = static_cast<double>(pages_.front().text.size());
    } else if (is_open() && !is_asking()) {
        pages_.pop_front();
        typed_ = 0;
    }
}

void DialogueBox::close() {
    *this = {};
}

bool DialogueBox::is_typing() const {
    return is_open() && !pages_.front().is_verdict &&
           typed_ < static_cast<double>(text::count_characters(pages_.front().text));
}

bool DialogueBox::advance(double seconds) {
    patience_ -= seconds;
    if (is_answered_ && patience_ <= 0) {
        close();
        return true;
    }
    const bool was_typing = is_typing();
    typed_ += was_typing ? seconds * characters_a_second : 0;
    return was_typing;
}

std::vector<Box> DialogueBox::draw(UiContext& ui) {
    const Page& page = pages_.front();
    const Callback turn_page = [this] { turn(); };
    ui.targets.cover(scene_area, turn_page);
    if (!page.picture.empty()) {
        ui.canvas.fill(scene_area, palette::dark);
        ui.pictures.draw_within({page.picture}, scene_area);
    } else if (!page.speaker.empty() || is_asking()) {
        ui.canvas.fill(scene_area, palette::dark.faded(0.45));
    }
    if (page.is_verdict) {
        ui.targets.add({.id = "go on", .box = scene_area, .act = turn_page, .is_preferred = true});
        return {
            ui.tag(page.text, 54, {scene_area.middle().x, scene_area.bottom() - 110}, page.colour)};
    }
    const TextLayout& words =
        ui.typesetter.set(page.text, {ui.prose(23), 1160 - (2 * padding.x) - 40});
    const double height =
        std::max(words.size.y + (2 * padding.y), page.speaker.empty() ? 80.0 : 128.0);
    const Box box{60, scene_area.bottom() - 14 - height, 1160, height};
    std::vector<Box> taken{box};
    if (const auto size =
            page.portrait.image.empty() ? std::nullopt : ui.pictures.size_of(page.portrait)) {
        ui.pictures.draw(page.portrait,
                         taken.emplace_back(Box::standing_on(
                             {box.x + 190, box.y + 2}, Box{0, 0, 360, 340}.fitted(*size).size())));
    }
    if (!page.text.empty()) {
        ui.panel(box);
        ui.typesetter.draw(words, box.corner() + padding,
                           page.speaker.empty() ? page.colour : palette::cream,
                           static_cast<std::size_t>(typed_));
    }
    if (!page.speaker.empty()) {
        const TextStyle type{.size = ui.prose(22), .bold = true};
        const Box name_tag = Box::at(box.corner() + Vec{24, 8 - (type.size * 1.3)},
                                     ui.typesetter.set(page.speaker, type).size + Vec{36, 8});
        ui.panel(name_tag, page.colour, palette::ink);
        ui.write_around(page.speaker, type, name_tag.middle(), palette::ink);
    }
    if (is_asking() && !is_typing()) {
        taken.push_back(draw_choices(ui, box));
    } else {
        const Box corner{box.right() - 54, box.bottom() - 50, 40, 40};
        const bool is_hot =
            ui.targets.add({.id = "go on", .box = corner, .act = turn_page, .is_preferred = true});
        ui.icon("arrow", corner.grown(-6),
                is_typing() && !is_hot ? palette::violet : palette::lamp);
    }
    return taken;
}

Box DialogueBox::draw_choices(UiContext& ui, const Box& page) {
    constexpr double width = 760;
    const double height = choices_.height_within(ui, width, page.y - 24);
    const Box box{page.right() + 48 - width, page.y - 8 - height, width, height};
    choices_.draw(ui, box, "choice");
    ui.button("Leave",
              {"leave", {page.right() - 100, page.bottom() - 44, 88, 32}, [this] { close(); }});
    return box;
}

}  // namespace stanze::graphical
