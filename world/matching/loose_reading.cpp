#include "world/matching/loose_reading.hpp"

#include <algorithm>
#include <utility>

#include "schema/text/text.hpp"
#include "world/matching/details.hpp"
#include "world/matching/following.hpp"
#include "world/matching/mentions.hpp"
#include "world/matching/parts.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/everyday_verbs.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_loose_words = 12;

Tongues tongues_in_use(const State& state) {
    return Tongues(state.language(), state.world().language);
}

Lexicon::Preposition leading_preposition(const State& state, WordSpan words) {
    const Tongues tongues = tongues_in_use(state);
    for (const Lexicon* lexicon : tongues.all()) {
        if (const auto found = lexicon->preposition_at(words); found.size > 0) {
            return found;
        }
    }
    return {};
}

WordSpan bare_name(const State& state, WordSpan words) {
    const std::size_t size = leading_preposition(state, words).size;
    return tongues_in_use(state).without_article(words.subspan(size < words.size() ? size : 0));
}

bool is_for_looking(const std::string& verb) {
    const Verb* row = find_verb(verb);
    return row != nullptr &&
           (row->name == verb::examine || row->name == verb::read || row->name == verb::look);
}

// A description may still speak of a lamp that somebody has carried off.
bool names_what_has_gone(const State& state, Ref actor, WordSpan words) {
    const Ref room = state.place_of(actor);
    return std::ranges::any_of(state.maybe_called(words), [&](Ref ref) {
        const Entity& entity = state[ref];
        if (entity.in == none || entity.hidden || entity.counted || state.room_of(ref) == room ||
            !is_as_good(fit_of(entity, words), Fit::noun)) {
            return false;
        }
        Ref origin = entity.in;
        while (origin != none && !state.world().is_room(origin)) {
            origin = state[origin].in;
        }
        return origin == room;
    });
}

// After a look at a detail, "it" is that detail.
std::optional<Action> with_last_detail(const State& state, Ref actor, const ParserMemory& memory,
                                       const std::string& verb, WordSpan rest) {
    const WordSpan words = memory.detail.empty() ? WordSpan{} : bare_name(state, rest);
    const Tongues tongues = tongues_in_use(state);
    if (words.size() != 1 ||
        (!tongues.is(words[0], WordClass::it) && !tongues.is(words[0], WordClass::them))) {
        return std::nullopt;
    }
    const auto found = any_detail(state, actor, text::plain_words(memory.detail), none);
    return found
               ? std::optional(Action{.verb = verb, .from = found->owner, .detail = memory.detail})
               : std::nullopt;
}

class LooseReader {
public:
    LooseReader(const State& state, Ref actor, const ParserMemory& memory, const Nouns& nouns,
                const std::string& verb)
        : state_(state), actor_(actor), memory_(memory), nouns_(nouns), verb_(verb) {}

    std::optional<Action> read(WordSpan rest) const {
        if (auto action = read_helpings(rest)) {
            return action;
        }
        for (std::size_t split = 1; split + 1 < rest.size(); ++split) {
            const auto link = leading_preposition(state_, rest.subspan(split));
            if (link.size > 0 && split + link.size < rest.size()) {
                if (auto action = read_two(rest.first(split), link, rest.subspan(split))) {
                    return action;
                }
            }
        }
        // "read regulation 2" is about a part of what a thing says.
        if (rest.size() > 1 && is_for_looking(verb_) &&
            rest.back().find_first_not_of("0123456789") == std::string::npos &&
            !named_detail(state_, actor_, bare_name(state_, rest))) {
            if (const Ref whole = thing_called(rest.first(rest.size() - 1)); whole != none) {
                return Action{verb_, whole};
            }
        }
        auto action = with_detail({verb_}, rest);
        return action ? action : read_with_owner(bare_name(state_, rest));
    }

private:
    // "give Pip two of the buns"
    std::optional<Action> read_helpings(WordSpan rest) const {
        const Verb* row = find_verb(verb_);
        if (row == nullptr || (row->name != verb::give && row->name != verb::drop) ||
            !has_noun_of_sort(state_, rest, "portion")) {
            return std::nullopt;
        }
        const Tongues tongues = tongues_in_use(state_);
        Words words(rest.begin(), rest.end());
        std::erase_if(words, [&](const std::string& word) {
            return tongues.is_grammar(word) ||
                   has_noun_of_sort(state_, WordSpan(&word, 1), "portion");
        });
        for (std::size_t split = words.size(); split > 0; --split) {
            Ref food = thing_called(WordSpan(words).first(split));
            Ref other = split < words.size() ? thing_called(WordSpan(words).subspan(split)) : none;
            if (other != none && state_[other].nourishment) {
                std::swap(food, other);
            }
            if (food != none && (other != none) == (row->name == verb::give) &&
                (other != none || split == words.size()) &&
                state_[food].nourishment.value_or(Nourishment{}).count > 1) {
                return Action{.verb = verb_, .thing = food, .target = other, .is_part = true};
            }
        }
        return std::nullopt;
    }

    // "Grice's moustache"
    std::optional<Action> read_with_owner(WordSpan words) const {
        const auto owning = std::ranges::find_if(
            words, [](const std::string& word) { return word.find('\'') != std::string::npos; });
        if (owning == words.end() || owning + 1 == words.end()) {
            return std::nullopt;
        }
        Words name(words.begin(), owning + 1);
        name.back().erase(name.back().find('\''));
        const Ref owner = thing_called(name);
        const WordSpan part(owning + 1, words.end());
        if (owner != none && verb_ == "shake" && has_noun_of_sort(state_, part, "hand")) {
            return Action{"shake hands", owner};
        }
        const auto found = owner != none ? any_detail(state_, actor_, part, owner) : std::nullopt;
        return found && found->owner == owner
                   ? std::optional(Action{.verb = verb_, .from = owner, .detail = joined(part)})
                   : std::nullopt;
    }

    Ref thing_called(WordSpan words) const {
        return nouns_.find(bare_name(state_, words), Verb::Prefers::held).value_or(none);
    }

    std::optional<Action> with_detail(Action action, WordSpan typed) const {
        const WordSpan words = bare_name(state_, typed);
        const auto found = any_detail(state_, actor_, words, memory_.it);
        if (!found || (found->detail == nullptr && names_what_has_gone(state_, actor_, words))) {
            return std::nullopt;
        }
        action.detail = joined(words);
        action.from = found->owner;
        return action;
    }

    std::optional<Action> read_two(WordSpan first, Lexicon::Preposition link,
                                   WordSpan second) const {
        const Ref thing = thing_called(first);
        if (thing == none) {
            const bool is_sound = thing_called(second) != none || with_detail({}, second);
            return is_sound ? with_detail({verb_}, first) : std::nullopt;
        }
        auto action = with_detail({verb_, thing}, second);
        const Verb* row = is_answered_apart(verb_) ? nullptr : find_verb(verb_);
        if (!action || row == nullptr) {
            return action;
        }
        // The detail only says where the thing is, or where it is to fall.
        if (is_for_looking(verb_) || (row->name == verb::take && !link.means("with"))) {
            return Action{verb_, thing};
        }
        const bool is_dropped = (row->name == verb::put || row->name == verb::drop) &&
                                has_noun_of_sort(state_, second, "floor");
        return is_dropped ? Action{verb::drop, thing} : action;
    }

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    const Nouns& nouns_;
    const std::string& verb_;
};

// A detail that the author has named beats an alias or a guess, and any detail beats an adjective.
void prefer_detail(const State& state, Ref actor, WordSpan rest, Action& action) {
    const WordSpan words = bare_name(state, rest);
    Entity by_name;
    by_name.language = state[action.thing].language;
    by_name.phrases = {state[action.thing].phrases.front()};
    const Fit fit = fit_of(state[action.thing], words);
    if (is_as_good(fit_of(by_name, words), Fit::noun)) {
        return;
    }
    auto found = named_detail(state, actor, words);
    if (!found && fit == Fit::adjectives) {
        found = any_detail(state, actor, words, none);
        // The sentence may be about the thing itself.
        const Words sentence = found ? noun_phrase(found->sentence) : Words{};
        const auto names_it = [&](const std::string& word) {
            return is_as_good(fit_of(state[action.thing], WordSpan(&word, 1)), Fit::noun);
        };
        if (sentence.empty() || (found && found->owner == action.thing) ||
            std::ranges::any_of(sentence, names_it)) {
            return;
        }
    }
    if (found) {
        action = {.verb = action.verb, .from = found->owner, .detail = joined(words)};
    }
}

// "Look inside" is about the last thing, unless there is a way in.
bool looks_into_last_thing(const State& state, Ref room, WordSpan rest, const Action& action) {
    if (action.direction.empty()) {
        return rest.empty() && action.verb.starts_with("look ") && action.verb != "look down" &&
               action.verb != "look away";
    }
    return action.verb == verb::look && action.direction == "in" &&
           std::ranges::count(state[room].exits, action.direction, &Exit::direction) == 0;
}

void reconsider_without_thing(const State& state, Ref actor, const ParserMemory& memory,
                              WordSpan rest, Action& action) {
    if (memory.it != none && looks_into_last_thing(state, state.place_of(actor), rest, action) &&
        is_in_sight(state, actor, memory.it)) {
        action = {action.direction.empty() ? action.verb : verb::search, memory.it};
        return;
    }
    if (std::string_view(action.verb) == "follow") {
        action = step_after(state, actor, memory, bare_name(state, rest)).value_or(action);
    } else if (!action.direction.empty() && !rest.empty() && action.verb == verb::look) {
        // The author's text for a place that lies that way says more than its name.
        const WordSpan words = bare_name(state, rest);
        if (const auto found = named_detail(state, actor, words); found && found->has_text()) {
            action = {.verb = verb::examine, .from = found->owner, .detail = joined(words)};
        }
    }
}

}  // namespace

std::optional<Action> read_loosely(const State& state, Ref actor, const ParserMemory& memory,
                                   const Nouns& nouns, const std::string& verb, WordSpan rest) {
    const EverydayVerb* everyday = find_everyday_verb(state, verb);
    const Verb* row = find_verb(verb);
    const bool takes_no_thing = row != nullptr && !row->needs_a_thing() &&
                                row->syntax != Verb::Syntax::maybe_thing && row->name != verb::look;
    if (rest.empty() || rest.size() > most_loose_words || (takes_no_thing && everyday == nullptr)) {
        return std::nullopt;
    }
    if (everyday != nullptr && everyday->name == "follow") {
        if (auto step = step_after(state, actor, memory, bare_name(state, rest))) {
            return step;
        }
    }
    if (auto action = with_last_detail(state, actor, memory, verb, rest)) {
        return action;
    }
    if (auto action = with_fitted_thing(state, actor, memory, verb, bare_name(state, rest))) {
        return action;
    }
    if (auto action = LooseReader(state, actor, memory, nouns, verb).read(rest)) {
        return action;
    }
    if (auto action = with_mention(state, actor, memory, verb, bare_name(state, rest))) {
        return action;
    }
    return everyday != nullptr && everyday->object == EverydayVerb::Object::any_words
               ? std::optional(Action{.verb = verb, .text = joined(rest)})
               : std::nullopt;
}

void reconsider(const State& state, Ref actor, const ParserMemory& memory, WordSpan rest,
                Action& action) {
    if (action.thing == none) {
        reconsider_without_thing(state, actor, memory, rest, action);
        return;
    }
    if (std::string_view(action.verb) == "follow" && !is_in_sight(state, actor, action.thing)) {
        action = step_after(state, actor, memory, {}).value_or(action);
        return;
    }
    if (auto again = memory.detail.empty()
                         ? std::nullopt
                         : with_last_detail(state, actor, memory, action.verb, rest)) {
        action = std::move(*again);
        return;
    }
    const Entity& thing = state[action.thing];
    if (rest.empty() || thing.phrases.empty() || thing.phrases.front().empty()) {
        return;
    }
    const Words& name = thing.phrases.front();
    // Most commands end as the thing's name does, and need no second look.
    if (!thing.nourishment && rest.back() == name.back()) {
        return;
    }
    if (is_for_looking(action.verb)) {
        if (action.target == none && action.page == 1 &&
            !lexicon_of(state.language()).is_grammar(rest.back())) {
            prefer_detail(state, actor, rest, action);
        }
        return;
    }
    for (const Ref named : {action.thing, action.target}) {
        const bool is_handed = named == action.thing || (named != none && action.verb == "feed");
        if (is_handed && is_portable(state[named]) && !state[named].counted) {
            action.is_part = action.is_part || names_only_a_part(state, named, rest);
        }
    }
}

}  // namespace stanze::world
