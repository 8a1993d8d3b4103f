#include "server/state/tallies.hpp"

#include <utility>

namespace stanze::server {

Tallies::Tallies(Journal& journal, const Saved& saved)
    : misunderstandings(journal, saved), journal_(&journal) {
    for (const GameTally& stored : saved.game_tallies) {
        Tally& tally = own(stored.game);
        static_cast<GameTally&>(tally) = stored;
        tally.saved_seconds = stored.seconds;
    }
    for (const PlayerTally& stored : saved.player_tallies) {
        own(stored.game).players[stored.account] = {stored};
    }
}

const Tally& Tallies::of(GameId game) const {
    static const Tally empty;
    const Tally* tally = find_under(tallies_, game);
    return tally != nullptr ? *tally : empty;
}

Tally& Tallies::own(GameId game) {
    Tally& tally = tallies_[game];
    tally.game = game;
    return tally;
}

Tally::Player& Tallies::own(Tally& tally, AccountId account) {
    Tally::Player& player = tally.players[account];
    player.game = tally.game;
    player.account = account;
    return player;
}

void Tallies::note_attempt(GameId game, Attempt attempt) {
    Tally& tally = own(game);
    Tally::Player& player = own(tally, attempt.account);
    ++player.commands;
    player.refusals += attempt.is_refused ? 1 : 0;
    tally.refusals_in_a_row = attempt.is_refused ? tally.refusals_in_a_row + 1 : 0;
    tally.attempts.push_back(std::move(attempt));
    tally.is_unsaved = player.is_unsaved = true;
}

void Tallies::note_progress(GameId game) {
    Tally& tally = own(game);
    tally.seconds_at_progress = tally.seconds;
    tally.refusals_in_a_row = 0;
    tally.is_unsaved = true;
}

void Tallies::note_room(GameId game, AccountId account, const std::string& room) {
    Tally& tally = own(game);
    if (Tally::Player& player = own(tally, account); player.room != room) {
        player.room = room;
        tally.is_unsaved = player.is_unsaved = true;
        if (tally.rooms.insert(room).second) {
            tally.seconds_at_progress = tally.seconds;
        }
    }
}

void Tallies::note_goals(GameId game, int done) {
    if (std::exchange(own(game).goals_done, done) != done) {
        note_progress(game);
    }
}

void Tallies::note_own_goals(GameId game, AccountId account, int done) {
    Tally& tally = own(game);
    if (Tally::Player& player = own(tally, account); player.goals_done != done) {
        player.goals_done = done;
        tally.is_unsaved = player.is_unsaved = true;
    }
}

void Tallies::note_ending(GameId game, Ending ending) {
    Tally& tally = own(game);
    tally.ending = ending;
    tally.losses += ending == Ending::lost ? 1 : 0;
    note_progress(game);
}

void Tallies::count(GameId game, int GameTally::* field) {
    ++(own(game).*field);
    own(game).is_unsaved = true;
}

void Tallies::restart(GameId game) {
    Tally& tally = own(game);
    static_cast<GameTally&>(tally) = {.game = game, .losses = tally.losses};
    tally.rooms.clear();
    note_progress(game);
}

void Tallies::reset_players(GameId game) {
    Tally& tally = own(game);
    for (auto& [account, player] : tally.players) {
        if (std::exchange(player.commands, 0) > 0) {
            player.refusals = 0;
            tally.is_unsaved = player.is_unsaved = true;
        }
    }
    tally.attempts.clear();
    save(game, /*is_time_wanted=*/false);
}

void Tallies::save(GameId game, bool is_time_wanted) {
    Tally* tally = find_under(tallies_, game);
    if (tally == nullptr ||
        (!tally->is_unsaved && (!is_time_wanted || tally->seconds == tally->saved_seconds))) {
        return;
    }
    journal_->add(static_cast<const GameTally&>(*tally));
    tally->saved_seconds = tally->seconds;
    tally->is_unsaved = false;
    for (auto& [account, player] : tally->players) {
        if (std::exchange(player.is_unsaved, false)) {
            journal_->add(static_cast<const PlayerTally&>(player));
        }
    }
}

// Others' commands go too, since they may name the account.
void Tallies::forget(AccountId account) {
    for (auto& [game, tally] : tallies_) {
        tally.players.erase(account);
        tally.attempts.clear();
    }
}

}  // namespace stanze::server
