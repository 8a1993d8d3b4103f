#include <algorithm>
#include <array>

#include "schema/language/message.hpp"
#include "schema/language/pack.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/text/text.hpp"
#include "world/model/inflection.hpp"
#include "world/model/verb_words.hpp"
#include "world/verbs/orders.hpp"
#include "world/words/idiom.hpp"
#include "world/words/mind_lines.hpp"
#include "world/words/notions.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view open_end = "…";  // Any words may follow a phrase that ends so.
constexpr std::size_t most_words_in_an_order = 24;

// Returns the name, as it is written, of the activity, shift or job that an order is about.
const std::string& name_of_subject(const Society& society, std::string_view row, Symbol subject) {
    if (row == order::activity) {
        return society.activities.at(subject).known.name;
    }
    return row == "shift" ? std::ranges::find(society.shifts, subject, &Shift::id)->name
                          : std::ranges::find(society.jobs, subject, &Job::id)->name;
}

// This finds what words mean to one NPC, in one of the languages that the player may type in.
class OrderReader {
public:
    OrderReader(const State& state, Ref npc, const Idiom& idiom, Language language,
                const std::vector<Directive>& orders)
        : state_(state), npc_(npc), idiom_(idiom), language_(language), orders_(orders) {
        phrases_.reserve(orders.size());
        for (const Directive& directive : orders) {
            phrases_.push_back(phrases_for(directive));
        }
    }

    std::optional<Directive> read(WordSpan words) const {
        const std::vector<Words> readings = readings_of(words);
        for (const auto fits : {&OrderReader::is_same, &OrderReader::is_alike}) {
            if (const auto found = orders_that(fits, readings); !found.empty()) {
                return orders_[found.front()];
            }
        }
        std::vector<std::size_t> partly = orders_that(&OrderReader::is_short_for, readings);
        std::erase_if(partly, [&](std::size_t at) { return orders_[at].subject == Symbol::empty; });
        if (partly.size() == 1) {
            return orders_[partly.front()];
        }
        auto going = order_to_go(words);
        return going ? going : with_open_end(words);
    }

    // Reads "mend the engine" for "repair the engine", and "load the cargo into the hold".
    std::optional<Directive> read_loosely(WordSpan words) const {
        const bool says_more = std::ranges::any_of(words, [&](const std::string& word) {
            return idiom_.tongues().is(word, WordClass::also) ||
                   idiom_.tongues().is(word, WordClass::then);
        });
        if (says_more || idiom_.is_negated(words)) {
            return std::nullopt;
        }
        const std::vector<Words> readings = readings_of(words);
        for (const auto fits : {&OrderReader::is_longer_than, &OrderReader::is_akin}) {
            std::vector<std::size_t> found = orders_that(fits, readings);
            std::erase_if(found,
                          [&](std::size_t at) { return orders_[at].row != order::activity; });
            if (found.size() == 1) {
                return orders_[found.front()];
            }
        }
        return std::nullopt;
    }

private:
    using Test = bool (OrderReader::*)(const Words& gist, const Words& phrase) const;

    std::span<const std::string> row(std::string_view key) const {
        return language_.pack().table("orders")[key];
    }

    // Drops the words that change nothing. A course is set to or for a port.
    Words gist_of(WordSpan words) const {
        Words gist;
        for (std::size_t at = idiom_.after(words, 0, Phrase::order_filler); at < words.size();
             at = idiom_.after(words, at + 1, Phrase::order_filler)) {
            const WordSpan word = words.subspan(at, 1);
            if (!idiom_.tongues().is(word[0], WordClass::article) || is_link(word, language_)) {
                gist.push_back(!gist.empty() && is_link(word, language_) ? "to" : word[0]);
            }
        }
        return gist;
    }

    static bool is_link(WordSpan word, Language language) {
        const auto preposition = lexicon_of(language).preposition_at(word);
        return preposition.means("to") || preposition.means("for");
    }

    // An activity's name is an infinitive, but it is ordered with an imperative.
    std::vector<Words> readings_of(WordSpan words) const {
        const VerbWords& verbs = verb_words_of(language_);
        std::vector<Words> readings;
        for (const VerbWords::Form& form : verbs.forms_of(words.front())) {
            Words plain(words.begin(), words.end());
            plain.front() = form.infinitive;
            readings.push_back(gist_of(plain));
            if (verbs.joins_particles() && plain.size() > 1) {
                plain.front().insert(0, plain.back());
                readings.push_back(gist_of(WordSpan(plain).first(plain.size() - 1)));
            }
        }
        std::erase(readings, Words{});
        return readings;
    }

    std::vector<Words> phrases_for(const Directive& directive) const {
        std::vector<Words> phrases;
        const auto add = [&](std::string_view text) {
            phrases.push_back(gist_of(text::plain_words(text)));
        };
        const Society& society = state_.world().society;
        if (directive.row == order::activity) {
            const ActivityRule& activity = society.activities.at(directive.subject);
            add(directive.words);
            for (const Words& phrase : activity.phrases) {
                phrases.push_back(gist_of(phrase));
            }
            for (const std::string& name : activity.written_names) {
                const Translation* translation = state_.translation();
                if (translation != nullptr && translation->keywords.contains(name)) {
                    std::ranges::for_each(translation->keywords.at(name), add);
                }
            }
        }
        for (const std::string& phrase : row(directive.row)) {
            if (directive.subject != Symbol::empty) {
                const std::string& name =
                    name_of_subject(society, directive.row, directive.subject);
                add(text::filled(phrase, "{name}", name));
                add(text::filled(phrase, "{name}", filled_in(state_, npc_, name)));
            } else if (!phrase.ends_with(open_end)) {
                add(phrase);
            }
        }
        return phrases;
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static)
    bool is_same(const Words& gist, const Words& phrase) const { return gist == phrase; }

    // Where a verb may come last, the order of words says little.
    bool is_alike(const Words& gist, const Words& phrase) const {
        const auto is_same_noun = [&](const std::string& typed, const std::string& own) {
            return idiom_.is_same_noun(typed, own);
        };
        if (gist.size() != phrase.size() || !verb_words_of(language_).may_come_last()) {
            return std::ranges::equal(gist, phrase, is_same_noun);
        }
        return std::ranges::all_of(
                   gist,
                   [&](const std::string& word) { return idiom_.mentions(phrase, {&word, 1}); }) &&
               std::ranges::all_of(phrase, [&](const std::string& word) {
                   return idiom_.mentions(gist, {&word, 1});
               });
    }

    // "repair" for "repair the engine", "night shift" for "take the night shift".
    bool is_short_for(const Words& gist, const Words& phrase) const {
        return text::has_phrase(phrase, gist) &&
               (gist.size() > 1 || phrase.front() == gist.front() ||
                (verb_words_of(language_).may_come_last() && phrase.back() == gist.front()));
    }

    // What is added must not be part of the name, as in "the engine room".
    bool is_longer_than(const Words& gist, const Words& phrase) const {
        return phrase.size() > 1 && gist.size() > phrase.size() &&
               std::ranges::equal(WordSpan(gist).first(phrase.size()), phrase) &&
               (idiom_.is_slight(gist[phrase.size()]) ||
                idiom_.is(gist[phrase.size()], Phrase::vague) ||
                idiom_.tongues().is(gist[phrase.size()], WordClass::preposition));
    }

    bool is_akin(const Words& gist, const Words& phrase) const {
        return phrase.size() > 1 && gist.size() == phrase.size() && gist.back() == phrase.back() &&
               are_akin(idiom_, gist, phrase);
    }

    std::vector<std::size_t> orders_that(Test fits, const std::vector<Words>& readings) const {
        std::vector<std::size_t> found;
        for (std::size_t at = 0; at < orders_.size(); ++at) {
            if (std::ranges::any_of(readings, [&](const Words& gist) {
                    return std::ranges::any_of(phrases_[at], [&](const Words& phrase) {
                        return (this->*fits)(gist, phrase);
                    });
                })) {
                found.push_back(at);
            }
        }
        return found;
    }

    std::optional<Directive> order_to_go(WordSpan words) const {
        const Words gist = gist_of(words);
        if (std::ranges::any_of(row("come"), [&](const std::string& phrase) {
                return gist_of(text::plain_words(phrase)) == gist;
            })) {
            return Directive{order::go, "come"};
        }
        const std::size_t start = idiom_.length_at(words, Phrase::order_to_room);
        const Words name = gist_of(words.subspan(start));
        const auto fits = [&](const Entity& room) {
            return is_as_good(fit_of(room, name), Fit::noun) ||
                   is_as_good(fit_of(room, idiom_.tongues().without_article(words.subspan(start))),
                              Fit::noun);
        };
        for (const EntityId& id : state_.world().society.minds.at(npc_).description.territory) {
            if (const Ref room = state_.find(id);
                start > 0 && (fits(state_[room]) || fits(state_.world()[room]))) {
                return Directive{.kind = order::go, .row = order::go, .room = room};
            }
        }
        return std::nullopt;
    }

    // "stop scrubbing", "why are you in the hold?"
    std::optional<Directive> with_open_end(WordSpan words) const {
        const auto starts_so = [&](const std::string& phrase) {
            const Words start = phrase.ends_with(open_end) ? text::plain_words(phrase) : Words{};
            return !start.empty() && start.size() <= words.size() &&
                   std::ranges::equal(start, words.first(start.size()));
        };
        const auto found = std::ranges::find_if(orders_, [&](const Directive& directive) {
            return std::ranges::any_of(row(directive.row), starts_so);
        });
        return found == orders_.end() ? std::nullopt : std::optional(*found);
    }

    const State& state_;
    Ref npc_;
    const Idiom& idiom_;
    Language language_;
    const std::vector<Directive>& orders_;
    std::vector<std::vector<Words>> phrases_;
};

}  // namespace

std::string words_of_order(const State& state, std::string_view row, Symbol subject, Ref room) {
    const std::string& phrase = state.language().pack().table("orders").first(row);
    if (room != none) {
        return worded_as(state, phrase, {.thing = room},
                         {{"room", joined(state[room].phrases.front())}});
    }
    if (subject == Symbol::empty) {
        return phrase;
    }
    const std::string& name = name_of_subject(state.world().society, row, subject);
    const std::string shown = filled_in(state, none, in_readers_language(state, name));
    return row == order::activity ? shown : text::filled(phrase, "{name}", shown);
}

std::string order_command(const State& state, Ref npc) {
    return in_words(state.language(), "crew.order_command"_msg,
                    {{"name", listed_name(state[npc])}});
}

std::optional<Directive> understand_order(const State& state, Ref npc, std::string_view words) {
    const Idiom idiom(state);
    const Words typed = text::plain_words(words);
    if (typed.empty() || typed.size() > most_words_in_an_order) {
        return std::nullopt;
    }
    const std::vector<Directive> orders = orders_for(state, npc, /*all=*/true);
    std::optional<Directive> loose;
    for (const Lexicon* lexicon : idiom.tongues().all()) {
        const OrderReader reader(state, npc, idiom, lexicon->language(), orders);
        // "could you go and scrub the deck" loses its leading words one phrase at a time.
        for (WordSpan rest = typed; !rest.empty();) {
            if (auto directive = reader.read(rest)) {
                return directive;
            }
            loose = loose ? loose : reader.read_loosely(rest);
            const std::size_t lead = std::max(idiom.length_at(rest, Phrase::order_lead),
                                              idiom.length_at(rest, Phrase::order_filler));
            rest = rest.subspan(lead > 0 ? lead : rest.size());
        }
    }
    return loose;
}

std::optional<happening::AskedAboutCrew::Menu> menu_named(const State& state,
                                                          std::string_view words) {
    using Menu = happening::AskedAboutCrew::Menu;
    const std::string name = joined(text::plain_words(words));
    const auto is_among_row = [&](std::string_view key) {
        return std::ranges::any_of(
            std::array{state.language(), in_english}, [&](Language language) {
                return std::ranges::count(language.pack().table("orders")[key], name,
                                          plain_phrase) > 0;
            });
    };
    if (name.empty()) {
        return Menu::orders;
    }
    if (is_among_row("menu_of_shifts")) {
        return Menu::shifts;
    }
    return is_among_row("menu_of_priorities") ? std::optional(Menu::priorities) : std::nullopt;
}

}  // namespace stanze::world
