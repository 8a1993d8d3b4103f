#include <algorithm>
#include <utility>

#include "world/matching/verb_splits.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"

// These members of ClauseReader find the command in a sentence that says more than a command does.
namespace stanze::world {
namespace {

constexpr std::size_t most_words_of_a_mention = 4;

const Action* only_action_of(const Parsed& parsed) {
    return parsed && parsed->size() == 1 ? &parsed->front() : nullptr;
}

bool is_usually(const Action& action, std::string_view names) {
    const Verb* verb = find_verb(action.verb);
    return verb != nullptr && is_among(verb->name, names);
}

}  // namespace

// "try opening the door", "keep climbing"
std::optional<Parsed> ClauseReader::read_gerund(WordSpan words) const {
    if (words.empty() || nouns().is_name(words)) {
        return std::nullopt;
    }
    Words mended(words.begin(), words.end());
    for (std::string& infinitive : infinitives_of_gerund(words[0], tongues_)) {
        mended[0] = std::move(infinitive);
        Parsed parsed = starts_command(mended) ? read_command(mended) : Parsed{};
        if (is_settled(parsed) && (!parsed || parsed->front().text.empty())) {
            return parsed;
        }
    }
    return std::nullopt;
}

// "search the reeds for the crank", "set the lever to NOW". A missing tool is never left out.
std::optional<Parsed> ClauseReader::read_without_last_phrase(WordSpan words) const {
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        const WordSpan tail = words.subspan(at);
        if (preposition_at(tail).size == 0 || tongues_.is(tail[0], WordClass::of) ||
            find_preposition(tail, {"with"}) < tail.size() || is_negated(words, tongues_)) {
            continue;
        }
        Parsed parsed = read_command(words.first(at));
        const Action* action = only_action_of(parsed);
        if (action == nullptr || action->thing == none) {
            continue;
        }
        const bool is_set = is_among(action->verb, "set,turn,push,pull,move") &&
                            find_preposition(tail, {"to", "on"}) == 0 &&
                            !state_.world().rules.has_answers() &&
                            !state_.world().rules.matching(action->verb, action->thing).empty();
        if (is_set || is_idle(state_, *action) ||
            is_usually(*action, "examine,read,search,eat,drink,wear")) {
            return parsed;
        }
    }
    return std::nullopt;
}

// "offer the cat a bun", "lies dem Mond das Notizbuch vor"
std::optional<Parsed> ClauseReader::read_with_audience(WordSpan words) const {
    for (std::size_t size = 1; size <= most_words_of_a_mention && size + 1 < words.size(); ++size) {
        const WordSpan name = words.subspan(1, size);
        const Ref person = nouns().is_name(name) && !tongues_.is_grammar(name.back())
                               ? nouns().find(name, Verb::Prefers::person).value_or(none)
                               : none;
        if (person == none) {
            continue;
        }
        Words others{words[0]};
        std::ranges::copy(words.subspan(size + 1), std::back_inserter(others));
        Parsed parsed = read_command(others);
        const Action* action = only_action_of(parsed);
        if (action != nullptr && action->thing != none && action->target == none &&
            (is_usually(*action, "give,offer") || action->verb == "throw" ||
             (is_usually(*action, "read") && state_[person].kind == Kind::character))) {
            parsed->front().target = person;
            parsed->front().preposition = "to";
            return parsed;
        }
    }
    return std::nullopt;
}

std::vector<Ref> ClauseReader::things_among(WordSpan words) const {
    std::vector<Ref> things;
    while (!words.empty()) {
        std::size_t size = std::min(words.size(), most_words_of_a_mention);
        while (size > 0 && !nouns().is_name(words.first(size))) {
            --size;
        }
        const Ref thing =
            size > 0 ? nouns().find(words.first(size), Verb::Prefers::either).value_or(none) : none;
        if (thing != none) {
            things.push_back(state_.kind_of(thing));
        }
        words = words.subspan(std::max<std::size_t>(size, 1));
    }
    return things;
}

// A real verb that the world has no use for is no slip. Its refusal names the actor, and then what
// the verb was tried on.
Refusal ClauseReader::as_idle_deed(WordSpan words, Refusal refusal) const {
    if (refusal.reason != Refusal::Reason::unknown_verb || is_negated(words, tongues_)) {
        return refusal;
    }
    const VerbSeeker seeker{
        [&](const std::string& phrase) { return is_verb_of_deeds(phrase, state_.language()); },
        [&](const std::string& phrase, WordSpan rest) {
            if (words.size() == 1 && phrase != words[0]) {
                return false;
            }
            refusal.about = things_among(rest);
            refusal.about.insert(refusal.about.begin(), actor_);
            refusal.suggestion.clear();
            return true;
        }};
    for_each_verb_split(words, tongues_.own(), seeker);
    return refusal;
}

}  // namespace stanze::world
