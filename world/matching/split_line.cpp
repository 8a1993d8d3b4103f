#include "world/matching/split_line.hpp"

#include <algorithm>
#include <optional>

#include "schema/text/text.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/tags.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

// Only the first command is wanted, and the rest of the line is read again later.
constexpr std::size_t most_doubts = 12;
constexpr std::size_t most_names_tried = 32;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_decimal(std::string_view piece) {
    return is_digit(piece.back()) && std::ranges::all_of(piece, [](char byte) {
               return is_digit(byte) || byte == '.' || byte == ',';
           });
}

bool is_initials(std::string_view piece) {
    return std::ranges::all_of(text::split(piece, '.'), [](std::string_view part) {
        return text::count_characters(part) == 1;
    });
}

Words tokens_of(std::string_view name) {
    return Sentence(name, [](std::string_view /*piece*/,
                             bool /*starts_command*/) { return Sentence::Piece::word; })
        .words;
}

// This tells whether punctuation in a line belongs to a name that the actor could mean.
class Vocabulary {
public:
    Vocabulary(const State& state, Ref actor) : state_(state), actor_(actor) {}

    Sentence::Piece judge(std::string_view piece, bool starts_command) {
        using enum Sentence::Piece;
        if (piece.starts_with('@') || find_tagged(state_, actor_, piece) != none) {
            return tag;
        }
        if (!has_punctuation(piece)) {
            return several;
        }
        // "n.e.s" is a walk, but "ask about N.E.S." is none.
        if (!starts_command && (is_decimal(piece) || is_initials(piece))) {
            return word;
        }
        if (++doubts_ > most_doubts) {
            return several;
        }
        return knows(piece) || (!starts_command && is_players_name(piece)) ? word : several;
    }

    // Says whether the links from `first` up to `last` belong to a name.
    bool is_in_name(const Sentence& sentence, std::size_t first, std::size_t last) {
        const WordSpan words = sentence.words;
        const WordSpan around = words.subspan(first - 1, last - first + 2);
        const auto has_them = [&](const Words& name) {
            return !std::ranges::search(name, around).empty();
        };
        if (any_name(Words{around.front(), around.back()}, has_them)) {
            return true;
        }
        // "put Acme Inc. in the crate"
        const auto ends_so = [&](const Words& name) {
            return name.size() > 1 && std::ranges::equal(WordSpan(name).last(2), around.first(2));
        };
        return last == first + 1 && words[first] == "." &&
               is_preposition(words[last], state_.language()) && last + 1 < words.size() &&
               !sentence.is_link(last + 1) && any_name(around.first(1), ends_so);
    }

private:
    // "j.doe", but not "lamp.n".
    bool is_players_name(std::string_view piece) const {
        return find_tagged(state_, actor_, '@' + std::string(piece)) != none &&
               !is_name_taken(state_, actor_, Sentence(piece).words);
    }

    bool knows(std::string_view piece) {
        const Words words = text::plain_words(piece);
        if (!has_punctuation(joined(words))) {
            // Only ".NET" has its mark in front, and "lamp ,key" is a list.
            const std::string folded = text::folded(piece);
            return std::ranges::any_of(candidates_for(words), [&](Ref ref) {
                return text::folded(state_[ref].name).find(folded) != std::string::npos;
            });
        }
        return any_name(words, [&](const Words& name) { return text::has_phrase(name, words); });
    }

    std::vector<Ref> candidates_for(WordSpan words) const {
        std::vector<Ref> found;
        for (const Ref ref : words.empty() ? std::vector<Ref>{} : state_.maybe_called(words)) {
            if (found.size() < most_names_tried && !state_.is_player(ref) &&
                (state_.world().is_room(ref) || is_in_sight(state_, actor_, ref) ||
                 state_.is_player(state_.carrier_of(ref))) &&
                fit_of(state_[ref], words) != Fit::no) {
                found.push_back(ref);
            }
        }
        return found;
    }

    bool any_name(WordSpan words, const auto& holds) {
        return std::ranges::any_of(other_names(), holds) ||
               std::ranges::any_of(candidates_for(words), [&](Ref ref) {
                   return holds(tokens_of(state_[ref].name)) ||
                          std::ranges::any_of(state_[ref].phrases, holds);
               });
    }

    // These are the words of topics, exits, roles and the world's verbs.
    const std::vector<Words>& other_names() {
        if (others_) {
            return *others_;
        }
        std::vector<Words>& names = others_.emplace();
        const auto add = [&](std::string_view name) {
            if (!text::is_plain_word(name)) {
                names.push_back(tokens_of(name));
            }
        };
        const Ref room = state_.place_of(actor_);
        for (const Ref person : state_.maybe_characters_at(room)) {
            for (const Topic& topic : state_[person].topics) {
                add(topic.name);
                names.insert(names.end(), topic.phrases.begin(), topic.phrases.end());
            }
        }
        std::ranges::for_each(state_[room].exits, add, &Exit::label);
        std::ranges::for_each(state_.world().roles, add, &Role::name);
        std::ranges::for_each(state_.world().rules.verbs(), add);
        return names;
    }

    const State& state_;
    Ref actor_;
    std::size_t doubts_ = 0;
    std::optional<std::vector<Words>> others_;
};

// "año" stays so in a world that also has an "ano".
void keep_telling_accents(const State& state, Sentence& sentence) {
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
        std::string& word = sentence.words[at];
        const std::string_view piece = sentence.from(at).substr(0, sentence.from(at).find(' '));
        std::string typed = is_ascii(piece) ? word : spelling_in(piece, word);
        if (typed == word || typed.empty()) {
            continue;
        }
        const std::vector<Ref> called = state.maybe_called({&word, 1});
        const auto is_twin = [&](Ref ref) {
            const std::string own = spelling_in(state[ref].name, word);
            return !own.empty() && own != typed;
        };
        const auto is_meant = [&](Ref ref) {
            return !is_twin(ref) && fit_of(state[ref], {&word, 1}) != Fit::no;
        };
        const auto first = std::span(called).first(std::min(called.size(), most_names_tried));
        if (std::ranges::any_of(first, is_twin) && std::ranges::any_of(first, is_meant)) {
            word = std::move(typed);
        }
    }
}

}  // namespace

Sentence sentence_for(const State& state, Ref actor, std::string_view line) {
    Vocabulary vocabulary(state, actor);
    Sentence sentence(
        line,
        [&](std::string_view piece, bool starts_command) {
            return vocabulary.judge(piece, starts_command);
        },
        Tongues(state.language(), state.world().language));
    if (!is_ascii(line)) {
        keep_telling_accents(state, sentence);
    }
    std::size_t doubts = 0;
    for (std::size_t at = 1; at < sentence.words.size() && doubts < most_doubts; ++at) {
        const std::size_t next = sentence.after_links(at);
        if (next == at || next == sentence.words.size() || sentence.is_link(at - 1)) {
            continue;
        }
        ++doubts;
        if (vocabulary.is_in_name(sentence, at, next)) {
            sentence.join(at, next);
        }
    }
    return sentence;
}

}  // namespace stanze::world
