#include "frontends/graphical/play/question_box.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double question_margin = 22;
constexpr double question_bottom = scene_area.height - 14;
constexpr double tallest_question = 190;
constexpr double seconds_between_answers = 0.4;
constexpr std::size_t most_digits = 200;
constexpr Vec key_pitch{72, 58};

bool is_enter(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN &&
           (event.key.keysym.sym == SDLK_RETURN || event.key.keysym.sym == SDLK_KP_ENTER);
}

}  // namespace

void QuestionBox::set(const QuestionView* question) {
    if (question == nullptr ? !question_ : question_ == *question) {
        return;
    }
    // A question's text may show a number that changes while the player types.
    if (question == nullptr || !question_ || question->command != question_->command ||
        question->entry != question_->entry || question->options != question_->options) {
        words_ = {};
        digits_.clear();
        is_folded_ = false;
        rows_ = {};
    }
    question_ = question != nullptr ? std::optional(*question) : std::nullopt;
}

void QuestionBox::choose(const Command& command) {
    if (patience_ <= 0) {
        patience_ = seconds_between_answers;
        send_(command);
    }
}

void QuestionBox::send_entry() {
    const std::string entry = std::exchange(digits_, {}) + words_.take();
    if (question_ && !entry.empty()) {
        Command command = question_->command;
        command.text = entry;
        send_(std::move(command));
    }
}

bool QuestionBox::add_digits(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return false;
    }
    digits_ = (digits_ + std::string(digits)).substr(0, most_digits);
    return true;
}

void QuestionBox::erase_digit() {
    digits_.resize(std::max<std::size_t>(digits_.size(), 1) - 1);
}

bool QuestionBox::handle_digits(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        is_typed_ = add_digits(event.text.text);
        return is_typed_;
    }
    if (event.type != SDL_KEYDOWN) {
        return false;
    }
    const SDL_Keysym& key = event.key.keysym;
    if (key.sym == SDLK_BACKSPACE) {
        erase_digit();
    } else if (key.sym == SDLK_v && (key.mod & KMOD_CTRL) != 0) {
        is_typed_ = add_digits(text::trimmed(clipboard_text()));
    } else if (is_enter(event) && (is_typed_ || !ui_.targets.is_by_keys())) {
        send_entry();
    } else {
        is_typed_ = false;
        return false;
    }
    return true;
}

bool QuestionBox::handle(const SDL_Event& event) {
    if (!question_) {
        return false;
    }
    const std::vector<Option>& options = question_->options;
    if (!options.empty()) {
        const std::string_view typed = event.type == SDL_TEXTINPUT ? event.text.text : "";
        const int number = typed.size() == 1 ? typed[0] - '0' : 0;
        const bool chooses =
            !is_folded_ && options.size() <= 9 && number >= 1 && number <= std::ssize(options);
        if (chooses) {
            choose(options[number - 1].command);
        }
        return chooses;
    }
    if (question_->entry == "digits") {
        return handle_digits(event);
    }
    if (words_.handle(event)) {
        return true;
    }
    const Target* hot = ui_.targets.is_by_keys() ? ui_.targets.hot() : nullptr;
    const bool sends = is_enter(event) && (hot == nullptr || hot->id != "cancel");
    if (sends) {
        send_entry();
    }
    return sends;
}

bool QuestionBox::put_aside() {
    if (!question_ || is_folded_) {
        return false;
    }
    if (question_->cancel) {
        send_(*question_->cancel);
        return true;
    }
    is_folded_ = !question_->options.empty();
    return is_folded_;
}

// The body is at the bottom of the sheet, below the question, which shrinks if it is long.
Box QuestionBox::draw_sheet(const std::string& text, double width, double body_height) {
    TextStyle type{.size = ui_.prose(22), .width = width - (2 * question_margin), .centred = true};
    while (type.size > 13 && ui_.typesetter.set(text, type).size.y > tallest_question) {
        type.size -= 3;
    }
    const Vec words = ui_.typesetter.set(text, type).size;
    const double heading = std::min(words.y, tallest_question) + 26;
    const Box sheet =
        Box::standing_on({scene_area.middle().x, question_bottom}, {width, heading + body_height});
    ui_.targets.add({.box = sheet});
    ui_.panel(sheet, ui_.colours.sheet, ui_.colours.accent);
    ui_.canvas.clip({sheet.x, sheet.y, width, heading - 8});
    ui_.write(text, type, {sheet.middle().x - (words.x / 2), sheet.y + 14}, ui_.colours.text);
    ui_.canvas.clip(whole_window);
    return sheet;
}

Box QuestionBox::draw_options(const QuestionView& question) {
    constexpr double width = 720;
    constexpr double indent = 60;
    rows_.items.clear();
    for (const Option& option : question.options) {
        rows_.items.push_back({fmt::format("{}.  {}", rows_.items.size() + 1, option.text),
                               palette::cream,
                               [this, command = option.command] { choose(command); }});
    }
    const double height = rows_.height_within(ui_, width - indent - 12, 270);
    const Box sheet = draw_sheet(question.text, width, height + 14);
    rows_.draw(ui_, {sheet.x + indent, sheet.bottom() - 14 - height, width - indent - 12, height},
               "option");
    ui_.button(
        question.cancel ? ui_.say("window.cancel"_msg) : ui_.say("window.hide"_msg),
        {"hide question", {sheet.right() - 96, sheet.y - 34, 90, 30}, [this] { put_aside(); }});
    return sheet;
}

Box QuestionBox::draw_keypad(const QuestionView& question) {
    constexpr std::array keys{"1", "2", "3", "4", "5", "6", "7", "8", "9", "←", "0", "OK"};
    constexpr double body_height = 332;
    const Box sheet = draw_sheet(question.text, question.text.size() > 90 ? 720 : 380, body_height);
    const Box display{sheet.middle().x - 105, sheet.bottom() - body_height, 210, 54};
    const TextStyle type{.size = 34, .bold = true, .lining = true};
    const Vec size = ui_.typesetter.set(digits_, type).size;
    ui_.panel(display, ui_.colours.well, ui_.colours.rim);
    ui_.canvas.clip(display.grown(-4));
    ui_.write(digits_, type,
              {std::min(display.middle().x - (size.x / 2), display.right() - 10 - size.x),
               display.middle().y - (size.y / 2)},
              ui_.colours.accent);
    ui_.canvas.clip(whole_window);
    for (int index = 0; index < std::ssize(keys); ++index) {
        const std::string key = keys.at(index);
        const int row = index / 3;
        const Box box =
            Box::at({display.x + (key_pitch.x * (index % 3)), display.y + 66 + (key_pitch.y * row)},
                    key_pitch - Vec{6, 6});
        const Callback press = [this, key] {
            if (key == "OK") {
                send_entry();
            } else if (!add_digits(key)) {
                erase_digit();
            }
        };
        const bool is_hot = ui_.targets.add(
            {.id = "key " + key, .box = box, .act = press, .is_preferred = key == "5"});
        ui_.tile(box, is_hot);
        ui_.write_around(key, {.size = key == "OK" ? 22.0 : 28.0, .bold = true, .lining = true},
                         box.middle(),
                         is_hot || key == "OK" ? ui_.colours.accent : ui_.colours.text);
    }
    if (question.cancel) {
        ui_.button(ui_.say("window.cancel"_msg),
                   {"cancel", {display.middle().x - 50, sheet.bottom() - 34, 100, 28}, [this] {
                        put_aside();
                    }});
    }
    return sheet;
}

Box QuestionBox::draw_field(const QuestionView& question, bool has_keys) {
    const Box sheet = draw_sheet(question.text, 720, 118);
    words_.draw(ui_,
                {sheet.x + question_margin, sheet.bottom() - 118, 720 - (2 * question_margin), 44},
                ui_.say("window.answer_prompt"_msg), has_keys);
    const Box last{sheet.right() - question_margin - 120, sheet.bottom() - 60, 120, 40};
    ui_.button(ui_.say("window.answer"_msg),
               {.id = "answer",
                .box = last.moved({question.cancel ? -130.0 : 0.0, 0}),
                .act = [this] { send_entry(); },
                .is_preferred = true});
    if (question.cancel) {
        ui_.button(ui_.say("window.cancel"_msg), {"cancel", last, [this] { put_aside(); }});
    }
    return sheet;
}

std::optional<Box> QuestionBox::draw(bool has_keys) {
    if (!question_) {
        return std::nullopt;
    }
    if (is_folded_) {
        const Box box = Box::standing_on({scene_area.middle().x, question_bottom}, {260, 36});
        ui_.button(ui_.say("window.question_waits"_msg),
                   {"show question", box, [this] { is_folded_ = false; }});
        return box;
    }
    if (!question_->options.empty()) {
        return draw_options(*question_);
    }
    ui_.canvas.fill(scene_area, palette::dark.faded(0.45));
    ui_.targets.cover(scene_area, [this] { put_aside(); });
    return question_->entry == "digits" ? draw_keypad(*question_)
                                        : draw_field(*question_, has_keys);
}

}  // namespace stanze::graphical
