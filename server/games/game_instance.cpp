#include "server/games/game_instance.hpp"

#include <algorithm>

#include "server/games/carrying_over.hpp"
#include "server/games/spectator_filter.hpp"

namespace stanze::server {

GameInstance::GameInstance(GameId id, std::shared_ptr<world::Game> game, const SavedGame& saved,
                           RecapLog::Serials serials, Journal& journal, Outbox& outbox)
    : id_(id),
      game_(std::move(game)),
      journal_(journal),
      outbox_(outbox),
      recap_log_(journal, id, saved, std::move(serials)),
      transcriber_(journal, id, saved.last_passage) {}

std::vector<world::ReloadNote> GameInstance::restore(std::vector<Fact> facts, std::int64_t now) {
    auto [changes, notes] = carry_over(*game_, facts);
    for (Fact& change : changes) {
        store(std::move(change));
    }
    game_->restore(facts, std::chrono::sys_seconds(std::chrono::seconds(now)));
    memos_ = Memos(journal_, id_, facts);
    notices_ = Notices(journal_, id_, facts);
    is_stirred = true;
    return notes;
}

std::vector<world::ReloadNote> GameInstance::load_save(std::vector<Fact> facts, std::int64_t now) {
    std::erase_if(facts, [&](const Fact& fact) {
        const bool is_stale = notices_.is_told_already(fact);
        if (is_stale) {
            store({fact.aspect, fact.subject, fact.item});
        }
        return is_stale;
    });
    return restore(std::move(facts), now);
}

bool GameInstance::has_work() const {
    const world::BackgroundWork* background = game_->offers().background_work;
    return background != nullptr && background->has_work();
}

void GameInstance::work() {
    if (has_work()) {
        publish(game_->offers().background_work->work());
    }
}

void GameInstance::add(const OnlineUser& user) {
    if (user.place.is_watching) {
        watchers_.emplace(user.place.character, &user);
    } else {
        players_[user.place.character] = &user;
        audience_.add(user.place.character, user);
    }
    people_ += user.is_player() ? 1 : 0;
    is_stirred = true;
    idle_since.reset();
}

void GameInstance::remove(const OnlineUser& user) {
    if (user.place.is_watching) {
        std::erase_if(watchers_, [&](const auto& watcher) { return watcher.second == &user; });
    } else {
        players_.erase(user.place.character);
        audience_.remove(user.place.character);
    }
    people_ -= user.is_player() ? 1 : 0;
}

std::vector<const OnlineUser*> GameInstance::watchers_of(const EntityId& character) const {
    std::vector<const OnlineUser*> found;
    for (auto [watcher, end] = watchers_.equal_range(character); watcher != end; ++watcher) {
        found.push_back(watcher->second);
    }
    return found;
}

std::vector<const OnlineUser*> GameInstance::users() const {
    std::vector<const OnlineUser*> all;
    const auto user_of = [](const auto& entry) { return entry.second; };
    std::ranges::transform(watchers_, std::back_inserter(all), user_of);
    std::ranges::transform(players_, std::back_inserter(all), user_of);
    return all;
}

View GameInstance::view_for(const OnlineUser& user) const {
    return user.place.character.empty() ? View{.scene = {waiting_room()}}
                                        : audience_.view_of(user.place.character);
}

EntityId GameInstance::room_of(const OnlineUser& user) const {
    return user.place.character.empty() ? waiting_room().id : game_->room_of(user.place.character);
}

void GameInstance::set_paused(bool is_paused) {
    audience_.set_paused(is_paused);
    world::Outcome outcome;
    for (const auto& [character, user] : players_) {
        outcome.characters.push_back(character);
    }
    if (!outcome.characters.empty()) {
        publish(std::move(outcome));
    }
}

void GameInstance::publish_answer(const OnlineUser& doer, const world::ParsedInput& input,
                                  bool is_muted, world::Outcome outcome) {
    Cause cause{&doer};
    if (is_muted) {
        silence(outcome, doer.place.character);
    }
    if (is_of_a_party() && doer.is_player()) {
        // A game with a shared keyboard echoes what is typed by itself, and any line may change it.
        const bool is_shared = game_->offers().shared_keyboard != nullptr;
        cause.echo = is_muted || is_shared ? "" : echo_of(*doer.member, input, outcome);
        cause.is_secret = outcome.is_secret;
        cause.has_answer = outcome.has_answer;
        cause.typed = unechoed_line_of(doer.place.character, outcome);
        is_as_loaded = is_as_loaded && outcome.facts.empty() && !is_shared;
    }
    publish(std::move(outcome), cause);
}

void GameInstance::publish(world::Outcome outcome, const Cause& cause) {
    note_for_recaps(outcome);
    for (const world::Notification& notification : outcome.notifications) {
        if (const EventKind kind = notification.event.kind;
            kind == EventKind::won || kind == EventKind::lost) {
            last_verdict = kind == EventKind::won ? Ending::won : Ending::lost;
        }
    }
    is_stirred = is_stirred || !outcome.facts.empty();
    if (is_of_a_party() && cause.echo.empty()) {
        transcriber_.add(public_text_of(outcome), {}, /*is_in_full_record=*/true);
    }
    hand_round(audience_.dispatch(outcome), cause);
    for (Fact& fact : outcome.facts) {
        store(std::move(fact));
        idle_since.reset();
    }
}

void GameInstance::hand_round(std::vector<Audience::Dispatch> dispatches, const Cause& cause) {
    outbox_.deliveries().reserve(outbox_.deliveries().empty() ? dispatches.size() : 0);
    for (auto& [readers, update] : dispatches) {
        for (const OnlineUser* reader :
             is_of_a_party() ? std::span(readers) : std::span<const OnlineUser*>{}) {
            if (reader->is_player()) {
                pass_on(*reader, update, reader == cause.doer ? cause : Cause{});
            }
        }
        hand_out(readers, std::move(update));
    }
    if (is_of_a_party()) {
        const bool is_by_player = cause.doer != nullptr && cause.doer->is_player();
        flush_transcript(is_by_player ? cause.doer->member->account : nobody);
    }
}

void GameInstance::note_for_recaps(world::Outcome& outcome) {
    for (world::Notification& notification : outcome.notifications) {
        if (notification.reach == world::Notification::Reach::room &&
            notification.event.actor.is_player()) {
            if (const OnlineUser* doer = player_of(notification.event.actor)) {
                recap_log_.note(notification.event, notification.room, *doer->member);
            }
        }
    }
}

void GameInstance::pass_on(const OnlineUser& actor, const Update& update, const Cause& cause) {
    const std::vector<const OnlineUser*> watchers = watchers_of(actor.place.character);
    Update seen = update;
    seen.events = as_watched(cause.is_secret ? std::vector<Event>{} : update.events,
                             actor.place.character, actor.member->name);
    // A refusal may repeat the words that were typed.
    std::erase_if(seen.events, [&](const Event& event) {
        return cause.has_answer && event.kind == EventKind::refusal;
    });
    if (!cause.echo.empty()) {
        seen.events.insert(
            seen.events.begin(),
            {.kind = EventKind::typed, .text = cause.echo, .actor = actor.place.character});
    }
    std::vector<AccountId> readers{actor.member->account};
    for (const OnlineUser* watcher : watchers) {
        readers.push_back(watcher->member->account);
    }
    transcriber_.add(
        cause.typed + passage_of(seen.events, cause.doer != nullptr && cause.echo.empty()), readers,
        /*is_in_full_record=*/!cause.echo.empty());
    if (!watchers.empty() && seen != Update{}) {
        hand_out(watchers, std::move(seen));
    }
}

// They share one delivery, but for those who ignore somebody in it.
void GameInstance::hand_out(const std::vector<const OnlineUser*>& readers, Update update) {
    std::vector<Connection> connections;
    connections.reserve(readers.size());
    const bool has_speech = std::ranges::any_of(update.events, has_own_words);
    for (const OnlineUser* reader : readers) {
        if (update.view && reader->is_player()) {
            recap_log_.place(reader->member->account, update.view->scene.room.id);
        }
        const auto is_ignored = [&](const Event& event) {
            const OnlineUser* speaker = has_own_words(event) ? player_of(event.actor) : nullptr;
            return speaker != nullptr && speaker->is_player() &&
                   reader->ignores(speaker->member->account);
        };
        if (has_speech && reader->is_player() && !reader->member->ignored.empty() &&
            std::ranges::any_of(update.events, is_ignored)) {
            Update own = update;
            std::erase_if(own.events, is_ignored);
            outbox_.send(reader->connections, std::move(own));
        } else {
            connections.insert(connections.end(), reader->connections.begin(),
                               reader->connections.end());
        }
    }
    outbox_.send(std::move(connections), std::move(update));
}

void GameInstance::transcribe(AccountId cause, std::string text,
                              std::span<const AccountId> readers) {
    transcriber_.add(std::move(text), readers, /*is_in_full_record=*/true);
    flush_transcript(cause);
}

void GameInstance::flush_transcript(AccountId cause) {
    if (transcriber_.flush(cause, game_->has_ended())) {
        idle_since.reset();
    }
}

}  // namespace stanze::server
