#include "world/language/narrator.hpp"

#include <fmt/core.h>

#include "schema/protocol/event_kinds.hpp"
#include "world/language/crew.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/language/options.hpp"
#include "world/language/reports.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

using namespace happening;

// It has one overload for each happening, so a happening with no wording does not compile.
class Narrator : Narration {
public:
    using Narration::Narration;
    using Narration::operator();

    void operator()(Quit /*unused*/) {}
    void operator()(RuleTested /*unused*/) {}
    void operator()(const AtPortal& /*unused*/) {}
    void operator()(TimePassed /*unused*/) { tell_actor(EventKind::narration, "Time passes."); }
    void operator()(FoundNothing /*unused*/) {
        tell_actor(EventKind::narration, "You find nothing new.");
    }

    void operator()(Report report) { tell_one(actor, describe::report(state, actor, report)); }
    void operator()(const AskedForActions& asked) {
        tell_one(actor, describe::actions(state, actor, asked.thing, asked.page));
    }

    void operator()(const AskedForPage& asked) {
        tell_actor(EventKind::narration,
                   describe::page_of_things(state, actor, asked.place, asked.page));
    }

    void operator()(const AskedAboutCrew& asked) {
        tell_one(actor, asked.member == none ? describe::crew(state, actor)
                                             : describe::orders(state, asked.member, asked.menu));
    }

    void operator()(const Walked& walked) {
        const Ref room = state.place_of(walked.who);
        tell_room(room, {.kind = EventKind::walked,
                         .actor = id_of(walked.who),
                         .target = id_of(room),
                         .path = walked.path});
    }

    void operator()(const Examined& examined) {
        tell_actor(EventKind::narration, describe::closely(state, actor, examined.what));
    }

    void operator()(const LookedTowards& looked) {
        tell_actor(EventKind::narration,
                   looked.to == none ? "You see nothing more that way."
                                     : fmt::format("The way {} leads to: {}.", looked.direction,
                                                   state[looked.to].name));
    }

    void operator()(const ListedTopics& listed) {
        tell_actor(EventKind::narration, describe::topics(state, actor, listed.speaker));
    }

    void operator()(Joined /*unused*/) {
        tell_others(here(), {EventKind::arrived, subject(actor) + " arrives."});
    }

    void operator()(Left /*unused*/) {
        tell_others(here(), {EventKind::departed, subject(actor) + " leaves the game."});
    }

    void operator()(SetOff /*unused*/) {
        tell_others(here(), {.text = subject(actor) + " sets off for another world."});
        except(actor, "You set off for another world.");
    }

    void operator()(const Scored& scored) {
        const Value size = std::abs(scored.points);
        tell_one(actor,
                 notice(fmt::format("You {} {} point{}.", scored.points > 0 ? "score" : "lose",
                                    size, size == 1 ? "" : "s")));
    }

    void operator()(const ChoseRole& chose) {
        tell_others(here(), {EventKind::acted,
                             fmt::format("{} is now the {}.", subject(actor), chose.role->name)});
        except(actor, "You are now the " + describe::role(state.world(), *chose.role));
    }

    void operator()(const GoalAdvanced& advanced) {
        if (advanced.to == Progress::complete || advanced.goal->hidden) {
            tell_puzzlers(notice(fmt::format(
                "{}: {}", advanced.to == Progress::complete ? "Done" : "New in the journal",
                advanced.goal->name)));
        }
    }

    void operator()(const Hinted& hinted) {
        const std::string hint =
            hinted.goal == nullptr
                ? R"(There is no hint just now. "actions" lists what you can do.)"
                : fmt::format("Hint {} of {}: {}", hinted.number + 1, hinted.goal->hints.size(),
                              hinted.goal->hints[hinted.number]);
        tell_one(actor, notice(hint + describe::absentees(state, actor)));
    }

    void operator()(const HourStruck& struck) {
        const WorldClock& clock = state.world().clock;
        if (clock.is_announced &&
            (struck.hour == clock.dawn || struck.hour == clock.dusk % WorldClock::hours_in_a_day)) {
            tell_everyone({.text = struck.hour == clock.dawn ? "Day breaks." : "Night falls."});
        }
    }

    void operator()(const Told& told) { tell({.text = authored(told.text)}, told.to, told.room); }

    void operator()(const Ended& ended) {
        const World& world = state.world();
        const std::string_view verb = ended.won ? "won" : "lost";
        const auto closing = [&](const std::string& verdict) {
            const bool resets = !ended.won || world.resets_on_win;
            return fmt::format(
                "{}\n*** {} ***{}", authored(ended.text), verdict,
                resets ? fmt::format("\nThe game begins again in {} second{}.", world.reset_after,
                                     world.reset_after == 1 ? "" : "s")
                       : "");
        };
        Event event{ended.won ? EventKind::won : EventKind::lost,
                    closing(fmt::format("The game is {}.", verb)), id_of(actor)};
        if (state.is_player(actor)) {
            event.text =
                world.has_personal_puzzles
                    ? fmt::format("{} has {} the game.", subject(actor), verb)
                    : closing(fmt::format("{} has {} the game for you all.", subject(actor), verb));
        }
        tell_everyone(std::move(event));
        except(actor, closing(fmt::format("You have {}.", verb)));
    }

    void operator()(Reset /*unused*/) { tell_puzzlers(notice("The game begins again.")); }

private:
    void tell_puzzlers(Event event) {
        if (state.world().has_personal_puzzles && actor != none) {
            tell_one(actor, std::move(event));
        } else {
            tell_everyone(std::move(event));
        }
    }
};

}  // namespace

std::string Narration::authored(const std::string& text) const {
    return filled_in(state, actor, text);
}

void Narration::tell_one(Ref listener, Event&& event) {
    if (listener != none && (!event.text.empty() || matters_without_text(event.kind))) {
        Notification& notification = notifications.emplace_back();
        notification.personal.push_back({id_of(listener), std::move(event.text), true});
        notification.event = std::move(event);
    }
}

void Narration::tell_everyone(Event&& event) {
    notifications.push_back({.event = std::move(event), .reach = Notification::Reach::everyone});
}

void Narration::tell_room(Ref room, Event&& event) {
    Notification& notification = notifications.emplace_back();
    notification.event = std::move(event);
    notification.reach = room == none ? Notification::Reach::personal : Notification::Reach::room;
    notification.room = id_of(room);
    if (actor != none) {
        const bool is_there = room != none && here() == room;
        notification.personal.push_back(
            {id_of(actor), is_there ? notification.event.text : "", is_there});
    }
}

void Narration::except(Ref listener, std::string text) {
    if (listener != none) {
        auto& personal = notifications.back().personal;
        std::erase_if(personal,
                      [&](const auto& own) { return own.listener == state[listener].id; });
        personal.push_back({id_of(listener), std::move(text)});
    }
}

void Narration::tell(Event&& event, Listeners listeners, Ref room) {
    if (listeners == Listeners::everyone || (actor == none && room == none)) {
        tell_everyone(std::move(event));
    } else if (listeners == Listeners::actor && state.is_player(actor)) {
        tell_one(actor, std::move(event));
    } else if (listeners == Listeners::others) {
        tell_others(here(), std::move(event));
    } else {
        tell_room(room != none ? room : here(), std::move(event));
    }
}

void Narration::tell_others(Ref room, Event&& event) {
    event.actor = id_of(actor);
    tell_room(room, std::move(event));
    except(actor, "");
}

void narrate(State& state, Ref actor, const happening::Any& happening,
             std::vector<Notification>& notifications) {
    const std::size_t first = notifications.size();
    Narrator narrator(state, actor, notifications);
    std::visit(narrator, happening);
    // This lets the server tell whose doing it is that others read it.
    for (Notification& notification : std::span(notifications).subspan(first)) {
        if (notification.reach != Notification::Reach::personal &&
            notification.event.actor.empty() && state.is_player(actor)) {
            notification.event.actor = state[actor].id;
        }
    }
}

}  // namespace stanze::world
