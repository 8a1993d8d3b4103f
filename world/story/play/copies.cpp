#include "world/story/play/copies.hpp"

#include <utility>

#include "world/story/base/fault.hpp"

namespace stanze::story {
namespace {

glk::Files without_temporary_files(const glk::Files& files) {
    glk::Files::Contents kept = files.all();
    std::erase_if(kept,
                  [](const auto& file) { return file.first.ends_with(glk::temporary_suffix); });
    return glk::Files(std::move(kept));
}

}  // namespace

Copies::~Copies() {
    if (shared_->user == this) {
        shared_->user = nullptr;
    }
}

void Copies::begin(const EntityId& character, cause::Any cause) {
    running_.emplace(character, Running{StoryTurn(std::move(cause))});
}

void Copies::drop(const EntityId& character) {
    if (loaded_ == character) {
        loaded_ = {};
    }
    running_.erase(character);
}

void Copies::drop_all() {
    loaded_ = {};
    running_.clear();
}

void Copies::suspend_last_turn() {
    Copies* last = std::exchange(shared_->user, this);
    if (last == nullptr) {
        return;
    }
    if (const auto running = last->running_.find(std::exchange(last->loaded_, {}));
        running != last->running_.end()) {
        running->second.suspended = machine_->copy();
    }
}

void Copies::load_turn(const EntityId& character, Running& running) {
    if (loaded_ == character) {
        return;
    }
    suspend_last_turn();
    loaded_ = character;
    const Copy& stored = players.at(character).copy;
    if (running.suspended) {
        machine_->load(*running.suspended);
        running.suspended.reset();
    } else if (const auto* start = std::get_if<cause::Start>(&running.turn.cause())) {
        machine_->start(without_temporary_files(stored.files), start->seed);
    } else {
        machine_->load(stored);
        running.room = finder_.room_in(*machine_);
        running.sample = finder_.is_learning() ? ObjectSample::of(*machine_) : ObjectSample{};
    }
}

std::optional<Copies::Finished> Copies::advance(const EntityId& character) {
    Running& running = running_.at(character);
    const SavedPlayer& stored = players.at(character);
    std::optional<Finished> finished;
    try {
        load_turn(character, running);
        machine_->glk().now = now;
        if (!running.turn.advance(*machine_)) {
            return std::nullopt;
        }
        finished = finish(stored, running);
    } catch (const Fault& fault) {
        const bool is_start = std::holds_alternative<cause::Start>(running.turn.cause());
        finished = {stored,
                    {ToldEvent::refusal(
                        {is_start ? "story.could_not_start"_msg : "story.turn_taken_back"_msg,
                         {{"cause", fault.what()}}})},
                    /*is_taken_back=*/true};
    }
    drop(character);
    return finished;
}

Copies::Finished Copies::finish(const SavedPlayer& stored, const Running& running) {
    const StoryTurn& turn = running.turn;
    const glk::Glk& glk = machine_->glk();
    Finished finished{.player = {.copy = machine_->copy(), .cut_names = stored.cut_names}};
    const Prompt none;
    const Prompt& earlier =
        std::holds_alternative<cause::Start>(turn.cause()) ? none : stored.prompt;
    Prompt& prompt = finished.player.prompt;
    prompt = turn.prompt(earlier, glk, locate(earlier.place, running, finished));
    finished.events = turn.events(earlier, prompt, glk);
    if (!finished.events.empty() && finished.events.back().event.kind == EventKind::narration) {
        prompt.note(finished.events.back().event);
    }
    if (!turn.was_awaited() && prompt.kind != Prompt::Kind::new_game) {
        finished.events.push_back(ToldEvent::refusal("story.not_awaited"_msg));
    }
    return finished;
}

// A new name shows the finder a move, and what it learns from that may give a better name.
ShownRoom Copies::locate(const ShownRoom& earlier, const Running& running, Finished& finished) {
    Clues clues = running.turn.clues(machine_->glk());
    const auto name_room = [&] {
        const auto room = finder_.room_in(*machine_);
        finished.room = room;
        clues.knows_room = room.has_value();
        clues.has_moved = running.room && room != running.room;
        clues.object_name = room ? name_of_room(*machine_, *room) : "";
        return place_after(earlier, clues);
    };
    ShownRoom place = name_room();
    finished.has_learned = (finder_.is_learning() &&
                            finder_.learn(running.sample, ObjectSample::of(*machine_),
                                          place.name != earlier.name || place.name.empty())) ||
                           finder_.guess(*machine_, clues);
    return finished.has_learned ? name_room() : place;
}

std::optional<Word> Copies::room_of(const EntityId& character) {
    const SavedPlayer& player = players.at(character);
    if (player.prompt.kind == Prompt::Kind::new_game || !finder_.player_global()) {
        return std::nullopt;
    }
    suspend_last_turn();
    try {
        machine_->load(player.copy);
    } catch (const Fault&) {
        return std::nullopt;  // The player is told at their next turn.
    }
    return finder_.room_in(*machine_);
}

}  // namespace stanze::story
