#include "world/matching/verb_splits.hpp"

#include <algorithm>

#include "world/model/verb_words.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t furthest_particle = 24;

Words without_word(WordSpan words, std::size_t position) {
    Words rest(words.begin(), words.end());
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(position));
    return rest;
}

// A verb that is not inflected comes first, though its particle may follow the thing.
bool split_plainly(WordSpan words, const VerbSeeker& seeker) {
    for (auto size = std::min(words.size(), most_words_in_a_verb); size > 0; --size) {
        const std::string phrase = joined(words.first(size));
        if (seeker.is_verb(phrase) && seeker.visit(phrase, words.subspan(size))) {
            return true;
        }
    }
    // "pick the lamp up", "knock the cap down with the pole"
    for (std::size_t at = 2; at < std::min(words.size(), furthest_particle); ++at) {
        const std::string phrase = words[0] + ' ' + words[at];
        if (seeker.is_verb(phrase) &&
            seeker.visit(phrase, without_word(words.subspan(1), at - 1))) {
            return true;
        }
    }
    return false;
}

class InflectedSplitter {
public:
    InflectedSplitter(const Lexicon& lexicon, const VerbSeeker& seeker)
        : lexicon_(lexicon), grammar_(verb_words_of(lexicon.language())), seeker_(seeker) {}

    bool run(WordSpan words) const {
        if (try_first(words, 0)) {
            return true;
        }
        // "lo cojo", "me lo pongo"
        for (std::size_t at = 1; at <= 2 && at < words.size() && grammar_.is_clitic(words[at - 1]);
             ++at) {
            if (try_first(words, at)) {
                return true;
            }
        }
        return grammar_.may_come_last() && try_last(words);
    }

private:
    struct Stem {
        std::string infinitive;
        bool is_reflexive = false;
        WordSpan pronouns;  // They come before the other words.
    };

    bool try_first(WordSpan words, std::size_t at) const {
        return std::ranges::any_of(
                   grammar_.forms_of(lexicon_.respelt(words[at])),
                   [&](const VerbWords::Form& form) {
                       const WordSpan pronouns = at > 0 ? words.first(at) : WordSpan(form.pronouns);
                       return (at == 0 || form.pronouns.empty()) &&
                              try_pronouns(form.infinitive, pronouns, words.subspan(at + 1));
                   }) ||
               (at == 0 && lexicon_.respelt(words[0]) != words[0] && try_as_spelt(words));
    }

    // The "ue" of "schauen" is no "ü".
    bool try_as_spelt(WordSpan words) const {
        return std::ranges::any_of(grammar_.forms_of(words[0]), [&](const VerbWords::Form& form) {
            return try_pronouns(form.infinitive, form.pronouns, words.subspan(1));
        });
    }

    // "Lampe nehmen", "die Tür zu öffnen", "Brot geben an Pip"
    bool try_last(WordSpan words) const {
        const std::string& mark = grammar_.infinitive_mark();
        for (std::size_t at = std::min(words.size(), furthest_particle); at-- > 0;) {
            if (at + 1 < words.size() && lexicon_.preposition_at(words.subspan(at + 1)).size == 0) {
                continue;
            }
            const Words rest = without_word(words, at);
            if (at > 0 && try_pronouns(words[at], {}, rest)) {
                return true;
            }
            if (at > 0 && words[at - 1] == mark &&
                try_pronouns(words[at], {}, without_word(rest, at - 1))) {
                return true;
            }
            const std::size_t inside = mark.empty() ? std::string::npos : words[at].find(mark, 2);
            if (inside != std::string::npos &&
                try_pronouns(std::string(words[at]).erase(inside, mark.size()), {}, rest)) {
                return true;
            }
        }
        return false;
    }

    bool names_recipient(WordSpan words) const {
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (lexicon_.preposition_at(words.subspan(at)).means("to")) {
                return true;
            }
        }
        return false;
    }

    // The first pronoun may belong to the verb, name somebody, or only repeat what follows.
    bool try_pronouns(const std::string& infinitive, WordSpan pronouns, WordSpan rest) const {
        if (pronouns.empty() && !rest.empty() && grammar_.is_reflexive(rest[0])) {
            pronouns = rest.first(1);
            rest = rest.subspan(1);
        }
        const bool is_reflexive = !pronouns.empty() && grammar_.is_reflexive(pronouns[0]);
        const bool is_indirect = !pronouns.empty() && grammar_.is_indirect(pronouns[0]) &&
                                 (!is_reflexive || pronouns.size() > 1);
        if (!is_reflexive && !is_indirect) {
            return try_particles({infinitive, false, pronouns}, rest);
        }
        const WordSpan others = pronouns.subspan(1);
        const bool may_name =
            is_indirect ? !names_recipient(rest) : others.empty() && rest.size() <= 1;
        const auto try_verb = [&](const std::string& verb) {
            return (may_name && is_indirect && try_particles({verb, false, pronouns}, rest)) ||
                   (may_name && !is_indirect && rest.empty() &&
                    try_particles({verb, false, pronouns}, rest)) ||
                   try_particles({verb, false, others}, rest) ||
                   (may_name && !is_indirect && try_particles({verb, false, pronouns}, rest));
        };
        return (is_reflexive ? try_particles({infinitive, true, others}, rest)
                             : try_verb(infinitive + pronouns[0])) ||
               try_verb(infinitive);
    }

    bool try_particle(const Stem& stem, WordSpan rest, std::size_t at) const {
        const Words others = without_word(rest, at);
        return std::ranges::any_of(
            grammar_.spellings_of(rest[at]), [&](const std::string& particle) {
                return try_phrases({particle + stem.infinitive, stem.is_reflexive, stem.pronouns},
                                   others);
            });
    }

    // "heb sie auf", "schließ die Tür auf mit dem Schlüssel", "heb auf Lampe"
    bool try_particles(const Stem& stem, WordSpan rest) const {
        const std::size_t size =
            grammar_.joins_particles() && rest.size() <= furthest_particle ? rest.size() : 0;
        for (std::size_t at = size; at-- > 0;) {
            if ((at + 1 == size || lexicon_.preposition_at(rest.subspan(at + 1)).size > 0) &&
                try_particle(stem, rest, at)) {
                return true;
            }
        }
        return try_phrases(stem, rest) || (size > 1 && try_particle(stem, rest, 0));
    }

    std::string phrase_of(WordSpan words) const {
        std::string phrase;
        for (const std::string& word : words) {
            phrase.append(phrase.empty() ? "" : " ")
                .append(&word == &words.back() ? lexicon_.uncontracted(word) : word);
        }
        return phrase;
    }

    // A verb may have further words: "hablar con", "cerrar con llave", "Zucker hinzufügen".
    bool try_phrases(const Stem& stem, WordSpan rest) const {
        const std::string verb =
            stem.is_reflexive ? grammar_.reflexive_of(stem.infinitive) : stem.infinitive;
        const WordSpan bare =
            rest.subspan(rest.size() > 1 && lexicon_.is(rest[0], WordClass::article) ? 1 : 0);
        for (auto size = std::min(rest.size(), most_words_in_a_verb - 1); size > 0; --size) {
            const std::string head = phrase_of(rest.first(size));
            const std::string tail = joined(rest.last(size));
            const WordSpan before = rest.first(rest.size() - size);
            if (offer(verb, head, stem, rest.subspan(size)) ||
                (!before.empty() && offer(verb, tail, stem, before)) ||
                (bare.size() < rest.size() && size <= bare.size() &&
                 offer(verb, phrase_of(bare.first(size)), stem, bare.subspan(size))) ||
                (grammar_.may_come_last() && (offer(tail, verb, stem, before) ||
                                              offer(head, verb, stem, rest.subspan(size))))) {
                return true;
            }
        }
        return offer(verb, "", stem, rest);
    }

    bool offer(const std::string& start, const std::string& end, const Stem& stem,
               WordSpan rest) const {
        std::string phrase = end.empty() ? start : start + ' ' + end;
        if (!seeker_.is_verb(phrase)) {
            std::string respelt = lexicon_.respelt(phrase);
            if (respelt == phrase || !seeker_.is_verb(respelt)) {
                return false;
            }
            phrase = std::move(respelt);
        }
        Words words(stem.pronouns.begin(), stem.pronouns.end());
        // The article of a noun that is part of the verb has nothing left to stand for.
        if (end.empty() || rest.size() != 1 || !lexicon_.is(rest[0], WordClass::article) ||
            lexicon_.is(rest[0], WordClass::it) || lexicon_.preposition_at({&end, 1}).size > 0) {
            words.insert(words.end(), rest.begin(), rest.end());
        }
        return seeker_.visit(phrase, words);
    }

    const Lexicon& lexicon_;
    const VerbWords& grammar_;
    const VerbSeeker& seeker_;
};

}  // namespace

bool for_each_verb_split(WordSpan words, const Lexicon& lexicon, const VerbSeeker& seeker) {
    if (words.empty()) {
        return false;
    }
    return verb_words_of(lexicon.language()).is_inflected()
               ? InflectedSplitter(lexicon, seeker).run(words)
               : split_plainly(words, seeker);
}

}  // namespace stanze::world
