#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "world/matching/loose_names.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

// A NamedLot is one of the things that a command names, with how many if it is counted.
struct NamedLot {
    Ref thing;
    Value count = 0;
    Ref from = none;  // Only those that this holder has are meant.
};

using NamedLots = Result<std::vector<NamedLot>, Refusal>;

// Nouns finds what a player means among what they can see. The state must not change meanwhile.
class Nouns {
public:
    // While this lasts, words that fit no name as they stand may fit one loosely.
    class Lenient {
    public:
        Lenient(const Nouns& nouns, Leniency leniency) : nouns_(nouns), before_(nouns.leniency_) {
            nouns.leniency_ = std::max(before_, leniency);
        }
        Lenient(const Lenient&) = delete;
        Lenient& operator=(const Lenient&) = delete;
        ~Lenient() { nouns_.leniency_ = before_; }

    private:
        const Nouns& nouns_;
        Leniency before_;
    };

    Nouns(const State& state, Ref actor, const ParserMemory& memory);

    // Says whether something in sight is called so, by more than its adjectives.
    bool is_name(WordSpan typed) const;

    // If nothing in sight fits, it finds what an absent player keeps, so that a refusal can say so.
    Result<Ref, Refusal> find(WordSpan typed, Verb::Prefers prefers) const;

    // This is the same, but also reads "3 coins".
    Result<NamedLot, Refusal> find_lot(WordSpan typed, Verb::Prefers prefers) const;

    // Reads "all but the lamp", "all keys", "them" or "bell, book and 2 candles". With a holder,
    // "all" is what it holds.
    NamedLots find_many(WordSpan typed, Verb::Prefers prefers, Ref holder = none) const;

    // Returns words that find() takes for this and for nothing else.
    std::string words_for(Ref what, Verb::Prefers prefers) const;

    // Returns the one that a word, phrase or number picks from these.
    std::optional<Ref> pick(WordSpan typed, const std::vector<Ref>& candidates) const;

    // The work that one command may cause is bounded. This gives the next its own allowance.
    void begin_command() const { work_ = 0; }

private:
    struct Match {
        Ref ref;
        Fit fit;
    };

    const std::vector<Match>& exact_matches(WordSpan typed) const;
    const std::vector<Match>& matches(WordSpan typed) const;
    void keep_those_spelt_so(std::vector<Match>& found, WordSpan typed, WordSpan plain) const;
    const std::vector<Ref>& best_for(WordSpan typed, Verb::Prefers prefers) const;
    int score(const Match& match, Verb::Prefers prefers) const;
    std::vector<Ref> apart(const std::vector<Match>& matches, Verb::Prefers prefers) const;
    Ref find_otherwise(WordSpan typed) const;
    Ref pronoun(const std::string& word) const;
    std::vector<Ref> revealed_as(const std::string& word, Verb::Prefers prefers) const;
    std::vector<Ref> kept_by_absent(WordSpan typed) const;
    Refusal unknown(WordSpan typed) const;
    std::vector<Ref> of_kind(WordSpan typed) const;
    std::vector<Ref> within_all(const std::vector<Ref>& things, Verb::Prefers prefers,
                                Ref holder) const;
    std::size_t next_link(WordSpan typed, std::size_t from) const;
    std::vector<NamedLot> lots_of(const std::vector<Ref>& things) const;
    std::optional<NamedLots> find_counted(WordSpan typed, Verb::Prefers prefers) const;
    NamedLots find_some(WordSpan typed, Verb::Prefers prefers, Ref holder) const;
    NamedLots find_listed(WordSpan typed, Verb::Prefers prefers, Ref holder) const;
    void count_work(std::size_t amount) const;
    bool is_overworked() const;

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    Tongues tongues_;
    mutable Leniency leniency_ = Leniency::strict;
    std::vector<Ref> in_sight_;  // It has piles, and the wares of the shops in sight.
    mutable std::size_t work_ = 0;
    mutable std::size_t spellings_compared_ = 0;
    mutable std::map<std::string, std::vector<Match>> matches_;
    mutable std::map<std::pair<std::string, Verb::Prefers>, std::vector<Ref>> best_;
    mutable std::optional<std::vector<Ref>> kept_;
};

}  // namespace stanze::world
