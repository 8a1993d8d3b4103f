#include <algorithm>

#include "world/matching/qualities.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/verbs/everyday_verbs.hpp"

// These members of ClauseReader read a command that says more than the game needs to know.
namespace stanze::world {
namespace {

// With another verb, "in the well" may be where the thing is to go.
bool needs_no_place(const State& state, const Action& action) {
    const Verb* verb = find_verb(action.verb);
    const EverydayVerb* everyday = find_everyday_verb(state, action.verb);
    return (verb != nullptr &&
            is_among(verb->name,
                     "examine,read,search,take,open,close,unlock,eat,drink,wear,light,talk")) ||
           (everyday != nullptr &&
            (everyday->manner == EverydayVerb::Manner::sense ||
             everyday->manner == EverydayVerb::Manner::fond ||
             is_among(everyday->name, "ring,pull,turn,shake,knock,climb,sit,water,feed")));
}

bool is_complete(const Parsed& parsed) {
    return parsed && !parsed->empty() && parsed->front().text.empty() &&
           (parsed->front().thing != none || !parsed->front().direction.empty() ||
            is_among(parsed->front().verb, "look,inventory"));
}

}  // namespace

bool ClauseReader::is_afterthought(WordSpan words) const {
    const Lexicon::Preposition link = preposition_at(words);
    const bool is_purpose = (link.means("to") || link.means("for")) && link.size < words.size() &&
                            !is(words[link.size], WordClass::article) &&
                            starts_command(words.subspan(link.size));
    // "die Lampe, die ich gefunden habe"
    const bool is_relative =
        words[0] == "," && !is_english() && words.size() > 3 && is(words[1], WordClass::article);
    return is_purpose || (is_relative && !nouns().is_name(words.subspan(1, 2))) ||
           starts_afterthought(words, tongues_);
}

// "ring the bell to wake the village", "pull the lever with all my might"
std::optional<Parsed> ClauseReader::read_without_afterthought(WordSpan words) const {
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        const Words command =
            is_afterthought(words.subspan(at))
                ? without_fillers(without_closing_fillers(words.first(at), tongues_), tongues_)
                : Words{};
        if (command.empty()) {
            continue;
        }
        Parsed parsed = read_command(command);
        if (is_complete(parsed) || (!parsed && is_settled(parsed))) {
            return parsed;
        }
        if (auto action = parsed ? std::nullopt : read_about_detail(command);
            action && !action->detail.empty()) {
            return std::vector{std::move(*action)};
        }
        if (auto guessed = parsed ? std::nullopt : read_with_guesses(command)) {
            return guessed;
        }
    }
    return std::nullopt;
}

// "take the little key", "smell the rolls by the oven", "read the last page of the notebook"
std::optional<Parsed> ClauseReader::read_with_guesses(WordSpan words) const {
    const Nouns::Lenient lenient(nouns(), Leniency::guesses);
    if (Parsed parsed = read_command(words); is_complete(parsed) && parsed->front().thing != none) {
        return parsed;
    }
    if (auto asked = read_question(words); asked && is_complete(*asked)) {
        return asked;
    }
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        if (!starts_whereabouts(words.subspan(at), tongues_)) {
            continue;
        }
        if (Parsed parsed = read_command(words.first(at));
            is_complete(parsed) && parsed->front().thing != none &&
            needs_no_place(state_, parsed->front())) {
            return parsed;
        }
    }
    return read_whole_for_part(words);
}

// A look at a part that the author has not described is a look at the whole.
std::optional<Parsed> ClauseReader::read_whole_for_part(WordSpan words) const {
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        const Lexicon::Preposition link = preposition_at(words.subspan(at));
        if ((!is(words[at], WordClass::of) && !link.means("in") && !link.means("on")) ||
            link.means("with")) {
            continue;
        }
        Words whole{words[0]};
        whole.insert(whole.end(), words.begin() + static_cast<std::ptrdiff_t>(at) + 1, words.end());
        Parsed parsed = read_command(whole);
        if (is_complete(parsed) && parsed->front().thing != none &&
            (parsed->front().verb == verb::read ||
             (parsed->front().verb == verb::examine && is(words[at], WordClass::of)))) {
            return parsed;
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
