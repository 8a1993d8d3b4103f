#include "world/narrator/narrator.hpp"

#include "schema/protocol/event_kinds.hpp"
#include "world/narrator/crew.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"
#include "world/narrator/options.hpp"
#include "world/narrator/reports.hpp"
#include "world/words/phrases.hpp"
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
    void operator()(TimePassed /*unused*/) {
        tell_actor(EventKind::narration, sentence("wait"_msg));
    }
    void operator()(FoundNothing /*unused*/) {
        tell_actor(EventKind::narration, sentence("find_nothing"_msg));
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
        tell_one(actor, describe::close_up(state, actor, examined.what));
    }

    void operator()(const LookedTowards& looked) {
        tell_actor(EventKind::narration,
                   looked.to == none
                       ? sentence("no_way"_msg)
                       : sentence("way_leads"_msg, {blank_for_way(state, here(), looked.direction),
                                                    blank_for_name(state, looked.to, "room")}));
    }

    void operator()(const ListedTopics& listed) {
        tell_actor(EventKind::narration, describe::topics(state, actor, listed.speaker));
    }

    void operator()(Joined /*unused*/) {
        tell_others(here(), {EventKind::arrived, sentence("join.others"_msg)});
    }

    void operator()(Left /*unused*/) {
        tell_others(here(), {EventKind::departed, sentence("quit.others"_msg)});
    }

    void operator()(SetOff /*unused*/) {
        tell_others(here(), {.text = sentence("set_off.others"_msg)});
        except(actor, sentence("set_off"_msg));
    }

    void operator()(const Scored& scored) {
        const Key key = scored.points > 0 ? "gain_points"_msg : "lose_points"_msg;
        tell_one(actor, notice(worded(state, key, {actor}, "points", std::abs(scored.points))));
    }

    void operator()(const ChoseRole& chose) {
        tell_others(here(), {EventKind::acted, sentence("become.others"_msg,
                                                        {{"role", authored(chose.role->name)}})});
        std::string own =
            sentence("become"_msg, {{"role", describe::role(state, actor, *chose.role)}});
        // A description brings its own full stop.
        if (own.ends_with(authored(chose.role->name)) && !own.ends_with('.')) {
            own += '.';
        }
        except(actor, own);
    }

    void operator()(const GoalAdvanced& advanced) {
        const std::string goal = authored(advanced.goal->name);
        if (advanced.to == Progress::complete) {
            tell_puzzlers(notice(sentence("goal_done"_msg, {{"goal", goal}})));
        } else if (advanced.goal->hidden) {
            tell_puzzlers(notice(sentence("goal_begun"_msg, {{"goal", goal}})));
        }
    }

    void operator()(const Hinted& hinted) {
        std::string text =
            hinted.goal == nullptr
                ? sentence("no_hint"_msg)
                : sentence("hint"_msg, {{"number", std::to_string(hinted.number + 1)},
                                        {"all", std::to_string(hinted.goal->hints.size())},
                                        {"hint", authored(hinted.goal->hints[hinted.number])}});
        add_line(text, describe::absentees(state, actor));
        tell_one(actor, notice(std::move(text)));
    }

    void operator()(const HourStruck& struck) {
        const WorldClock& clock = state.world().clock;
        if (clock.is_announced &&
            (struck.hour == clock.dawn || struck.hour == clock.dusk % WorldClock::hours_in_a_day)) {
            tell_everyone(
                {.text = struck.hour == clock.dawn ? sentence("dawn"_msg) : sentence("dusk"_msg)});
        }
    }

    void operator()(const Told& told) {
        // The "others" of a rule that no command sets off comes this way, and may have "{Actor}".
        std::string text = told.to == Listeners::others ? worded_as(state, told.text, {actor})
                                                        : authored(told.text);
        tell({.text = std::move(text), .voice = told.voice}, told.to, told.room);
    }

    void operator()(const Ended& ended) {
        const auto verdict = [&](Key won, Key lost) { return sentence(ended.won ? won : lost); };
        Event event{ended.won ? EventKind::won : EventKind::lost,
                    closing(ended, verdict("game_won"_msg, "game_lost"_msg)), id_of(actor)};
        if (state.is_player(actor)) {
            event.text = state.world().has_personal_puzzles
                             ? verdict("win_alone.others"_msg, "lose_alone.others"_msg)
                             : closing(ended, verdict("win.others"_msg, "lose.others"_msg));
        }
        tell_everyone(std::move(event));
        except(actor, closing(ended, verdict("win"_msg, "lose"_msg)));
    }

    void operator()(Reset /*unused*/) { tell_puzzlers(notice(sentence("restart"_msg))); }

private:
    std::string closing(const Ended& ended, const std::string& verdict) const {
        const World& world = state.world();
        std::string text = authored(ended.text);
        text += verdict.empty() ? "" : '\n' + verdict;
        if (!ended.won || world.resets_on_win) {
            add_line(text,
                     worded(state, "restart_soon"_msg, {actor}, "seconds", world.reset_after));
        }
        return text;
    }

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
    if (listener != none &&
        (!event.text.empty() || !event.voice.empty() || matters_without_text(event.kind))) {
        Notification& notification = notifications.emplace_back(std::move(event));
        notification.personal.emplace_back(id_of(listener),
                                           std::exchange(notification.event.text, {}), true);
    }
}

void Narration::tell_everyone(Event&& event) {
    notifications.push_back({.event = std::move(event), .reach = Notification::Reach::everyone});
}

void Narration::tell_room(Ref room, Event&& event) {
    Notification& notification = notifications.emplace_back(
        std::move(event), room == none ? Notification::Reach::personal : Notification::Reach::room,
        id_of(room));
    if (actor != none) {
        const bool is_there = room != none && here() == room;
        notification.personal.push_back(
            {id_of(actor), is_there ? notification.event.text : "", is_there});
    }
}

void Narration::except(Ref listener, std::string text) {
    if (listener != none) {
        auto& personal = notifications.back().personal;
        const auto own =
            std::ranges::find(personal, state[listener].id, &Notification::Wording::listener);
        Notification::Wording& wording =
            own != personal.end() ? *own : personal.emplace_back(id_of(listener));
        wording.is_told = !text.empty();
        wording.text = std::move(text);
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
    Notification& notification = notifications.emplace_back(
        std::move(event), room == none ? Notification::Reach::personal : Notification::Reach::room,
        id_of(room));
    if (actor != none) {
        notification.personal.emplace_back(id_of(actor));
    }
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
