#include "world/parser/recall.hpp"

#include <algorithm>
#include <utility>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/matching/sentence.hpp"
#include "world/matching/spelling.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

// Most lines cannot be "again", as their first letter shows.
class RepeatingInitials {
public:
    explicit RepeatingInitials(Language language) {
        for (const Language source : {language, in_english}) {
            for (const std::string& word : source.pack().table("common_words")["again"]) {
                letters_ +=
                    {word.front(), text::capitalised(word).front(), plain_phrase(word).front()};
            }
        }
    }

    bool has(char letter) const { return letters_.find(letter) != std::string::npos; }

private:
    std::string letters_;
};

void note_lately(std::vector<Ref>& lately, Ref what) {
    constexpr std::size_t most_remembered = 4;
    std::erase(lately, what);
    lately.insert(lately.begin(), what);
    lately.resize(std::min(lately.size(), most_remembered));
}

void note_mention(ParserMemory& memory, const std::string& prose, Ref room) {
    constexpr std::size_t most_remembered = 8;
    if (memory.mentions.size() == most_remembered) {
        memory.mentions.erase(memory.mentions.begin());
    }
    memory.mentions.push_back({prose, room});
}

void note_found(ParserMemory& memory, Ref thing) {
    memory.it = thing;
    memory.found = thing;
    memory.them.clear();
    memory.detail.clear();
    memory.has_looked_inside = false;
    note_lately(memory.lately, thing);
}

}  // namespace

std::string with_answer(const Turn& turn, ParserMemory& memory, const ParsedInput& input) {
    const std::string& line = std::get<Line>(input.input).text;
    const auto question = std::exchange(memory.question, std::nullopt);
    const auto tongues = [&] { return Tongues(turn.state().language(), turn.world().language); };
    if (std::string meant = std::exchange(memory.suggested, {}); !meant.empty()) {
        if (is_consent(text::plain_words(line), tongues())) {
            return meant;
        }
        if (auto confirmed = line_confirmed(turn.state(), meant, line)) {
            return std::move(*confirmed);
        }
    }
    if (question && question->refusal.reason == ambiguous) {
        const Nouns nouns(turn.state(), turn.actor(), memory);
        if (const auto chosen = nouns.pick(text::plain_words(line), question->refusal.about)) {
            memory.answers[question->refusal.word] = *chosen;
            return question->line;
        }
    } else if (question && !starts_command(turn.state(), turn.actor(), input)) {
        const Words words = text::plain_words(line);
        const bool has_link = words.size() > 1 && tongues().own().preposition_at(words).size > 0;
        const std::string link =
            has_link ? ""
                     : shown_preposition(question->refusal.suggestion, turn.state().language());
        return question->line + ' ' + link + ' ' + line;
    }
    memory.answers.clear();
    return line;
}

std::string with_repetition(const State& state, const ParserMemory& memory,
                            const std::string& line) {
    const Language language = state.language();
    if (line.empty() || !per_language<RepeatingInitials>(language).has(line.front())) {
        return line;
    }
    const Sentence sentence(line, {}, Tongues(language));
    const std::size_t size = next_where(sentence, 0, &Sentence::is_stop);
    const std::string phrase = joined(WordSpan(sentence.words).first(size));
    const bool is_again =
        common_word(phrase, language) == "again" &&
        (is_word_for_repeating(phrase) || !is_own_verb(state.world(), phrase, language));
    return is_again ? memory.last_command + ' ' + std::string(sentence.from(size)) : line;
}

std::string as_suggested(const std::string& line, const Refusal& refusal) {
    if (refusal.reason == unclear_choice || refusal.reason == unclear_request) {
        return refusal.word;
    }
    const bool is_slip = (refusal.reason == unknown_verb || refusal.reason == unknown_noun) &&
                         !refusal.suggestion.empty();
    const std::size_t at = is_slip ? line.find(as_typed(refusal.word, line)) : std::string::npos;
    return at == std::string::npos
               ? ""
               : std::string(line).replace(at, as_typed(refusal.word, line).size(),
                                           refusal.suggestion);
}

void remember_finds(ParserMemory& memory, const std::vector<Ref>& before,
                    const std::vector<Ref>& after) {
    if (after.size() == before.size() + 1) {
        note_lately(memory.lately, *std::ranges::mismatch(before, after).in2);
    }
}

void remember_fitting(const State& state, ParserMemory& memory, const Action& action) {
    if (state.place_of(action.thing) == none && !state[action.thing].counted &&
        state[action.target].kind == Kind::thing) {
        memory.fitted[action.thing] = action.target;
    }
}

bool is_worth_recalling(const happening::Any& happening) {
    const auto* spoke = std::get_if<happening::Spoke>(&happening);
    return (spoke != nullptr && spoke->manner == happening::Spoke::Manner::in_conversation) ||
           std::holds_alternative<happening::Told>(happening) ||
           std::holds_alternative<happening::News>(happening) ||
           std::holds_alternative<happening::MovedIndirectly>(happening);
}

void recall(const State& state, Ref player, const happening::Any& happening, ParserMemory& memory) {
    using News = happening::News;
    const Ref room = state.place_of(player);
    if (const auto* told = std::get_if<happening::Told>(&happening)) {
        if (told->to != Listeners::others && (told->room == none || told->room == room)) {
            note_mention(memory, told->text, room);
        }
    } else if (const auto* spoke = std::get_if<happening::Spoke>(&happening)) {
        if (spoke->speaker != player && !state.is_player(spoke->speaker)) {
            note_mention(memory, spoke->words, room);
        }
    } else if (const auto* news = std::get_if<News>(&happening)) {
        if (news->what == News::What::found || news->what == News::What::made) {
            note_found(memory, news->about);
        }
    } else if (const auto* moved = std::get_if<happening::MovedIndirectly>(&happening);
               moved != nullptr && is_portable(state[moved->what]) &&
               (moved->to == player || (moved->to == room && moved->from == none)) &&
               is_in_sight(state, player, moved->what)) {
        note_found(memory, moved->what);
    }
}

void remember(const State& state, ParserMemory& memory, const std::vector<Action>& actions) {
    if (actions.front().thing != none) {
        const std::string_view verb = actions.front().verb;
        memory.has_looked_inside = verb == "open" || verb == "unlock" || verb == verb::search ||
                                   verb.starts_with("look in");
        memory.detail.clear();
    } else if (!actions.front().detail.empty()) {
        memory.detail = actions.front().detail;
    }
    memory.answers.clear();
    if (actions.front().thing != none) {
        memory.them.clear();
    }
    for (const Action& action : actions) {
        for (const Ref ref : {action.target, action.thing}) {
            if (ref != none) {
                (state[ref].kind == Kind::character ? memory.person : memory.it) = ref;
                note_lately(memory.lately, ref);
            }
        }
        if (action.thing != none) {
            memory.them.push_back(action.thing);
        }
    }
}

}  // namespace stanze::world
