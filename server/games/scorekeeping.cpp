#include "server/games/scorekeeping.hpp"

#include <algorithm>

#include "server/state/keywords.hpp"

namespace stanze::server {
namespace {

// A click on the floor, or one that only opens a menu, says nothing of what a player is trying.
bool is_an_attempt(const world::ParsedInput& input, const world::Outcome& outcome) {
    if (input.speech || outcome.is_secret || outcome.quit) {
        return false;
    }
    const auto* command = std::get_if<Command>(&input.input);
    return command == nullptr ? !std::get<Line>(input.input).text.empty()
                              : !command->to && command->verb != "actions";
}

Attempt attempt_of(const OnlineUser& user, const world::ParsedInput& input,
                   const world::Outcome& outcome) {
    Attempt attempt{user.member->account, input.input, false, outcome.is_gibberish, input.language};
    for (const world::Notification& notification : outcome.notifications) {
        const Event& event = notification.event;
        attempt.is_refused = attempt.is_refused || event.kind == EventKind::refusal;
        // An answer in a dialogue is the author's text, and says more than its number.
        if (event.aside && event.kind == EventKind::said && event.actor == user.place.character &&
            notification.is_in(input.language) &&
            (input.word == "choose" || input.word.find_first_of("123456789") == 0)) {
            attempt.input = Command{.verb = "answer", .text = '"' + event.words + '"'};
        }
    }
    if (outcome.has_answer) {
        attempt.input = Command{.verb = "answer", .text = "…"};
    }
    return attempt;
}

void count_goals_of(Tallies& tallies, GameInstance& instance,
                    const std::vector<const OnlineUser*>& players) {
    const world::Coaching* coaching = instance.game().offers().coaching;
    const world::GoalCount shared =
        coaching != nullptr ? coaching->count_goals({}) : world::GoalCount{};
    if (shared.all == 0 || (shared.are_personal && players.empty())) {
        return;
    }
    int most = shared.done;
    for (const OnlineUser* user : players) {
        const int done =
            shared.are_personal ? coaching->count_goals(user->place.character).done : shared.done;
        tallies.note_own_goals(instance.id(), user->member->account, done);
        most = std::max(most, done);
    }
    tallies.note_goals(instance.id(), most);
}

}  // namespace

bool is_visiting(const ServerState& state, const Member& member) {
    const Party* party = state.parties.of(member.account);
    return party != nullptr && party->membership_of(member.account)->is_visit();
}

void keep_score(const ServerState& state, Tallies& tallies, const OnlineUser& user,
                const world::ParsedInput* input, const world::Outcome& outcome) {
    const GameId game = user.place.game;
    if (outcome.misunderstanding && user.is_player()) {
        tallies.misunderstandings.note(*outcome.misunderstanding, state.roster,
                                       user.member->account, state.now());
    }
    if (!user.is_player() || game == lobby_game || !state.config.has_community()) {
        return;
    }
    if (input != nullptr && is_an_attempt(*input, outcome)) {
        tallies.note_attempt(game, attempt_of(user, *input, outcome));
        // A world notes each new hint that it gives, but a story does not say whether it had one.
        if ((!outcome.facts.empty() || state.config.game_info.has_shared_keyboard) &&
            command_called(input->word, input->language) == "hint") {
            tallies.count(game, &GameTally::hints);
        }
    }
    if (outcome.is_progress) {
        tallies.note_progress(game);
    }
}

bool take_stock(const ServerState& state, Tallies& tallies, GameInstance& instance) {
    const GameId game = instance.id();
    if (game == lobby_game || !state.config.has_community()) {
        return false;
    }
    std::vector<const OnlineUser*> players = instance.users();
    std::erase_if(players, [&](const OnlineUser* user) {
        return !user->is_player() || user->place.is_watching ||
               (user->member->is_moderator() && is_visiting(state, *user->member));
    });
    for (const OnlineUser* user : players) {
        tallies.note_room(game, user->member->account,
                          instance.room_name_of(*user, state.own_language()));
    }
    // A dealt group's win is its result, even if the world then begins again.
    const Party* party = state.parties.find(game);
    const bool is_dealt = party != nullptr && party->is_dealt();
    const Ending before = tallies.of(game).ending;
    if (std::exchange(instance.is_stirred, false) && (!is_dealt || before != Ending::won)) {
        const bool has_ended = instance.game().has_ended();
        if (!has_ended && before != Ending::none && !is_dealt) {
            tallies.restart(game);
        } else if (has_ended != (before != Ending::none)) {
            tallies.note_ending(game, has_ended ? instance.last_verdict : Ending::none);
        }
        count_goals_of(tallies, instance, players);
    }
    return !players.empty();
}

}  // namespace stanze::server
