#include "schema/text/text.hpp"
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
        deny("Here each party has its own game. Join or watch the one that you mean.");
    }
    return context.games.wake(game);
}

std::string name_of_game(CommandContext& context, const GameInstance& instance) {
    const Party* party = context.parties.find(instance.id());
    return party != nullptr ? "the game of the party " + party->name : "the open game";
}

world::Moderation& moderation_of(GameInstance& instance, const char* refusal) {
    if (instance.game().offers().moderation == nullptr) {
        throw Denial{refusal};
    }
    return *instance.game().offers().moderation;
}

}  // namespace

void reclaim(CommandContext& context, std::string_view thing) {
    if (thing.empty()) {
        deny("Add the name of a thing.");
    }
    GameInstance& instance = game_of_caller(context);
    auto outcome =
        moderation_of(instance, "Only a world has things that a moderator can take back.")
            .reclaim(std::string(thing), in_english);
    if (!outcome) {
        throw Denial{outcome.error()};
    }
    const std::string news = public_text_of(*outcome);
    instance.publish(std::move(*outcome));
    context.audit("reclaim", nobody,
                  fmt::format("{}, in {}", thing, name_of_game(context, instance)));
    context.answer("That is back within reach, in {}. Its players read: {}",
                   name_of_game(context, instance), news);
}

void reset_world(CommandContext& context, std::string_view confirmation) {
    GameInstance& instance = game_of_caller(context);
    if (text::folded(confirmation) != "world") {
        deny(R"(That undoes everybody's progress in {}. If you are sure, type: {} reset world)",
             name_of_game(context, instance), context.typed("mod"));
    }
    instance.publish(moderation_of(instance, "Only a world can be reset by a moderator.").reset());
    context.games.tallies().restart(instance.id());
    context.audit("reset", nobody, name_of_game(context, instance));
    context.answer("You have reset {}.", name_of_game(context, instance));
}

}  // namespace stanze::server
