#include "agents/client/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

std::u32string on_one_line(std::string_view text) {
    std::u32string characters = text::decode(text::printable(text));
    std::ranges::replace(characters, U'\n', U' ');
    return characters;
}

}  // namespace

void LineEditor::insert(std::string_view typed) {
    const std::u32string clean = on_one_line(typed);
    text_.insert(cursor_, clean);
    cursor_ += clean.size();
    completions_.clear();
}

void LineEditor::apply(Edit edit) {
    completions_.clear();
    switch (edit) {
        case Edit::left:
            cursor_ = previous();
            break;
        case Edit::right:
            cursor_ = next();
            break;
        case Edit::home:
            cursor_ = 0;
            break;
        case Edit::end:
            cursor_ = text_.size();
            break;
        case Edit::erase_before:
            erase(previous(), cursor_);
            break;
        case Edit::erase_after:
            erase(cursor_, next());
            break;
        case Edit::erase_word:
            erase(word_start(), cursor_);
            break;
        case Edit::erase_to_start:
            erase(0, cursor_);
            break;
        case Edit::erase_to_end:
            erase(cursor_, text_.size());
            break;
        case Edit::older:
            recall(std::max<std::size_t>(recalled_, 1) - 1);
            break;
        case Edit::newer:
            recall(std::min(recalled_ + 1, history_.size()));
            break;
    }
}

void LineEditor::complete(const Completer& completer) {
    if (completions_.size() < 2) {
        completions_ = completer(before_cursor());
    } else {
        std::ranges::rotate(completions_, completions_.begin() + 1);
    }
    if (!completions_.empty()) {
        const std::u32string start = on_one_line(completions_.front());
        text_.replace(0, cursor_, start);
        cursor_ = start.size();
    }
}

std::string LineEditor::take() {
    if (!text_.empty() && (history_.empty() || history_.back() != text_)) {
        history_.push_back(text_);
    }
    recalled_ = history_.size();
    cursor_ = 0;
    completions_.clear();
    return text::encode(std::exchange(text_, {}));
}

std::string LineEditor::before_cursor() const {
    return text::encode(std::u32string_view(text_).substr(0, cursor_));
}

std::string LineEditor::after_cursor() const {
    return text::encode(std::u32string_view(text_).substr(cursor_));
}

std::size_t LineEditor::previous() const {
    std::size_t position = cursor_;
    while (position > 1 && text::is_zero_width(text_[position - 1])) {
        --position;
    }
    return position > 0 ? position - 1 : 0;
}

std::size_t LineEditor::next() const {
    std::size_t position = std::min(cursor_ + 1, text_.size());
    while (position < text_.size() && text::is_zero_width(text_[position])) {
        ++position;
    }
    return position;
}

std::size_t LineEditor::word_start() const {
    const std::u32string_view before = std::u32string_view(text_).substr(0, cursor_);
    // A search that fails gives npos, and one more than that is 0.
    return before.substr(0, before.find_last_not_of(U' ') + 1).rfind(U' ') + 1;
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    cursor_ = from;
}

void LineEditor::recall(std::size_t entry) {
    if (recalled_ == history_.size()) {
        draft_ = text_;
    }
    recalled_ = entry;
    text_ = entry < history_.size() ? history_[entry] : draft_;
    cursor_ = text_.size();
}

}  // namespace stanze::agents
