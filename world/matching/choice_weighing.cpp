#include "world/matching/choice_weighing.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "world/words/notions.hpp"

namespace stanze::world {
namespace {

constexpr int weight_of_telling_word = 10;
constexpr int weight_of_vague_word = 3;
constexpr std::size_t most_words_weighed = 60;

// This is one side of a comparison: what the player has typed, or what a choice says.
struct WeighedWording {
    WeighedWording(const Idiom& idiom, const Utterance& utterance, const Entity* listener)
        : said(utterance), notions(notions_in(idiom, said.words())) {
        std::erase_if(notions, [&](const Notion& notion) {
            return listener != nullptr &&
                   std::ranges::count(listener->phrases.front(), said.words()[notion.position]) > 0;
        });
        const std::size_t start = notions.empty() ? 0 : notions.front().position;
        is_question = idiom.is_question(said);
        for (std::size_t at = 0; at < said.size() && asks.empty(); ++at) {
            const WordSpan rest = said.words_from(at);
            // In some languages "that" is a word for "what" too.
            const bool is_link = idiom.length_at(rest, Phrase::relaying) > 0;
            if (is_link ? is_question && at <= start : is_question || at == start) {
                asks = joined(rest.first(idiom.length_at(rest, Phrase::question_word)));
            }
        }
        is_question = is_question || !asks.empty();
        asks = asks.substr(0, asks.find('\''));
    }

    // The words of one phrase count once, as do a word and its repetition.
    int weight_where(const auto& holds) const {
        std::vector<const Notion*> counted;
        int weight = 0;
        for (const Notion& notion : notions) {
            const int own = holds(notion);
            if (own > 0 && std::ranges::none_of(counted, [&](const Notion* earlier) {
                    return earlier->is_akin_to(notion);
                })) {
                counted.push_back(&notion);
                weight += own;
            }
        }
        return weight;
    }

    // It is telling only if it is so on both sides.
    int weight_of(const Notion& foreign) const {
        int weight = 0;
        for (const Notion& notion : notions) {
            if (notion.is_akin_to(foreign)) {
                weight = std::max(weight, notion.is_telling && foreign.is_telling
                                              ? weight_of_telling_word
                                              : weight_of_vague_word);
            }
        }
        return weight;
    }

    int weight_shared_with(const WeighedWording& other) const {
        return weight_where([&](const Notion& notion) { return other.weight_of(notion); });
    }

    int telling_weight() const {
        return weight_where(
            [](const Notion& notion) { return notion.is_telling ? weight_of_telling_word : 0; });
    }

    bool is_telling_and_not_in(const WeighedWording& other, std::size_t position) const {
        const auto notion = std::ranges::find(notions, position, &Notion::position);
        return notion != notions.end() && notion->is_telling && other.weight_of(*notion) == 0;
    }

    // Only the clauses that have a telling word in common can contradict each other.
    Words clauses_shared_with(const WeighedWording& other) const {
        Words shared;
        for (std::size_t first = 0, end = 1; first < said.size(); first = end++) {
            while (!said.follows_pause(end)) {
                ++end;
            }
            if (std::ranges::any_of(notions, [&](const Notion& notion) {
                    return notion.position >= first && notion.position < end &&
                           other.weight_of(notion) == weight_of_telling_word;
                })) {
                std::ranges::copy(said.words_from(first).first(end - first),
                                  std::back_inserter(shared));
            }
        }
        return shared;
    }

    Utterance said;
    std::vector<Notion> notions;
    bool is_question = false;
    std::string asks;  // It is the question's "why" or "where", if it has one.
};

struct ChoiceWeight {
    int weight = 0;
    bool is_possible = false;
    bool is_enough = false;
};

class ChoiceWeigher {
public:
    ChoiceWeigher(const Idiom& idiom, const Utterance& typed, const Entity* listener)
        : idiom_(idiom),
          listener_(listener),
          typed_(idiom, typed, listener),
          is_request_(is_request(idiom, typed)) {}

    ChoiceWeight weigh(const Alternative& alternative, const std::string& words) const {
        const WeighedWording own(idiom_, idiom_.hear(words), listener_);
        const int weight = std::min(own.weight_shared_with(typed_), typed_.weight_shared_with(own));
        // "How do we get her up" has no telling word, but is much like "how can we get her back
        // up".
        const bool is_alike_in_small_words =
            own.telling_weight() == 0 && weight >= 3 * weight_of_vague_word;
        const Words ours =
            is_alike_in_small_words ? typed_.said.words() : typed_.clauses_shared_with(own);
        const bool is_parting = alternative.ends_talk && !alternative.has_effects;
        if (ours.empty() || alternative.number == 0 ||
            (is_parting && typed_.is_question && !own.is_question)) {
            return {};
        }
        const bool is_strong = weight >= 2 * weight_of_telling_word;
        const bool is_enough = !is_turned_round(ours, own) && (alternative.has_effects || is_parting
                                                                   ? is_enough_to_act(own, weight)
                                                                   : is_enough_to_ask(own, weight));
        // To ask all that a choice asks says more than one word of a topic does.
        const bool asks_it_all = typed_.is_question && own.is_question && typed_.asks == own.asks &&
                                 weight >= own.telling_weight();
        return {weight + (asks_it_all ? 1 : 0), is_enough || is_strong || !only_enquires(own),
                is_enough};
    }

private:
    bool is_enough_to_act(const WeighedWording& own, int weight) const {
        const bool is_all_typed = weight >= typed_.telling_weight();
        return !only_enquires(own) && !has_replaced_a_word(own) &&
               (weight >= 2 * weight_of_telling_word ||
                (is_all_typed && (is_request_ || 2 * weight >= own.telling_weight())));
    }

    bool is_enough_to_ask(const WeighedWording& own, int weight) const {
        const bool is_half =
            2 * weight >= std::min(own.telling_weight(), typed_.telling_weight()) &&
            (own.is_question || !only_enquires(own) || weight >= own.telling_weight());
        return weight >= 2 * weight_of_telling_word ||
               (!asks_otherwise(own) && (is_half || weight > weight_of_telling_word));
    }

    bool is_turned_round(const Words& ours, const WeighedWording& own) const {
        const Words theirs =
            own.telling_weight() == 0 ? own.said.words() : own.clauses_shared_with(typed_);
        const std::size_t start = idiom_.after(ours, 0, Phrase::hailing);
        const bool is_negated =
            idiom_.is_negated(ours) ||
            idiom_.length_at(WordSpan(ours).subspan(start), Phrase::forbidding) > 0;
        // "Haven't you a light?" asks the same as "Have you a light?".
        const bool asks_the_same = own.is_question && (!is_negated || opens_in_the_negative(ours));
        if (is_negated != idiom_.is_negated(theirs) && !asks_the_same) {
            return true;
        }
        // "Will you lend me" is "may I borrow", but "can I sing" is not "can you sing".
        const bool is_reworded = std::ranges::any_of(typed_.notions, [&](const Notion& notion) {
            return own.weight_of(notion) > 0 &&
                   std::ranges::none_of(own.notions,
                                        [&](const Notion& any) { return any.has_stem_of(notion); });
        });
        return !(is_reworded && (is_request_ || typed_.is_question)) &&
               has_other_persons(idiom_, ours, theirs);
    }

    bool opens_in_the_negative(const Words& ours) const {
        return typed_.said.has_question_mark() && idiom_.is(ours.front(), Phrase::negation);
    }

    // Whoever asks where the tea is to go has not yet agreed to carry it.
    bool only_enquires(const WeighedWording& own) const {
        return typed_.asks.empty() ? typed_.is_question && !own.is_question && !is_request_
                                   : typed_.asks != own.asks;
    }

    bool asks_otherwise(const WeighedWording& own) const {
        const auto is_exact = [&](const std::string& asks) {
            return !asks.empty() && !idiom_.is(asks, Phrase::vague);
        };
        return is_exact(typed_.asks) && is_exact(own.asks) && typed_.asks != own.asks;
    }

    // "The red potion" is not "the blue potion", nor "kill the guard" "bribe the guard".
    bool has_replaced_a_word(const WeighedWording& own) const {
        for (const Notion& ours : typed_.notions) {
            for (const Notion& theirs : own.notions) {
                if (ours.is_telling && ours.is_akin_to(theirs) &&
                    (differs_beside(own, ours.position, theirs.position, false) ||
                     differs_beside(own, ours.position, theirs.position, true))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool differs_beside(const WeighedWording& own, std::size_t ours, std::size_t theirs,
                        bool is_after) const {
        const Words& typed = typed_.said.words();
        const Words& words = own.said.words();
        while (is_after ? ours + 1 < typed.size() && theirs + 1 < words.size()
                        : ours > 0 && theirs > 0) {
            ours = is_after ? ours + 1 : ours - 1;
            theirs = is_after ? theirs + 1 : theirs - 1;
            if (typed[ours] != words[theirs]) {
                return typed_.is_telling_and_not_in(own, ours) &&
                       own.is_telling_and_not_in(typed_, theirs);
            }
        }
        return false;
    }

    const Idiom& idiom_;
    const Entity* listener_;
    WeighedWording typed_;
    bool is_request_;
};

Evidence evidence_of(int weight) {
    if (weight >= 2 * weight_of_telling_word) {
        return Evidence::strong;
    }
    return weight > weight_of_telling_word ? Evidence::fair : Evidence::slight;
}

}  // namespace

ChoiceMatch weigh_choices(const Idiom& idiom, std::span<const Alternative> alternatives,
                          const Utterance& typed, const Entity* listener) {
    if (typed.size() > most_words_weighed) {
        return {};
    }
    const ChoiceWeigher weigher(idiom, typed, listener);
    std::vector<ChoiceWeight> weights;
    int most = 0;
    for (const Alternative& alternative : alternatives) {
        const ChoiceWeight shown = weigher.weigh(alternative, alternative.words);
        const ChoiceWeight written = weigher.weigh(alternative, alternative.original);
        weights.push_back(written.weight > shown.weight ? written : shown);
        most = std::max(most, weights.back().is_possible ? weights.back().weight : 0);
    }
    ChoiceMatch match{.evidence = evidence_of(most)};
    for (std::size_t at = 0; at < weights.size(); ++at) {
        if (weights[at].is_possible && weights[at].weight == most) {
            match.possible.push_back(at);
        }
    }
    if (match.possible.size() == 1 && weights[match.possible.front()].is_enough) {
        match.clear = match.possible.front();
    }
    return match;
}

bool is_request(const Idiom& idiom, const Utterance& said) {
    return idiom.has(said.words(), Phrase::request);
}

}  // namespace stanze::world
