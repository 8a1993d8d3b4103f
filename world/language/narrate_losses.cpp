#include <fmt/core.h>

#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Returned& returned) {
    const std::string names = describe::some_names(state, returned.things);
    const auto wording = [&](const std::string& where, Ref reader) {
        if (!returned.is_by_moderator) {
            return fmt::format("What {} was carrying is left {}: {}.", the(returned.from), where,
                               names);
        }
        const std::string source =
            returned.from == none
                ? ""
                : " from " + (reader == returned.from ? "you" : the(returned.from));
        return fmt::format("A moderator has taken {}{}, and left it {}.",
                           the(returned.things.front()), source, where);
    };
    const std::string there = describe::whereabouts(state, returned.to);
    tell_everyone({.text = wording(there, none)});
    for (const Ref player : state.present_players()) {
        const bool is_near = state.is_at(player, returned.to);
        if (is_near || player == returned.from || player == returned.to) {
            const std::string where = player == returned.to ? "with you" : there;
            notifications.back().personal.push_back(
                {id_of(player), wording(is_near ? "here" : where, player)});
        }
    }
}

void Narration::operator()(const happening::Borrowed& borrowed) {
    const std::string rest =
        fmt::format("{} from {}, who is away.", the(borrowed.thing), the(borrowed.from));
    tell_others(here(), {.kind = EventKind::took,
                         .text = fmt::format("{} takes {}", subject(actor), rest),
                         .thing = id_of(borrowed.thing),
                         .cue = verb::take});
    except(actor, "You take " + rest);
}

void Narration::operator()(const happening::Missed& missed) {
    const auto items = transformed(missed.things, [&](Ref thing) {
        return fmt::format("{} (now {})", state[thing].name,
                           describe::whereabouts(state, state.place_of(thing)));
    });
    tell_one(actor, notice(fmt::format(
                        "While you were away, you had to part with {}.",
                        items.empty() ? "something" : "this: " + english::series(items, "and"))));
}

void Narration::operator()(const happening::Withdrawn& withdrawn) {
    const Ref carrier = state.carrier_of(withdrawn.thing);
    Event event{.text = subject(withdrawn.thing) + " is gone: it is in another world.",
                .thing = id_of(withdrawn.thing)};
    if (carrier == none) {
        tell_room(state.room_of(withdrawn.thing), std::move(event));
    } else {
        tell_one(carrier, std::move(event));
    }
}

}  // namespace stanze::world
