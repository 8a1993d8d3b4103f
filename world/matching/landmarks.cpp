#include "world/matching/landmarks.hpp"

#include <algorithm>
#include <string>

#include "schema/text/text.hpp"
#include "world/matching/details.hpp"
#include "world/matching/sentence.hpp"
#include "world/model/lists.hpp"
#include "world/state/sight.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

bool is_sloping(const Direction* direction) {
    return direction != nullptr && (direction->name == "up" || direction->name == "down");
}

bool has_each_word(WordSpan text, WordSpan name, Language language) {
    return std::ranges::all_of(name, [&](const std::string& wanted) {
        return std::ranges::any_of(
            text, [&](const std::string& word) { return is_same_noun(wanted, word, language); });
    });
}

// A ProseReader finds the exits of one room in a text of one language.
class ProseReader {
public:
    ProseReader(const State& state, Ref room, Language language)
        : state_(state), room_(room), lexicon_(lexicon_of(language)) {}

    Exits read(std::string_view prose, WordSpan name) const {
        constexpr std::size_t most_bytes = 4'000;
        const Sentence text(text::head(prose, most_bytes), {}, Tongues(lexicon_.language()));
        Exits found;
        WordSpan before;
        for (std::size_t first = 0; first < text.words.size(); ++first) {
            const WordSpan clause = up_to_link(text, first);
            if (has_each_word(clause, name, lexicon_.language())) {
                for (const Exit* exit : exits_in(clause, before, name.empty())) {
                    if (std::ranges::count(found, exit) == 0) {
                        found.push_back(exit);
                    }
                }
            }
            first += clause.size();
            before = first < text.words.size() && !text.is_stop(first) ? clause : WordSpan{};
        }
        return found;
    }

private:
    // The direction may stand apart, as in "to the north, a tower rises".
    Exits exits_in(WordSpan clause, WordSpan before, bool needs_direction) const {
        constexpr std::size_t longest_aside = 3;
        Exits found = pointed_out_in(clause);
        if (found.empty() && !before.empty() && before.size() <= longest_aside &&
            lexicon_.preposition_at(before).size > 0) {
            found = pointed_out_in(before);
        }
        if (!found.empty() || needs_direction) {
            return found;
        }
        return filtered(exits_of(state_, room_), [&](const Exit* exit) {
            return is_named_in(clause, exit->door) ||
                   is_named_in(clause, destination(state_, room_, *exit));
        });
    }

    bool is_named_in(WordSpan clause, Ref what) const {
        return what != none && std::ranges::any_of(clause, [&](const std::string& word) {
                   return !lexicon_.is_grammar(word) &&
                          is_as_good(fit_of(state_[what], {&word, 1}), Fit::noun);
               });
    }

    Exits pointed_out_in(WordSpan clause) const {
        return filtered(exits_of(state_, room_), [&](const Exit* exit) {
            if (exit->compass == nullptr) {
                return !exit->words.empty() && !std::ranges::search(clause, exit->words).empty();
            }
            for (std::size_t at = 0; at < clause.size(); ++at) {
                if (direction_at(clause, at) == exit->compass) {
                    return true;
                }
            }
            return false;
        });
    }

    // There is none in "takes up the room", "in the wall" or "este camino".
    const Direction* direction_at(WordSpan clause, std::size_t at) const {
        const std::string& word = clause[at];
        const bool is_last = at + 1 == clause.size();
        const bool is_before_link = lexicon_.preposition_at(clause.subspan(at + 1)).means("to");
        bool counts = word.size() > 2;
        if (lexicon_.is(word, WordClass::preposition)) {
            counts = is_last;
        } else if (lexicon_.is(word, WordClass::particle)) {
            counts = is_last || is_before_link;
        } else if (lexicon_.is(word, WordClass::article)) {
            counts =
                is_last || (at > 0 && (lexicon_.is(clause[at - 1], WordClass::article) ||
                                       lexicon_.uncontracted(clause[at - 1]) != clause[at - 1]));
        }
        return counts ? find_direction({&word, 1}, lexicon_.language()) : nullptr;
    }

    const State& state_;
    Ref room_;
    const Lexicon& lexicon_;
};

}  // namespace

Exits exits_of(const State& state, Ref room) {
    Exits all;
    for (const Exit& exit : state[room].exits) {
        if (destination(state, room, exit) != none) {
            all.push_back(&exit);
        }
    }
    return all;
}

const Direction* slope_of(const State& state, Ref room, const Exit& exit) {
    const Ref to = destination(state, room, exit);
    if (exit.compass != nullptr || to == none) {
        return is_sloping(exit.compass) ? exit.compass : nullptr;
    }
    for (const Exit& back : state[to].exits) {
        if (back.to == room && is_sloping(back.compass)) {
            return find_direction(back.compass->opposite);
        }
    }
    return nullptr;
}

Exits exits_partly_called(const State& state, Ref room, WordSpan name) {
    const auto& originals = state.world()[room].exits;
    return filtered(exits_of(state, room), [&](const Exit* exit) {
        const auto original = std::ranges::find(originals, exit->direction, &Exit::direction);
        return exit->compass == nullptr && !name.empty() &&
               (has_each_word(exit->words, name, state.language()) ||
                (original != originals.end() &&
                 has_each_word(original->words, name, state.world().language)));
    });
}

Exits exits_in_prose(const State& state, Ref viewer, Ref room, const std::string& prose,
                     WordSpan name) {
    constexpr std::size_t work_of_a_text = 20;
    state.count_work(work_of_a_text);
    const Language original = state.world().language;
    const bool is_translated = state.translated(prose) != prose;
    const Exits found = ProseReader(state, room, is_translated ? state.language() : original)
                            .read(filled_in(state, viewer, prose), name);
    return found.empty() && is_translated ? ProseReader(state, room, original).read(prose, name)
                                          : found;
}

}  // namespace stanze::world
