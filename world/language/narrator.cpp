#include "world/language/narrator.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "world/company/talk.hpp"
#include "world/language/crew.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/options.hpp"
#include "world/language/refusals.hpp"
#include "world/language/reports.hpp"
#include "world/language/stagecraft.hpp"
#include "world/minds/earshot.hpp"
#include "world/minds/orders.hpp"
#include "world/model/directions.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

using namespace happening;

class Narrator : Stagecraft {
public:
    Narrator(State& state, Ref actor, std::vector<Telling>& tellings)
        : Stagecraft(state, actor, tellings) {}

    void operator()(Quit /*unused*/) {}
    void operator()(Considered /*unused*/) {}
    void operator()(const AtPortal& /*unused*/) {}
    void operator()(TimePassed /*unused*/) { tell_actor(EventKind::narration, "Time passes."); }
    void operator()(FoundNothing /*unused*/) {
        tell_actor(EventKind::narration, "You find nothing new.");
    }

    void operator()(const Refusal& refusal) {
        const std::string text = word_refusal(state, refusal);
        tell_actor(EventKind::refusal,
                   refusal.reason == Refusal::Reason::authored ? authored(text) : text);
    }

    void operator()(Report report) { tell_one(actor, describe::report(state, actor, report)); }
    void operator()(const Pondered& pondered) {
        tell_one(actor, describe::actions(state, actor, pondered.thing, pondered.page));
    }

    void operator()(const Browsed& browsed) {
        tell_actor(EventKind::narration,
                   describe::page_of_things(state, actor, browsed.place, browsed.page));
    }

    void operator()(const Returned& returned) {
        const std::string names = describe::some_names(state, returned.things);
        const auto wording = [&](const std::string& where, Ref reader) {
            if (!returned.is_by_moderator) {
                return fmt::format("What {} was carrying is left {}: {}.", the(returned.from),
                                   where, names);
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
                tellings.back().personal.push_back(
                    {id_of(player), wording(is_near ? "here" : where, player)});
            }
        }
    }

    void operator()(const Borrowed& borrowed) {
        const std::string rest =
            fmt::format("{} from {}, who is away.", the(borrowed.thing), the(borrowed.from));
        tell_others(here(), {.kind = EventKind::took,
                             .text = fmt::format("{} takes {}", subject(actor), rest),
                             .thing = id_of(borrowed.thing),
                             .cue = verb::take});
        except(actor, "You take " + rest);
    }

    void operator()(const Missed& missed) {
        std::vector<std::string> items;
        items.reserve(missed.things.size());
        for (const Ref thing : missed.things) {
            items.push_back(fmt::format("{} (now {})", state[thing].name,
                                        describe::whereabouts(state, state.place_of(thing))));
        }
        tell_one(actor,
                 notice(fmt::format(
                     "While you were away, you had to part with {}.",
                     items.empty() ? "something" : "this: " + english::series(items, "and"))));
    }

    void operator()(const Withdrawn& withdrawn) {
        const Ref carrier = state.carrier_of(withdrawn.thing);
        const Event event{.text = subject(withdrawn.thing) + " is gone: it is in another world.",
                          .thing = id_of(withdrawn.thing)};
        if (carrier == none) {
            tell_room(state.room_of(withdrawn.thing), event);
        } else {
            tell_one(carrier, event);
        }
    }

    void operator()(const Mustered& mustered) {
        tell_one(actor, mustered.member == none
                            ? describe::crew(state, actor)
                            : describe::orders(state, mustered.member, mustered.menu));
    }

    void operator()(const Walked& walked) {
        const Ref room = state.place_of(walked.who);
        tell_room(room, {.kind = EventKind::walked,
                         .actor = id_of(walked.who),
                         .target = id_of(room),
                         .path = walked.path});
    }

    void operator()(const Cued& cued) {
        const auto& [kind, name, caption, source] = *cued.cue;
        Event event{.kind = kind,
                    .text = authored(caption.text),
                    .actor = id_of(source != none ? source : actor),
                    .cue = name};
        const bool is_from_afar =
            source != none && caption.to == Listeners::room && caption.room == none;
        tell(std::move(event), caption.to, is_from_afar ? state.room_of(source) : caption.room);
    }

    void operator()(const Stirred& stirred) {
        const auto& [emotion, by, memory, about, is_about_actor] = *stirred.stir;
        const Ref subject = is_about_actor ? actor : about;
        Event event{.kind = EventKind::stirred,
                    .actor = id_of(subject),
                    .words = authored(memory.text),
                    .cue = emotion,
                    .amount = static_cast<int>(by),
                    .name = subject == none ? "" : state[subject].name};
        const bool is_everywhere =
            memory.to == Listeners::everyone || (actor == none && memory.room == none);
        tellings.push_back(
            for_minds(state, is_everywhere ? none : (memory.room != none ? memory.room : here()),
                      std::move(event)));
    }

    void operator()(const Signalled& signalled) {
        if (signalled.listener == none) {
            tellings.push_back(for_minds(state, none, signalled.event));
        } else {
            tell_one(signalled.listener, signalled.event);
        }
    }

    void operator()(const Thought& thought) {
        tell_others(here(), {.kind = EventKind::thought,
                             .text = fmt::format("{} thinks: {}", subject(actor), thought.words),
                             .words = thought.words});
    }

    void operator()(const Ordered& ordered) {
        const std::string words = fmt::format(
            "{}, {}.", ordered.crew.size() > 1 ? "Everyone" : subject(ordered.crew.front()),
            ordered.words);
        tellings.push_back(talk::said({id_of(actor), subject(actor)}, id_of(here()), words));
        tellings.back().event.cue = order_verb;
    }

    void operator()(const Examined& examined) {
        tell_actor(EventKind::narration, describe::closely(state, actor, examined.what));
    }

    void operator()(const Peered& peered) {
        tell_actor(EventKind::narration,
                   peered.to == none ? "You see nothing more that way."
                                     : fmt::format("The way {} leads to: {}.", peered.direction,
                                                   state[peered.to].name));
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

    void operator()(const Went& went) {
        const std::string_view how = went.direction.empty() ? "{} vanishes."
                                     : find_direction(went.direction) != nullptr
                                         ? "{} leaves, going {}{}."
                                         : R"({} leaves by way of "{}"{}.)";
        tell_others(went.from,
                    {.kind = EventKind::departed,
                     .text = fmt::format(fmt::runtime(how), subject(actor), went.direction,
                                         describe::purpose(state, actor)),
                     .direction = went.direction});
        const Direction* side = went.direction.empty() ? nullptr : side_of_arrival(went);
        tell_others(went.to, {.kind = EventKind::arrived,
                              .text = side != nullptr ? fmt::format("{} arrives from {}.",
                                                                    subject(actor), side->origin)
                                                      : subject(actor) + " arrives.",
                              .direction = std::string(side != nullptr ? side->name : "")});
    }

    void operator()(const Did& did) {
        const Action& deed = did.action;
        const Verb* usual = find_verb(deed.verb);
        const bool in_vain = did.in_vain && usual != nullptr && usual->moves_something;
        const std::string verb = (in_vain ? "try to " : "") + wording_of_verb(deed.verb);
        const auto seen_by = [&](Ref reader) {
            return subject(actor) + ' ' + english::third_person(verb) + objects_of(deed, reader) +
                   '.';
        };
        tell_others(here(), {usual == nullptr || did.is_by_rule ? EventKind::acted : usual->event,
                             seen_by(none),
                             {},
                             id_of(deed.thing),
                             id_of(deed.target)});
        tellings.back().event.cue = deed.verb;
        except(actor, did.actor_is_told ? "" : "You " + verb + objects_of(deed, actor) + '.');
        for (const Ref object : {deed.thing, deed.target}) {
            if (object != none && object != actor && state.is_played(object)) {
                except(object, seen_by(object));
            }
        }
        if (deed.verb == verb::open && !did.is_by_rule) {
            tell_actor(EventKind::narration, describe::contents(state, deed.thing));
        }
    }

    void operator()(const Shifted& shifted) {
        const bool is_person = state[shifted.what].kind == Kind::character;
        const std::string name = subject(shifted.what);
        const EntityId id = id_of(shifted.what);
        if (state.is(Aspect::hidden, shifted.what)) {
            return;
        }
        if (state.world().is_room(shifted.from)) {
            tell_room(shifted.from, is_person ? Event{EventKind::departed, name + " leaves.", id}
                                              : Event{.text = name + " is gone.", .thing = id});
        }
        if (state.world().is_room(shifted.to)) {
            tell_room(shifted.to, is_person ? Event{EventKind::arrived, name + " arrives.", id}
                                            : Event{.text = name + " appears.", .thing = id});
        }
        if (shifted.to == actor) {
            tell_actor(EventKind::took, fmt::format("You now have {}.", the(shifted.what)));
        }
    }

    void operator()(const Befell& befell) {
        struct Wording {
            std::string_view for_others;
            // The one whom it befell if that is a player, or else the actor.
            std::string_view for_you;
        };
        constexpr auto wordings = std::to_array<Wording>({
            {"{actor} finds {it}.", "You find {it}."},
            {"That is the last of {it}.", "That is the last of {it}."},
            {"{actor} has made {it}.", "You have made {it}."},
            {"{It} burns out.", "{It} burns out."},
            {"{It} is unharmed.", "{It} is unharmed. That is not the way."},
            {"{It} is defeated.", "{It} is defeated."},
            {"{It} comes to, empty-handed.", "All goes dark. You come to, empty-handed."},
        });
        const Wording& wording = wordings.at(index_of(befell.what));
        const auto fill = [&](std::string_view pattern) {
            return fmt::format(fmt::runtime(pattern), fmt::arg("it", the(befell.whom)),
                               fmt::arg("It", subject(befell.whom)),
                               fmt::arg("actor", actor == none ? "" : subject(actor)));
        };
        const Ref room = state.room_of(befell.whom);
        tell_room(room != none ? room : here(), {.text = fill(wording.for_others)});
        if (state.is_player(befell.whom)) {
            except(befell.whom,
                   befell.what == Befell::What::died ? "You have died." : fill(wording.for_you));
        } else if (actor != none && (room == none || room == here())) {
            except(actor, fill(wording.for_you));
        }
    }

    void operator()(const Struck& struck) {
        tell_room(state.room_of(struck.victim),
                  {EventKind::acted,
                   fmt::format("{} strikes {}.", subject(struck.attacker), the(struck.victim)),
                   id_of(struck.attacker),
                   {},
                   id_of(struck.victim)});
        tellings.back().event.cue = verb::attack;
        except(struck.victim, subject(struck.attacker) + " strikes you.");
    }

    void operator()(const HealthChanged& change) {
        const Value health = state.get({Aspect::health, change.who});
        if (change.by != 0 && health > 0 && state.is_player(change.who)) {
            tell_one(change.who, notice(fmt::format("Your health {} to {}.",
                                                    change.by > 0 ? "rises" : "falls", health)));
        } else if (change.by < 0 && health > 0 && here() == state.room_of(change.who)) {
            tell_one(actor,
                     notice(fmt::format("{} has {} health left.", subject(change.who), health)));
        }
    }

    void operator()(const Scored& scored) {
        const Value size = std::abs(scored.points);
        tell_one(actor,
                 notice(fmt::format("You {} {} point{}.", scored.points > 0 ? "score" : "lose",
                                    size, size == 1 ? "" : "s")));
    }

    void operator()(const Offered& offered) {
        const Ref other = state.carrier_of(offered.wanted);
        const std::string terms =
            fmt::format("{} for {}.", the(offered.thing), the(offered.wanted));
        const std::string inside = describe::contents(state, offered.thing);
        if (!offered.is_reminder) {
            tell_actor(EventKind::narration, fmt::format("You offer {} {}", the(other), terms));
        }
        tell_one(other, {EventKind::acted,
                         fmt::format(R"({} offers you {} {}{}Type "accept" or "decline".)",
                                     subject(actor), terms, inside, inside.empty() ? "" : " "),
                         id_of(actor), id_of(offered.thing), id_of(offered.wanted)});
        tellings.back().event.options = {{"Accept", {"accept"}}, {"Decline", {"decline"}}};
    }

    void operator()(const Became& became) {
        tell_others(here(), {EventKind::acted,
                             fmt::format("{} is now the {}.", subject(actor), became.role->name)});
        except(actor, "You are now the " + describe::role(state.world(), *became.role));
    }

    void operator()(const Advanced& advanced) {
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

    void operator()(const Spoke& spoke) {
        const PersonView speaker{id_of(spoke.speaker), subject(spoke.speaker)};
        const bool is_authored =
            spoke.speaker != actor || spoke.manner == Spoke::Manner::in_conversation;
        const std::string words = is_authored ? authored(spoke.words) : spoke.words;
        const EntityId room = id_of(state.room_of(spoke.speaker));
        if (spoke.manner == Spoke::Manner::whisper) {
            tellings.push_back(talk::whispered(speaker, {id_of(spoke.to), the(spoke.to)}, words));
        } else if (spoke.manner == Spoke::Manner::from_afar) {
            tell_one(spoke.to,
                     {.kind = EventKind::said,
                      .text = fmt::format("{} answers, from afar: {}", speaker.name, words),
                      .actor = speaker.id,
                      .words = words});
        } else if (spoke.manner == Spoke::Manner::emote) {
            tellings.push_back(talk::emoted(speaker, room, words));
        } else {
            tellings.push_back(talk::said(speaker, room, words));
        }
        // A conversation is one player's own, so that two can hold one at once.
        if (spoke.manner == Spoke::Manner::in_conversation) {
            tellings.back().reach = Telling::Reach::personal;
            tellings.back().event.aside = true;
            tellings.back().event.cue = spoke.expression;
            if (spoke.speaker != actor) {
                tellings.back().personal = {{id_of(actor), tellings.back().event.text}};
                except(spoke.speaker, tellings.back().event.text);  // So that its mind stays.
            }
        }
    }

private:
    void tell(Event event, Listeners listeners, Ref room) {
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

    void tell_others(Ref room, Event event) {
        event.actor = id_of(actor);
        tell_room(room, std::move(event));
        except(actor, "");
    }

    void tell_puzzlers(Event event) {
        if (state.world().has_personal_puzzles && actor != none) {
            tell_one(actor, std::move(event));
        } else {
            tell_everyone(std::move(event));
        }
    }

    // A passage may bend, so the way back counts for more than the opposite of the way taken.
    const Direction* side_of_arrival(const Went& went) const {
        const Direction* taken = find_direction(went.direction);
        const Direction* opposite = taken != nullptr ? find_direction(taken->opposite) : nullptr;
        const Direction* way_back = nullptr;
        for (const Exit& exit : state[went.to].exits) {
            if (exit.to == went.from && (way_back == nullptr || way_back != opposite)) {
                way_back = find_direction(exit.direction);
            }
        }
        return way_back != nullptr ? way_back : opposite;
    }

    static std::string_view preposition_of(const Action& action) {
        const Verb* verb = verb_named(action.verb);
        if (verb != nullptr && !verb->preposition.empty()) {
            return verb->preposition;
        }
        return action.preposition.empty() ? std::string_view("with") : action.preposition;
    }

    // " the lamp to Bo", or " the lamp to you" as Bo reads it.
    std::string objects_of(const Action& deed, Ref reader) const {
        const auto name = [&](Ref ref) -> std::string {
            if (ref == actor) {
                return reader == actor ? "yourself" : "themselves";
            }
            return ref == reader ? "you" : the(ref);
        };
        std::string text = deed.direction.empty() ? "" : ' ' + deed.direction;
        if (deed.thing != none) {
            text += ' ' + name(deed.thing);
        }
        if (deed.target != none) {
            text += fmt::format(" {} {}", preposition_of(deed), name(deed.target));
        }
        return text;
    }
};

}  // namespace

void narrate(State& state, Ref actor, const happening::Any& happening,
             std::vector<Telling>& tellings) {
    const std::size_t first = tellings.size();
    Narrator narrator(state, actor, tellings);
    std::visit(narrator, happening);
    // So that the server can tell whose doing it is that others read it.
    for (Telling& telling : std::span(tellings).subspan(first)) {
        if (telling.reach != Telling::Reach::personal && telling.event.actor.empty() &&
            state.is_player(actor)) {
            telling.event.actor = state[actor].id;
        }
    }
}

}  // namespace stanze::world
