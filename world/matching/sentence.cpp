#include "world/matching/sentence.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

using Punctuation = std::pair<std::string_view, std::string_view>;

// This says what each mark stands for.
constexpr auto marks = std::to_array<Punctuation>({{",", ","},
                                                   {"，", ","},
                                                   {"、", ","},
                                                   {".", "."},
                                                   {";", "."},
                                                   {"!", "."},
                                                   {"?", "."},
                                                   {"。", "."}});

const Punctuation* mark_at_start_of(std::string_view text) {
    if (text.front() >= 'a' && text.front() <= 'z') {
        return nullptr;
    }
    const auto* mark = std::ranges::find_if(
        marks, [&](const Punctuation& any) { return text.starts_with(any.first); });
    return mark == marks.end() ? nullptr : mark;
}

std::string_view without_closing_marks(std::string_view piece) {
    while (true) {
        const auto* mark = std::ranges::find_if(
            marks, [&](const Punctuation& any) { return piece.ends_with(any.first); });
        if (mark == marks.end()) {
            return piece;
        }
        piece.remove_suffix(mark->first.size());
    }
}

// Returns the length of the quotation that the text starts with, or 0.
std::size_t length_of_quotation(std::string_view text) {
    for (const auto& [opening, closing] :
         {Punctuation{"\"", "\""}, Punctuation{"“", "”"}, Punctuation{"„", "“"},
          Punctuation{"«", "»"}, Punctuation{"»", "«"}}) {
        if (text.starts_with(opening)) {
            const std::size_t end = text.find(closing, opening.size());
            return end == std::string_view::npos ? 0 : end + closing.size();
        }
    }
    return 0;
}

class Tokeniser {
public:
    Tokeniser(Sentence& sentence, const Sentence::Judge& judge, const Tongues& tongues)
        : sentence_(sentence), judge_(judge), tongues_(tongues) {}

    void run() {
        const std::string_view line = sentence_.typed;
        for (std::size_t at = 0; at < line.size();) {
            const std::size_t quoted = starts_command() ? 0 : length_of_quotation(line.substr(at));
            if (quoted > 0) {
                add_words(at, at + quoted, /*are_literal=*/true);
                at += quoted;
            } else {
                const std::size_t end = std::min(line.find(' ', at), line.size());
                add_piece(at, end);
                at = end + 1;
            }
        }
    }

private:
    bool starts_command() const {
        return sentence_.words.empty() || sentence_.is_stop(sentence_.words.size() - 1);
    }

    void add(std::string word, std::size_t offset, bool is_literal = false) {
        sentence_.roles.push_back(is_literal ? Sentence::Role::word : role_of(word));
        sentence_.words.push_back(std::move(word));
        sentence_.offsets.push_back(offset);
    }

    Sentence::Role role_of(std::string_view word) const {
        using Role = Sentence::Role;
        if (word == "." || tongues_.is(word, WordClass::then)) {
            return Role::stop;
        }
        return word == "," || tongues_.is(word, WordClass::also) ? Role::link : Role::word;
    }

    void add_words(std::size_t start, std::size_t end, bool are_literal = false) {
        const std::string_view piece = sentence_.typed.substr(start, end - start);
        if (text::is_plain_word(piece)) {
            add(std::string(piece), start, are_literal);
        } else if (!piece.empty()) {
            for (std::string& word : text::plain_words(piece)) {
                add(std::move(word), start, are_literal);
            }
        }
    }

    void add_piece(std::size_t start, std::size_t end) {
        const std::string_view piece = sentence_.typed.substr(start, end - start);
        if (text::is_plain_word(piece)) {
            add(std::string(piece), start);
            return;
        }
        const std::string_view core = without_closing_marks(piece);
        const bool is_in_doubt =
            core.starts_with('@') || core.starts_with('#') || has_punctuation(core);
        const Sentence::Piece kind =
            judge_ && is_in_doubt ? judge_(core, starts_command()) : Sentence::Piece::several;
        if (kind == Sentence::Piece::tag) {
            add(std::string(core), start, /*is_literal=*/true);
        } else if (kind == Sentence::Piece::word) {
            add_words(start, start + core.size());
        }
        split(kind == Sentence::Piece::several ? start : start + core.size(), end);
    }

    void split(std::size_t start, std::size_t end) {
        const Words& words = sentence_.words;
        for (std::size_t at = start; at < end; ++at) {
            const Punctuation* mark = mark_at_start_of(sentence_.typed.substr(at));
            if (mark == nullptr) {
                continue;
            }
            add_words(start, at);
            start = at + mark->first.size();
            if (!words.empty() && words.back() != mark->second &&
                !tongues_.is(words.back(), WordClass::title)) {
                add(std::string(mark->second), at);
            }
        }
        add_words(start, end);
    }

    Sentence& sentence_;
    const Sentence::Judge& judge_;
    const Tongues& tongues_;
};

}  // namespace

Sentence::Sentence(std::string_view line, const Judge& judge, const Tongues& tongues)
    : typed(line) {
    constexpr std::size_t usual_words = 6;
    words.reserve(usual_words);
    offsets.reserve(usual_words);
    roles.reserve(usual_words);
    Tokeniser(*this, judge, tongues).run();
}

std::string_view Sentence::from(std::size_t position) const {
    return position < offsets.size() ? typed.substr(offsets[position]) : "";
}

bool Sentence::is_stop(std::size_t position) const {
    return roles[position] == Role::stop;
}

bool Sentence::is_link(std::size_t position) const {
    return roles[position] != Role::word;
}

std::size_t Sentence::after_links(std::size_t position) const {
    while (position < words.size() && is_link(position)) {
        ++position;
    }
    return position;
}

void Sentence::join(std::size_t first, std::size_t last) {
    for (std::size_t position = last; position-- > first;) {
        roles[position] = Role::word;
        if (words[position] == "." || words[position] == ",") {
            const auto at = static_cast<std::ptrdiff_t>(position);
            words.erase(words.begin() + at);
            offsets.erase(offsets.begin() + at);
            roles.erase(roles.begin() + at);
        }
    }
}

std::size_t next_where(const Sentence& sentence, std::size_t position,
                       bool (Sentence::*holds)(std::size_t) const) {
    while (position < sentence.words.size() && !(sentence.*holds)(position)) {
        ++position;
    }
    return position;
}

WordSpan up_to_link(const Sentence& sentence, std::size_t first) {
    return WordSpan(sentence.words)
        .subspan(first, next_where(sentence, first, &Sentence::is_link) - first);
}

std::size_t next_full_stop(const Sentence& sentence, std::size_t first) {
    const WordSpan words = sentence.words;
    return static_cast<std::size_t>(std::ranges::find(words.subspan(first), ".") - words.begin());
}

bool has_punctuation(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (mark_at_start_of(text.substr(at)) != nullptr) {
            return true;
        }
    }
    return false;
}

}  // namespace stanze::world
