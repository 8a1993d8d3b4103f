#include "world/words/utterance.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view marks_of_a_stop = ".!?;";

}  // namespace

Utterance::Utterance(std::string_view text, const Tongues& tongues)
    : text_(text), has_question_mark_(text.find('?') != std::string_view::npos) {
    constexpr std::size_t usual_words = 8;
    words_.reserve(usual_words);
    places_.reserve(usual_words);
    Place next;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char byte = at < text.size() ? text[at] : ' ';
        if (byte == ' ' || byte == ',' || byte == ':') {
            add_piece(start, at, tongues, next);
            next.follows_pause = next.follows_pause || byte != ' ';
            start = at + 1;
        }
    }
}

void Utterance::add_piece(std::size_t start, std::size_t end, const Tongues& tongues, Place& next) {
    const std::string_view piece = text_.substr(start, end - start);
    if (piece.empty()) {
        return;
    }
    next.offset = start;
    if (text::is_plain_word(piece)) {
        words_.emplace_back(piece);
        places_.push_back(next);
        next = {};
        return;
    }
    for (std::string& word : text::plain_words(piece)) {
        words_.push_back(std::move(word));
        places_.push_back(next);
        next = {.offset = start};
    }
    // The stop after a title, as in "Mrs. Dumble", ends nothing.
    const bool is_title =
        !words_.empty() && piece.back() == '.' && tongues.is(words_.back(), WordClass::title);
    if (marks_of_a_stop.find(piece.back()) != std::string_view::npos && !is_title) {
        next.follows_pause = next.follows_stop = true;
    }
}

bool Utterance::follows_pause(std::size_t position) const {
    return position >= size() || places_[position].follows_pause;
}

bool Utterance::follows_stop(std::size_t position) const {
    return position >= size() || places_[position].follows_stop;
}

std::size_t Utterance::next_stop(std::size_t position) const {
    do {
        ++position;
    } while (!follows_stop(position));
    return std::min(position, size());
}

std::string_view Utterance::from(std::size_t position) const {
    return text_.substr(position < size() ? places_[position].offset : text_.size());
}

std::string_view Utterance::up_to(std::size_t position) const {
    return text::trimmed(text_.substr(0, text_.size() - from(position).size()));
}

std::string_view Utterance::between(std::size_t first, std::size_t last) const {
    return text::trimmed(from(first).substr(0, from(first).size() - from(last).size()));
}

std::string_view Utterance::tag_at(std::size_t position) const {
    std::string_view piece = from(position);
    if (!piece.starts_with('@') && !piece.starts_with('#')) {
        return {};
    }
    piece = piece.substr(0, piece.find_first_of(" ,:"));
    return piece.substr(0, piece.find_last_not_of(marks_of_a_stop) + 1);
}

Utterance Utterance::without(std::size_t first, std::size_t last) const {
    Utterance rest = *this;
    if (first == last) {
        return rest;
    }
    const auto from = static_cast<std::ptrdiff_t>(first);
    const auto to = static_cast<std::ptrdiff_t>(last);
    rest.words_.erase(rest.words_.begin() + from, rest.words_.begin() + to);
    rest.places_.erase(rest.places_.begin() + from, rest.places_.begin() + to);
    return rest;
}

}  // namespace stanze::world
