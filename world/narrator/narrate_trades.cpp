#include <ranges>

#include <fmt/core.h>

#include "schema/protocol/offers.hpp"
#include "schema/text/text.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"
#include "world/parser/phrasing.hpp"
#include "world/verbs/counts.hpp"
#include "world/verbs/trading.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t goods_on_a_page = 20;

// Of a pile, a player may pick one or all. Other numbers can be typed.
std::vector<Lot> lots_among(const State& state, const std::vector<Ref>& goods) {
    std::vector<Lot> lots;
    for (const Ref thing : goods) {
        if (state.count_in(thing) > 1) {
            lots.push_back({thing, 1});
        }
        lots.push_back({thing, state.count_in(thing)});
    }
    return lots;
}

// Lists one step of making an offer. Each option's text can also be typed.
Event list_of_goods(const State& state, Ref viewer, const happening::AskedToTrade& asked,
                    const std::vector<Lot>& goods) {
    const bool has_chosen = asked.thing != none;
    const std::size_t pages = (goods.size() + goods_on_a_page - 1) / goods_on_a_page;
    if (asked.page > pages) {
        return refusal(worded(state, "last_page"_msg, {viewer}, {{"page", std::to_string(pages)}}));
    }
    Event event{.kind = EventKind::options};
    event.text = event.cue =
        has_chosen ? worded(state, "what_to_ask_for"_msg,
                            {.actor = viewer, .thing = asked.thing, .thing_count = asked.count})
                   : worded(state, "what_to_offer"_msg, {.actor = viewer, .person = asked.with});
    const Phrasebook phrasebook(state, viewer);
    const auto command_for = [&](const Action& action) {
        return Command{.verb = action.verb,
                       .thing = state.id_of(action.thing),
                       .target = state.id_of(action.target),
                       .text = counts_as_text(action)};
    };
    for (const auto& [thing, count] : goods | std::views::drop((asked.page - 1) * goods_on_a_page) |
                                          std::views::take(goods_on_a_page)) {
        Action next = has_chosen ? Action{verb::offer, asked.thing, thing}
                                 : Action{verb::offer, thing, asked.with};
        next.count = has_chosen ? asked.count : count;
        next.wanted_count = has_chosen ? count : 0;
        const std::string line = phrasebook.line_for(next).value_or(phrasebook.as_written(next));
        event.text += '\n' + line;
        event.options.push_back({text::capitalised(line), command_for(next)});
    }
    if (asked.page < pages) {
        Action same = has_chosen ? Action{verb::offer, asked.thing, asked.with}
                                 : Action{verb::offer, asked.with};
        same.count = asked.count;
        Command more = command_for(same);
        const std::string page = fmt::format("page {}", asked.page + 1);
        add_sentence(more.text, page);
        add_line(event.text, describe::command_for_page(
                                 state, phrasebook.line_for(same).value_or(""), asked.page + 1));
        event.options.push_back({stock_worded(state, "menu.more"_msg), std::move(more)});
    }
    return event;
}

}  // namespace

void Narration::operator()(const happening::AskedToTrade& asked) {
    const std::vector<Ref> mine = goods_of(state, actor, actor);
    const std::vector<Ref> theirs = goods_of(state, actor, asked.with);
    if (mine.empty()) {
        tell_actor(EventKind::refusal, sentence("nothing_to_trade"_msg));
    } else if (theirs.empty()) {
        tell_actor(EventKind::refusal, worded(state, "nothing_to_trade_for"_msg,
                                              {.actor = actor, .person = asked.with}));
    } else {
        tell_one(actor, list_of_goods(state, actor, asked,
                                      lots_among(state, asked.thing == none ? mine : theirs)));
    }
}

void Narration::operator()(const happening::Offered& offered) {
    const Ref other = asked_by(state, actor);
    const About about{actor,
                      offered.thing,
                      offered.wanted,
                      other,
                      none,
                      offered_by(state, actor).count,
                      wanted_by(state, actor).count};
    const auto tell_side = [&](Ref side, EventKind kind, const std::string& words,
                               const std::string& advice, std::vector<Option> options) {
        std::string text = words;
        add_sentence(text, advice);
        tell_one(side, {.kind = kind,
                        .text = std::move(text),
                        .actor = id_of(actor),
                        .thing = id_of(offered.thing),
                        .target = id_of(offered.wanted),
                        .words = words,
                        .cue = cues::offer,
                        .options = std::move(options)});
    };
    if (!offered.is_reminder) {
        tell_side(actor, EventKind::narration, worded(state, "offer"_msg, about), "",
                  {{stock_worded(state, "menu.withdraw"_msg), {withdraw_verb}}});
    }
    std::string terms = worded(state, "offer.you"_msg, about);
    add_sentence(terms, describe::contents(state, offered.thing));
    tell_side(other, EventKind::acted, terms, worded(state, "how_to_accept"_msg, about),
              {{stock_worded(state, "menu.accept"_msg),
                {.verb = "accept", .thing = id_of(actor), .cue = terms_of_offer(state, actor)}},
               {stock_worded(state, "menu.decline"_msg), {"decline", id_of(actor)}}});
}

// An ending with no text is told too, so that a client stops showing the offer.
void Narration::operator()(const happening::OfferEnded& ended) {
    using enum happening::OfferEnded::Why;
    const auto& [offerer, other, why] = ended;
    std::string for_offerer;
    std::string for_other;
    const auto word = [&](Key offerers, Key others) {
        const About about{.actor = ended.offerer, .person = ended.other};
        for_offerer = worded(state, offerers, about);
        for_other = worded(state, others, about);
    };
    if (why == withdrawn || why == replaced) {
        word("withdraw"_msg, "withdraw.you"_msg);
    } else if (why == lapsed) {
        word("offer_lapses"_msg, "offer_lapses.you"_msg);
    } else if (why != settled) {
        word("offer_waits"_msg, "offer_waits.you"_msg);
    }
    Notification& notification = notifications.emplace_back();
    notification.event = {.actor = id_of(offerer), .cue = cues::offer_over};
    notification.personal.push_back({id_of(offerer), std::move(for_offerer), /*is_told=*/true});
    if (other != offerer && state.is_player(other)) {
        notification.personal.push_back({id_of(other), std::move(for_other), /*is_told=*/true});
    }
}

}  // namespace stanze::world
