#include "frontends/graphical/play/speech_overlay.hpp"

#include <algorithm>
#include <ranges>

#include "frontends/graphical/play/free_place.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr std::size_t most_bubbles = 12;
constexpr std::size_t bubbles_for_each = 2;
constexpr std::size_t most_bytes_in_a_bubble = 300;  // The backlog has the rest.
constexpr double lowest_caption = 250;
constexpr Vec tail{24, 20};

double seconds_to_read(const std::string& text) {
    return 3 + (0.055 * static_cast<double>(text::count_characters(text)));
}

// A thought bubble has discs along its rim, and two more that lead down to the thinker.
void draw_cloud(WindowCanvas& canvas, const Box& box, Vec head, Colour colour) {
    constexpr double puff = 15;
    const Box core = box.grown(5 - puff);
    const Vec root{std::clamp(head.x, core.x, core.right()), box.bottom() + 12};
    const int across = std::max(1, static_cast<int>(core.width / (1.4 * puff)));
    const int down = std::max(1, static_cast<int>(core.height / (1.4 * puff)));
    for (const auto& [rim, paint] : {std::pair{2.0, palette::ink}, {0.0, colour}}) {
        for (int column = 0; column <= across; ++column) {
            for (int row = 0; row <= down; row += column == 0 || column == across ? 1 : down) {
                canvas.disc(
                    core.corner() + Vec{core.width * column / across, core.height * row / down},
                    puff + rim, paint);
            }
        }
        canvas.disc(root, 6 + rim, paint);
        canvas.disc(root + Vec{std::clamp(head.x - root.x, -10.0, 10.0) - 4, 14}, 3 + rim, paint);
    }
    canvas.fill(core, colour);
}

}  // namespace

void SpeechOverlay::speak(const EntityId& speaker, const std::string& words, Colour colour,
                          bool is_thought) {
    if (std::ranges::count(bubbles_, speaker, &Remark::speaker) == bubbles_for_each) {
        bubbles_.erase(std::ranges::find(bubbles_, speaker, &Remark::speaker));
    } else if (bubbles_.size() == most_bubbles) {
        bubbles_.pop_front();
    }
    std::string shown(text::head(words, most_bytes_in_a_bubble));
    shown += shown.size() < words.size() ? "…" : "";
    bubbles_.push_back({shown, colour, seconds_to_read(shown), speaker, is_thought});
}

void SpeechOverlay::caption(const std::string& text, Colour colour, int weight) {
    // The reader has the earlier ones to get through first.
    const double wait = captions_.empty() ? 0 : captions_.back().seconds_left / 2;
    captions_.push_back({.text = text,
                         .colour = colour,
                         .seconds_left = wait + seconds_to_read(text),
                         .weight = weight});
    if (captions_.size() > most_captions) {
        captions_.erase(std::ranges::min_element(captions_, {}, &Remark::weight));
    }
}

std::vector<std::string> SpeechOverlay::captions() const {
    std::vector<std::string> texts(captions_.size());
    std::ranges::transform(captions_, texts.begin(), &Remark::text);
    return texts;
}

void SpeechOverlay::announce(const std::string& room) {
    room_names_ = {{room, palette::lamp, seconds_to_read(room)}};
}

bool SpeechOverlay::advance(double seconds) {
    std::size_t gone = 0;
    for (auto* remarks : {&bubbles_, &captions_, &room_names_}) {
        for (Remark& remark : *remarks) {
            remark.seconds_left -= seconds;
        }
        gone +=
            std::erase_if(*remarks, [](const Remark& remark) { return remark.seconds_left <= 0; });
    }
    return gone > 0;
}

std::vector<Box> SpeechOverlay::draw(UiContext& ui, const std::vector<Hotspot>& hotspots,
                                     std::vector<Box> taken, const Box& caption_area) {
    const double middle = caption_area.middle().x;
    double y = caption_area.y + 10;
    for (const Remark& room_name : room_names_) {
        y = taken.emplace_back(ui.tag(room_name.text, 28, {middle, y + 22}, room_name.colour))
                .bottom() +
            5;
    }
    const TextStyle type{
        .size = ui.prose(20), .width = std::min(940.0, caption_area.width - 60), .centred = true};
    const auto size_of = [&](const Remark& caption) {
        return ui.typesetter.set(caption.text, type).size + Vec{32, 10};
    };
    // Where there is no room for all, the lightest and oldest are left out.
    std::deque<Remark> shown = captions_;
    double end = y;
    for (const Remark& caption : shown) {
        end += size_of(caption).y;
    }
    while (shown.size() > 1) {
        const auto lightest = std::ranges::min_element(shown, {}, &Remark::weight);
        end -= size_of(*lightest).y;
        if (end < caption_area.y + lowest_caption) {
            break;
        }
        shown.erase(lightest);
    }
    for (const Remark& caption : shown) {
        const Vec size = size_of(caption);
        const Box& box = taken.emplace_back(Box::standing_on({middle, y + size.y}, size));
        ui.canvas.round(box, 10, ui.colours.well.faded(0.8));
        ui.write_around(caption.text, type, box.middle(), ui.colours.for_text(caption.colour));
        y = box.bottom() + 4;
    }
    return draw_speech(ui, hotspots, scene_area, std::move(taken));
}

std::vector<Box> SpeechOverlay::draw_speech(UiContext& ui, const std::vector<Hotspot>& hotspots,
                                            const Box& bounds, std::vector<Box> taken) {
    std::vector<Box> faces;
    for (const Hotspot& hotspot : hotspots) {
        if (hotspot.is_person && faces.size() < most_bubbles) {
            faces.push_back(
                {hotspot.box.x, hotspot.box.y, hotspot.box.width, hotspot.box.height / 2});
        }
    }
    for (const Remark& bubble : bubbles_ | std::views::reverse) {
        if (const auto speaker = std::ranges::find(hotspots, bubble.speaker, &Hotspot::id);
            speaker != hotspots.end()) {
            draw_bubble(ui, bubble, *speaker, bounds, faces, taken);
        }
    }
    return taken;
}

void SpeechOverlay::draw_bubble(UiContext& ui, const Remark& bubble, const Hotspot& speaker,
                                const Box& bounds, std::vector<Box> faces,
                                std::vector<Box>& taken) {
    constexpr Vec padding{14, 7};
    const TextLayout& words = ui.typesetter.set(bubble.text, {ui.prose(19), ui.prose(330)});
    const TextLayout& name = ui.typesetter.set(speaker.name, {ui.prose(13), ui.prose(330), true});
    const Vec size = Vec{std::max({words.size.x, name.size.x, 40.0}), words.size.y + name.size.y} +
                     (padding * 2);
    const Vec head = speaker.box.top_middle();
    const Box wish = Box::standing_on(head - Vec{0, tail.y}, size);
    faces.insert(faces.end(), taken.begin(), taken.end());
    const auto clear_of_faces = free_place(wish, faces, bounds);
    const auto box = clear_of_faces ? clear_of_faces : free_place(wish, taken, bounds);
    if (!box) {
        return;
    }
    if (bubble.is_thought) {
        draw_cloud(ui.canvas, *box, head, bubble.colour);
    } else {
        ui.panel(*box, bubble.colour, palette::ink);
    }
    // One that has had to make way has only the name to say whose it is.
    if (!bubble.is_thought && head.x > box->x + tail.x && head.x < box->right() - tail.x &&
        std::abs(head.y - tail.y - box->bottom()) < tail.y) {
        ui.pictures.draw({":effects/tail" + bubble.colour.hex()},
                         Box::at({head.x - (tail.x / 3), box->bottom() - 4}, tail));
    }
    ui.typesetter.draw(name, box->corner() + padding, palette::ink.mixed(bubble.colour, 0.3));
    ui.typesetter.draw(words, box->corner() + padding + Vec{0, name.size.y}, palette::ink);
    taken.push_back(*box);
}

}  // namespace stanze::graphical
