#include "frontends/graphical/play/link_panel.hpp"

#include <algorithm>
#include <cmath>

namespace stanze::graphical {
namespace {

// Each square takes whole pixels, so that all are alike and no seam shows.
void draw_qr_code(WindowCanvas& canvas, const sharing::QrCode& code, const Box& box) {
    const int squares = code.side() + (2 * sharing::QrCode::quiet_zone);
    const double pixels = std::max(1.0, std::floor(box.width * canvas.density() / squares));
    const Vec square = Vec{pixels, pixels} * (1 / canvas.density());
    const Vec wish = Box::around(box.middle(), square * code.side()).corner();
    const Vec corner = canvas.from_pixels(Vec::of(canvas.to_pixels(wish).rounded()));
    canvas.round(box, 8, palette::white);
    for (int y = 0; y < code.side(); ++y) {
        for (int x = 0; x < code.side(); ++x) {
            if (code.is_dark(x, y)) {
                canvas.fill(Box::at(corner + (Vec::of({x, y}) * square.x), square), palette::dark);
            }
        }
    }
}

}  // namespace

void LinkPanel::reset() {
    copied_.clear();
    refusal_.clear();
    order_ = 0;
}

bool LinkPanel::take_answer(const Update& update) {
    if (update.done == 0 || update.done != order_) {
        return false;
    }
    order_ = 0;
    for (const Event& event : update.events) {
        if (event.kind == EventKind::refusal) {
            refusal_ = event.text;
        }
    }
    return true;
}

void LinkPanel::draw(const agents::BrowserLink& link, const Box& box, const Callback& enlarge) {
    if (box.width > box.height) {
        const Box code = Box::at(box.corner(), {box.height, box.height});
        draw_code(link, code);
        draw_words(link, {code.right() + 30, box.y, box.width - code.width - 44, box.height}, 22);
        return;
    }
    const double side = link.is_for_phones && refusal_.empty() ? 350 : 220;
    const Box code = Box::standing_on(box.top_middle() + Vec{0, side}, {side, side});
    if (link.is_for_phones && ui_.targets.add({"enlarge the code", code, enlarge})) {
        ui_.canvas.round(code.grown(4), 12, ui_.colours.accent);
    }
    draw_code(link, code);
    draw_words(link, {box.x, code.bottom() + 12, box.width, box.height - side - 12}, 17);
}

// A code that no phone can follow would only mislead.
void LinkPanel::draw_code(const agents::BrowserLink& link, const Box& box) {
    if (std::exchange(encoded_, link.url) != link.url) {
        code_ = sharing::QrCode::of(link.url);
    }
    if (link.is_for_phones && code_) {
        draw_qr_code(ui_.canvas, *code_, box);
        return;
    }
    ui_.panel(box, ui_.colours.well, ui_.colours.tile);
    ui_.icon("phone", Box::around(box.middle() - Vec{0, 26}, box.size() * 0.4), ui_.colours.rim);
    ui_.write_around(ui_.say("window.no_code_yet"_msg),
                     {.size = 17, .width = box.width - 30, .centred = true},
                     box.middle() + Vec{0, box.height * 0.28}, ui_.colours.faint);
}

void LinkPanel::draw_words(const agents::BrowserLink& link, const Box& box, double size) {
    const double gap = size / 2;
    Vec corner = box.corner();
    const auto write = [&](const std::string& text, const TextStyle& type, Colour colour) {
        if (!text.empty()) {
            corner.y = ui_.write(text, type, corner, ui_.colours.for_text(colour)).bottom() + gap;
        }
    };
    write(link.explanation, {size, box.width}, palette::cream);
    write(link.url, {.size = size - 3, .width = box.width, .fixed = true}, palette::lamp);
    const Box first = Box::at(corner, {(box.width - 10) / 2, 40});
    ui_.button(copied_ == link.url ? ui_.say("window.copied"_msg) : ui_.say("window.copy_link"_msg),
               {"copy the link", first, [this, url = link.url] {
                    SDL_SetClipboardText(url.c_str());
                    copied_ = url;
                }});
    if (link.change) {
        ui_.button(
            order_ == 0 ? link.change->text : ui_.say("window.one_moment"_msg),
            {"phones", first.moved({first.width + 10, 0}), [this, command = link.change->command] {
                 refusal_.clear();
                 order_ = order_ == 0 ? send_(command) : order_;
             }});
    }
    corner.y = first.bottom() + gap;
    write(link.caution, {size - 1, box.width}, palette::silver);
    write(refusal_, {size, box.width}, palette::rose);
}

}  // namespace stanze::graphical
