#include "world/parser/remarks.hpp"

#include <algorithm>
#include <array>

#include "schema/language/message.hpp"
#include "schema/text/text.hpp"
#include "world/matching/choice_weighing.hpp"
#include "world/parser/company.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/dealings.hpp"
#include "world/parser/entries.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/responses.hpp"
#include "world/rules/attention.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

// "thank Pip" says "Thank you, Pip."
std::optional<Reading> read_courteous_verb(const State& state, Ref actor,
                                           const ParserMemory& memory, const ClauseReader& reader,
                                           const Idiom& idiom, const Utterance& said) {
    struct Courteous {
        Phrase verb;
        Key words;
        Remark kind;
    };
    constexpr auto verbs =
        std::to_array<Courteous>({{Phrase::to_greet, "talk.greeting"_msg, Remark::greeting},
                                  {Phrase::to_part, "talk.farewell"_msg, Remark::farewell},
                                  {Phrase::to_thank, "talk.thanks"_msg, Remark::thanks},
                                  {Phrase::to_apologise, "talk.apology"_msg, Remark::apology}});
    for (const auto& [verb, words, kind] : verbs) {
        std::size_t start = idiom.length_at(said.words(), verb);
        if (start == 0) {
            continue;
        }
        const std::size_t end = said.next_stop(0);
        start = std::min(end, start + idiom.preposition_at(said.words_from(start), "to"));
        WordSpan name = said.words_from(start).first(end - start);
        for (std::size_t size = 1; size < name.size(); ++size) {
            name = idiom.preposition_at(name.subspan(size), "for") > 0 ? name.first(size) : name;
        }
        const bool is_for_all = idiom.length_at(name, Phrase::everyone) == name.size();
        const Ref whom =
            is_for_all ? none : reader.nouns().find(name, Verb::Prefers::person).value_or(none);
        if (!is_for_all && (whom == none || whom == actor || state[whom].kind != Kind::character)) {
            return std::nullopt;
        }
        const std::string line = in_words(
            state.language(), words,
            {{"named", whom != none}, {"name", whom != none ? name_in_speech(state, whom) : ""}});
        return Reading{as_courtesy(state, actor, memory, line, kind), said.from(end)};
    }
    return std::nullopt;
}

// A line that may be a slip is never said aloud, so other players hear nothing of this.
std::optional<Parsed> read_unaddressed(const State& state, Ref actor, const ParserMemory& memory,
                                       const Idiom& idiom, const Utterance& said,
                                       bool may_be_shrugged_at) {
    const Company company(state, actor);
    const Ref listener = likeliest_hearer(state, actor, memory, company, idiom, said.words());
    const bool is_private = !company.has_players || listener == dialogue_partner(state, actor);
    const bool is_meant = is_private && (idiom.is_question(said) || is_request(idiom, said));
    auto response =
        listener == none
            ? std::nullopt
            : response_to(state, idiom, {actor, listener, said, is_meant, false, is_private});
    if (response && (!company.has_players || !response->actions.empty() ||
                     response->remark == Remark::unclear)) {
        return without_speech(state, actor, listener, std::move(*response), said.from(0));
    }
    if (auto look = read_price_question(state, actor, idiom, said)) {
        return Actions{std::move(*look)};
    }
    if (auto look = read_look_at_price(state, actor, idiom, said)) {
        return Actions{std::move(*look)};
    }
    return listener != none && is_private && may_be_shrugged_at && can_shrug(state, listener)
               ? std::optional<Parsed>(Actions{ask_in_vain(listener)})
               : std::nullopt;
}

// "The winch is mended" and "you look tired" tell somebody something, but "I polish the winch" is
// a command.
bool is_statement(const State& state, const Idiom& idiom, const Utterance& said) {
    const WordSpan words = said.words_from(idiom.after(said.words(), 0, Phrase::hailing));
    const std::vector<std::size_t> openers = openers_of(words, idiom.tongues());
    return words.size() > 2 && (openers.empty() || openers.front() == 1) &&
           (idiom.has(words, Phrase::statement) ||
            idiom.tongues().is(words.front(), WordClass::title) ||
            is_name_of_character(state, words.first(1)));
}

// "Polish the winch" may be a command that the game lacks, so one word of a choice is too little.
Evidence evidence_needed(const State& state, const Idiom& idiom, const Utterance& said) {
    if (idiom.is_question(said) || is_statement(state, idiom, said) ||
        courtesy_in(idiom, said.words()).end > 0) {
        return Evidence::slight;
    }
    return is_request(idiom, said) ? Evidence::fair : Evidence::strong;
}

// Makes a choice of the dialogue that is open, or of one that somebody here would open.
std::optional<Reading> read_choice(const State& state, Ref actor, const ParserMemory& memory,
                                   const Idiom& idiom, const Utterance& said, Evidence least) {
    if (auto choice = choice_meant(state, actor, idiom, said, least)) {
        return Reading{Actions{std::move(*choice)}, {}};
    }
    const Company company(state, actor);
    const Ref listener = likeliest_hearer(state, actor, memory, company, idiom, said.words());
    if (listener == none || company.has_players || address_in(state, actor, idiom, said) ||
        !check_not_held(state, actor)) {
        return std::nullopt;
    }
    Actions actions =
        by_way_of_talk(state, idiom, {actor, listener, said}, std::max(least, Evidence::fair));
    return actions.empty() ? std::nullopt : std::optional(Reading{std::move(actions), {}});
}

// "And the lever?" goes on with a talk whose other half has walked off.
bool is_for_somebody_gone(const State& state, Ref actor, const ParserMemory& memory,
                          const Idiom& idiom, const Utterance& said) {
    const Company company(state, actor);
    const bool goes_on = memory.person != none && said.has_question_mark() &&
                         idiom.length_at(said.words(), Phrase::question_word) == 0;
    return company.characters.empty() && !company.has_players &&
           (goes_on || (idiom.is_question(said) && idiom.has(said.words(), Phrase::hearer)));
}

// The words from `first` up to `last` stand where a name would, as in "hi Pip", but name nobody
// here.
std::optional<Refusal> for_want_of_person(const State& state, Ref actor, const ParserMemory& memory,
                                          const Idiom& idiom, const Utterance& said,
                                          std::size_t first, std::size_t last) {
    constexpr std::size_t most_words = 2;
    const WordSpan name =
        idiom.tongues().without_article(said.words_from(first).first(last - first));
    const auto is_small_word = [&](const std::string& word) {
        return idiom.is_slight(word) || idiom.tongues().is_grammar(word) ||
               idiom.is(word, Phrase::question_word);
    };
    if (name.empty() || name.size() > most_words || std::ranges::any_of(name, is_small_word) ||
        (first > 0 && Company(state, actor).has_players)) {
        return std::nullopt;
    }
    if (const auto thing = Nouns(state, actor, memory).find(name, Verb::Prefers::person)) {
        return state[*thing].kind == Kind::character
                   ? std::nullopt
                   : std::optional(Refusal{Refusal::Reason::silent, {*thing}});
    }
    const std::string_view typed = said.between(first, last);
    // In "relax, where is it?" nobody is called, and any sentence may start with a capital.
    const bool looks_like_a_name = !text::starts_in_lower_case(typed) &&
                                   (first > 0 || Company(state, actor).characters.empty());
    if (!looks_like_a_name && !is_name_of_character(state, name)) {
        return std::nullopt;
    }
    return Refusal{Refusal::Reason::nobody_called,
                   {},
                   std::string(typed.substr(0, typed.find_last_not_of(",.:!?") + 1))};
}

// "Pip, where is it?" is not for whoever happens to be here instead.
std::optional<Refusal> for_want_of_addressee(const State& state, Ref actor,
                                             const ParserMemory& memory, const Idiom& idiom,
                                             const Utterance& said) {
    std::size_t last = 1;
    while (!said.follows_pause(last)) {
        ++last;
    }
    const WordSpan rest = said.words_from(last);
    const bool is_message = !said.follows_stop(last) &&
                            (idiom.is_question(said, last) || courtesy_in(idiom, rest).end > 0 ||
                             idiom.length_at(rest, Phrase::hailing) > 0 ||
                             is_name_of_character(state, said.words_from(0).first(last)));
    return is_message && !idiom.may_open_talk(said.words().front()) &&
                   !idiom.is(said.words().front(), Phrase::everyone)
               ? for_want_of_person(state, actor, memory, idiom, said, 0, last)
               : std::nullopt;
}

// "I polish the cat" may be a command that the game lacks, but "I want a bun" is none.
bool may_be_for_partner(const Idiom& idiom, const Utterance& said) {
    const std::vector<std::size_t> openers = openers_of(said.words(), idiom.tongues());
    if (is_request(idiom, said)) {
        return openers.empty() || idiom.length_at(said.words(), Phrase::request) > openers.front();
    }
    return openers.empty() && idiom.is_slight(said.words().front());
}

std::optional<Parsed> read_without_courtesy(const State& state, Ref actor,
                                            const ParserMemory& memory, const Idiom& idiom,
                                            const Utterance& said, bool is_no_command,
                                            std::optional<Refusal> doubt) {
    const std::size_t end = courtesy_in(idiom, said.words()).end;
    const bool is_question = idiom.is_question(said);
    const bool is_choosing = is_choosing_an_answer(state, actor);
    const bool tells = is_no_command && is_statement(state, idiom, said);
    const bool is_sentence =
        is_question || tells || (is_choosing && (end > 0 || may_be_for_partner(idiom, said)));
    const bool is_open = idiom.length_at(said.words(), Phrase::question_word) > 0;
    const bool may_be_shrugged_at = is_question ? is_no_command || is_open : tells && !is_choosing;
    if (is_sentence && end < said.size() && check_not_held(state, actor)) {
        if (auto parsed =
                read_unaddressed(state, actor, memory, idiom, said, !doubt && may_be_shrugged_at)) {
            return parsed;
        }
    }
    if (!doubt && is_sentence && is_no_command) {
        doubt = doubt_about_choice(state, actor, idiom, said, Query::anyway);
    }
    return doubt ? std::optional<Parsed>(fail(std::move(*doubt))) : std::nullopt;
}

// Reads what names nobody, and is clearly none of a dialogue's choices.
std::optional<Parsed> read_sentence(const State& state, Ref actor, const ParserMemory& memory,
                                    const Idiom& idiom, const Utterance& said, bool is_no_command) {
    const auto [kind, end] = courtesy_in(idiom, said.words());
    const bool is_question = idiom.is_question(said);
    const bool is_choosing = is_choosing_an_answer(state, actor);
    if (auto contrary = doubt_about_choice(state, actor, idiom, said, Query::if_contrary)) {
        return fail(std::move(*contrary));
    }
    auto doubt = doubt_about_choice(state, actor, idiom, said, Query::if_like);
    if (auto refusal = end > 0 && kind <= Remark::apology && !doubt
                           ? for_want_of_person(state, actor, memory, idiom, said, end, said.size())
                           : std::nullopt) {
        return fail(std::move(*refusal));
    }
    if (end > 0 && (!doubt || (is_question && end == said.size())) &&
        (kind != Remark::agreement || (end == said.size() && !is_choosing))) {
        return as_courtesy(state, actor, memory, said.from(0), kind);
    }
    return read_without_courtesy(state, actor, memory, idiom, said, is_no_command,
                                 std::move(doubt));
}

// What may be a command is for the person only if it means something to them.
std::optional<Parsed> read_addressed(const State& state, Ref actor, const ParserMemory& memory,
                                     const Idiom& idiom, const Utterance& said,
                                     const Address& address, bool is_surely_talk) {
    const Utterance message = said.without(address.first, address.last);
    const Ref whom = address.whom;
    if (message.size() == 0) {
        return std::nullopt;
    }
    if (!state.is_at(whom, state.place_of(actor))) {
        if (auto order = order_among(state, whom, idiom, message.words())) {
            return Actions{{.verb = order_verb, .thing = whom, .text = std::move(*order)}};
        }
        return courtesy_in(idiom, message.words()).end > 0
                   ? std::optional<Parsed>(
                         as_courtesy(state, actor, memory, said.from(0), Remark::plain))
                   : std::nullopt;
    }
    const bool is_for_them =
        is_in_sight(state, actor, whom) &&
        (is_surely_talk ||
         (!state.is_player(whom) && response_to(state, idiom, {actor, whom, message})));
    return is_for_them ? std::optional(
                             read_message(state, actor, whom, idiom, message, said.from(0), false))
                       : std::nullopt;
}

std::optional<Reading> read_courtesy(const State& state, Ref actor, const ParserMemory& memory,
                                     const ClauseReader& reader, const Idiom& idiom,
                                     const Utterance& said) {
    const auto [kind, end] = courtesy_in(idiom, said.words());
    // "Everyone, thanks" is praise for a crew.
    if (end == 0 || kind == Remark::agreement ||
        idiom.length_at(said.words(), Phrase::everyone) > 0) {
        return read_courteous_verb(state, actor, memory, reader, idiom, said);
    }
    const auto address = address_in(state, actor, idiom, said);
    // "Thanks. Go north" goes on with a command.
    const std::size_t stop = said.next_stop(0);
    const bool goes_on = stop < said.size() && !idiom.is_question(said, stop) &&
                         reader.starts_command(said.words_from(stop));
    const std::size_t size = goes_on ? stop : said.size();
    const bool names_a_thing =
        size == 1 && reader.nouns().find(said.words(), Verb::Prefers::either).has_value();
    if (names_a_thing || (end < size && (!address || address->first >= size))) {
        return std::nullopt;
    }
    return Reading{as_courtesy(state, actor, memory, said.up_to(size), kind), said.from(size)};
}

}  // namespace

std::optional<Reading> read_talk(const State& state, Ref actor, const ParserMemory& memory,
                                 const ClauseReader& reader, std::string_view line) {
    const Idiom idiom(state);
    const std::string_view first = line.substr(0, line.find(' '));
    const std::string_view rest = line.substr(std::min(first.size() + 1, line.size()));
    const bool is_choosing = is_choosing_an_answer(state, actor);
    if ((!is_choosing && text::is_plain_word(first) &&
         !idiom.may_open_talk(first, rest.substr(0, rest.find(' '))) && !line.ends_with('?')) ||
        !state.is_player(actor)) {
        return std::nullopt;
    }
    const Utterance said = idiom.hear(line);
    if (said.size() == 0 || is_worlds_own(state, actor, said.words())) {
        return std::nullopt;
    }
    // One plain command stays the player's own, though an answer has the same words.
    const auto is_sentence = [&] {
        return !reader.starts_command(said.words()) ||
               courtesy_in(idiom, said.words()).end == said.size() ||
               (said.size() > 1 && (idiom.is_slight(said.words().front()) ||
                                    idiom.length_at(said.words(), Phrase::question) > 0 ||
                                    idiom.length_at(said.words(), Phrase::question_word) > 0));
    };
    if (is_choosing && is_sentence()) {
        if (auto choice = choice_meant(state, actor, idiom, said)) {
            return Reading{Actions{std::move(*choice)}, {}};
        }
        // Without its "can I", "can I help you?" would be taken for "Can you help me?".
        if (auto doubt = idiom.length_at(said.words(), Phrase::question) > 0
                             ? doubt_about_choice(state, actor, idiom, said, Query::if_contrary)
                             : std::nullopt) {
            return Reading{fail(std::move(*doubt)), {}};
        }
    }
    if (auto gift = read_handing(state, actor, memory, reader, idiom, said)) {
        return Reading{Actions{std::move(*gift)}, {}};
    }
    // "Could you lend me the paddle?" would be a command without its first words.
    constexpr std::size_t most_words_in_a_plain_command = 6;
    const bool is_long = said.size() > most_words_in_a_plain_command;
    if (auto choice = said.has_question_mark() || (is_long && is_statement(state, idiom, said))
                          ? read_choice(state, actor, memory, idiom, said, Evidence::strong)
                          : std::nullopt) {
        return choice;
    }
    // "Tell me about the moon" is a question, though it starts with a verb.
    if (idiom.length_at(said.words(), Phrase::enquiring) > 0) {
        return read_as_talk(state, actor, memory, line, {Refusal::Reason::extra_words});
    }
    return read_courtesy(state, actor, memory, reader, idiom, said);
}

std::optional<Reading> read_as_choice(const State& state, Ref actor, const ParserMemory& memory,
                                      std::string_view line) {
    const Idiom idiom(state);
    const Utterance said = idiom.hear(line);
    return idiom.is_question(said) && state.is_player(actor)
               ? read_choice(state, actor, memory, idiom, said, Evidence::slight)
               : std::nullopt;
}

std::optional<Reading> read_as_talk(const State& state, Ref actor, const ParserMemory& memory,
                                    std::string_view line, const Refusal& refusal) {
    const Idiom idiom(state);
    const Utterance said = idiom.hear(line);
    if (refusal.reason == Refusal::Reason::ambiguous || said.size() == 0 ||
        !state.is_player(actor) || is_worlds_own(state, actor, said.words())) {
        return std::nullopt;
    }
    if (auto password = read_bare_password(state, actor, line)) {
        return Reading{Actions{std::move(*password)}, {}};
    }
    const bool is_question = idiom.is_question(said);
    const bool is_no_command = refusal.reason == Refusal::Reason::unknown_verb ||
                               (refusal.reason != Refusal::Reason::no_exit && said.size() > 1 &&
                                (idiom.is_slight(said.words().front()) ||
                                 idiom.length_at(said.words(), Phrase::statement) > 0));
    if (const auto address = address_in(state, actor, idiom, said)) {
        if (auto parsed = read_addressed(state, actor, memory, idiom, said, *address,
                                         is_no_command || is_question)) {
            return Reading{std::move(*parsed), {}};
        }
    }
    if (!is_no_command && !is_question) {
        return std::nullopt;
    }
    if (auto absent = refusal.reason == Refusal::Reason::unknown_verb
                          ? for_want_of_addressee(state, actor, memory, idiom, said)
                          : std::nullopt) {
        return Reading{fail(std::move(*absent)), {}};
    }
    if (auto choice =
            read_choice(state, actor, memory, idiom, said, evidence_needed(state, idiom, said))) {
        return choice;
    }
    auto parsed = read_sentence(state, actor, memory, idiom, said, is_no_command);
    if (!parsed && refusal.reason == Refusal::Reason::unknown_verb &&
        is_for_somebody_gone(state, actor, memory, idiom, said)) {
        parsed = refuse(Refusal::Reason::nobody_to_ask);
    }
    return parsed ? std::optional(Reading{std::move(*parsed), {}}) : std::nullopt;
}

}  // namespace stanze::world
