#include "world/parser/journeys.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/matching/navigation.hpp"
#include "world/matching/verb_splits.hpp"
#include "world/matching/wayfinder.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/verbs/everyday_verbs.hpp"

namespace stanze::world {
namespace {

bool is_everyday_gait(const State& state, std::string_view phrase) {
    const EverydayVerb* verb = find_everyday_verb(state, phrase);
    return verb != nullptr && is_among(verb->name, "follow,climb,enter,get off");
}

// The world's own rule for the verb comes first. One for every step says nothing of this one.
bool goes_nowhere(const State& state, const Action& action) {
    if (!action.direction.empty()) {
        return action.verb == verb::look;  // "check out the store"
    }
    if (action.thing != none && is_portable(state[action.thing])) {
        return false;
    }
    const Verb* verb = find_verb(action.verb);
    const std::string_view name = verb != nullptr ? verb->name : std::string_view(action.verb);
    // "Subir" is to raise something as well as to climb it.
    const bool is_taken =
        action.thing != none &&
        (name == verb::take || name == verb::use ||
         (verb == nullptr && state.language() != in_english &&
          has_stairs(state[action.thing].phrases.front(), Tongues(state.language()))));
    if (name != verb::go && !is_taken && (verb != nullptr || !is_everyday_gait(state, name))) {
        return false;
    }
    return std::ranges::none_of(
        state.world().rules.matching(action.verb, action.thing, action.target),
        [&](const Rule* rule) { return rule->on.thing != none || action.verb != verb::go; });
}

bool may_be_journey(const State& state, const Parsed& plain) {
    if (plain) {
        return plain->size() == 1 && goes_nowhere(state, plain->front());
    }
    using enum Refusal::Reason;
    const Refusal::Reason reason = plain.error().reason;
    return reason == unknown_verb || reason == unknown_noun || reason == unknown_room ||
           reason == extra_words || reason == too_dark;
}

class JourneyReader {
public:
    JourneyReader(const State& state, Ref actor, const ParserMemory& memory,
                  const ClauseReader& reader, const Sentence& sentence)
        : state_(state), actor_(actor), memory_(memory), reader_(reader), sentence_(sentence) {}

    // The command ends at `end`.
    std::optional<Reading> read(std::size_t end) {
        constexpr std::size_t most_words = 24;
        end_ = end;
        Words words(sentence_.words.begin(),
                    sentence_.words.begin() + static_cast<std::ptrdiff_t>(end));
        std::erase(words, ".");
        if (words.size() > 2 && reader_.tongues().is(words[1], WordClass::also)) {
            words.erase(words.begin() + 1);
        }
        if (words.empty() || words.size() > most_words || is_negated(words, reader_.tongues())) {
            return std::nullopt;
        }
        const Nouns::Lenient lenient(reader_.nouns(), Leniency::forms);
        const auto has_verb = [&](const Lexicon* lexicon) { return read_with(*lexicon, words); };
        if (std::ranges::none_of(reader_.tongues().all(), has_verb) && !found_) {
            read_without_verb(words);
        }
        return std::move(found_);
    }

private:
    bool read_with(const Lexicon& lexicon, WordSpan words) {
        const Language language = lexicon.language();
        return for_each_verb_split(
            words, lexicon,
            {[&](const std::string& phrase) { return !gaits_of(phrase, language).empty(); },
             [&](const std::string& phrase, WordSpan rest) {
                 return std::ranges::any_of(gaits_of(phrase, language),
                                            [&](Gait gait) { return read_as(gait, rest); });
             }});
    }

    // "down to the pond", "die Treppe hinauf". In a dialogue, such words are an answer.
    void read_without_verb(WordSpan words) {
        const Tongues& tongues = reader_.tongues();
        const Lexicon::Preposition link = tongues.own().preposition_at(words);
        const auto is_direction = [&](WordSpan word) {
            return word[0].size() > 1 && !tongues.is(word[0], WordClass::article) &&
                   direction_named(state_, state_.place_of(actor_), word, tongues);
        };
        const bool is_way =
            link.means("to") || link.means("through") || link.means("on") ||
            is_direction(words.first(1)) || tongues.is(words[0], WordClass::back) ||
            (tongues.is(words[0], WordClass::article) && is_direction(words.last(1)));
        const bool is_urged = is_way_word(words[0], WayWord::slight, tongues) &&
                              tongues.is(words[0], WordClass::particle);  // "ab ins Bett"
        if (words.size() > 1 && (is_way || is_urged) &&
            state_.peek({Aspect::conversation, actor_}) == 0) {
            read_as(Gait::unsaid, words);
        }
    }

    // Returns whether the search is over. A refusal is kept until something better turns up.
    bool read_as(Gait gait, WordSpan rest) {
        const CommandTest starts_command = [&](WordSpan words) {
            return reader_.starts_command(words);
        };
        const Wayfinder finder(state_, actor_, memory_, reader_.nouns(), gait,
                               itinerary_of(state_, state_.place_of(actor_), rest, starts_command));
        if (const WordSpan errand = finder.errand(); !errand.empty()) {
            return gait == Gait::going && read_errand(finder, errand);
        }
        std::optional<Walk> walk = finder.walk();
        const bool works = walk && walk->has_value();
        if (walk && (works || !found_)) {
            found_ = Reading{std::move(*walk), sentence_.from(sentence_.after_links(end_))};
        }
        return works;
    }

    // What is to be done there is read once the player has arrived.
    bool read_errand(const Wayfinder& finder, WordSpan errand) {
        const WordSpan later = WordSpan(sentence_.words).first(end_).subspan(1);
        const auto start = std::ranges::find(later, errand.front());
        std::vector<Action> steps =
            start == later.end() ? std::vector<Action>{} : finder.steps_for_errand();
        if (steps.empty()) {
            return false;
        }
        found_ = Reading{std::move(steps),
                         sentence_.from(static_cast<std::size_t>(start - later.begin()) + 1)};
        return true;
    }

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    const ClauseReader& reader_;
    const Sentence& sentence_;
    std::size_t end_ = 0;
    std::optional<Reading> found_;
};

std::size_t end_of_command(const Sentence& sentence, std::string_view rest) {
    std::size_t end = sentence.words.size();
    while (end > 0 && (sentence.from(end - 1).size() <= rest.size() || sentence.is_link(end - 1))) {
        --end;
    }
    return end;
}

}  // namespace

Reading as_journey(const State& state, Ref actor, const ParserMemory& memory,
                   const ClauseReader& reader, const Sentence& sentence, Reading plain) {
    if (!may_be_journey(state, plain.actions)) {
        return plain;
    }
    std::size_t end = end_of_command(sentence, plain.rest);
    // "go and see Nan" is one command.
    const bool is_bare = plain.actions && plain.actions->front().verb == verb::go &&
                         plain.actions->front().thing == none && end + 1 < sentence.words.size() &&
                         reader.tongues().is(sentence.words[end], WordClass::also);
    if (is_bare) {
        end = next_where(sentence, end + 1, &Sentence::is_link);
    }
    std::optional<Reading> journey =
        JourneyReader(state, actor, memory, reader, sentence).read(end);
    if (journey && (journey->actions || !plain.actions)) {
        return std::move(*journey);
    }
    return is_bare ? Reading{refuse(Refusal::Reason::unknown_verb, {}, sentence.words[0]), {}}
                   : std::move(plain);
}

}  // namespace stanze::world
