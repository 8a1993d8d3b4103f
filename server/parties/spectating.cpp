#include "server/parties/spectating.hpp"

#include "schema/text/text.hpp"
#include "server/coordinator/greetings.hpp"
#include "server/parties/listing.hpp"
#include "server/parties/seating.hpp"
#include "world/company/chat.hpp"

namespace stanze::server {
namespace {

namespace chat = world::chat;

// With the words that follow the name.
std::pair<const Visitor*, std::string_view> listener_of(House& house, const Visitor& speaker,
                                                        const chat::Utterance& whisper) {
    if (!whisper.listener.empty()) {
        return {house.venue_of(speaker).player_of(whisper.listener), whisper.text};
    }
    std::string_view text = whisper.text;
    const auto [name, words] = text::first_word(text.starts_with("to ") ? text.substr(3) : text);
    const Member* member = house.roster.named(name.substr(0, name.find_last_not_of(":,") + 1));
    const Visitor* listener = member != nullptr ? house.visitor_of(member->account) : nullptr;
    return {listener != nullptr && listener->place.game == speaker.place.game ? listener : nullptr,
            words};
}

void whisper(Errand& errand, const Visitor& speaker, const chat::Utterance& utterance) {
    const auto [listener, words] = listener_of(errand.house, speaker, utterance);
    if (listener == nullptr || !listener->is_player() || words.empty()) {
        deny("Whisper to somebody in the party, as @NAME TEXT.");
    }
    errand.require_a_voice();
    const Member& caller = *errand.caller;
    Event event{.kind = EventKind::whispered,
                .text = fmt::format("{} whispers to you: {}", caller.name, words),
                .words = std::string(words),
                .name = caller.name};
    errand.tell({&listener->member->account, 1}, event, caller.account);
    event.text = fmt::format("You whisper to {}: {}", listener->member->name, words);
    errand.answer(std::move(event));
}

void speak(Errand& errand, Party& party, EventKind kind, std::string_view words) {
    const Member& caller = *errand.caller;
    if (words.empty()) {
        deny("Add your words.");
    }
    errand.require_a_voice();
    Event event{.kind = kind,
                .text = kind == EventKind::said
                            ? fmt::format("[party] {} says: {}", caller.name, words)
                            : fmt::format("[party] * {} {}", caller.name, words),
                .words = std::string(words),
                .cue = cues::party,
                .name = caller.name};
    if (Venue* venue = errand.house.awake(party.game)) {
        venue->chronicle().note(event, Chronicle::everywhere(), caller);
        venue->chronicle().flush(errand.writes());  // Those who are away have yet to read it.
    }
    errand.tell(party, event, caller.account);
}

}  // namespace

bool is_of_spectators(House& house, const Visitor& visitor, const Input& input) {
    if (visitor.place.is_watching) {
        return chat::verb_in(input) != "quit";
    }
    const auto utterance =
        visitor.place.game > open_game ? chat::utterance_in(input) : std::nullopt;
    if (!utterance || utterance->kind != EventKind::whispered) {
        return false;
    }
    const Visitor* listener = listener_of(house, visitor, *utterance).first;
    return listener != nullptr && listener->place.is_watching;
}

void attend_to_spectators(Errand& errand, const Visitor& visitor, const Input& input) {
    Party& party = *errand.house.parties.find(visitor.place.game);
    const std::string verb = chat::verb_in(input);
    const auto* line = std::get_if<Line>(&input);
    if (verb == "look" || verb == "l") {
        errand.answer(opening_for_spectator(errand.house, visitor, /*is_newcomer=*/false).back());
    } else if (verb == "who") {
        errand.answer(notice(description_of(errand.house, party)));
    } else if (verb == "follow" && line != nullptr) {
        follow(errand, party, text::first_word(line->text).rest);
    } else if (const auto utterance = verb == "help" ? std::nullopt : chat::utterance_in(input)) {
        utterance->kind == EventKind::whispered
            ? whisper(errand, visitor, *utterance)
            : speak(errand, party, utterance->kind, utterance->text);
    } else {
        errand.answer({verb == "help" ? EventKind::notice : EventKind::refusal,
                       fmt::format("You are a spectator. You can: say TEXT, look, who, follow "
                                   "ACTOR, {0} sit, {0} leave, {0} help.",
                                   errand.typed("party"))});
    }
}

void say_to_party(Errand& errand, Party& party, std::string_view words) {
    speak(errand, party, EventKind::said, words);
}

void follow(Errand& errand, Party& party, std::string_view name) {
    const Member& actor = member_called(errand, party, name);
    const Seat* seat = party.seat_of(actor.account);
    if (party.seat_of(errand.caller->account) != nullptr) {
        deny(R"(You are an actor. To watch, type "{} stand" first.)", errand.typed("party"));
    }
    if (seat == nullptr) {
        deny("{} is not an actor.", actor.name);
    }
    Membership& own = *party.membership_of(errand.caller->account);
    own.follows = seat->id;
    errand.writes().emplace_back(own);
    errand.touch(own.account);
    errand.answer("You follow {}{}.", actor.name,
                  errand.house.visitor_of(actor.account) == nullptr ? ", once they are back" : "");
}

}  // namespace stanze::server
