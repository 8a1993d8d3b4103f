#include "world/story/story_game.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/company/chat.hpp"
#include "world/story/machine/fault.hpp"
#include "world/story/play/hints.hpp"

namespace stanze::story {
namespace {

namespace chat = world::chat;
using world::Outcome;

constexpr const char* rooms_aspect = "story rooms";
constexpr std::int64_t second_milliseconds = 1000;

}  // namespace

StoryGame::StoryGame(const Story& story, Options options)
    : Game({.background_work = this}),
      story_(story),
      options_(std::move(options)),
      finder_(options_.rooms.player_global),
      copies_(options_.bench ? options_.bench : std::make_shared<Bench>(story), finder_) {}

std::string StoryGame::title() const {
    return story_.blorb.title.empty() ? options_.title : story_.blorb.title;
}

void StoryGame::restore(std::span<const Fact> facts, std::chrono::sys_seconds now) {
    copies_.now = now;
    copies_.drop_all();
    company_ = {};
    visits_.clear();
    unasked_.clear();
    finder_ = RoomFinder(options_.rooms.player_global);
    try {
        copies_.seats = seats_from(facts);
        const auto learned = std::ranges::find(facts, rooms_aspect, &Fact::aspect);
        if (learned != facts.end() && !options_.rooms.forgets) {
            const std::string stored = learned->value.value_or("");
            Archive archive(stored);
            archive(finder_);
        }
    } catch (const Fault&) {
        throw Failure("The data folder holds a damaged record of this story's players.");
    }
}

Outcome StoryGame::enter(const EntityId& character, const std::string& name) {
    copies_.seats.try_emplace(character);
    visits_.try_emplace(character);
    company_.put(character, name, stored_room_of(character));
    return {.tellings = {chat::announce(company_, character, EventKind::arrived, "arrives")},
            .rooms = {room_of(character)}};
}

Outcome StoryGame::leave(const EntityId& character) {
    Outcome outcome{
        .tellings = {chat::announce(company_, character, EventKind::departed, "leaves the game")},
        .rooms = {room_of(character)}};
    copies_.drop(character);
    std::erase(unasked_, character);
    company_.remove(character);
    visits_.erase(character);
    return outcome;
}

Outcome StoryGame::forget(const EntityId& character) {
    copies_.seats.erase(character);
    return {};
}

Outcome StoryGame::greet(const EntityId& character) {
    if (copies_.seats.at(character).copy.snapshot.empty()) {
        begin_unasked(character, cause::Start{++options_.seed});
    }
    return {};
}

std::optional<Outcome> StoryGame::respond(const EntityId& character,
                                          const world::ParsedInput& input) {
    if (visits_.at(character).has_unasked_turn) {
        return std::nullopt;
    }
    if (!copies_.is_busy(character)) {
        if (input.speech) {
            return chat::speak(company_, character, *input.speech);
        }
        const Wish wish = wish_in(input);
        if (!sets_story_going(wish)) {
            return answer(character, wish);
        }
        auto cause = cause_for(copies_.seats.at(character), wish, ++options_.seed);
        if (!cause) {
            return Outcome{.tellings = {chat::to(character, refusal(cause.error()))}};
        }
        copies_.begin(character, std::move(*cause));
    }
    return advance(character);
}

Outcome StoryGame::tick(std::chrono::sys_seconds now) {
    copies_.now = now;
    for (auto& [character, visit] : visits_) {
        const std::int64_t interval = copies_.seats.at(character).prompt.timer_milliseconds;
        if (interval == 0 || visit.is_timer_stopped) {
            continue;
        }
        visit.timer_credit += second_milliseconds;
        if (const std::int64_t due = visit.timer_credit / interval; due > 0) {
            visit.timer_credit %= interval;
            begin_unasked(character, cause::Timer{static_cast<unsigned>(std::min<std::int64_t>(
                                         due, limits::story_timer_events_per_second))});
        }
    }
    return {};
}

void StoryGame::begin_unasked(const EntityId& character, cause::Any cause) {
    if (!copies_.is_busy(character)) {
        copies_.begin(character, std::move(cause));
        unasked_.push_back(character);
        visits_.at(character).has_unasked_turn = true;
    }
}

Outcome StoryGame::work() {
    if (unasked_.empty()) {
        return {};
    }
    const EntityId character = std::move(unasked_.front());
    unasked_.pop_front();
    auto outcome = advance(character);
    visits_.at(character).has_unasked_turn = !outcome;
    if (!outcome) {
        unasked_.push_back(character);
    }
    return std::move(outcome).value_or(Outcome{});
}

std::optional<Outcome> StoryGame::advance(const EntityId& character) {
    auto finished = copies_.advance(character);
    if (!finished) {
        return std::nullopt;
    }
    Outcome outcome{.characters = {character}};
    const Prompt& before = copies_.seats.at(character).prompt;
    const Prompt& now = finished->seat.prompt;
    Visit& visit = visits_.at(character);
    if (!finished->is_taken_back) {
        if (auto hint = hint_after(before, finished->seat, /*was_asked=*/!visit.has_unasked_turn)) {
            finished->events.push_back(std::move(*hint));
        }
    }
    for (Event& event : finished->events) {
        outcome.tellings.push_back(chat::to(character, std::move(event)));
    }
    visit.is_timer_stopped = finished->is_taken_back;
    if (finished->is_taken_back) {
        return outcome;
    }
    if (now.timer_milliseconds != before.timer_milliseconds) {
        // The next tick may be a moment away, and a timer must not be early.
        visit.timer_credit =
            now.timer_milliseconds < second_milliseconds ? 0 : 1 - second_milliseconds;
    }
    if (finished->has_taught) {
        spread_lesson(outcome);
    }
    const EntityId room = room_for(now, finished->room);
    keep(character, std::move(finished->seat), outcome);
    move(character, room, outcome);
    return outcome;
}

void StoryGame::keep(const EntityId& character, Seat seat, Outcome& outcome) {
    Seat& stored = copies_.seats.at(character);
    record_changes(character, stored, seat, outcome.facts);
    stored = std::move(seat);
}

void StoryGame::move(const EntityId& character, const EntityId& room, Outcome& outcome) {
    if (room == room_of(character)) {
        return;
    }
    outcome.rooms.insert(outcome.rooms.end(), {room_of(character), room});
    outcome.tellings.push_back(chat::announce(company_, character, EventKind::departed, "leaves"));
    company_.put(character, company_.person(character).name, room);
    outcome.tellings.push_back(chat::announce(company_, character, EventKind::arrived, "arrives"));
    if (auto others = chat::others_here(company_, character)) {
        outcome.tellings.push_back(chat::to(character, std::move(*others)));
    }
}

// Nobody has moved, so nobody is told, though their rooms now go by other ids.
void StoryGame::spread_lesson(Outcome& outcome) {
    outcome.facts.push_back({rooms_aspect, "", "", archived(finder_)});
    options_.rooms.forgets = false;
    for (const EntityId& character : company_.everybody()) {
        if (const EntityId room = stored_room_of(character); room != room_of(character)) {
            outcome.rooms.insert(outcome.rooms.end(), {room_of(character), room});
            outcome.characters.push_back(character);
            company_.put(character, company_.person(character).name, room);
        }
    }
}

EntityId StoryGame::room_for(const Prompt& prompt, std::optional<Word> object) const {
    if (object && !options_.rooms.by_name_only && prompt.kind != Prompt::Kind::new_game) {
        return {fmt::format("object {}", *object)};
    }
    return {prompt.place.name.empty() ? "opening" : "named " + prompt.place.name};
}

// Only a room's object takes loading the copy.
EntityId StoryGame::stored_room_of(const EntityId& character) {
    return room_for(copies_.seats.at(character).prompt,
                    options_.rooms.by_name_only ? std::nullopt : copies_.room_of(character));
}

bool StoryGame::has_ended_for(const EntityId& character) const {
    const auto seat = copies_.seats.find(character);
    return seat != copies_.seats.end() && !seat->second.copy.snapshot.empty() &&
           (seat->second.prompt.kind == Prompt::Kind::new_game || seat->second.prompt.is_final);
}

Outcome StoryGame::answer(const EntityId& character, const Wish& wish) {
    const Seat& seat = copies_.seats.at(character);
    Outcome outcome{.quit = wish.kind == Wish::Kind::quit, .is_secret = true};
    const auto tell = [&](Event event) {
        outcome.tellings.push_back(chat::to(character, std::move(event)));
    };
    switch (wish.kind) {
        case Wish::Kind::who:
            tell(chat::who(company_, character));
            break;
        case Wish::Kind::help:
            tell(help("You play your own copy of the story."));
            break;
        case Wish::Kind::again:
            std::ranges::for_each(recap(seat), tell);
            break;
        case Wish::Kind::status:
            tell(seat.prompt.rows.empty() ? notice("The story shows no status line.")
                                          : fixed_narration(seat.prompt.rows));
            break;
        case Wish::Kind::quit:
            break;
        default:
            Seat changed = seat;
            if (Event event = file_desk::answer(wish, changed, visits_.at(character).upload,
                                                copies_.machine());
                !event.text.empty()) {
                tell(std::move(event));
            }
            if (changed.copy.files.all() != seat.copy.files.all()) {
                keep(character, std::move(changed), outcome);
            }
    }
    return outcome;
}

Welcome StoryGame::welcome(const EntityId& /*character*/) const {
    Welcome welcome{title()};
    for (const std::string& word : own_words()) {
        welcome.verbs.push_back('@' + word);
    }
    return welcome;
}

std::vector<Event> StoryGame::opening(const EntityId& character, bool newcomer) const {
    std::vector<Event> events{notice(fmt::format(
        "Welcome{} to {}, {}. You play your own copy; @help tells how to talk to the others.",
        newcomer ? "" : " back", title(), company_.person(character).name))};
    if (const Seat& seat = copies_.seats.at(character); !seat.copy.snapshot.empty()) {
        std::ranges::move(recap(seat), std::back_inserter(events));
        if (auto others = chat::others_here(company_, character)) {
            events.push_back(std::move(*others));
        }
    }
    return events;
}

world::PrivateView StoryGame::private_view(const EntityId& character) const {
    return {.story = copies_.seats.at(character).prompt.view(story_.blorb, title())};
}

// A story does not tell what it would accept, so these are what nearly every one knows.
std::vector<std::string> StoryGame::actions(const EntityId& character) {
    switch (copies_.seats.at(character).prompt.kind) {
        case Prompt::Kind::line:
            return {"look",      "inventory", "wait",      "north",   "northeast", "east",
                    "southeast", "south",     "southwest", "west",    "northwest", "up",
                    "down",      "in",        "out",       "take all"};
        case Prompt::Kind::file_name:
            return {"@cancel"};
        case Prompt::Kind::new_game:
            return {"@new game"};
        default:
            return {"space"};
    }
}

}  // namespace stanze::story
