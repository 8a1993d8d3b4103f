#include "world/story/games/story_game.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/chat/chat.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/play/saved_player.hpp"
#include "world/story/play/styled_text.hpp"

namespace stanze::story {
namespace {

namespace chat = world::chat;
using world::Outcome;

constexpr const char* rooms_aspect = "story rooms";
constexpr std::int64_t second_milliseconds = 1000;

std::optional<ToldEvent> hint_for(const SavedPlayer& player) {
    switch (player.prompt.kind) {
        case Prompt::Kind::new_game:
            return ToldEvent::notice("story.ended"_msg);
        case Prompt::Kind::key:
            return ToldEvent{{.kind = EventKind::notice, .cue = "keys"}, "story.any_key"_msg};
        case Prompt::Kind::file_name:
            return player_files::question_for(player.copy.files, player.prompt.file);
        case Prompt::Kind::line:
            if (!player.prompt.entered.empty()) {
                return ToldEvent::notice(
                    {"story.line_begun"_msg, {{"words", player.prompt.entered}}});
            }
            break;
        case Prompt::Kind::other:
            break;
    }
    return std::nullopt;
}

// Says how to answer a prompt that is not for an ordinary line, unless the player was just told.
std::optional<ToldEvent> hint_after(const Prompt& earlier, const SavedPlayer& player,
                                    bool was_asked) {
    const Prompt& now = player.prompt;
    const bool is_news = now.kind != earlier.kind || now.entered != earlier.entered;
    return is_news || (was_asked && now.kind != Prompt::Kind::key) ? hint_for(player)
                                                                   : std::nullopt;
}

// Reminds the player of where they have got to.
std::vector<Event> recap(const SavedPlayer& player, Language language) {
    const Prompt& prompt = player.prompt;
    std::vector<Event> events;
    if (prompt.has_page()) {
        events.push_back(prompt.page());
    } else if (!prompt.last_words.text.starts_with(prompt.place.name)) {
        events.push_back({.kind = EventKind::room, .text = prompt.place.name});
    }
    if (!prompt.last_words.text.empty() &&
        !(prompt.has_page() && events.front().text == prompt.last_words.text)) {
        events.push_back(prompt.last_words);
    }
    if (const auto hint = hint_for(player)) {
        events.push_back(hint->in(language));
    }
    return events;
}

}  // namespace

StoryGame::StoryGame(const Story& story, Options options)
    : Game({.background_work = this}),
      story_(story),
      options_(std::move(options)),
      finder_(options_.rooms.player_global),
      copies_(options_.machine ? options_.machine : std::make_shared<SharedMachine>(story),
              finder_) {}

std::string StoryGame::title() const {
    return story_.blorb.title.empty() ? options_.title : story_.blorb.title;
}

void StoryGame::restore(std::span<const Fact> facts, std::chrono::sys_seconds now) {
    copies_.now = now;
    copies_.drop_all();
    occupancy_ = {};
    present_.clear();
    background_.clear();
    finder_ = RoomFinder(options_.rooms.player_global);
    try {
        copies_.players = players_from(facts);
        const auto learned = std::ranges::find(facts, rooms_aspect, &Fact::aspect);
        if (learned != facts.end() && !options_.rooms.forgets) {
            const std::string stored = learned->value.value_or("");
            Serializer serializer(stored);
            serializer(finder_);
        }
    } catch (const Fault&) {
        throw Failure("The data folder holds a damaged record of this story's players.");
    }
}

Outcome StoryGame::enter(const EntityId& character, const std::string& name) {
    copies_.players.try_emplace(character);
    present_.try_emplace(character);
    occupancy_.put(character, name, stored_room_of(character));
    Outcome outcome{.rooms = {room_of(character)}};
    chat::announce(outcome, *this, occupancy_, character, EventKind::arrived, "chat.arrives"_msg);
    return outcome;
}

Outcome StoryGame::leave(const EntityId& character) {
    Outcome outcome{.rooms = {room_of(character)}};
    chat::announce(outcome, *this, occupancy_, character, EventKind::departed,
                   "chat.leaves_game"_msg);
    copies_.drop(character);
    std::erase(background_, character);
    occupancy_.remove(character);
    present_.erase(character);
    return outcome;
}

Outcome StoryGame::forget(const EntityId& character) {
    copies_.players.erase(character);
    return {};
}

Outcome StoryGame::greet(const EntityId& character) {
    if (copies_.players.at(character).copy.snapshot.empty()) {
        begin_in_background(character, cause::Start{++options_.seed});
    }
    return {};
}

std::optional<Outcome> StoryGame::respond(const EntityId& character,
                                          const world::ParsedInput& input) {
    if (present_.at(character).has_background_turn) {
        return std::nullopt;
    }
    if (!copies_.is_busy(character)) {
        if (input.speech) {
            return chat::speak(*this, occupancy_, character, *input.speech);
        }
        const StoryInput asked = story_input_of(input);
        if (!sets_story_going(asked)) {
            return answer(character, asked);
        }
        auto cause = cause_for(copies_.players.at(character), asked, ++options_.seed);
        if (!cause) {
            return chat::answer(*this, character, [&](Language language) {
                return refusal(cause.error().in(language));
            });
        }
        copies_.begin(character, std::move(*cause));
    }
    return advance(character);
}

Outcome StoryGame::tick(std::chrono::sys_seconds now) {
    copies_.now = now;
    for (auto& [character, present] : present_) {
        const std::int64_t interval = copies_.players.at(character).prompt.timer_milliseconds;
        if (interval == 0 || present.is_timer_stopped) {
            continue;
        }
        present.timer_credit += second_milliseconds;
        if (const std::int64_t due = present.timer_credit / interval; due > 0) {
            present.timer_credit %= interval;
            begin_in_background(character,
                                cause::Timer{static_cast<unsigned>(std::min<std::int64_t>(
                                    due, limits::story_timer_events_per_second))});
        }
    }
    return {};
}

void StoryGame::begin_in_background(const EntityId& character, cause::Any cause) {
    if (!copies_.is_busy(character)) {
        copies_.begin(character, std::move(cause));
        background_.push_back(character);
        present_.at(character).has_background_turn = true;
    }
}

Outcome StoryGame::work() {
    if (background_.empty()) {
        return {};
    }
    const EntityId character = std::move(background_.front());
    background_.pop_front();
    auto outcome = advance(character);
    present_.at(character).has_background_turn = !outcome;
    if (!outcome) {
        background_.push_back(character);
    }
    return std::move(outcome).value_or(Outcome{});
}

std::optional<Outcome> StoryGame::advance(const EntityId& character) {
    auto finished = copies_.advance(character);
    if (!finished) {
        return std::nullopt;
    }
    Outcome outcome{.characters = {character}};
    const Prompt& before = copies_.players.at(character).prompt;
    const Prompt& now = finished->player.prompt;
    PresentPlayer& present = present_.at(character);
    if (!finished->is_taken_back) {
        if (auto hint =
                hint_after(before, finished->player, /*was_asked=*/!present.has_background_turn)) {
            finished->events.push_back(std::move(*hint));
        }
    }
    for (ToldEvent& told : finished->events) {
        tell(character, std::move(told), outcome);
    }
    present.is_timer_stopped = finished->is_taken_back;
    if (finished->is_taken_back) {
        return outcome;
    }
    if (now.timer_milliseconds != before.timer_milliseconds) {
        // The next tick may be a moment away, and a timer must not be early.
        present.timer_credit =
            now.timer_milliseconds < second_milliseconds ? 0 : 1 - second_milliseconds;
    }
    if (finished->has_learned) {
        regroup_rooms(outcome);
    }
    const EntityId room = room_for(now, finished->room);
    keep(character, std::move(finished->player), outcome);
    move(character, room, outcome);
    return outcome;
}

void StoryGame::keep(const EntityId& character, SavedPlayer player, Outcome& outcome) {
    SavedPlayer& stored = copies_.players.at(character);
    record_changes(character, stored, player, outcome.facts);
    stored = std::move(player);
}

void StoryGame::move(const EntityId& character, const EntityId& room, Outcome& outcome) {
    if (room == room_of(character)) {
        return;
    }
    outcome.rooms.insert(outcome.rooms.end(), {room_of(character), room});
    chat::announce(outcome, *this, occupancy_, character, EventKind::departed, "chat.leaves"_msg);
    occupancy_.put(character, occupancy_.person(character).name, room);
    chat::announce(outcome, *this, occupancy_, character, EventKind::arrived, "chat.arrives"_msg);
    in_each_language(outcome.notifications, [&](Language language) {
        if (auto others = chat::others_here(occupancy_, character, language)) {
            outcome.notifications.push_back(chat::to(character, std::move(*others)));
        }
    });
}

// The story's own text is the same for all, so it is sent once.
void StoryGame::tell(const EntityId& character, ToldEvent told, Outcome& outcome) const {
    if (told.words) {
        chat::add(outcome, *this,
                  [&](Language language) { return chat::to(character, told.in(language)); });
    } else {
        outcome.notifications.push_back(chat::to(character, std::move(told.event)));
    }
}

// Nobody has moved, so nobody is told, though their rooms now go by other ids.
void StoryGame::regroup_rooms(Outcome& outcome) {
    outcome.facts.push_back({rooms_aspect, "", "", serialized(finder_)});
    options_.rooms.forgets = false;
    for (const EntityId& character : occupancy_.everybody()) {
        if (const EntityId room = stored_room_of(character); room != room_of(character)) {
            outcome.rooms.insert(outcome.rooms.end(), {room_of(character), room});
            outcome.characters.push_back(character);
            occupancy_.put(character, occupancy_.person(character).name, room);
        }
    }
}

EntityId StoryGame::room_for(const Prompt& prompt, std::optional<Word> object) const {
    if (object && !options_.rooms.by_name_only && prompt.kind != Prompt::Kind::new_game) {
        return {fmt::format("object {}", *object)};
    }
    return {prompt.place.name.empty() ? "opening" : "named " + prompt.place.name};
}

// The copy has to be loaded only if the room is known by its object.
EntityId StoryGame::stored_room_of(const EntityId& character) {
    return room_for(copies_.players.at(character).prompt,
                    options_.rooms.by_name_only ? std::nullopt : copies_.room_of(character));
}

bool StoryGame::has_ended_for(const EntityId& character) const {
    const auto player = copies_.players.find(character);
    return player != copies_.players.end() && !player->second.copy.snapshot.empty() &&
           (player->second.prompt.kind == Prompt::Kind::new_game || player->second.prompt.is_final);
}

Outcome StoryGame::answer(const EntityId& character, const StoryInput& asked) {
    const SavedPlayer& player = copies_.players.at(character);
    Outcome outcome{.quit = asked.kind == StoryInput::Kind::quit, .is_secret = true};
    const auto tell_each = [&](const auto& word) {
        chat::add(outcome, *this,
                  [&](Language language) { return chat::to(character, word(language)); });
    };
    switch (asked.kind) {
        case StoryInput::Kind::who:
            tell_each(
                [&](Language language) { return chat::who(occupancy_, character, language); });
            break;
        case StoryInput::Kind::help:
            tell_each([](Language language) { return help("story.help_own_copy"_msg, language); });
            break;
        case StoryInput::Kind::again:
            in_each_language(outcome.notifications, [&](Language language) {
                for (Event& event : recap(player, language)) {
                    outcome.notifications.push_back(chat::to(character, std::move(event)));
                }
            });
            break;
        case StoryInput::Kind::status:
            tell(character,
                 player.prompt.rows.empty()
                     ? ToldEvent::notice("story.no_status"_msg)
                     : ToldEvent{fixed_narration(player.prompt.rows, player.prompt.row_spans)},
                 outcome);
            break;
        case StoryInput::Kind::quit:
            break;
        default:
            SavedPlayer changed = player;
            if (ToldEvent told = player_files::answer(asked, changed, present_.at(character).upload,
                                                      copies_.machine());
                told.words || !told.event.text.empty()) {
                tell(character, std::move(told), outcome);
            }
            if (changed.copy.files.all() != player.copy.files.all()) {
                keep(character, std::move(changed), outcome);
                outcome.characters = {character};
            }
    }
    return outcome;
}

Welcome StoryGame::welcome(const EntityId& /*character*/, Language /*language*/) const {
    Welcome welcome{title()};
    for (const std::string& word : command_words()) {
        welcome.verbs.push_back('@' + word);
    }
    return welcome;
}

std::vector<Event> StoryGame::opening(const EntityId& character, bool newcomer,
                                      Language language) const {
    std::vector<Event> events{
        chat::welcome(title(), occupancy_.person(character).name, newcomer, language)};
    events.front().text += ' ' + in_words(language, "story.own_copy"_msg);
    if (const SavedPlayer& player = copies_.players.at(character); !player.copy.snapshot.empty()) {
        std::ranges::move(recap(player, language), std::back_inserter(events));
        if (auto others = chat::others_here(occupancy_, character, language)) {
            events.push_back(std::move(*others));
        }
    }
    return events;
}

world::PrivateView StoryGame::private_view(const EntityId& character, Language /*language*/) const {
    const SavedPlayer& player = copies_.players.at(character);
    StoryView view = player.prompt.view(story_.blorb, title());
    view.ended = player.prompt.kind == Prompt::Kind::new_game && !player.copy.snapshot.empty();
    player_files::describe(player, view);
    return {.story = std::move(view)};
}

// A story does not tell what it would accept, so these are what nearly every one knows.
std::vector<std::string> StoryGame::actions(const EntityId& character, Language /*language*/) {
    switch (copies_.players.at(character).prompt.kind) {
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
