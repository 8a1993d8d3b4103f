#include "world/matching/details.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/everyday_verbs.hpp"
#include "world/view/looks.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

// These bound the work that one unknown noun can cause.
constexpr std::size_t most_described = 100;
constexpr std::size_t most_words_in_a_detail = 6;
constexpr std::size_t most_bytes_read = 20'000;

struct StopWords {
    explicit StopWords(Language language) {
        for (const std::string& word : language.pack().table("description_words")["stop"]) {
            all.insert(plain_phrase(word));
        }
    }

    std::unordered_set<std::string> all;
};

// In the dark, a player can make out only what they carry.
std::vector<Ref> all_described(const State& state, Ref viewer) {
    const Ref room = state.place_of(viewer);
    const bool can_see = is_lit(state, room);
    std::vector<Ref> all = can_see ? all_in_sight(state, viewer) : things_showing(state, viewer);
    if (can_see) {
        all.insert(all.begin(), room);
    }
    std::erase_if(all, [&](Ref ref) {
        return state.is_player(ref) || (state[state.kind_of(ref)].description.empty() &&
                                        !state[ref].details && !state[ref].looks && ref != room);
    });
    all.resize(std::min(all.size(), most_described));
    return transformed(all, [&](Ref ref) { return state.kind_of(ref); });
}

// Neither "Mr. Grice" nor "2. Staff" is the end of a sentence.
bool ends_sentence(std::string_view sentence, Language language) {
    const std::size_t last = sentence.find_last_not_of("'\")");
    if (last == std::string_view::npos ||
        std::string_view(".!?;").find(sentence[last]) == std::string_view::npos) {
        return false;
    }
    const std::size_t gap = sentence.rfind(' ');
    const std::string word = plain_phrase(sentence.substr(gap + 1));
    const bool is_number = word.find_first_not_of("0123456789") == std::string::npos;
    return !lexicon_of(language).is(word, WordClass::title) &&
           (!is_number || gap != std::string_view::npos);
}

std::vector<std::string_view> sentences_of(std::string_view prose, Language language) {
    std::vector<std::string_view> sentences;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= prose.size(); ++at) {
        const std::string_view sentence = prose.substr(start, at - start);
        if (at == prose.size() || prose[at] == '\n' ||
            (prose[at] == ' ' && ends_sentence(sentence, language))) {
            sentences.push_back(text::trimmed(sentence));
            start = at + 1;
        }
    }
    return sentences;
}

// A DetailQuery is the typed words, as they are compared with texts in one language.
class DetailQuery {
public:
    DetailQuery(const State& state, WordSpan typed, Language language) : language_(language) {
        const Tongues tongues(state.language(), state.world().language);
        for (const std::string& word : tongues.without_article(typed)) {
            if (!is_stop_word(word, language) && !tongues.own().is_grammar(word)) {
                words_.push_back(word);
            }
        }
    }

    // Words that stand far apart are not about the same thing.
    bool is_mentioned_in(const Words& sentence) const {
        const std::size_t reach = (2 * words_.size()) + 1;
        for (WordSpan rest = sentence; !words_.empty() && !rest.empty(); rest = rest.subspan(1)) {
            const WordSpan near = rest.first(std::min(reach, rest.size()));
            if (std::ranges::all_of(words_,
                                    [&](const std::string& word) { return has(near, word); })) {
                return true;
            }
        }
        return false;
    }

    // Any other word must be in one of its names or in the prose, as an adjective is. It gives 0
    // if the detail is not meant, and more for a closer fit.
    std::size_t fit_of(const Detail& detail, const Words& prose) const {
        const auto is_known = [&](const std::string& word) {
            return has(prose, word) || std::ranges::any_of(detail.phrases, [&](const Words& name) {
                       return has(name, word);
                   });
        };
        if (words_.empty() || !std::ranges::all_of(words_, is_known)) {
            return 0;
        }
        const bool is_first = lexicon_of(language_).puts_nouns_first();
        const std::string& noun = is_first ? words_.front() : words_.back();
        std::size_t best = 0;
        for (const Words& name : detail.phrases) {
            if (has(name, noun) && has_noun_of(name)) {
                const auto is_typed = [&](const std::string& word) { return has(words_, word); };
                best = std::max(
                    best, static_cast<std::size_t>((2 * std::ranges::count_if(name, is_typed)) +
                                                   (std::ranges::all_of(name, is_typed) ? 1 : 0)));
            }
        }
        return best;
    }

private:
    bool has(WordSpan words, const std::string& wanted) const {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return is_same_noun(wanted, word, language_); });
    }

    // The noun of "row of hooks" is "row" as much as "hooks".
    bool has_noun_of(const Words& name) const {
        const Lexicon& lexicon = lexicon_of(language_);
        for (std::size_t at = 0; at < name.size(); ++at) {
            const bool is_noun = lexicon.puts_nouns_first()
                                     ? at == 0 || lexicon.is_grammar(name[at - 1])
                                     : at + 1 == name.size() || lexicon.is_grammar(name[at + 1]);
            if (is_noun && has(words_, name[at])) {
                return true;
            }
        }
        return false;
    }

    Language language_;
    Words words_;
};

// A rule that takes "examine" may keep the description from players.
bool is_description_withheld(const State& state, Ref viewer, Ref what) {
    return !state.world().is_room(what) &&
           std::ranges::any_of(
               state.world().rules.matching(verb::examine, what), [&](const Rule* rule) {
                   return is_live(state, viewer, *rule) &&
                          (!rule->otherwise.empty() || may_hold(state, viewer, rule->conditions));
               });
}

// The sentence is empty if only the original has the words, and the reader has a translation.
std::optional<std::string> sentence_about(const State& state, Ref viewer, Ref owner,
                                          WordSpan words) {
    if (is_description_withheld(state, viewer, owner)) {
        return std::nullopt;
    }
    const std::string& original = description_of(state, owner);
    const bool is_translated = state.translated(original) != original;
    const Language language = is_translated ? state.language() : state.world().language;
    const std::string prose = filled_in(state, viewer, original);
    const DetailQuery query(state, words, language);
    for (const std::string_view sentence :
         sentences_of(text::head(prose, most_bytes_read), language)) {
        if (query.is_mentioned_in(text::plain_words(sentence))) {
            std::string whole = text::capitalised(std::string(sentence));
            std::ranges::replace(std::span(whole).last(1), ';', '.');
            return whole;
        }
    }
    const bool is_in_original =
        is_translated &&
        DetailQuery(state, words, state.world().language)
            .is_mentioned_in(text::plain_words(text::head(original, most_bytes_read)));
    return is_in_original ? std::optional<std::string>("") : std::nullopt;
}

// The names of the original count too, so that English commands work in every language.
std::size_t fit_of_detail(const State& state, Ref owner, std::size_t index, WordSpan words) {
    const World& world = state.world();
    const std::string& original = description_of(state, owner);
    const auto fit_in = [&](const Entity& entity, Language language, std::string_view prose) {
        return DetailQuery(state, words, language)
            .fit_of((*entity.details)[index],
                    text::plain_words(text::head(prose, most_bytes_read)));
    };
    const std::size_t fit = fit_in(world[owner], world.language, original);
    return state.translation() == nullptr
               ? fit
               : std::max(fit, fit_in(state[owner], state.language(), state.translated(original)));
}

}  // namespace

std::string description_shown_to(const State& state, Ref viewer, Ref what) {
    return is_description_withheld(state, viewer, what)
               ? ""
               : filled_in(state, viewer, description_of(state, what));
}

bool is_mentioned_in(const State& state, const std::string& prose, WordSpan words) {
    const std::string_view shown = state.translated(prose);
    const Language language = shown != prose ? state.language() : state.world().language;
    return words.size() <= most_words_in_a_detail &&
           DetailQuery(state, words, language)
               .is_mentioned_in(text::plain_words(text::head(shown, most_bytes_read)));
}

bool is_stop_word(const std::string& word, Language language) {
    return lexicon_of(language).is_grammar(word) ||
           per_language<StopWords>(language).all.contains(word);
}

bool is_same_noun(const std::string& one, const std::string& other, Language language) {
    if (one == other) {
        return true;
    }
    if (one.empty() || other.empty()) {
        return false;
    }
    const Lexicon& lexicon = lexicon_of(language);
    constexpr std::size_t shortest_part = 4;
    if (lexicon.has_compounds() && one.size() >= shortest_part &&
        other.size() >= one.size() + shortest_part && other.ends_with(one)) {
        return true;
    }
    if (one.front() != other.front()) {
        return false;
    }
    const std::string typed = lexicon.respelt(one);
    const std::string own = lexicon.respelt(other.substr(0, other.find('\'')));
    return typed == own || lexicon.is_form_of(typed, own) ||
           std::ranges::count(lexicon.singulars_of(typed), own) > 0 ||
           std::ranges::count(lexicon.singulars_of(own), typed) > 0;
}

std::optional<DetailInSight> named_detail(const State& state, Ref viewer, WordSpan words) {
    std::optional<DetailInSight> best;
    if (words.size() > most_words_in_a_detail) {
        return best;
    }
    std::size_t best_fit = 0;
    for (const Ref owner : all_described(state, viewer)) {
        const auto& details = state[owner].details;
        const bool is_own = index_of(owner) < state.world().entities.size();
        for (std::size_t index = 0; is_own && details && index < details->size(); ++index) {
            if (const std::size_t fit = fit_of_detail(state, owner, index, words); fit > best_fit) {
                best_fit = fit;
                best = DetailInSight{owner, &(*details)[index]};
            }
        }
    }
    return best;
}

std::optional<DetailInSight> any_detail(const State& state, Ref viewer, WordSpan words,
                                        Ref likely) {
    auto named = named_detail(state, viewer, words);
    if (named && !named->has_text()) {
        named->sentence = sentence_about(state, viewer, named->owner, words).value_or("");
    }
    if (named || words.size() > most_words_in_a_detail) {
        return named;
    }
    std::vector<Ref> owners = all_described(state, viewer);
    std::ranges::stable_partition(owners, [&](Ref owner) { return owner == likely; });
    for (const Ref owner : owners) {
        constexpr std::size_t work_of_a_description = 20;
        state.count_work(work_of_a_description);
        if (auto sentence = sentence_about(state, viewer, owner, words)) {
            return DetailInSight{.owner = owner, .sentence = std::move(*sentence)};
        }
    }
    // Every room has a floor and air, whether or not it says so.
    const Ref room = state.place_of(viewer);
    const WordSpan noun = Tongues(state.language(), state.world().language).without_article(words);
    const bool is_around = noun.size() == 1 && (has_noun_of_sort(state, noun, "floor") ||
                                                has_noun_of_sort(state, noun, "surroundings"));
    return is_around && is_lit(state, room) ? std::optional(DetailInSight{room}) : std::nullopt;
}

}  // namespace stanze::world
