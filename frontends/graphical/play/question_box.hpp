#pragma once

#include <optional>
#include <string>
#include <utility>

#include "frontends/graphical/play/pages.hpp"

namespace stanze::graphical {

// Shows the question that waits for the player, with buttons, a keypad or a text field. One with
// buttons leaves the scene in reach, since a decision for a whole room holds nobody.
class QuestionBox {
public:
    QuestionBox(UiContext& ui, Sender send) : ui_(ui), send_(std::move(send)) {}

    // What has been entered stays for as long as the question does.
    void set(const QuestionView* question);
    void advance(double seconds) { patience_ -= seconds; }

    bool is_open() const { return question_.has_value(); }
    bool wants_entry() const { return question_ && question_->options.empty(); }

    // Returns false if the event is not for the question.
    bool handle(const SDL_Event& event);

    // Cancels the question or folds it away. Returns false if there was none to put aside.
    bool put_aside();
    void scroll(int rows) { rows_.scroll(rows); }

    // Returns the box that it covers.
    std::optional<Box> draw(bool has_keys);

private:
    bool handle_digits(const SDL_Event& event);
    bool add_digits(std::string_view digits);
    void erase_digit();
    void send_entry();
    void choose(const Command& command);
    Box draw_sheet(const std::string& text, double width, double body_height);
    Box draw_options(const QuestionView& question);
    Box draw_keypad(const QuestionView& question);
    Box draw_field(const QuestionView& question, bool has_keys);

    UiContext& ui_;
    Sender send_;
    std::optional<QuestionView> question_;
    Rows rows_;
    TextField words_;
    std::string digits_;
    bool is_typed_ = false;  // Enter then sends the digits, wherever the focus is.
    bool is_folded_ = false;
    double patience_ = 0;  // Until it runs out, a second click cannot answer the next question.
};

}  // namespace stanze::graphical
