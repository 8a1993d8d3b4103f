#include "server/games/game_instance.hpp"

#include <algorithm>
#include <utility>

#include "server/games/carrying_over.hpp"
#include "server/games/spectator_filter.hpp"
#include "server/state/wordings.hpp"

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
    }
    audiences_.add(user);
    people_ += user.is_player() ? 1 : 0;
    is_stirred = true;
    idle_since.reset();
}

void GameInstance::remove(const OnlineUser& user) {
    if (user.place.is_watching) {
        std::erase_if(watchers_, [&](const auto& watcher) { return watcher.second == &user; });
    } else {
        players_.erase(user.place.character);
    }
    audiences_.remove(user);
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
    return user.place.character.empty() ? View{.scene = {waiting_room(user.language)}}
                                        : audiences_.of(user).view_of(user.place.character);
}

EntityId GameInstance::room_of(const OnlineUser& user) const {
    return user.place.character.empty() ? waiting_room(user.language).id
                                        : game_->room_of(user.place.character);
}

std::string GameInstance::room_name_of(const OnlineUser& user, Language language) {
    if (user.place.character.empty()) {
        return waiting_room(language).name;
    }
    if (language != user.language) {
        const auto [known, is_new] = room_names_.try_emplace({room_of(user), language});
        if (is_new) {
            known->second = game_->scene(room_of(user), language).room.name;
        }
        // A story names its places by itself, in one language.
        if (!known->second.empty() && !game_->takes_every_line()) {
            return known->second;
        }
    }
    return audiences_.of(user).room_name_of(user.place.character);
}

void GameInstance::count_second() {
    for (auto& [language, used] : audiences_.all()) {
        hand_round(used.audience.sum_up_crowds(), language, {});
    }
    transcribe_readings({});
    audiences_.count_second();
    room_names_.clear();
}

void GameInstance::set_paused(bool is_paused) {
    audiences_.set_paused(is_paused);
    world::Outcome outcome;
    for (const auto& [character, user] : players_) {
        outcome.characters.push_back(character);
    }
    if (!outcome.characters.empty()) {
        publish(std::move(outcome));
    }
}

// A game with a shared keyboard echoes what is typed by itself.
std::string GameInstance::echo_of(const OnlineUser& doer, const Input& input) const {
    if (!is_of_a_party() || !doer.is_player() || game_->offers().shared_keyboard != nullptr) {
        return "";
    }
    return wordings_of(game_->languages(), [&](Language language) {
        return doer.member->name + "> " + line_of(*game_, input, language);
    });
}

void GameInstance::publish_answer(const OnlineUser& doer, const world::ParsedInput& input,
                                  std::string echo, bool is_muted, world::Outcome outcome) {
    Cause cause{&doer};
    if (is_muted) {
        silence(*game_, outcome, doer.place.character);
    }
    if (is_of_a_party() && doer.is_player()) {
        // Any line may change a game that has a shared keyboard.
        const bool is_shared = game_->offers().shared_keyboard != nullptr;
        cause.echo = !is_muted && is_echoed(input, outcome) ? std::move(echo) : "";
        cause.is_secret = outcome.is_secret;
        cause.has_answer = outcome.has_answer;

        is_as_loaded = is_as_loaded && outcome.facts.empty() && !is_shared;
    }
    publish(std::move(outcome), std::move(cause));
}

void GameInstance::publish(world::Outcome outcome, Cause cause) {
    note_for_recaps(outcome);
    for (const world::Notification& notification : outcome.notifications) {
        if (const EventKind kind = notification.event.kind;
            kind == EventKind::won || kind == EventKind::lost) {
            last_verdict = kind == EventKind::won ? Ending::won : Ending::lost;
        }
    }
    is_stirred = is_stirred || !outcome.facts.empty();
    if (is_of_a_party() && cause.echo.empty()) {
        const auto in_public = [&](Language language) { return public_text_of(outcome, language); };
        transcriber_.add(wordings_of(game_->languages(), in_public), {},
                         /*is_in_full_record=*/true);
    }
    cause.outcome = &outcome;
    for (auto& [language, used] : audiences_.all()) {
        hand_round(used.audience.dispatch(outcome), language, cause);
    }
    transcribe_readings(cause);
    for (Fact& fact : outcome.facts) {
        store(std::move(fact));
        idle_since.reset();
    }
}

void GameInstance::hand_round(std::vector<Audience::Dispatch> dispatches, Language language,
                              const Cause& cause) {
    outbox_.deliveries().reserve(outbox_.deliveries().empty() ? dispatches.size() : 0);
    for (auto& [readers, update] : dispatches) {
        if (is_of_a_party()) {
            for (const OnlineUser* reader : readers) {
                if (reader->is_player()) {
                    pass_on(*reader, update, language, reader == cause.doer ? cause : Cause{});
                }
            }
            std::erase_if(readers,
                          [&](const OnlineUser* any) { return any->language != language; });
        }
        hand_out(readers, std::move(update));
    }
}

void GameInstance::transcribe_readings(const Cause& cause) {
    if (!is_of_a_party()) {
        return;
    }
    for (auto& [actor, wordings, is_their_own] : std::exchange(readings_, {})) {
        std::vector<AccountId> readers{actor->member->account};
        for (const OnlineUser* watcher : watchers_of(actor->place.character)) {
            readers.push_back(watcher->member->account);
        }
        if (is_their_own) {
            transcriber_.add(std::move(wordings), readers,
                             /*is_in_full_record=*/actor == cause.doer && !cause.echo.empty());
        }
    }
    const bool is_by_player = cause.doer != nullptr && cause.doer->is_player();
    flush_transcript(is_by_player ? cause.doer->member->account : nobody);
}

// The wordings of one happening are one remark. Each language has them in the same order.
void GameInstance::note_for_recaps(world::Outcome& outcome) {
    const Language first = game_->languages().front();
    std::vector<const Event*> originals;
    std::map<Language, std::size_t> counts;
    for (world::Notification& notification : outcome.notifications) {
        Event& event = notification.event;
        const bool is_public =
            notification.reach == world::Notification::Reach::room && event.actor.is_player();
        const OnlineUser* doer = is_public ? player_of(event.actor) : nullptr;
        if (doer == nullptr) {
            continue;
        }
        const Language language = notification.language.value_or(first);
        if (language == first) {
            recap_log_.note(event, notification.room, *doer->member, first);
            if (notification.language) {
                originals.push_back(&event);
            }
        } else if (const std::size_t index = counts[language]++;
                   index < originals.size() && originals[index]->kind == event.kind) {
            event.serial = originals[index]->serial;
            recap_log_.reword(event, notification.room, language);
        }
    }
}

void GameInstance::pass_on(const OnlineUser& actor, const Update& update, Language language,
                           const Cause& cause) {
    Update seen = update;
    seen.events = as_watched(cause.is_secret ? std::vector<Event>{} : update.events,
                             actor.place.character, actor.member->name, language);
    // A refusal may repeat the words that were typed.
    std::erase_if(seen.events, [&](const Event& event) {
        return cause.has_answer && event.kind == EventKind::refusal;
    });
    if (!cause.echo.empty()) {
        seen.events.insert(seen.events.begin(), {.kind = EventKind::typed,
                                                 .text = best_wording(cause.echo, language),
                                                 .actor = actor.place.character});
    }
    Reading* reading = find_by(readings_, &actor, &Reading::actor);
    reading = reading != nullptr ? reading : &readings_.emplace_back(Reading{&actor});
    reading->is_their_own = reading->is_their_own || language == actor.language;
    const std::string typed =
        cause.doer != nullptr ? unechoed_line_of(actor.place.character, *cause.outcome, language)
                              : "";
    add_wording(reading->wordings, language,
                typed + passage_of(seen.events, cause.doer != nullptr && cause.echo.empty()));

    std::vector<const OnlineUser*> watchers = watchers_of(actor.place.character);
    std::erase_if(watchers, [&](const OnlineUser* any) { return any->language != language; });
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

void GameInstance::transcribe(AccountId cause, const Telling& telling,
                              std::span<const AccountId> readers) {
    const auto word = [&](Language language) { return telling.in(language).text; };
    transcriber_.add(wordings_of(game_->languages(), word), readers, /*is_in_full_record=*/true);
    flush_transcript(cause);
}

void GameInstance::flush_transcript(AccountId cause) {
    if (transcriber_.flush(cause, game_->has_ended())) {
        idle_since.reset();
    }
}

}  // namespace stanze::server
