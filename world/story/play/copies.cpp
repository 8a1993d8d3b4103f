#include "world/story/play/copies.hpp"

#include <utility>

#include <fmt/core.h>

#include "world/story/machine/fault.hpp"

namespace stanze::story {
namespace {

constexpr std::size_t last_words_bytes = 4 * limits::kibibyte;

glk::Files without_temporary_files(const glk::Files& files) {
    glk::Files::Contents kept = files.all();
    std::erase_if(kept,
                  [](const auto& file) { return file.first.ends_with(glk::temporary_suffix); });
    return glk::Files(std::move(kept));
}

}  // namespace

Copies::~Copies() {
    bench_->user = bench_->user == this ? nullptr : bench_->user;
}

void Copies::begin(const EntityId& character, cause::Any cause) {
    running_.emplace(character, Running{Turn(std::move(cause))});
}

void Copies::drop(const EntityId& character) {
    mounted_ = mounted_ == character ? EntityId{} : mounted_;
    running_.erase(character);
}

void Copies::drop_all() {
    mounted_ = {};
    running_.clear();
}

void Copies::vacate() {
    Copies* last = std::exchange(bench_->user, this);
    if (last == nullptr) {
        return;
    }
    if (const auto running = last->running_.find(std::exchange(last->mounted_, {}));
        running != last->running_.end()) {
        running->second.parked = machine_->copy();
    }
}

void Copies::mount(const EntityId& character, Running& running) {
    if (mounted_ == character) {
        return;
    }
    vacate();
    mounted_ = character;
    const Copy& stored = seats.at(character).copy;
    if (running.parked) {
        machine_->load(*running.parked);
        running.parked.reset();
    } else if (const auto* start = std::get_if<cause::Start>(&running.turn.cause())) {
        machine_->start(without_temporary_files(stored.files), start->seed);
    } else {
        machine_->load(stored);
    }
}

std::optional<Copies::Finished> Copies::advance(const EntityId& character) {
    Running& running = running_.at(character);
    const Seat& stored = seats.at(character);
    std::optional<Finished> finished;
    try {
        mount(character, running);
        machine_->glk().now = now;
        if (!running.turn.advance(*machine_)) {
            return std::nullopt;
        }
        finished = finish(stored, running.turn);
    } catch (const Fault& fault) {
        const bool is_start = std::holds_alternative<cause::Start>(running.turn.cause());
        finished = {
            stored,
            {refusal(fmt::format("The story {}. {}", fault.what(),
                                 is_start ? "It could not start." : "That turn was taken back."))},
            /*is_taken_back=*/true};
    }
    drop(character);
    return finished;
}

Copies::Finished Copies::finish(const Seat& stored, const Turn& turn) {
    const glk::Glk& glk = machine_->glk();
    Finished finished{.seat = {machine_->copy(), turn.prompt(stored.prompt, glk)}};
    Prompt& prompt = finished.seat.prompt;
    finished.events = turn.events(stored.prompt, prompt, glk);
    if (!finished.events.empty() && finished.events.back().kind == EventKind::narration) {
        prompt.last_words = tail_of(finished.events.back(), last_words_bytes);
    }
    if (!turn.was_awaited() && prompt.kind != Prompt::Kind::new_game) {
        finished.events.push_back(refusal("The story is not waiting for that."));
    }
    if (finder_.is_learning() && !stored.prompt.place.empty() &&
        prompt.place != stored.prompt.place) {
        finished.has_taught = learn_from(stored.copy, finished.seat.copy);
    }
    finished.room = finder_.room_in(*machine_);
    return finished;
}

bool Copies::learn_from(const Copy& before, const Copy& after) {
    machine_->load(before);
    const Sighting earlier = Sighting::of(*machine_);
    machine_->load(after);
    return finder_.learn(earlier, Sighting::of(*machine_));
}

std::optional<Word> Copies::room_of(const EntityId& character) {
    const Seat& seat = seats.at(character);
    if (seat.prompt.place.empty() || !finder_.player_global()) {
        return std::nullopt;
    }
    vacate();
    try {
        machine_->load(seat.copy);
    } catch (const Fault&) {
        return std::nullopt;  // The player is told at their next turn.
    }
    return finder_.room_in(*machine_);
}

}  // namespace stanze::story
