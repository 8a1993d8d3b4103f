#include "schema/language/pack.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Returned& returned) {
    const std::string names = describe::some_names(state, returned.things);
    const auto wording = [&](const std::string& where, Ref reader) {
        const About about{.thing = returned.things.empty() ? none : returned.things.front(),
                          .person = returned.from};
        const auto with = [&](Key key) {
            return worded(state, key, about, {{"where", where}, {"list", names}});
        };
        if (!returned.is_by_moderator) {
            return with("things_returned"_msg);
        }
        if (returned.from == none) {
            return with("moderator_moves"_msg);
        }
        return reader == returned.from ? with("moderator_takes.you"_msg)
                                       : with("moderator_takes.others"_msg);
    };
    const std::string there = describe::whereabouts(state, returned.to);
    tell_everyone({.text = wording(there, none)});
    for (const Ref player : state.present_players()) {
        const bool is_near = state.is_at(player, returned.to);
        if (is_near || player == returned.from || player == returned.to) {
            const std::string where =
                player == returned.to ? stock_worded(state, "where.with_you"_msg) : there;
            notifications.back().personal.push_back(
                {id_of(player),
                 wording(is_near ? stock_worded(state, "where.here"_msg) : where, player)});
        }
    }
}

void Narration::operator()(const happening::Borrowed& borrowed) {
    const About about{.actor = actor, .thing = borrowed.thing, .person = borrowed.from};
    tell_others(here(), {.kind = EventKind::took,
                         .text = worded(state, "borrow.others"_msg, about),
                         .thing = id_of(borrowed.thing),
                         .cue = verb::take});
    except(actor, worded(state, "borrow"_msg, about));
}

void Narration::operator()(const happening::Missed& missed) {
    const auto items = transformed(missed.things, [&](Ref thing) {
        if (state[thing].counted) {
            return name_of_amount(state[thing], every_one);
        }
        return stock_worded(state, "listing.missed"_msg, {},
                            {{"name", listed_name(state[thing])},
                             {"where", describe::whereabouts(state, state.place_of(thing))}});
    });
    tell_one(actor, notice(items.empty() ? sentence("something_missed"_msg)
                                         : sentence("things_missed"_msg,
                                                    {{"list", state.language().pack().series(
                                                                  items, Conjunction::all)}})));
}

void Narration::operator()(const happening::Withdrawn& withdrawn) {
    const Ref carrier = state.carrier_of(withdrawn.thing);
    Event event{.text = worded(state, "in_another_world"_msg, {.thing = withdrawn.thing}),
                .thing = id_of(withdrawn.thing)};
    if (carrier == none) {
        tell_room(state.room_of(withdrawn.thing), std::move(event));
    } else {
        tell_one(carrier, std::move(event));
    }
}

}  // namespace stanze::world
