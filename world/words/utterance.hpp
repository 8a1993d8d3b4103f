#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "world/model/names.hpp"

namespace stanze::world {

// An Utterance is something that one person says to another, as plain words with its pauses. The
// text must outlive it.
class Utterance {
public:
    Utterance() = default;
    Utterance(std::string_view text, const Tongues& tongues);

    const Words& words() const { return words_; }
    std::size_t size() const { return words_.size(); }
    WordSpan words_from(std::size_t position) const { return WordSpan(words_).subspan(position); }
    bool has_question_mark() const { return has_question_mark_; }

    // A pause is any punctuation before the word, and a stop is the end of a sentence. The end of
    // the text counts as both.
    bool follows_pause(std::size_t position) const;
    bool follows_stop(std::size_t position) const;
    std::size_t next_stop(std::size_t position) const;

    // These give the text as it was typed: from a word on, up to a word, and both.
    std::string_view from(std::size_t position) const;
    std::string_view up_to(std::size_t position) const;
    std::string_view between(std::size_t first, std::size_t last) const;
    // Returns "@Ada" or "#lamp" if the word starts such a tag, and otherwise nothing.
    std::string_view tag_at(std::size_t position) const;

    // Leaves out the words from `first` up to `last`, such as a name.
    Utterance without(std::size_t first, std::size_t last) const;

private:
    struct Place {
        std::size_t offset = 0;
        bool follows_pause = false;
        bool follows_stop = false;
    };

    void add_piece(std::size_t start, std::size_t end, const Tongues& tongues, Place& next);

    std::string_view text_;
    Words words_;
    std::vector<Place> places_;
    bool has_question_mark_ = false;
};

}  // namespace stanze::world
