#pragma once

#include <optional>

#include "world/matching/nouns.hpp"
#include "world/parser/parser.hpp"

namespace stanze::world {

// A ClauseReader turns the words of one command into actions, or into the most helpful refusal. It
// tries the player's language, then the world's, and then English.
class ClauseReader {
public:
    // Whoever reads many commands in one state passes the nouns, so that they are gathered once.
    ClauseReader(const State& state, Ref actor, const ParserMemory& memory,
                 const Nouns* nouns = nullptr)
        : state_(state),
          actor_(actor),
          memory_(memory),
          shared_nouns_(nouns),
          tongues_(state.language(), state.world().language),
          lexicon_(&tongues_.own()) {}

    Parsed read(WordSpan words) const;
    // This is for words that read() has refused. It is in clause_leniency.cpp.
    std::optional<Parsed> read_leniently(WordSpan words, const Refusal& refusal) const;

    bool starts_command(WordSpan words) const;
    const Nouns& nouns() const;
    const Tongues& tongues() const { return tongues_; }

private:
    struct Contest;

    Ref room() const { return state_.place_of(actor_); }
    bool is(std::string_view phrase, WordClass kind) const { return tongues_.is(phrase, kind); }
    bool is_english() const { return lexicon_->language() == in_english; }
    bool is_verb(const std::string& phrase) const;
    bool has_verb(WordSpan words) const;
    bool is_only_a_name(WordSpan words) const;
    Parsed read_command(WordSpan words) const;
    Parsed read_in_one_language(WordSpan words) const;
    std::optional<Action> read_short_form(WordSpan words) const;
    std::optional<Action> read_with_page(WordSpan words) const;
    std::optional<Parsed> read_without_verb(WordSpan words) const;
    Refusal unknown(WordSpan words) const;

    // These are in clause_verbs.cpp.
    Parsed read_with_verb(WordSpan words) const;
    void weigh_details(std::vector<Action>& actions, WordSpan rest) const;
    void enter_refusal(Contest& contest, const std::string& phrase, const Refusal& refusal) const;
    bool enter_split(Contest& contest, const std::string& phrase, WordSpan rest) const;
    bool beats_everyday_verb(const Action& action, WordSpan words) const;
    int aptness_of(const Action& action, std::string_view phrase) const;
    std::optional<Action> read_without_thing(const Action& action, WordSpan rest) const;
    Parsed read_verb(std::string name, WordSpan rest) const;
    Parsed read_words(Action action, WordSpan rest, const Verb& verb) const;
    Parsed read_things(Action action, WordSpan rest, const Verb* verb) const;

    // These are in clause_ways.cpp.
    bool has_exit(WordSpan words) const;
    std::optional<std::string> direction_of(WordSpan words) const;
    std::optional<std::string> direction_of_verb(const std::string& verb) const;
    std::optional<Action> read_direction(WordSpan words) const;
    std::optional<std::string> direction_in(WordSpan words, bool is_look) const;
    Parsed read_way(Action action, WordSpan rest) const;
    Action as_approach(Action action, WordSpan rest) const;

    // These are in clause_guesses.cpp.
    bool is_afterthought(WordSpan words) const;
    std::optional<Parsed> read_without_afterthought(WordSpan words) const;
    std::optional<Parsed> read_with_guesses(WordSpan words) const;
    std::optional<Parsed> read_whole_for_part(WordSpan words) const;

    // These are in clause_objects.cpp.
    Lexicon::Preposition preposition_at(WordSpan words) const;
    WordSpan without_preposition(WordSpan words) const;
    std::size_t find_preposition(WordSpan words, std::initializer_list<std::string_view> ids) const;
    std::size_t start_of_topic(WordSpan words) const;
    Parsed read_topic(Action action, WordSpan rest) const;
    Parsed read_offer(Action action, WordSpan words) const;
    Parsed read_objects(const Action& action, WordSpan words, Verb::Prefers prefers) const;
    std::optional<Parsed> read_unlinked(Action action, WordSpan left, WordSpan right, WordSpan lead,
                                        Verb::Prefers prefers) const;
    Parsed read_two(Action action, WordSpan things, WordSpan link, WordSpan target,
                    Verb::Prefers prefers) const;

    // These are in clause_questions.cpp.
    std::optional<Parsed> read_question(WordSpan words) const;
    Parsed read_whereabouts(WordSpan words) const;
    std::optional<Action> as_other_search(std::string_view command, WordSpan words) const;
    Parsed read_as_asked(std::string_view command, WordSpan words) const;

    // These are in clause_leniency.cpp.
    std::optional<Parsed> read_in_part(WordSpan words, WordSpan bare, const Refusal& last) const;
    std::optional<Action> read_about_detail(WordSpan words) const;
    Parsed read_without_fillers(WordSpan words, const Refusal& refusal) const;
    std::optional<Parsed> read_with_fewer_phrases(WordSpan words) const;
    std::optional<Parsed> read_with_purpose(WordSpan words) const;
    std::optional<Parsed> read_one_of_them(WordSpan words) const;
    std::optional<Parsed> read_without_particle(WordSpan words) const;
    std::optional<Parsed> read_without_number(WordSpan words) const;
    std::optional<Parsed> read_with_slips(WordSpan words, const Refusal& refusal) const;

    // These are in clause_chatter.cpp.
    std::optional<Parsed> read_gerund(WordSpan words) const;
    std::optional<Parsed> read_without_last_phrase(WordSpan words) const;
    std::optional<Parsed> read_with_audience(WordSpan words) const;
    std::vector<Ref> things_among(WordSpan words) const;
    Refusal as_idle_deed(WordSpan words, Refusal refusal) const;

    const State& state_;
    Ref actor_;
    const ParserMemory& memory_;
    const Nouns* shared_nouns_;
    Tongues tongues_;
    mutable const Lexicon* lexicon_;      // It is that of the language which is being tried.
    mutable std::optional<Nouns> nouns_;  // Many commands name nothing.
};

// No other reading is tried after one that works, or one that asks which thing is meant.
inline bool is_settled(const Parsed& parsed) {
    return parsed ? !parsed->empty() : parsed.error().reason == Refusal::Reason::ambiguous;
}

// Of two readings that fail, the one that got further explains more.
void keep_better(std::optional<Refusal>& kept, const Refusal& other);

}  // namespace stanze::world
