#include <fmt/core.h>

#include "world/chat/talk.hpp"
#include "world/language/narration.hpp"
#include "world/minds/earshot.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Spoke& spoke) {
    const PersonView speaker{id_of(spoke.speaker), subject(spoke.speaker)};
    const bool is_authored =
        spoke.speaker != actor || spoke.manner == happening::Spoke::Manner::in_conversation;
    const std::string words = is_authored ? authored(spoke.words) : spoke.words;
    const EntityId room = id_of(state.room_of(spoke.speaker));
    if (spoke.manner == happening::Spoke::Manner::whisper) {
        notifications.push_back(talk::whispered(speaker, {id_of(spoke.to), the(spoke.to)}, words));
    } else if (spoke.manner == happening::Spoke::Manner::from_afar) {
        tell_one(spoke.to, {.kind = EventKind::said,
                            .text = fmt::format("{} answers, from afar: {}", speaker.name, words),
                            .actor = speaker.id,
                            .words = words});
    } else if (spoke.manner == happening::Spoke::Manner::emote) {
        notifications.push_back(talk::emoted(speaker, room, words));
    } else {
        notifications.push_back(talk::said(speaker, room, words));
    }
    // A conversation is one player's own, so that two can hold one at once.
    if (spoke.manner == happening::Spoke::Manner::in_conversation) {
        notifications.back().reach = Notification::Reach::personal;
        notifications.back().event.aside = true;
        notifications.back().event.cue = spoke.expression;
        if (spoke.speaker != actor) {
            notifications.back().personal = {{id_of(actor), notifications.back().event.text}};
            except(spoke.speaker, notifications.back().event.text);  // So that its mind stays.
        }
    }
}

void Narration::operator()(const happening::Thought& thought) {
    tell_others(here(), {.kind = EventKind::thought,
                         .text = fmt::format("{} thinks: {}", subject(actor), thought.words),
                         .words = thought.words});
}

void Narration::operator()(const happening::Ordered& ordered) {
    const std::string words =
        fmt::format("{}, {}.", ordered.crew.size() > 1 ? "Everyone" : subject(ordered.crew.front()),
                    ordered.words);
    notifications.push_back(talk::said({id_of(actor), subject(actor)}, id_of(here()), words));
    notifications.back().event.cue = order_verb;
}

void Narration::operator()(const happening::Stirred& stirred) {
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
    notifications.push_back(
        for_minds(state, is_everywhere ? none : (memory.room != none ? memory.room : here()),
                  std::move(event)));
}

void Narration::operator()(const happening::Signalled& signalled) {
    if (signalled.listener == none) {
        notifications.push_back(for_minds(state, none, signalled.event));
    } else {
        tell_one(signalled.listener, Event(signalled.event));
    }
}

void Narration::operator()(const happening::Cued& cued) {
    const auto& [kind, name, caption, source] = *cued.cue;
    Event event{.kind = kind,
                .text = authored(caption.text),
                .actor = id_of(source != none ? source : actor),
                .cue = name};
    const bool is_from_afar =
        source != none && caption.to == Listeners::room && caption.room == none;
    tell(std::move(event), caption.to, is_from_afar ? state.room_of(source) : caption.room);
}

}  // namespace stanze::world
