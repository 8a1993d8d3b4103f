#include "world/words/conjugation.hpp"

#include <algorithm>
#include <deque>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/endings.hpp"
#include "world/model/noun_grammar.hpp"

namespace stanze::world {

struct KnownVerb {
    std::string infinitive;
    std::string second;
    std::string third;
};

namespace {

// This is what a pack's tables say of verbs, arranged for looking up.
struct VerbGrammar {
    explicit VerbGrammar(Language language) {
        const Pack& pack = language.pack();
        const WordTable& settings = pack.table("conjugation");
        const EndingRules second(settings["second"]);
        const EndingRules third(settings["third"]);
        for (const std::string_view entry : each_word_of(pack.table("known_verbs")["irregular"])) {
            const auto parts = text::split(entry, '/');
            add({std::string(parts.at(0)), std::string(parts.at(1)), std::string(parts.at(2))});
            for (const std::string_view command : std::span(parts).subspan(3)) {
                by_word.emplace(command, &verbs.back());
            }
        }
        for (const std::string_view word : each_word_of(pack.table("known_verbs")["regular"])) {
            add({std::string(word), second.applied_to(word), third.applied_to(word)});
        }
        for (const std::string& rules : settings["commands"]) {
            const EndingRules command({&rules, 1});
            for (const KnownVerb& verb : verbs) {
                by_word.emplace(command.applied_to(verb.infinitive), &verb);
            }
        }
        for (const auto& [name, phrases] : pack.table("object_cases").rows) {
            for (const std::string_view infinitive : each_word_of(phrases)) {
                object_cases.emplace(infinitive, name);
            }
        }
        particles = spellings_of(settings["particles"]);
        reflexives = spellings_of(settings["reflexives"]);
        reflexive_endings = spellings_of(settings["reflexive endings"]);
        linked.insert(settings["with a preposition"].begin(), settings["with a preposition"].end());
        marker = settings.first("infinitive marker");
        may_come_last = !settings["may come last"].empty();
    }

    void add(KnownVerb verb) {
        const KnownVerb& added = verbs.emplace_back(std::move(verb));
        by_word.emplace(added.infinitive, &added);
    }

    const KnownVerb* operator[](std::string_view word) const {
        const auto* found = entry_for(by_word, word);
        return found == nullptr ? nullptr : *found;
    }

    std::deque<KnownVerb> verbs;
    BySpelling<const KnownVerb*> by_word;
    BySpelling<std::string> object_cases;
    Spellings particles;
    Spellings reflexives;
    Spellings reflexive_endings;
    Spellings linked;  // After these verbs, what may be a particle is a preposition.
    std::string marker;
    bool may_come_last = false;
};

}  // namespace

VerbPhrase::VerbPhrase(std::string phrase, Language own, Language readers)
    : phrase_(std::move(phrase)), language_(readers) {
    if (own != readers) {
        return;
    }
    const auto& grammar = per_language<VerbGrammar>(language_);
    std::string_view all = phrase_;
    if (const std::size_t gap = all.find(' ');
        gap != std::string_view::npos && grammar.reflexives.contains(all.substr(0, gap))) {
        is_reflexive_ = true;
        all.remove_prefix(gap + 1);
    }
    const std::size_t first_gap = std::min(all.find(' '), all.size());
    if (grammar.may_come_last && first_gap < all.size()) {
        const std::string_view last = all.substr(all.rfind(' ') + 1);
        VerbPhrase other = *this;
        if (other.find(last, all.substr(0, all.rfind(' '))) && last == in_lower_case(last) &&
            last.ends_with(other.verb_->infinitive)) {
            *this = std::move(other);
            return;
        }
    }
    find(all.substr(0, first_gap), all.substr(first_gap));
}

bool VerbPhrase::find(std::string_view word, std::string_view others) {
    const auto& grammar = per_language<VerbGrammar>(language_);
    const std::string small = in_lower_case(word);
    const std::string_view whole = small;
    verb_ = grammar[whole];
    for (std::size_t cut = 1; verb_ == nullptr && cut < whole.size(); ++cut) {
        const std::string_view start = whole.substr(0, cut);
        const std::string_view end = whole.substr(cut);
        const KnownVerb* after_particle =
            grammar.particles.contains(start) ? grammar[end] : nullptr;
        if (after_particle != nullptr && after_particle->infinitive == end) {
            verb_ = after_particle;
            particle_ = start;
        } else if (grammar.reflexive_endings.contains(end)) {
            verb_ = grammar[start];
            is_reflexive_ = verb_ != nullptr;
        }
    }
    if (verb_ != nullptr && !others.empty()) {
        sort_words(others, whole == verb_->infinitive);
    }
    return verb_ != nullptr;
}

// A particle stands before an infinitive, so a word after one is rather a preposition.
void VerbPhrase::sort_words(std::string_view others, bool is_infinitive) {
    const auto& grammar = per_language<VerbGrammar>(language_);
    std::vector<std::string_view> words = text::split(others, ' ');
    std::erase(words, "");
    if (!words.empty() && grammar.reflexives.contains(words.front())) {
        is_reflexive_ = true;
        words.erase(words.begin());
    }
    const std::string last(words.empty() ? "" : words.back());
    const bool is_preposition = noun_grammar(language_).prepositions.contains(last);
    const bool links = is_preposition && (is_infinitive || is_reflexive_ ||
                                          grammar.linked.contains(verb_->infinitive + ' ' + last));
    if (!links && particle_.empty() && grammar.particles.contains(last)) {
        particle_ = last;
        words.pop_back();
    } else if (is_preposition) {
        preposition_ = last;
    }
    for (const std::string_view word : words) {
        rest_.append(" ").append(word);
    }
}

std::string_view VerbPhrase::object_case() const {
    const auto& cases = per_language<VerbGrammar>(language_).object_cases;
    if (verb_ == nullptr || cases.empty()) {
        return {};
    }
    const std::string link = preposition_.empty() ? "" : '/' + preposition_;
    const std::string* name = entry_for(cases, particle_ + verb_->infinitive + link);
    name = name != nullptr ? name : entry_for(cases, link);
    return name == nullptr ? std::string_view() : *name;
}

std::string_view VerbPhrase::kind() const {
    if (verb_ == nullptr) {
        return "unknown";
    }
    return preposition_.empty() ? "plain" : "linked";
}

void VerbPhrase::append_to(std::string& whole, std::string_view form) const {
    if (form == "kind") {
        whole += kind();
    } else if (form == "reflexive") {
        whole += is_reflexive_ ? "true" : "false";
    } else if (form == "rest") {
        whole += rest_;
    } else if (form == "preposition") {
        whole += preposition_;
    } else if (form == "particle") {
        whole.append(particle_.empty() ? "" : " ").append(particle_);
    } else if (verb_ != nullptr && (form == "second" || form == "third")) {
        whole += form == "second" ? verb_->second : verb_->third;
    } else if (verb_ != nullptr && form == "infinitive") {
        whole.append(particle_).append(verb_->infinitive);
    } else if (verb_ != nullptr && form == "marked") {
        whole.append(particle_)
            .append(per_language<VerbGrammar>(language_).marker)
            .append(particle_.empty() ? " " : "")
            .append(verb_->infinitive);
    } else {
        whole += phrase_;
    }
}

}  // namespace stanze::world
