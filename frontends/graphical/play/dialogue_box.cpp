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

double place_on(const std::vector<DialogueBox::Figure>& stage, const DialogueBox::Figure& figure,
                const Box& page) {
    const auto is_beside = [&](const DialogueBox::Figure& other) {
        return other.is_on_the_right == figure.is_on_the_right;
    };
    const auto beside = static_cast<double>(std::ranges::count_if(stage, is_beside));
    const auto before = static_cast<double>(std::count_if(stage.data(), &figure, is_beside));
    const double inset = (stage.size() > 1 ? 130 : 190) + (before * std::min(170.0, 420 / beside));
    return figure.is_on_the_right ? page.right() - inset : page.x + inset;
}

}  // namespace

void DialogueBox::add(const Page& page) {
    if (is_answered_) {
        close();
    }
    std::vector<std::string> passages = passages_of(page.text);
    passages.resize(std::max<std::size_t>(passages.size(), 1));
    // Nobody turns the pages of a cut-scene, so it keeps its text together.
    if (page.is_passing) {
        passages = {page.text};
    }
    std::string voice = page.voice;
    for (std::string& passage : passages) {
        if (pages_.size() < most_pages) {
            pages_.push_back(page);
            pages_.back().goes_on = &passage != &passages.back();
            pages_.back().text = std::move(passage);
            pages_.back().voice = std::exchange(voice, {});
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
        leave_page();
    }
}

void DialogueBox::leave_page() {
    if (!pages_.front().goes_on) {
        mixer_.silence(std::exchange(voice_, {}));
    }
    pages_.pop_front();
    typed_ = 0;
}

void DialogueBox::close() {
    mixer_.silence(std::exchange(voice_, {}));
    pages_.clear();
    choices_ = {};
    typed_ = 0;
    is_answered_ = false;
}

void DialogueBox::drop_passing_pages() {
    if (is_passing()) {
        leave_page();
    }
    std::erase_if(pages_, [](const Page& page) { return page.is_passing; });
}

bool DialogueBox::is_typing() const {
    return is_open() && !pages_.front().is_verdict && !is_passing() &&
           typed_ < static_cast<double>(text::count_characters(pages_.front().text));
}

bool DialogueBox::advance(double seconds) {
    patience_ -= seconds;
    if (is_answered_ && patience_ <= 0) {
        close();
        return true;
    }
    if (is_open() && !pages_.front().voice.empty()) {
        voice_ = std::exchange(pages_.front().voice, {});
        mixer_.play_voice(voice_);
    }
    const bool was_typing = is_typing();
    typed_ += was_typing ? seconds * characters_a_second : 0;
    return was_typing;
}

// The speaker is drawn last and largest, and the others are in shadow.
void DialogueBox::draw_stage(UiContext& ui, const Box& page, std::vector<Box>& taken) const {
    constexpr Colour shadow = Colour::of(0x78748C);
    const std::vector<Figure>& stage = pages_.front().stage;
    for (const bool is_speaking : {false, true}) {
        for (const Figure& figure : stage) {
            const auto size = figure.is_speaking == is_speaking && !figure.portrait.image.empty()
                                  ? ui.pictures.size_of(figure.portrait)
                                  : std::nullopt;
            if (!size) {
                continue;
            }
            ImageFrame portrait = figure.portrait;
            portrait.tint = is_speaking ? palette::white : shadow;
            const Vec shown = Box{0, 0, 360, 340}.fitted(*size).size() * (is_speaking ? 1 : 0.92);
            ui.pictures.draw(portrait, taken.emplace_back(Box::standing_on(
                                           {place_on(stage, figure, page), page.y + 2}, shown)));
        }
    }
}

void DialogueBox::draw_name(UiContext& ui, const Box& page) const {
    const Page& shown = pages_.front();
    const TextStyle type{.size = ui.prose(22), .bold = true};
    const Vec size = ui.typesetter.set(shown.speaker, type).size + Vec{36, 8};
    const bool is_on_the_right = std::ranges::any_of(shown.stage, [](const Figure& figure) {
        return figure.is_speaking && figure.is_on_the_right;
    });
    const Box name_tag = Box::at({is_on_the_right ? page.right() - 24 - size.x : page.x + 24,
                                  page.y + 8 - (type.size * 1.3)},
                                 size);
    ui.panel(name_tag, shown.colour, palette::ink);
    ui.write_around(shown.speaker, type, name_tag.middle(), palette::ink);
}

std::vector<Box> DialogueBox::draw(UiContext& ui) {
    const Page& page = pages_.front();
    const Callback turn_page = [this] { turn(); };
    ui.targets.cover(scene_area, page.is_passing ? nullptr : turn_page);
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
    const Box box{60, scene_area.bottom() - (page.is_passing ? 50 : 14) - height, 1160, height};
    std::vector<Box> taken{box};
    draw_stage(ui, box, taken);
    if (!page.text.empty()) {
        ui.panel(box);
        ui.typesetter.draw(
            words, box.corner() + padding,
            page.speaker.empty() ? ui.colours.for_text(page.colour) : ui.colours.text,
            page.is_passing ? std::string::npos : static_cast<std::size_t>(typed_));
    }
    if (!page.speaker.empty()) {
        draw_name(ui, box);
    }
    if (is_asking() && !is_typing()) {
        taken.push_back(draw_choices(ui, box));
    } else if (!page.is_passing) {
        const Box corner{box.right() - 54, box.bottom() - 50, 40, 40};
        const bool is_hot =
            ui.targets.add({.id = "go on", .box = corner, .act = turn_page, .is_preferred = true});
        ui.icon("arrow", corner.grown(-6),
                is_typing() && !is_hot ? ui.colours.rim : ui.colours.accent);
    }
    return taken;
}

Box DialogueBox::draw_choices(UiContext& ui, const Box& page) {
    // They leave the portraits on both sides in view.
    const bool is_between = std::ranges::any_of(pages_.front().stage, &Figure::is_on_the_right);
    const double width = is_between ? 560 : 760;
    const double height = choices_.height_within(ui, width, page.y - 24);
    const Box box{is_between ? page.middle().x + 24 - (width / 2) : page.right() + 48 - width,
                  page.y - 8 - height, width, height};
    choices_.draw(ui, box, "choice");
    ui.button(ui.say("window.leave_dialogue"_msg),
              {"leave", {page.right() - 100, page.bottom() - 44, 88, 32}, [this] { close(); }});
    return box;
}

}  // namespace stanze::graphical
