
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/games/spectator_filter.hpp"

namespace stanze::server {
namespace {

GameInstance& game_of_caller(CommandContext& context) {
    const GameId game = context.user() != nullptr ? context.user()->place.game : open_game;
    if (const Party* party = context.parties.find(game)) {
        require_power_over(context, *party);
    } else if (context.games.has_lobby()) {
        deny("control.which_game"_msg);
    }
    return context.games.wake(game);
}

Message name_of_game(CommandContext& context, const GameInstance& instance) {
    const Party* party = context.parties.find(instance.id());
    return party != nullptr ? Message("control.game_of_party"_msg, {{"name", party->name}})
                            : "control.open_game"_msg;
}

world::Moderation& moderation_of(GameInstance& instance, Key refusal) {
    if (instance.game().offers().moderation == nullptr) {
        deny(refusal);
    }
    return *instance.game().offers().moderation;
}

}  // namespace

void reclaim(CommandContext& context, std::string_view thing) {
    if (thing.empty()) {
        deny("control.needs_thing"_msg);
    }
    GameInstance& instance = game_of_caller(context);
    instance.expect(context.language);
    world::Outcome outcome = or_deny(moderation_of(instance, "control.no_things"_msg)
                                         .reclaim(std::string(thing), context.language));
    const std::string news = public_text_of(outcome, context.language);
    instance.publish(std::move(outcome));
    context.audit("reclaim", nobody,
                  fmt::format("{}, in {}", thing, name_of_game(context, instance).in(in_english)));
    context.answer("control.reclaimed"_msg,
                   {{"game", name_of_game(context, instance)}, {"news", news}});
}

void reset_world(CommandContext& context, std::string_view confirmation) {
    GameInstance& instance = game_of_caller(context);
    if (!context.is_keyword(confirmation, "world")) {
        deny("control.confirm_reset"_msg,
             {{"game", name_of_game(context, instance)}, {"mod", context.typed("mod")}});
    }
    instance.publish(moderation_of(instance, "control.no_reset"_msg).reset());
    context.games.tallies().restart(instance.id());
    context.audit("reset", nobody, name_of_game(context, instance).in(in_english));
    context.answer("control.reset"_msg, {{"game", name_of_game(context, instance)}});
}

}  // namespace stanze::server
