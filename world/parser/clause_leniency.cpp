#include <algorithm>

#include "world/matching/loose_reading.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/verb_splits.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"
#include "world/words/answers.hpp"

// These members of ClauseReader make sense of words that are no plain command.
namespace stanze::world {
namespace {

using enum Refusal::Reason;

constexpr std::size_t most_words_to_puzzle_over = 24;

bool is_one_of_verbs(const Parsed& parsed, std::string_view names) {
    const Verb* verb = parsed && !parsed->empty() ? find_verb(parsed->front().verb) : nullptr;
    return verb != nullptr && is_among(verb->name, names);
}

// A rule for any thing at all says nothing of what the player meant.
bool has_own_rule(const State& state, const Parsed& parsed, bool needs_target = false) {
    if (!parsed || parsed->size() != 1) {
        return false;
    }
    const Action& action = parsed->front();
    return std::ranges::any_of(
        state.world().rules.matching(action.verb, action.thing, action.target),
        [&](const Rule* rule) {
            return rule->on.target != none || (rule->on.thing != none && !needs_target);
        });
}

Words without_range(WordSpan words, std::size_t first, std::size_t end) {
    Words kept(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(first));
    kept.insert(kept.end(), words.begin() + static_cast<std::ptrdiff_t>(end), words.end());
    return kept;
}

}  // namespace

std::optional<Parsed> ClauseReader::read_leniently(WordSpan words, const Refusal& refusal) const {
    if (words.empty() || words.size() > most_words_to_puzzle_over) {
        return std::nullopt;
    }
    const Nouns::Lenient lenient(nouns(), Leniency::forms);
    const Words bare = without_fillers(without_closing_fillers(words, tongues_), tongues_);
    std::optional<Parsed> asked = read_question(words);
    asked = asked || bare.size() == words.size() ? asked : read_question(bare);
    if (asked && is_settled(*asked)) {
        return asked;
    }
    Parsed parsed = read_without_fillers(words, refusal);
    if (is_settled(parsed)) {
        return parsed;
    }
    const Refusal& last = parsed ? refusal : parsed.error();
    if (auto other = read_in_part(words, bare, last)) {
        return other;
    }
    if (auto guessed =
            last.reason == unknown_noun || asked ? read_with_guesses(bare) : std::nullopt) {
        return guessed;
    }
    if (auto mended = read_with_slips(bare, last)) {
        return mended;
    }
    return asked ? asked : std::optional<Parsed>(fail(as_idle_deed(bare, last)));
}

// `bare` is the words without their fillers, and `last` says why those have failed.
std::optional<Parsed> ClauseReader::read_in_part(WordSpan words, WordSpan bare,
                                                 const Refusal& last) const {
    if (last.reason == unknown_noun || last.reason == too_dark) {
        for (const auto reading :
             {&ClauseReader::read_with_purpose, &ClauseReader::read_with_fewer_phrases,
              &ClauseReader::read_one_of_them, &ClauseReader::read_without_particle,
              &ClauseReader::read_without_number, &ClauseReader::read_with_audience}) {
            if (auto other = (this->*reading)(bare)) {
                return other;
            }
        }
    }
    if (auto shorter =
            last.reason != unknown_verb ? read_without_afterthought(words) : std::nullopt) {
        return shorter;
    }
    // These would take an opener for a part of their object, or for the verb itself.
    const bool is_wrapped = std::ranges::any_of(openers_of(words, tongues_), [&](std::size_t size) {
        return verb_words_of(state_.language()).may_come_last() ||
               !infinitives_of_gerund(words[size], tongues_).empty();
    });
    if (auto action = is_wrapped ? std::nullopt : read_about_detail(bare)) {
        return std::vector{std::move(*action)};
    }
    return last.reason == unknown_verb ? read_gerund(bare) : read_without_last_phrase(bare);
}

// The words after the verb name nothing in sight, but a description may mention them.
std::optional<Action> ClauseReader::read_about_detail(WordSpan words) const {
    std::optional<Action> action;
    for (const Lexicon* lexicon : tongues_.all()) {
        const Language language = lexicon->language();
        const auto visit = [&](const std::string& phrase, WordSpan rest) {
            for (const std::string& verb : verbs_meant_by(state_, phrase, language, true)) {
                action = action || (language != in_english && is_negated(rest, tongues_))
                             ? action
                             : read_loosely(state_, actor_, memory_, nouns(), verb, rest);
            }
            return action.has_value();
        };
        if (for_each_verb_split(
                words, *lexicon,
                {[&](const std::string& phrase) { return is_any_verb(state_, phrase, language); },
                 visit})) {
            break;
        }
    }
    return action;
}

// Those at the end go first, since "the hard cheese" may have one in its name.
Parsed ClauseReader::read_without_fillers(WordSpan words, const Refusal& refusal) const {
    const WordSpan start = without_closing_fillers(words, tongues_);
    Parsed parsed = start.size() < words.size() ? read_command(start) : fail(refusal);
    const Words bare = without_fillers(start, tongues_);
    if (is_settled(parsed) || bare.empty() || std::ranges::equal(bare, start)) {
        return parsed;
    }
    return read_command(bare);
}

// An action has two things at most, but "wipe the weed off the moon with the towel" names three.
std::optional<Parsed> ClauseReader::read_with_fewer_phrases(WordSpan words) const {
    std::vector<std::pair<std::size_t, std::size_t>> links;
    for (std::size_t at = 2; at + 1 < words.size(); ++at) {
        if (const std::size_t size = preposition_at(words.subspan(at)).size; size > 0) {
            links.emplace_back(at, at + size);
            at += size;
        }
    }
    std::vector<Parsed> readings;
    for (std::size_t one = 0; one + 1 < links.size(); ++one) {
        const auto [first, after_first] = links[one];
        const std::size_t last = links.back().first;
        const bool has_tool = preposition_at(words.subspan(last)).means("with");
        const bool is_second_known =
            nouns().is_name(words.subspan(after_first, last - after_first));
        const bool is_last_known = nouns().is_name(words.subspan(links.back().second));
        if (has_tool) {
            readings.push_back(read_command(without_range(words, first, last)));
        }
        if (is_second_known && (is_last_known || !has_tool)) {
            readings.push_back(read_command(words.first(last)));
        }
        // What is wiped off something is wiped only as that is.
        if (has_tool && find_preposition(words.subspan(first), {"off", "from"}) == 0) {
            Parsed cleaned = read_command(without_range(words, 1, after_first));
            readings.push_back(has_own_rule(state_, cleaned) ? std::move(cleaned) : Parsed{});
        } else if (!has_tool && is_second_known) {
            readings.push_back(read_command(without_range(words, first, last)));
        }
    }
    for (const bool needs_target : {true, false}) {
        const auto ruled = std::ranges::find_if(
            readings, [&](const Parsed& any) { return has_own_rule(state_, any, needs_target); });
        if (ruled != readings.end()) {
            return std::move(*ruled);
        }
    }
    if (const auto settled = std::ranges::find_if(readings, is_settled);
        settled != readings.end()) {
        return std::move(*settled);
    }
    // "read the sign on the wall"
    if (links.empty() || find_preposition(words.subspan(links.back().first),
                                          {"on", "in", "at", "under", "behind", "over"}) != 0) {
        return std::nullopt;
    }
    Parsed parsed = read_command(words.first(links.back().first));
    return is_one_of_verbs(parsed, "examine,read,take") ? std::optional(std::move(parsed))
                                                        : std::nullopt;
}

// "use the key to open the door" is "open the door with the key".
std::optional<Parsed> ClauseReader::read_with_purpose(WordSpan words) const {
    for (std::size_t at = 2; at + 2 < words.size(); ++at) {
        const WordSpan purpose = words.subspan(at + 1);
        if (find_preposition(words.subspan(at), {"to", "for"}) != 0 || !starts_command(purpose)) {
            continue;
        }
        const Parsed use = read_command(words.first(at));
        Parsed parsed = is_one_of_verbs(use, "use") ? read_command(purpose) : Parsed{};
        if (parsed && parsed->size() == 1 && parsed->front().thing != none &&
            parsed->front().target == none) {
            parsed->front().target = use->front().thing;
            parsed->front().preposition = "with";
            return parsed;
        }
    }
    return std::nullopt;
}

// "take one of the keys", "eat one of the buns"
std::optional<Parsed> ClauseReader::read_one_of_them(WordSpan words) const {
    for (std::size_t at = 1; at + 2 < words.size(); ++at) {
        const bool is_one =
            is(words[at], WordClass::one) || tongues_.own().number_of(words[at]) == 1;
        Parsed parsed = is_one && is(words[at + 1], WordClass::of)
                            ? read_command(without_range(words, at, at + 2))
                            : Parsed{};
        if (parsed && !parsed->empty() && parsed->front().thing != none) {
            parsed->front().is_part =
                parsed->size() == 1 && is_portable(state_[parsed->front().thing]);
            parsed->resize(1);
            return parsed;
        }
    }
    return std::nullopt;
}

// "pull the lever down", "look up at the tower"
std::optional<Parsed> ClauseReader::read_without_particle(WordSpan words) const {
    for (const std::size_t at : {words.size() - 1, std::size_t{1}}) {
        if (words.size() < 3 || !is(words[at], WordClass::particle)) {
            continue;
        }
        Parsed parsed = read_command(without_range(words, at, at + 1));
        if (has_own_rule(state_, parsed) ||
            (parsed && parsed->size() == 1 && is_idle(state_, parsed->front())) ||
            is_one_of_verbs(parsed, "examine,read,search,open,close,eat,drink,give")) {
            return parsed;
        }
    }
    return std::nullopt;
}

// "read regulation 2", "read rule number two"
std::optional<Parsed> ClauseReader::read_without_number(WordSpan words) const {
    if (words.size() < 3 ||
        (!is_all_digits(words.back()) && tongues_.own().number_of(words.back()) <= 0)) {
        return std::nullopt;
    }
    Parsed parsed = read_command(words.first(words.size() - 1));
    if (!is_one_of_verbs(parsed, "examine,read") || parsed->front().thing == none) {
        return std::nullopt;
    }
    // "door 2" is not "door 1".
    const bool is_numbered =
        state_[parsed->front().thing].name.find_first_of("0123456789") != std::string::npos;
    return is_numbered ? read_command(words) : std::move(parsed);
}

// A slip is mended unasked only where a wrong guess would cost the player nothing.
std::optional<Parsed> ClauseReader::read_with_slips(WordSpan words, const Refusal& refusal) const {
    Words mended(words.begin(), words.end());
    const std::string meant = plain_phrase(refusal.suggestion);
    const auto is_slip = [&](const VerbWords::Form& form) {
        return is_easy_slip(form.infinitive, meant);
    };
    if (mended.empty() ||
        (refusal.reason != unknown_noun &&
         (refusal.reason != unknown_verb ||
          std::ranges::none_of(verb_words_of(state_.language()).forms_of(mended[0]), is_slip)))) {
        return std::nullopt;
    }
    mended[0] = refusal.reason == unknown_verb ? meant : mended[0];
    const Nouns::Lenient lenient(nouns(), Leniency::slips);
    Parsed parsed = read_command(mended);
    const bool is_harmless =
        is_one_of_verbs(parsed,
                        "look,examine,read,inventory,actions,journal,status,score,time,help") &&
        !has_own_rule(state_, parsed);
    return is_harmless ? std::optional(std::move(parsed)) : std::nullopt;
}

}  // namespace stanze::world
