#pragma once

#include <optional>

#include "world/language/nouns.hpp"
#include "world/language/parser.hpp"

namespace stanze::world {

// A ClauseReader turns the words of one command into actions, or into the most helpful refusal.
class ClauseReader {
public:
    // Whoever reads many commands in one state passes the nouns, so that they are gathered once.
    ClauseReader(const State& state, Ref actor, const ParserMemory& memory,
                 const Nouns* nouns = nullptr)
        : state_(state), actor_(actor), memory_(memory), shared_nouns_(nouns) {}

    Parsed read(WordSpan words) const;
    bool starts_command(WordSpan words) const;
    const Nouns& nouns() const;

private:
    Ref room() const { return state_.place_of(actor_); }
    bool has_exit(WordSpan words) const;
    std::optional<std::string> direction_of(WordSpan words) const;
    bool is_verb(const std::string& phrase) const;
    std::optional<Action> read_short_form(WordSpan words) const;
    std::optional<Action> read_with_page(WordSpan words) const;
    Parsed read_with_verb(WordSpan words) const;
    std::optional<Action> read_without_verb(WordSpan words, const Refusal& refusal) const;
    std::optional<Action> read_without_thing(const Action& action, WordSpan rest) const;
    Parsed read_verb(const std::string& phrase, WordSpan rest) const;
    Parsed read_way(Action action, WordSpan rest) const;
    Parsed read_topic(Action action, WordSpan rest) const;
    Parsed read_objects(const Action& action, WordSpan words, Verb::Prefers prefers) const;
    Parsed read_two(Action action, WordSpan things, WordSpan target, Verb::Prefers prefers) const;
    Ref partner_in(WordSpan words) const;
    Words without_partner(WordSpan words) const;
    Refusal unknown(WordSpan words) const;

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    const Nouns* shared_nouns_;
    mutable std::optional<Nouns> nouns_;  // Many commands name nothing.
};

}  // namespace stanze::world
