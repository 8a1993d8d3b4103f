#include "world/narrator/replies.hpp"

#include <algorithm>
#include <array>

#include "world/minds/occupation.hpp"
#include "world/narrator/lines_of_minds.hpp"
#include "world/narrator/reports.hpp"
#include "world/parser/phrasing.hpp"
#include "world/verbs/listeners.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

struct StockReply {
    Remark remark;
    Key spoken;
    Key unheard;
};

constexpr auto stock_replies = std::to_array<StockReply>(
    {{Remark::greeting, "reply_to_greeting"_msg, "greeting_unheard"_msg},
     {Remark::farewell, "reply_to_farewell"_msg, "farewell_unheard"_msg},
     {Remark::thanks, "reply_to_thanks"_msg, "thanks_unheard"_msg},
     {Remark::apology, "reply_to_apology"_msg, "apology_unheard"_msg},
     {Remark::concern, "reply_to_concern"_msg, "question_unheard"_msg},
     {Remark::curiosity, "reply_to_curiosity"_msg, "question_unheard"_msg},
     {Remark::agreement, "reply_to_agreement"_msg, "agreement_unheard"_msg}});

// A mind has greetings of its own, and a mood to tell of.
std::string reply_of_mind(const State& state, const happening::Spoke& remark) {
    const auto found = state.world().society.minds.find(remark.to);
    if (found == state.world().society.minds.end()) {
        return "";
    }
    const MindDescription& mind = found->second.description;
    const auto turn = static_cast<std::size_t>(state.peek({Aspect::now}));
    const std::string& mood =
        state.world().symbols.name(static_cast<Symbol>(state.peek({Aspect::mood, remark.to})));
    const auto own = std::ranges::find(mind.phrases, mood, &Phrases::occasion);
    Saying saying{.person = state.id_of(remark.speaker)};
    if (remark.remark == Remark::greeting && !mind.greetings.empty()) {
        saying.text = mind.greetings[turn % mind.greetings.size()];
    } else if (remark.remark != Remark::concern || mood.empty()) {
        return "";
    } else if (own != mind.phrases.end() && !own->lines.empty()) {
        saying.text = own->lines[turn % own->lines.size()];
    } else {
        saying.stock = "feeling." + mood;
    }
    return line_of_mind(state, remark.to, {&saying, 1}, "");
}

Reply reply_of_character(const State& state, const happening::Spoke& remark, Key key) {
    const About about{.actor = remark.speaker, .person = remark.to};
    const Entity& listener = state[remark.to];
    if (is_asleep(state, remark.to)) {
        return {.narration = worded(state, "sleeps_on"_msg, about)};
    }
    const bool has_own = listener.wording && listener.wording->contains(key.name());
    if (!has_own && !is_talkative(state, remark.to)) {
        return listener.shrug.empty() ? Reply{.narration = worded(state, "no_reply"_msg, about)}
                                      : Reply{filled_in(state, remark.speaker, listener.shrug)};
    }
    Reply reply{has_own ? "" : reply_of_mind(state, remark)};
    if (reply.words.empty()) {
        reply.words = worded(state, key, about);
    }
    if (remark.remark == Remark::greeting || remark.remark == Remark::curiosity) {
        reply.narration = describe::topics(state, remark.speaker, remark.to);
    }
    return reply;
}

}  // namespace

Reply reply_to(const State& state, const happening::Spoke& remark) {
    const About about{.actor = remark.speaker, .person = remark.to};
    if (state.is_player(remark.to)) {
        return {.narration = worded(state, "talk_to_player"_msg,
                                    {.actor = remark.speaker, .thing = remark.to})};
    }
    const auto* stock = std::ranges::find(stock_replies, remark.remark, &StockReply::remark);
    if (stock == stock_replies.end()) {
        const Action asking{.verb = verb::ask, .thing = remark.to, .text = remark.topic};
        return {.narration = worded(state, "unclear_request"_msg, about,
                                    {{"word", command_text(state, remark.speaker, asking)}})};
    }
    return remark.to == none ? Reply{.narration = worded(state, stock->unheard, about)}
                             : reply_of_character(state, remark, stock->spoken);
}

}  // namespace stanze::world
