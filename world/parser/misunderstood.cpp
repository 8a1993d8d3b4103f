#include "world/parser/misunderstood.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "schema/text/text.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/private_words.hpp"
#include "world/rules/answers.hpp"

namespace stanze::world {
namespace {

using TypedWords = std::span<const TypedWord>;

Words plain_words_of(TypedWords words) {
    Words plain;
    for (const TypedWord& word : words) {
        std::ranges::move(text::plain_words(word.plain), std::back_inserter(plain));
    }
    return plain;
}

std::string shown_words_of(TypedWords words) {
    std::string shown;
    for (const TypedWord& word : words) {
        shown += (shown.empty() ? "" : " ") + word.shown;
    }
    return shown;
}

// Returns the first of the words that read as the phrase, or an empty span.
TypedWords phrase_among(TypedWords words, const std::string& phrase) {
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string read = words[first].plain;
        std::size_t end = first + 1;
        for (; read.size() < phrase.size() && end < words.size(); ++end) {
            read += ' ' + words[end].plain;
        }
        if (read == phrase) {
            return words.subspan(first, end - first);
        }
    }
    return {};
}

// A CommandSifter keeps the words of a line's last command, if that is clearly a command. It does
// not trust the parser to have read the other words, since that stops at its first failure.
class CommandSifter {
public:
    CommandSifter(const State& state, Ref actor, Misunderstanding& kept)
        : state_(state),
          actor_(actor),
          kept_(kept),
          tongues_(state.language(), state.world().language),
          reader_(state, actor, forgotten_) {}

    void sift(TypedWords line, const std::string& phrase, Misunderstanding::Kind kind) {
        constexpr std::size_t most_words = 10;
        std::size_t start = 0;
        for (std::size_t at = 1; at < line.size(); ++at) {
            if (is_link(line[at - 1]) && !tongues_.is(line[at].plain, WordClass::please)) {
                start = at;
            }
        }
        const TypedWords unknown = phrase_among(line, phrase);
        const TypedWords command = line.subspan(start);
        if (unknown.empty() || unknown.data() < command.data() || command.size() > most_words) {
            return;
        }
        const auto at = static_cast<std::size_t>(unknown.data() - command.data());
        if (kind == Misunderstanding::Kind::verb) {
            sift_verb(command, at);
            return;
        }
        // What comes before the verb may be a polite wrapper, and is not kept.
        for (std::size_t first = 0; first <= at && kept_.line.empty(); ++first) {
            sift_noun(command.subspan(first), at - first, unknown.size(), kind);
        }
    }

private:
    bool is_link(const TypedWord& word) const {
        return word.ends_clause || tongues_.is(word.plain, WordClass::then) ||
               tongues_.is(word.plain, WordClass::also);
    }

    bool is_particle(const TypedWord& word) const {
        return tongues_.is(word.plain, WordClass::particle) ||
               std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
                   return lexicon->is(lexicon->uncontracted(word.plain), WordClass::preposition);
               });
    }

    bool is_article(const TypedWord& word) const {
        return tongues_.is(word.plain, WordClass::article) && !is_particle(word) &&
               !is_conversational(tongues_, word.plain);
    }

    bool is_small(const TypedWord& word) const {
        return is_particle(word) || is_article(word) ||
               tongues_.is(word.plain, WordClass::please) ||
               tongues_.is(word.plain, WordClass::filler);
    }

    // Returns what the words name. It fails unless each is a small word, or names something of the
    // author's that is in sight.
    std::optional<std::vector<Ref>> things_in(TypedWords words) const {
        const auto is_between = [&](const TypedWord& word) { return is_small(word); };
        std::vector<Ref> things;
        for (auto first = std::ranges::find_if_not(words, is_between); first != words.end();) {
            const auto end = std::find_if(first, words.end(), is_between);
            const auto found =
                reader_.nouns().find(plain_words_of({first, end}), Verb::Prefers::either);
            const Ref thing = found ? *found
                              : found.error().reason == Refusal::Reason::ambiguous
                                  ? found.error().about.front()
                                  : none;
            if (thing == none || state_.is_player(thing) || state_.is_from_another_world(thing) ||
                tongues_.is(first->plain, WordClass::article)) {
                return std::nullopt;
            }
            things.push_back(thing);
            first = std::find_if_not(end, words.end(), is_between);
        }
        return things;
    }

    // "polish the lamp", "buff the lamp up", "Lampe polieren"
    void sift_verb(TypedWords command, std::size_t at) {
        const TypedWord& verb = command[at];
        const bool is_last =
            at + 1 == command.size() && verb_words_of(state_.language()).may_come_last();
        const TypedWords rest = is_last ? command.first(at) : command.subspan(at + 1);
        const auto things = things_in(rest);
        if (!things || things->empty() || is_small(verb) ||
            is_conversational(tongues_, verb.plain) || (verb.is_capitalised && at > 0) ||
            may_be_secret(state_.world(), verb.plain)) {
            return;
        }
        kept_.kind = Misunderstanding::Kind::verb;
        kept_.line = shown_words_of(is_last ? command : command.subspan(at));
        kept_.words = verb.shown;
        kept_.thing = state_[things->front()].id;
        // A language that splits its verbs has only prepositions straight after them.
        const bool splits = verb_words_of(state_.language()).joins_particles();
        if (!is_last && is_particle(rest.back())) {
            kept_.words += ' ' + rest.back().shown;
        } else if (!is_last && !splits && tongues_.is(rest.front().plain, WordClass::particle)) {
            kept_.words += ' ' + rest.front().shown;
        }
    }

    // Returns the verb with whichever small word of the command it needs, or else nothing.
    Words known_verb(const TypedWord& verb, TypedWords command) const {
        if (is_small(verb) || is_conversational(tongues_, verb.plain) ||
            introduces_a_secret(verb.plain) || !state_.world().rules.may_show(verb.plain)) {
            return {};
        }
        if (reader_.starts_command(Words{verb.plain})) {
            return {verb.plain};
        }
        for (const TypedWord& word : command) {
            if (is_particle(word) && reader_.starts_command(Words{verb.plain, word.plain})) {
                return {verb.plain, word.plain};
            }
        }
        return {};
    }

    // Any other verb, an author's own too, may well be for people.
    bool is_only_for_things(const Words& verb) const {
        constexpr std::string_view for_things =
            "examine,search,read,take,drop,put,use,combine,open,close,lock,unlock,light,extinguish,"
            "wear,take off,eat,drink,buy,sell,push,pull,turn,climb,fill,pour,sit,"
            "look in,look under,look behind,look through,move,throw,rub,clean,fix,empty,water,ring";
        for (const Lexicon* lexicon : tongues_.all()) {
            const VerbWords& words = verb_words_of(lexicon->language());
            for (const VerbWords::Form& form : words.forms_of(verb.front())) {
                const std::string particle = verb.size() > 1 ? ' ' + verb.back() : "";
                if (const auto meanings = words.meanings_of(form.infinitive + particle);
                    !meanings.empty()) {
                    const Verb* row = find_verb(meanings.front().verb);
                    return row != nullptr && is_among(row->name, for_things);
                }
            }
        }
        return false;
    }

    // Says whether the noun stands where the name of a person or a real place might.
    bool may_be_a_name(const Words& verb, TypedWords before, const TypedWord& noun) const {
        const bool is_telling = !nouns_have_capitals(state_.language());
        if (is_telling && (noun.is_capitalised || (!before.empty() && is_article(before.back())))) {
            return noun.is_capitalised;
        }
        const Words last = plain_words_of(before.last(std::min<std::size_t>(before.size(), 1)));
        return !is_only_for_things(verb) ||
               std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
                   return lexicon->preposition_at(last).means("to");
               });
    }

    bool may_keep(const Words& verb, TypedWords before, TypedWords noun) const {
        constexpr std::size_t most_words = 3;
        if (noun.size() > most_words || is_small(noun.back())) {
            return false;
        }
        std::size_t strays = 0;
        for (const TypedWord& word : noun) {
            if (is_small(word)) {
                continue;
            }
            if (may_be_secret(state_.world(), word.plain) ||
                is_conversational(tongues_, word.plain) ||
                (!is_described(state_, actor_, word.plain) &&
                 (++strays > 1 || may_be_a_name(verb, before, word)))) {
                return false;
            }
        }
        return true;
    }

    // "open the hatch", "put the lamp on the ledge", "Luke öffnen"
    void sift_noun(TypedWords command, std::size_t at, std::size_t size,
                   Misunderstanding::Kind kind) {
        TypedWords before = command.first(at);
        TypedWords noun = command.subspan(at, size);
        TypedWords after = command.subspan(at + size);
        for (; noun.size() > 1 && is_small(noun.front()); noun = noun.subspan(1)) {
            before = command.first(before.size() + 1);
        }
        const std::string start = shown_words_of(before);
        const std::string end = shown_words_of(after);
        Words verb = before.empty() ? Words{} : known_verb(before.front(), command);
        if (!verb.empty()) {
            before = before.subspan(1);
        } else if (!after.empty() && verb_words_of(state_.language()).may_come_last()) {
            verb = known_verb(after.back(), command);
            after = after.first(after.size() - 1);
        }
        if (verb.empty() || !things_in(before) || !things_in(after)) {
            return;
        }
        kept_.kind = kind;
        kept_.words = may_keep(verb, before, noun) ? shown_words_of(noun) : "";
        kept_.line =
            text::trimmed(start + ' ' + (kept_.words.empty() ? "…" : kept_.words) + ' ' + end);
    }

    const State& state_;
    Ref actor_;
    Misunderstanding& kept_;
    Tongues tongues_;
    ParserMemory forgotten_;
    ClauseReader reader_;
};

Misunderstanding::Kind kind_of_misunderstanding(Refusal::Reason reason) {
    switch (reason) {
        case Refusal::Reason::unknown_verb:
            return Misunderstanding::Kind::verb;
        case Refusal::Reason::unknown_noun:
            return Misunderstanding::Kind::noun;
        case Refusal::Reason::unknown_room:
            return Misunderstanding::Kind::place;
        default:
            return Misunderstanding::Kind::other;
    }
}

bool has_detail_called(const Entity& entity, WordSpan words) {
    return entity.details && std::ranges::any_of(*entity.details, [&](const Detail& detail) {
               return std::ranges::any_of(detail.phrases, [&](const Words& phrase) {
                   return std::ranges::equal(phrase, words);
               });
           });
}

bool is_a_rooms_name(const State& state, WordSpan words) {
    return std::ranges::any_of(state.maybe_called(words), [&](Ref ref) {
        return state.world().is_room(ref) && is_as_good(fit_of(state[ref], words), Fit::noun);
    });
}

}  // namespace

bool is_a_misunderstanding(Refusal::Reason reason) {
    return kind_of_misunderstanding(reason) != Misunderstanding::Kind::other ||
           reason == Refusal::Reason::extra_words || reason == Refusal::Reason::unknown_order;
}

bool is_known_at(const State& state, Ref room, WordSpan words) {
    return has_detail_called(state[room], words) ||
           std::ranges::any_of(state.maybe_called(words), [&](Ref ref) {
               const Entity& entity = state[ref];
               const bool may_be_there =
                   entity.kind != Kind::room && (!entity.fixed || state.room_of(ref) == room ||
                                                 std::ranges::count(entity.sides, room) > 0);
               return may_be_there && !state.is_player(ref) &&
                      is_as_good(fit_of(entity, words), Fit::noun);
           });
}

std::optional<Misunderstanding> misunderstanding_of(const State& state, Ref actor,
                                                    std::string_view line, const Refusal& refusal,
                                                    bool has_answer) {
    using enum Misunderstanding::Kind;
    const Ref room = state.place_of(actor);
    const Misunderstanding::Kind kind = kind_of_misunderstanding(refusal.reason);
    const Words unknown = text::plain_words(refusal.word);
    const WordSpan name =
        Tongues(state.language(), state.world().language).without_article(unknown);
    if (room == none || (kind == noun && !name.empty() && is_known_at(state, room, name)) ||
        (kind == place && !name.empty() && is_a_rooms_name(state, name))) {
        return std::nullopt;
    }
    Misunderstanding kept{.language = state.language(), .room = state[room].id};
    if (kind != other && !has_answer && rule_awaiting_answer(state, actor) == nullptr) {
        CommandSifter(state, actor, kept).sift(words_of_plain_line(line), joined(unknown), kind);
    }
    return kept;
}

}  // namespace stanze::world
