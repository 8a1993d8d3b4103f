#include "world/verbs/listeners.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"
#include "world/model/goods.hpp"
#include "world/model/inflection.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_words_in_an_address = 4;

Courtesy longest_courtesy(const Idiom& idiom, WordSpan words) {
    constexpr auto kinds =
        std::to_array<std::pair<Phrase, Remark>>({{Phrase::greeting, Remark::greeting},
                                                  {Phrase::farewell, Remark::farewell},
                                                  {Phrase::thanks, Remark::thanks},
                                                  {Phrase::apology, Remark::apology},
                                                  {Phrase::concern, Remark::concern},
                                                  {Phrase::curiosity, Remark::curiosity},
                                                  {Phrase::yes, Remark::agreement},
                                                  {Phrase::no, Remark::agreement},
                                                  {Phrase::agreement, Remark::agreement}});
    Courtesy best;
    if (words.empty() || !idiom.may_open_talk(words.front())) {
        return best;
    }
    for (const auto& [phrase, kind] : kinds) {
        if (const std::size_t length = idiom.length_at(words, phrase); length > best.end) {
            best = {kind, length};
        }
    }
    return best;
}

// "Oh, hello there, everyone"
std::size_t length_of_padding(const Idiom& idiom, WordSpan words, bool follows_courtesy) {
    return follows_courtesy ? idiom.length_at(words, Phrase::padding)
                            : std::max(idiom.length_at(words, Phrase::hailing),
                                       idiom.length_at(words, Phrase::everyone));
}

// "Pip where is it" and "Pip please help" need no comma.
bool opens_message(const Idiom& idiom, const Utterance& said, std::size_t position) {
    const WordSpan rest = said.words_from(position);
    return said.follows_pause(position) || idiom.length_at(rest, Phrase::question_word) > 0 ||
           idiom.length_at(rest, Phrase::question) > 0 ||
           idiom.length_at(rest, Phrase::hailing) > 0 || longest_courtesy(idiom, rest).end > 0;
}

std::optional<Address> address_at(const State& state, Ref actor, const Idiom& idiom,
                                  const Utterance& said, std::size_t first, bool is_set_off) {
    is_set_off = is_set_off || said.tag_at(first).starts_with('@');
    for (std::size_t last = std::min(said.size(), first + most_words_in_an_address); last > first;
         --last) {
        if (!is_set_off && !opens_message(idiom, said, last)) {
            continue;
        }
        const WordSpan name = said.words_from(first).first(last - first);
        if (const Ref whom = person_called(state, actor, idiom, name); whom != none) {
            return Address{whom, first, last};
        }
    }
    return std::nullopt;
}

// "hello Pip", "hello to Pip" and "to Pip hello".
std::optional<Address> address_after(const State& state, Ref actor, const Idiom& idiom,
                                     const Utterance& said, std::size_t position, bool is_set_off) {
    const std::size_t link = idiom.preposition_at(said.words_from(position), "to");
    auto address = address_at(state, actor, idiom, said, position + link, is_set_off || link > 0);
    if (address) {
        address->first = position;
    }
    return address;
}

// An intercom carries a player's voice to the crew, wherever they are.
Ref member_called(const State& state, Ref actor, WordSpan name) {
    if (!state.world().society.has_crew) {
        return none;
    }
    for (const auto& [npc, mind] : state.world().society.minds) {
        if (is_as_good(fit_of(state[npc], name), Fit::noun) && !why_no_order(state, actor, npc)) {
            return npc;
        }
    }
    return none;
}

}  // namespace

Courtesy courtesy_in(const Idiom& idiom, WordSpan words) {
    Courtesy whole;
    for (std::size_t at = 0; at < words.size();) {
        const Courtesy next = longest_courtesy(idiom, words.subspan(at));
        const std::size_t length =
            next.end > 0 ? next.end : length_of_padding(idiom, words.subspan(at), whole.end > 0);
        if (length == 0) {
            break;
        }
        // "OK, thanks" is thanks and "thanks, bye" is a farewell, but "no, thanks" stays a no.
        const bool gives_way =
            whole.kind == Remark::plain || next.kind == Remark::farewell ||
            (whole.kind == Remark::agreement && idiom.length_at(words, Phrase::no) == 0);
        if (next.end > 0 && gives_way) {
            whole.kind = next.kind;
        }
        at += length;
        whole.end = whole.kind == Remark::plain ? 0 : at;
    }
    return whole;
}

// The world's characters come first, so that no player gets what is meant for one of them.
Ref person_called(const State& state, Ref actor, const Idiom& idiom, WordSpan name) {
    name = idiom.tongues().without_article(name);
    const std::uint64_t filter = word_filter_of(name);
    Ref best = none;
    std::pair best_rank{Fit::no, false};
    for (const Ref ref : state.maybe_characters_at(state.place_of(actor))) {
        if (!state.may_be_called(ref, filter) || ref == actor ||
            state[ref].kind != Kind::character) {
            continue;
        }
        const bool is_npc = !state.is_player(ref);
        const std::pair rank{
            std::max(fit_of(state[ref], name), is_npc ? fit_of(state.world()[ref], name) : Fit::no),
            is_npc};
        // "Ada" is Ada Lovelace, but "old" is not the old man.
        const bool is_name = rank.first > Fit::adjectives ||
                             (rank.first == Fit::adjectives && !idiom.is_slight(name.front()) &&
                              (!is_npc || !text::starts_in_lower_case(state[ref].name)));
        if (is_name && rank >= best_rank) {
            best = rank == best_rank ? none : ref;
            best_rank = rank;
        }
    }
    return best_rank.first == Fit::no ? member_called(state, actor, name) : best;
}

std::optional<Address> address_in(const State& state, Ref actor, const Idiom& idiom,
                                  const Utterance& said) {
    const std::size_t start = idiom.after(said.words(), 0, Phrase::hailing);
    if (auto address = address_after(state, actor, idiom, said, start, /*is_set_off=*/false)) {
        return address;
    }
    if (const auto [kind, end] = courtesy_in(idiom, said.words()); end > 0) {
        const bool is_set_off = !said.follows_pause(end) && kind != Remark::agreement;
        if (auto address = address_after(state, actor, idiom, said, end, is_set_off)) {
            return address;
        }
    }
    for (std::size_t size = 1; size < said.size() && size <= most_words_in_an_address; ++size) {
        if (const std::size_t first = said.size() - size; said.follows_pause(first)) {
            const Ref whom = person_called(state, actor, idiom, said.words_from(first));
            return whom == none ? std::nullopt : std::optional(Address{whom, first, said.size()});
        }
    }
    return std::nullopt;
}

std::string name_in_speech(const State& state, Ref person) {
    return listed_name(state[person]);
}

std::size_t answer_with_keyword(const State& state, Ref npc, std::string_view words) {
    const auto mind = state.world().society.minds.find(npc);
    if (mind == state.world().society.minds.end() || !state.is_played(npc)) {
        return 0;
    }
    const Words heard = text::plain_words(words);
    const auto is_heard = [&](const std::string& keyword) {
        return text::has_phrase(heard, text::plain_words(keyword));
    };
    const auto is_heard_in_any_form = [&](const std::string& keyword) {
        const Translation* translation = state.translation();
        return is_heard(keyword) ||
               (translation != nullptr && translation->keywords.contains(keyword) &&
                std::ranges::any_of(translation->keywords.at(keyword), is_heard));
    };
    const auto& answers = mind->second.description.answers;
    const auto found = std::ranges::find_if(answers, [&](const Answer& answer) {
        return std::ranges::any_of(answer.keywords, is_heard_in_any_form);
    });
    return found == answers.end() ? 0 : static_cast<std::size_t>(found - answers.begin()) + 1;
}

bool mentions_ware(const State& state, Ref keeper, const Idiom& idiom, WordSpan words) {
    const auto is_mentioned = [&](const Price& ware) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return is_as_good(fit_of(state[ware.thing], {&word, 1}), Fit::noun) ||
                   std::ranges::any_of(state[ware.thing].phrases, [&](const Words& phrase) {
                       return idiom.mentions({&word, 1}, phrase);
                   });
        });
    };
    const auto& shop = state[keeper].shop;
    return shop && std::ranges::any_of(shop->sells, is_mentioned);
}

Action listing_of_wares(const State& state, Ref keeper) {
    const auto& shop = state[keeper].shop;
    return {.verb = shop && shop->sells.empty() ? verb::sell : verb::buy, .target = keeper};
}

bool is_talkative(const State& state, Ref character) {
    const Entity& entity = state[character];
    if (entity.first_node != Symbol::empty || !entity.topics.empty() || entity.shop) {
        return true;
    }
    const auto mind = state.world().society.minds.find(character);
    return mind != state.world().society.minds.end() &&
           (mind->second.obeys || mind->second.description.personality ||
            !mind->second.description.greetings.empty() ||
            !mind->second.description.answers.empty());
}

}  // namespace stanze::world
