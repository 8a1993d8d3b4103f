#include "world/matching/choice_matching.hpp"

#include <algorithm>
#include <cstdint>

#include "world/matching/choice_weighing.hpp"
#include "world/verbs/listeners.hpp"

namespace stanze::world {
namespace {

// The values go from the worst to the best.
enum class Likeness : std::uint8_t { unlike, doubtful, contrary, longer, shorter, same_gist, same };

// Says whether the one is the other with some parts left out.
bool is_abridged(std::string_view one, std::string_view other) {
    for (const char part : other) {
        one.remove_prefix(one.starts_with(part) ? 1 : 0);
    }
    return one.empty();
}

std::string persons_in(const Idiom& idiom, WordSpan words) {
    std::string persons;
    for (const std::string& word : words) {
        if (const bool is_speaker = idiom.is(word, Phrase::speaker);
            is_speaker || idiom.is(word, Phrase::hearer)) {
            persons += is_speaker ? '1' : '2';
        }
    }
    return persons;
}

class ChoiceMatcher {
public:
    ChoiceMatcher(const Idiom& idiom, const Utterance& typed, const Entity* listener)
        : idiom_(idiom), typed_(typed), listener_(listener), gist_(gist_of(typed.words())) {}

    Likeness likeness(const Alternative& alternative) const {
        const Likeness shown = likeness(alternative, idiom_.hear(alternative.words));
        return alternative.original.empty()
                   ? shown
                   : std::max(shown, likeness(alternative, idiom_.hear(alternative.original)));
    }

    bool covers_half_of(const std::string& words) const {
        const Words own = gist_of(sentences_touched(idiom_.hear(words)));
        return !own.empty() && 2 * gist_.size() >= own.size();
    }

private:
    bool is_name(const std::string& word) const {
        return listener_ != nullptr && std::ranges::count(listener_->phrases.front(), word) > 0;
    }

    Words gist_of(WordSpan words) const {
        Words gist;
        for (const std::string& word : words) {
            if (!idiom_.is_slight(word) && !is_name(word) && std::ranges::count(gist, word) == 0) {
                gist.push_back(word);
            }
        }
        return gist;
    }

    bool has(WordSpan words, const std::string& wanted) const {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return idiom_.is_same_word(wanted, word); });
    }

    // Only the sentences that the player has touched on can be contradicted.
    Words sentences_touched(const Utterance& own) const {
        Words touched;
        for (std::size_t at = 0; at < own.size(); at = own.next_stop(at)) {
            const WordSpan sentence = own.words_from(at).first(own.next_stop(at) - at);
            if (std::ranges::any_of(gist_.empty() ? typed_.words() : gist_,
                                    [&](const std::string& word) { return has(sentence, word); })) {
                touched.insert(touched.end(), sentence.begin(), sentence.end());
            }
        }
        return touched;
    }

    bool contradicts(const Utterance& own, const Words& touched, bool is_quoted) const {
        const bool is_negated = idiom_.is_negated(typed_.words());
        // "Can't we stay?" asks the same as "Can we stay?".
        const bool asks_the_same = !is_negated && own.has_question_mark();
        if (is_negated != idiom_.is_negated(touched) && !asks_the_same) {
            return true;
        }
        return !is_quoted && has_other_persons(idiom_, typed_.words(), touched);
    }

    Likeness likeness(const Alternative& alternative, const Utterance& own) const {
        if (own.words() == typed_.words()) {
            return Likeness::same;
        }
        const Words touched = sentences_touched(own);
        const Words own_gist = gist_of(touched);
        const bool is_quoted = !std::ranges::search(own.words(), typed_.words()).empty();
        Words shared = gist_;
        std::erase_if(shared, [&](const std::string& word) { return !has(own_gist, word); });
        const bool is_solid = std::ranges::any_of(shared, [&](const std::string& word) {
            return !idiom_.is(word, Phrase::question_word);
        });
        if (alternative.number == 0 || (!is_solid && !is_quoted)) {
            return Likeness::unlike;
        }
        const bool is_first_clause =
            is_quoted && typed_.size() > 2 && own.follows_pause(typed_.size()) &&
            std::ranges::equal(own.words_from(0).first(typed_.size()), typed_.words());
        if (!is_first_clause && contradicts(own, touched, is_quoted)) {
            return shared.size() == gist_.size() ? Likeness::contrary : Likeness::doubtful;
        }
        const bool has_all_of_it = shared.size() >= own_gist.size();
        if (shared.size() < gist_.size()) {
            // A word of the player's own may have taken the place of one that is missing.
            return has_all_of_it && shared.size() > 1 && shared.size() + 1 == gist_.size()
                       ? Likeness::longer
                       : Likeness::doubtful;
        }
        if (has_all_of_it && is_solid && gist_of(own.words()).size() == own_gist.size()) {
            return Likeness::same_gist;
        }
        return is_quoted || !alternative.has_effects || 2 * shared.size() >= own_gist.size()
                   ? Likeness::shorter
                   : Likeness::doubtful;
    }

    const Idiom& idiom_;
    const Utterance& typed_;
    const Entity* listener_;
    Words gist_;
};

std::vector<std::size_t> positions_where(const Idiom& idiom,
                                         std::span<const Alternative> alternatives,
                                         const auto& holds) {
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; at < alternatives.size(); ++at) {
        if (holds(alternatives[at], idiom.hear(alternatives[at].words))) {
            positions.push_back(at);
        }
    }
    return positions;
}

std::optional<std::size_t> way_to_part(const Idiom& idiom, std::span<const Alternative> all) {
    auto found = positions_where(idiom, all, [&](const Alternative& any, const Utterance& own) {
        const Courtesy courtesy = courtesy_in(idiom, own.words());
        return courtesy.kind == Remark::farewell &&
               (!any.has_effects || courtesy.end == own.size());
    });
    if (found.empty()) {
        found = positions_where(idiom, all, [](const Alternative& any, const Utterance& own) {
            return any.ends_talk && !any.has_effects && !own.has_question_mark();
        });
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<std::size_t> ways_to_say(const Idiom& idiom, std::span<const Alternative> all,
                                     bool is_yes) {
    return positions_where(idiom, all, [&](const Alternative& any, const Utterance& own) {
        const WordSpan words = own.words();
        const bool refuses =
            idiom.length_at(words, Phrase::no) > 0 || (!words.empty() && !own.has_question_mark() &&
                                                       idiom.is(words.front(), Phrase::negation));
        const bool agrees = !refuses && (idiom.length_at(words, Phrase::yes) > 0 ||
                                         idiom.length_at(words, Phrase::agreement) > 0);
        return any.number > 0 && (is_yes ? agrees : refuses);
    });
}

// "Why carry the tea?" has the words of "I'll carry the tea", but agrees to nothing.
bool only_asks_about(const Idiom& idiom, const Alternative& alternative, const Utterance& typed) {
    return alternative.has_effects && idiom.is_question(typed) && !is_request(idiom, typed) &&
           !idiom.is_question(idiom.hear(alternative.words));
}

ChoiceMatch if_only_one(std::vector<std::size_t> positions) {
    return {positions.size() == 1 ? std::optional(positions.front()) : std::nullopt,
            std::move(positions)};
}

// Finds the choice for a farewell, a yes or a no.
std::optional<ChoiceMatch> match_courtesy(const Idiom& idiom, std::span<const Alternative> all,
                                          const Utterance& typed, bool is_like_one) {
    const Courtesy courtesy = courtesy_in(idiom, typed.words());
    const Remark kind = courtesy.end == typed.size() ? courtesy.kind : Remark::plain;
    const bool is_no = idiom.length_at(typed.words(), Phrase::no) > 0;
    if (kind == Remark::farewell) {
        return ChoiceMatch{way_to_part(idiom, all), {}};
    }
    if (kind == Remark::plain || (kind != Remark::agreement && !is_no)) {
        return std::nullopt;
    }
    ChoiceMatch match = if_only_one(ways_to_say(idiom, all, !is_no));
    if (!match.possible.empty() || typed.size() == 1) {
        return match;
    }
    // "No, thanks" declines all that is on offer.
    return is_no && !is_like_one && idiom.has(typed.words(), Phrase::thanks)
               ? std::optional(ChoiceMatch{way_to_part(idiom, all), {}})
               : std::nullopt;
}

}  // namespace

ChoiceMatch match_choice(const Idiom& idiom, std::span<const Alternative> alternatives,
                         const Utterance& typed, const Entity* listener) {
    if (alternatives.empty() || typed.size() == 0) {
        return {};
    }
    const ChoiceMatcher matcher(idiom, typed, listener);
    std::vector<Likeness> likenesses;
    likenesses.reserve(alternatives.size());
    for (const Alternative& alternative : alternatives) {
        likenesses.push_back(matcher.likeness(alternative));
    }
    const auto at_least = [&](Likeness least) {
        std::vector<std::size_t> positions;
        for (std::size_t at = 0; at < likenesses.size(); ++at) {
            if (likenesses[at] >= least) {
                positions.push_back(at);
            }
        }
        return positions;
    };
    const Likeness best = std::ranges::max(likenesses);
    if (auto match = best == Likeness::same
                         ? std::nullopt
                         : match_courtesy(idiom, alternatives, typed, best >= Likeness::longer)) {
        return std::move(*match);
    }
    if (best == Likeness::contrary) {
        return {std::nullopt, at_least(Likeness::contrary), true};
    }
    ChoiceMatch match =
        if_only_one(at_least(best >= Likeness::same_gist ? best : Likeness::longer));
    const bool is_unsure =
        best < Likeness::contrary || (best < Likeness::same_gist && match.clear &&
                                      only_asks_about(idiom, alternatives[*match.clear], typed));
    return is_unsure ? weigh_choices(idiom, alternatives, typed, listener) : match;
}

bool has_other_persons(const Idiom& idiom, WordSpan one, WordSpan other) {
    const std::string ours = persons_in(idiom, one);
    const std::string theirs = persons_in(idiom, other);
    return !is_abridged(ours, theirs) && !is_abridged(theirs, ours);
}

bool is_said_in_the_main(const Idiom& idiom, const Alternative& alternative, const Utterance& typed,
                         const Entity& listener) {
    const ChoiceMatcher matcher(idiom, typed, &listener);
    return matcher.covers_half_of(alternative.words) ||
           matcher.covers_half_of(alternative.original);
}

}  // namespace stanze::world
