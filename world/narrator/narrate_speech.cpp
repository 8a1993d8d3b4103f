#include "schema/minds/vocabulary.hpp"
#include "world/minds/earshot.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/lines_of_minds.hpp"
#include "world/narrator/narration.hpp"
#include "world/narrator/replies.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

using Manner = happening::Spoke::Manner;

Notification speech_of(const State& state, Ref speaker, Manner manner, Ref listener,
                       const std::string& words) {
    const About about{.actor = speaker, .person = listener};
    const auto with = [&](Key key) { return worded(state, key, about, {{"words", words}}); };
    const EntityId id = state.id_of(speaker);
    Notification speech{.event = {.kind = EventKind::said, .actor = id, .words = words}};
    if (manner == Manner::whisper) {
        speech.event.kind = EventKind::whispered;
        speech.event.target = state.id_of(listener);
        speech.personal = {{id, with("whisper"_msg)},
                           {speech.event.target, with("whisper.you"_msg)}};
    } else if (manner == Manner::from_afar) {
        speech.personal = {{state.id_of(listener), with("answer_from_afar.you"_msg)}};
    } else {
        speech.reach = Notification::Reach::room;
        speech.room = state.id_of(state.room_of(speaker));
        speech.event.target = state.id_of(listener);
        if (manner == Manner::emote) {
            speech.event.kind = EventKind::emoted;
            speech.event.text = with("emote"_msg);
        } else {
            speech.event.text = with("say.others"_msg);
            speech.personal = {{id, with("say"_msg)}};
        }
    }
    return speech;
}

// A conversation is one player's own, so that two can hold one at once.
void make_aside(const State& state, Ref player, Ref speaker, Notification& speech) {
    speech.reach = Notification::Reach::personal;
    speech.event.aside = true;
    if (speaker != player) {
        // The speaker is told too, so that its mind stays.
        speech.personal = {{state.id_of(player), speech.event.text},
                           {state.id_of(speaker), speech.event.text}};
    }
}

std::vector<StagePortrait> stage_of(const State& state, Ref player, const DialogueNode& node) {
    return transformed(node.stage, [&](const DialogueNode::Portrait& portrait) {
        return StagePortrait{state.id_of(portrait.who != none ? portrait.who : player),
                             portrait.is_on_left ? "left" : "right", portrait.expression};
    });
}

}  // namespace

void Narration::operator()(const happening::Spoke& spoke) {
    if (spoke.speaker == none) {
        return;  // A rule has the actor speak, but the world's own turn has none.
    }
    const bool is_authored =
        spoke.is_authored || spoke.speaker != actor || spoke.manner == Manner::in_conversation;
    const std::string words = is_authored
                                  ? authored(spoke.words)
                                  : line_of_mind(state, spoke.speaker, spoke.sayings, spoke.words);
    if (words.empty() && !spoke.sayings.empty()) {
        return;
    }
    Notification& speech =
        notifications.emplace_back(speech_of(state, spoke.speaker, spoke.manner, spoke.to, words));
    const bool is_answered =
        spoke.remark != Remark::plain && spoke.to != none && !state.is_player(spoke.to);
    speech.event.cue = is_answered ? answered_cue : spoke.expression;
    speech.event.amount = static_cast<int>(spoke.answer);
    speech.event.voice = spoke.voice;
    if (spoke.node != nullptr) {
        speech.event.stage = stage_of(state, actor, *spoke.node);
    }
    if (spoke.manner == Manner::in_conversation) {
        make_aside(state, actor, spoke.speaker, speech);
    }
    if (spoke.remark > Remark::followed) {
        const Reply reply = reply_to(state, spoke);
        if (!reply.words.empty()) {
            make_aside(state, actor, spoke.to,
                       notifications.emplace_back(
                           speech_of(state, spoke.to, Manner::aloud, none, reply.words)));
        }
        tell_actor(EventKind::narration, reply.narration);
    }
}

void Narration::operator()(const happening::Thought& thought) {
    const std::string words = line_of_mind(state, actor, thought.sayings, thought.words);
    if (words.empty()) {
        return;
    }
    tell_others(here(), {.kind = EventKind::thought,
                         .text = sentence("think.others"_msg, {{"words", words}}),
                         .words = words});
}

void Narration::operator()(const happening::Ordered& ordered) {
    const std::string order = words_of_order(state, ordered.words, ordered.subject, ordered.room);
    const Ref member = ordered.crew.size() > 1 ? none : ordered.crew.front();
    std::string words = worded(state, member == none ? "order_everyone"_msg : "order"_msg,
                               {.actor = actor, .person = member}, {{"order", order}});
    if (words.ends_with("?.")) {
        words.pop_back();
    }
    notifications.push_back(speech_of(state, actor, Manner::aloud, member, words));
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
    if (!memory.text.empty()) {
        event.saying = Saying{.text = memory.text, .person = id_of(actor)};
    }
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
