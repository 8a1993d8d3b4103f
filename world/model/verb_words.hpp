#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/lexicon.hpp"

namespace stanze::world {

// VerbWords holds what one language calls the built-in verbs, and knows how its verbs are
// inflected. It takes and gives plain words.
class VerbWords {
public:
    struct Meaning {
        std::string verb;  // It is an English word for the verb, and most often its name.
        bool is_exact;     // A rule for an exact synonym is a rule for the verb.
    };

    // A Form is one way to read a typed word as a verb: "dáselo" is "dar", "se" and "lo".
    struct Form {
        std::string infinitive;
        std::vector<std::string> pronouns;
    };

    explicit VerbWords(Language language);

    // Takes an infinitive with its particles. An exact meaning comes first.
    std::span<const Meaning> meanings_of(std::string_view phrase) const;
    const WordMap<std::vector<Meaning>>& all() const { return meanings_; }

    // Returns the word itself, and then every infinitive that the rules allow, real or not.
    std::vector<Form> forms_of(const std::string& word) const;
    bool is_inflected() const { return !endings_.empty(); }

    // These say whether "Lampe nehmen" is a command, and whether "heb auf" is "aufheben".
    bool may_come_last() const { return may_come_last_; }
    bool joins_particles() const { return joins_particles_; }
    // Returns "zu" for a language that says "zu öffnen" and "aufzuheben".
    const std::string& infinitive_mark() const { return infinitive_mark_; }
    // Returns the words that a particle may be in a verb: "rein" is "hinein" or "ein".
    std::vector<std::string> spellings_of(const std::string& particle) const;

    // Returns "ponerse" for "poner", and "sich setzen" for "setzen".
    std::string reflexive_of(const std::string& infinitive) const;
    bool is_reflexive(std::string_view pronoun) const;
    bool is_indirect(std::string_view pronoun) const;
    bool is_clitic(std::string_view pronoun) const;  // It joins the verb, or stands before it.

private:
    using Change = std::pair<std::string, std::string>;

    void add_forms(const std::string& word, const std::vector<std::string>& pronouns,
                   std::vector<Form>& forms) const;
    void add_infinitives(const std::string& word, std::vector<std::string>& found) const;

    WordMap<std::vector<Meaning>> meanings_;
    WordMap<std::vector<std::string>> irregular_;
    WordMap<std::vector<std::string>> particles_;
    std::vector<Change> endings_;
    std::vector<Change> stem_changes_;
    std::vector<std::string> clitics_;
    std::vector<std::string> reflexives_;
    std::vector<std::string> indirects_;
    std::string reflexive_;
    std::string infinitive_mark_;
    bool may_come_last_ = false;
    bool joins_particles_ = false;
};

const VerbWords& verb_words_of(Language language);

// Returns an author's verb as it stands in a sentence: "Añadir azúcar!" is "añadir azúcar".
std::string verb_as_shown(std::string_view written, Language language);

}  // namespace stanze::world
