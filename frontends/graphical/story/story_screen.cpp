#include "frontends/graphical/story/story_screen.hpp"

#include <algorithm>
#include <array>

#include "agents/client/completion.hpp"
#include "agents/client/line_prefixes.hpp"
#include "agents/client/status_line.hpp"
#include "frontends/graphical/story/prose.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

using Edit = agents::LineEditor::Edit;

constexpr Box side{0, 0, 480, 640};
constexpr Box pane{side.width, 0, whole_window.width - side.width, 672};
constexpr double tallest_picture = 400;
constexpr double wheel_notch = 80;

struct NamedKey {
    SDL_Keycode key;
    const char* name;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {SDLK_UP, "up"},
    {SDLK_DOWN, "down"},
    {SDLK_LEFT, "left"},
    {SDLK_RIGHT, "right"},
    {SDLK_ESCAPE, "escape"},
    {SDLK_TAB, "tab"},
    {SDLK_SPACE, "space"},
    {SDLK_RETURN, "enter"},
    {SDLK_KP_ENTER, "enter"},
});

bool is_enter(SDL_Keycode key) {
    return key == SDLK_RETURN || key == SDLK_KP_ENTER;
}

// Draws a story's status line in the upper half of the pane, and returns its height.
double draw_status(UiContext& ui, const std::vector<std::string>& status) {
    constexpr Vec padding{12, 7};
    const double width = pane.width - (2 * padding.x);
    const TextStyle type{.size = metrics_for(ui, width).fixed_size, .fixed = true};
    const Vec cell = ui.typesetter.set("0", type).size;
    auto rows =
        agents::fitted_status(status, static_cast<std::size_t>(width / std::max(cell.x, 1.0)));
    rows.resize(
        std::min(rows.size(), static_cast<std::size_t>(pane.height / 2 / std::max(cell.y, 1.0))));
    if (rows.empty()) {
        return 0;
    }
    const double height = (cell.y * static_cast<double>(rows.size())) + (2 * padding.y);
    ui.canvas.fill({pane.x, pane.y, pane.width, height}, palette::indigo);
    Vec corner = pane.corner() + padding;
    for (const std::u32string& row : rows) {
        ui.write(text::encode(row), type, corner, palette::lamp);
        corner.y += cell.y;
    }
    return height;
}

constexpr double largest_side = 100'000;  // In pixels, it must still be an int.

// A box is snapped by its corners, so that no seam shows between two that meet.
Box on_whole_pixels(const WindowCanvas& canvas, Vec from, Vec to) {
    const auto snapped = [&](Vec point) {
        return canvas.from_pixels(Vec::of(canvas.to_pixels(point).rounded()));
    };
    return Box::at(snapped(from), snapped(to) - snapped(from));
}

// Returns null unless the story has drawn something.
const Canvas* canvas_of(const StoryView& story) {
    const auto& drawn = story.canvas;
    return drawn && drawn->size.x > 0 && drawn->size.y > 0 && !drawn->strokes.empty() ? &*drawn
                                                                                      : nullptr;
}

// Draws the canvas as large as fits in the middle of the box.
void draw_story_canvas(UiContext& ui, const Canvas& drawn, const Box& box) {
    const Box frame = box.fitted(Vec::of(drawn.size));
    const double zoom = frame.width / drawn.size.x;
    ui.canvas.clip(frame);
    for (const Stroke& stroke : drawn.strokes) {
        const Box whole =
            Box::at(frame.corner() + (Vec::of(stroke.at) * zoom), Vec::of(stroke.size) * zoom);
        if (whole.width <= 0 || whole.height <= 0 || !whole.overlaps(frame)) {
            continue;
        }
        if (stroke.image.empty()) {
            ui.canvas.fill(
                on_whole_pixels(ui.canvas, {std::max(whole.x, frame.x), std::max(whole.y, frame.y)},
                                {std::min(whole.right(), frame.right()),
                                 std::min(whole.bottom(), frame.bottom())}),
                Colour::parse(stroke.colour));
        } else if (std::max(whole.width, whole.height) < largest_side) {
            ui.pictures.draw({stroke.image}, on_whole_pixels(ui.canvas, whole.corner(),
                                                             whole.corner() + whole.size()));
        }
    }
    ui.canvas.clip(whole_window);
}

}  // namespace

const StoryView& StoryScreen::story() const {
    static const StoryView none;
    const auto& given = mirror_.view().story;
    return given ? *given : none;
}

void StoryScreen::show(const Update& update) {
    scene_.receive(update, mirror_.view());
    for (const Event& event : update.events) {
        if (event.kind == EventKind::sound) {
            ui_.mixer.play_sound(event.cue, 0);
        }
    }
    pager_.receive(update);
}

std::vector<BottomBar::Button> StoryScreen::buttons() {
    std::vector<BottomBar::Button> all{
        {"hint", ui_.say("window.help"_msg), SDLK_F1,
         [this] {
             pages_.close();
             pager_.submit("@help");
         }},
        {"people", ui_.say("window.people"_msg), SDLK_F7,
         [this] { pages_.open_people(costumes_, connection_.invitation); }},
        {"settings", ui_.say("window.settings"_msg), SDLK_F9, [this] { pages_.open_settings(); }}};
    if (canvas_of(story()) != nullptr) {
        all.push_back({"look", ui_.say("window.picture"_msg), SDLK_F2,
                       [this] { is_enlarged_ = !is_enlarged_; }});
    }
    all.insert(all.begin() + 1, {"talk", ui_.say("window.talk"_msg), SDLK_F3,
                                 [this] { is_chatting_ = !is_chatting_; }, is_chatting_});
    return all;
}

bool StoryScreen::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        if (pages_.is_open()) {
            pages_.scroll(-event.wheel.y);
        } else {
            text_.scroll(-event.wheel.y * wheel_notch);
        }
        return true;
    }
    // A line never starts with a space, which is a key like Enter there.
    if (event.type == SDL_TEXTINPUT && field_.is_empty() &&
        std::string_view(event.text.text) == " ") {
        if (pages_.is_open()) {
            ui_.targets.press_enter();
        } else {
            press_on_empty_line(SDLK_SPACE);
        }
        return true;
    }
    if (event.type == SDL_TEXTINPUT) {
        pages_.close();  // Either would hide the line.
        is_enlarged_ = false;
    }
    if (event.type == SDL_KEYDOWN && pages_.is_open()) {
        return press(event.key.keysym);
    }
    return field_.handle(event) || (event.type == SDL_KEYDOWN && press(event.key.keysym));
}

bool StoryScreen::press(const SDL_Keysym& key) {
    const auto all = buttons();
    if (const auto button = std::ranges::find(all, key.sym, &BottomBar::Button::key);
        button != all.end()) {
        button->act();
    } else if (key.sym == SDLK_PAGEUP || key.sym == SDLK_PAGEDOWN) {
        const int pages = key.sym == SDLK_PAGEUP ? -1 : 1;
        if (pages_.is_open()) {
            pages_.scroll(pages * Pages::rows_in_a_page);
        } else {
            text_.turn_pages(pages);
        }
    } else if (pages_.is_open() && key.sym == SDLK_ESCAPE) {
        pages_.close();
    } else if (pages_.is_open()) {
        return false;
    } else if (key.sym != SDLK_SPACE) {  // That comes again, as text.
        return (field_.is_empty() && press_on_empty_line(key.sym)) || edit(key.sym);
    }
    return true;
}

bool StoryScreen::press_on_empty_line(SDL_Keycode key) {
    if (is_enlarged_ && (is_enter(key) || key == SDLK_SPACE || key == SDLK_ESCAPE)) {
        is_enlarged_ = false;
        return true;
    }
    const auto* named = std::ranges::find(named_keys, key, &NamedKey::key);
    return named != named_keys.end() && pager_.press(named->name);
}

// None of these moves the focus, so Enter never presses a button by surprise.
bool StoryScreen::edit(SDL_Keycode key) {
    if (is_enter(key)) {
        submit();
    } else if (key == SDLK_UP || key == SDLK_DOWN) {
        field_.editor().apply(key == SDLK_UP ? Edit::older : Edit::newer);
    } else if (key == SDLK_TAB) {
        field_.editor().complete(
            [this](const std::string& typed) { return agents::completions(typed, mirror_); });
    } else if (key == SDLK_ESCAPE && field_.is_empty()) {
        pages_.open_settings();
    } else if (key == SDLK_ESCAPE) {
        field_.take();
    } else {
        return key == SDLK_LEFT || key == SDLK_RIGHT;
    }
    return true;
}

void StoryScreen::submit() {
    const std::string line = agents::line_to_send(
        field_.take(), is_chatting_ ? agents::LineMode::chat : agents::LineMode::story);
    if (!is_chatting_ || !line.empty()) {
        pager_.submit(line);
    }
}

bool StoryScreen::advance(double seconds) {
    const std::vector<std::string> warnings = ui_.library.take_warnings();
    for (const std::string& warning : warnings) {
        text_.add(refusal(warning));
    }
    ui_.mixer.play_song(story().song);
    const bool has_moved = scene_.advance(seconds);
    return take_news() || has_moved || !warnings.empty();
}

void StoryScreen::draw() {
    ui_.canvas.fill(whole_window, palette::night);
    draw_side();
    const double top = draw_status(ui_, story().status) + 12;
    text_.draw({pane.x + 18, top, pane.width - 26, pane.bottom() - top});
    draw_line();
    const Canvas* drawn = canvas_of(story());
    is_enlarged_ = is_enlarged_ && drawn != nullptr;
    if (is_enlarged_) {
        ui_.canvas.fill(whole_window, palette::dark);
        ui_.targets.cover(whole_window, [this] { is_enlarged_ = false; });
        draw_story_canvas(ui_, *drawn, whole_window);
    }
    draw_overlays(side);
}

void StoryScreen::draw_side() {
    Box room = side;
    ui_.canvas.fill(side, palette::dark);
    if (const Canvas* drawn = canvas_of(story())) {
        const Box picture{side.x, side.y, side.width,
                          std::clamp(std::round(side.width * drawn->size.y / drawn->size.x), 40.0,
                                     tallest_picture)};
        draw_story_canvas(ui_, *drawn, picture);
        ui_.targets.add({"picture", picture, [this] { is_enlarged_ = true; }});
        room = {side.x, picture.bottom() + 2, side.width, side.height - picture.height - 2};
    }
    for (const Hotspot& person : scene_.draw(room)) {
        const Callback address = [this, name = person.name] {
            if (field_.is_empty()) {
                field_.editor().insert('@' + name + ' ');
            }
        };
        if (person.id != mirror_.view().self &&
            ui_.targets.add({"person " + person.id.value, person.box, address})) {
            ui_.tag(ui_.say("window.whisper_to"_msg, {{"name", person.name}}), 15,
                    person.box.top_middle() - Vec{0, 16}, palette::lamp);
        }
    }
    draw_party_button(ui_, mirror_.standing(), {side.right() - 12, side.bottom() - 42},
                      [this] { pages_.open_party(); });
    ui_.canvas.fill({side.right() - 1, 0, 2, whole_window.height}, palette::violet);
    draw_buttons(ui_, buttons(), {side.x + 12, side.bottom() + 6});
}

void StoryScreen::draw_line() {
    const Box box{pane.x + 12, pane.bottom() + 6, pane.width - 20, 36};
    const std::string cue(text_.is_scrolled() || !is_chatting_ ? pager_.hint() : "");
    const std::string usual =
        is_chatting_ ? ui_.say("window.story_chat_prompt"_msg) : ui_.say("window.story_prompt"_msg);
    field_.draw(ui_, box, cue.empty() ? usual : "", true);
    if (!cue.empty() && field_.is_empty()) {
        ui_.write_around(cue, {.size = 19, .bold = true}, box.middle(), palette::lamp);
    }
}

}  // namespace stanze::graphical
