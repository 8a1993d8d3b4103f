#include "server/coordinator/venue.hpp"

#include <algorithm>

#include "server/community/discretion.hpp"

namespace stanze::server {

Venue::Venue(GameId id, std::shared_ptr<world::Game> game, const SavedGame& saved,
             Chronicle::Serials serials)
    : id_(id),
      game_(std::move(game)),
      chronicle_(id, saved, std::move(serials)),
      transcriber_(id, saved.last_passage) {
    restore(saved.facts);
}

void Venue::restore(std::span<const Fact> facts) {
    game_->restore(facts);
    memos_ = Memos(facts);
    notices_ = Notices(facts);
}

void Venue::add(Visitor& visitor) {
    if (visitor.place.is_watching) {
        watchers_.emplace(visitor.place.character, &visitor);
    } else {
        players_[visitor.place.character] = &visitor;
        audience_.add(visitor.place.character, visitor);
    }
    people_ += visitor.is_player() ? 1 : 0;
    idle_since.reset();
}

void Venue::remove(const Visitor& visitor) {
    if (visitor.place.is_watching) {
        std::erase_if(watchers_, [&](const auto& watcher) { return watcher.second == &visitor; });
    } else {
        players_.erase(visitor.place.character);
        audience_.remove(visitor.place.character);
    }
    people_ -= visitor.is_player() ? 1 : 0;
}

const Visitor* Venue::player_of(const EntityId& character) const {
    const auto found = players_.find(character);
    return found == players_.end() ? nullptr : found->second;
}

std::vector<Visitor*> Venue::watchers_of(const EntityId& character) const {
    std::vector<Visitor*> found;
    for (auto [watcher, end] = watchers_.equal_range(character); watcher != end; ++watcher) {
        found.push_back(watcher->second);
    }
    return found;
}

std::vector<Visitor*> Venue::visitors() const {
    std::vector<Visitor*> all;
    const auto visitor_of = [](const auto& entry) { return entry.second; };
    std::ranges::transform(watchers_, std::back_inserter(all), visitor_of);
    std::ranges::transform(players_, std::back_inserter(all), visitor_of);
    return all;
}

View Venue::view_for(const Visitor& visitor) const {
    return visitor.place.character.empty() ? View{.scene = {wings()}}
                                           : audience_.view_of(visitor.place.character);
}

EntityId Venue::room_of(const Visitor& visitor) const {
    return visitor.place.character.empty() ? wings().id : game_->room_of(visitor.place.character);
}

void Venue::publish_answer(const Visitor& doer, const Input& input, bool is_muted,
                           world::Outcome outcome, Entry& entry) {
    Deed deed{&doer};
    if (is_muted) {
        silence(outcome, doer.place.character);
    }
    if (is_of_a_party() && doer.is_player()) {
        const bool is_story = game_->story_view(doer.place.character).has_value();
        deed.echo = is_muted || is_story ? "" : echo_of(*doer.member, input, outcome);
        deed.is_secret = is_whisper(input);
        deed.typed = unechoed_line_of(doer.place.character, outcome);
        is_as_loaded = is_as_loaded && outcome.facts.empty() && !is_story;
    }
    publish(std::move(outcome), deed, entry);
}

void Venue::publish(world::Outcome outcome, const Deed& deed, Entry& entry) {
    note_in_chronicle(outcome);
    if (is_of_a_party() && deed.echo.empty()) {
        transcriber_.add(public_text_of(outcome), {}, /*is_in_full_record=*/true);
    }
    hand_round(audience_.dispatch(outcome), deed, entry);
    for (Fact& fact : outcome.facts) {
        entry.writes.emplace_back(GameFact{id_, std::move(fact)});
        idle_since.reset();
    }
}

void Venue::hand_round(std::vector<Audience::Dispatch> dispatches, const Deed& deed, Entry& entry) {
    entry.deliveries.reserve(entry.deliveries.empty() ? dispatches.size() : 0);
    for (auto& [readers, update] : dispatches) {
        for (const Visitor* reader : is_of_a_party() ? std::span(readers) : std::span<Visitor*>{}) {
            if (reader->is_player()) {
                pass_on(*reader, update, reader == deed.doer ? deed : Deed{}, entry);
            }
        }
        hand_out(readers, std::move(update), entry);
    }
    if (is_of_a_party()) {
        const bool is_by_player = deed.doer != nullptr && deed.doer->is_player();
        flush_transcript(is_by_player ? deed.doer->member->account : nobody, entry.writes);
    }
}

void Venue::note_in_chronicle(world::Outcome& outcome) {
    for (world::Telling& telling : outcome.tellings) {
        if (telling.reach == world::Telling::Reach::room && telling.event.actor.is_player()) {
            if (const Visitor* doer = player_of(telling.event.actor)) {
                chronicle_.note(telling.event, telling.room, *doer->member);
            }
        }
    }
}

void Venue::pass_on(const Visitor& actor, const Update& update, const Deed& deed, Entry& entry) {
    const std::vector<Visitor*> watchers = watchers_of(actor.place.character);
    Update seen = update;
    seen.events = as_watched(deed.is_secret ? std::vector<Event>{} : update.events,
                             actor.place.character, actor.member->name);
    if (!deed.echo.empty()) {
        seen.events.insert(
            seen.events.begin(),
            {.kind = EventKind::typed, .text = deed.echo, .actor = actor.place.character});
    }
    std::vector<AccountId> readers{actor.member->account};
    for (const Visitor* watcher : watchers) {
        readers.push_back(watcher->member->account);
    }
    transcriber_.add(
        deed.typed + passage_of(seen.events, deed.doer != nullptr && deed.echo.empty()), readers,
        /*is_in_full_record=*/!deed.echo.empty());
    if (!watchers.empty() && seen != Update{}) {
        hand_out(watchers, std::move(seen), entry);
    }
}

// They share one delivery, but for those who ignore somebody in it.
void Venue::hand_out(const std::vector<Visitor*>& readers, Update update, Entry& entry) {
    std::vector<Screen> screens;
    screens.reserve(readers.size());
    const bool has_speech = std::ranges::any_of(update.events, has_own_words);
    for (const Visitor* reader : readers) {
        if (update.view && reader->is_player()) {
            chronicle_.place(reader->member->account, update.view->scene.room.id);
        }
        const auto is_ignored = [&](const Event& event) {
            const Visitor* speaker = has_own_words(event) ? player_of(event.actor) : nullptr;
            return speaker != nullptr && speaker->is_player() &&
                   reader->ignores(speaker->member->account);
        };
        if (has_speech && reader->is_player() && !reader->member->ignored.empty() &&
            std::ranges::any_of(update.events, is_ignored)) {
            entry.deliveries.push_back({reader->screens, update});
            std::erase_if(entry.deliveries.back().update.events, is_ignored);
        } else {
            screens.insert(screens.end(), reader->screens.begin(), reader->screens.end());
        }
    }
    if (!screens.empty()) {
        entry.deliveries.push_back({std::move(screens), std::move(update)});
    }
}

void Venue::transcribe(AccountId cause, std::string text, std::span<const AccountId> readers,
                       Writes& writes) {
    transcriber_.add(std::move(text), readers, /*is_in_full_record=*/true);
    flush_transcript(cause, writes);
}

void Venue::flush_transcript(AccountId cause, Writes& writes) {
    const std::size_t before = writes.size();
    transcriber_.flush(cause, game_->has_ended(), writes);
    if (writes.size() > before) {
        idle_since.reset();
    }
}

}  // namespace stanze::server
