#include "server/coordinator/order_handler.hpp"

#include <algorithm>

#include "server/commands/table.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/state/keywords.hpp"
#include "server/state/overheard.hpp"

namespace stanze::server {
namespace {

// Only the connection that gave an order learns that it is done, with the last of what came of it.
// A group chat learns it with the first, since the command's echo has to come before its answer.
void mark_answer(std::vector<Delivery>& deliveries, std::size_t first, const Connection& connection,
                 OrderId order) {
    // A moderator's command may move many players. Its own answer is marked already, and goes last.
    const auto own =
        std::find_if(deliveries.begin() + static_cast<std::ptrdiff_t>(first), deliveries.end(),
                     [](const Delivery& any) { return any.update.done != 0 && !any.reply; });
    if (own != deliveries.end()) {
        std::rotate(own, own + 1, deliveries.end());
        return;
    }
    auto chosen = deliveries.end();
    for (auto delivery = deliveries.begin() + static_cast<std::ptrdiff_t>(first);
         delivery != deliveries.end(); ++delivery) {
        if (!delivery->closes && std::ranges::count(delivery->connections, connection) > 0 &&
            (connection.endpoint() != EndpointKind::group_chat || chosen == deliveries.end())) {
            chosen = delivery;
        }
    }
    if (chosen == deliveries.end()) {
        chosen = deliveries.insert(chosen, {{connection}});
    } else if (chosen->connections.size() > 1) {
        std::erase(chosen->connections, connection);
        chosen = deliveries.insert(chosen + 1, {{connection}, chosen->update});
    }
    chosen->update.done = order;
}

}  // namespace

// A line that pauses gets its receipt with its first part, so that no part is ever done twice.
Inbox::Step OrderHandler::carry_out(Job& job, const OnlineUser& user) {
    const Caller& caller = job.caller;
    const AccountId account = user.member != nullptr ? user.member->account : nobody;
    const bool has_receipts = account != nobody && !caller.client.empty();
    const bool has_digest = account != nobody && caller.message != 0;
    const bool is_first_part = !job.is_paused;
    const std::size_t first_delivery = scope_.outbox.deliveries().size();
    Inbox::Step step;
    if (!is_first_part) {
        step = carry_on(job, user);
    } else if (has_digest && receipts_.has_seen(account, caller.message)) {
        scope_.outbox.tell({caller.connection}, user.language, as_notice("input.came_twice"_msg));
    } else if (!has_receipts || !receipts_.covers(account, caller.client, job.order.id)) {
        step = decide(job, user);
        if (!step.is_finished && !job.is_paused) {
            return step;
        }
        ++count_;
        // The order may have been to delete the account.
        if (has_receipts && scope_.roster.find(account) != nullptr) {
            receipts_.record(account, caller.client, job.order.id);
        } else if (has_digest && scope_.roster.find(account) != nullptr) {
            receipts_.record_message(account, caller.message);
        }
    }
    if (caller.connection.endpoint() == EndpointKind::group_chat ? is_first_part
                                                                 : step.is_finished) {
        mark_answer(scope_.outbox.deliveries(), first_delivery, caller.connection, job.order.id);
    }
    return step;
}

Inbox::Step OrderHandler::decide(Job& job, const OnlineUser& user) {
    // A chat client that has sat through a restart has had no greeting to bring these.
    if (auto notices = scope_.greeter.take_notices(user); !notices.empty()) {
        scope_.outbox.send(user.connections, {.events = std::move(notices)});
    }
    if (scope_.state.journeys.under_way().contains(user.address)) {
        scope_.outbox.tell({job.caller.connection}, user.language,
                           as_refusal("portal.between_worlds"_msg));
        return {};
    }
    // A long turn that has begun must be finished, even in a pause.
    const bool has_begun = job.parsed.has_value();
    if (!job.parsed || job.parsed_in != user.place) {
        job.parsed = read_input_of(scope_, user, job.order.input);
        job.parsed_in = user.place;
    }
    if (job.parsed->speech) {
        job.parsed->speech->is_only_heard = scope_.games.is_paused();
    }
    const world::ParsedInput& input = *job.parsed;
    if (const ServerAction action = server_action_for(scope_, user, input)) {
        const bool is_answer_last = input.is_server_command &&
                                    command_called(input.word, input.language) == "mod" &&
                                    job.caller.connection.endpoint() == EndpointKind::agent;
        return run(job, user.member,
                   {{job.caller.connection}, {.done = is_answer_last ? job.order.id : 0}}, action);
    }
    if (!has_begun && is_stopped_by_pause(scope_, user, input)) {
        scope_.outbox.tell({job.caller.connection}, user.language,
                           as_refusal("input.paused"_msg, cues::paused));
        return {};
    }
    GameInstance& instance = scope_.games.of(user);
    std::string echo = instance.echo_of(user, input.input);
    // Of a spectator's inputs, only "quit" comes this far.
    auto outcome = user.place.is_watching ? world::Outcome{.quit = true}
                                          : instance.game().respond(user.place.character, input);
    if (!outcome) {
        instance.work();  // It may be what the order waits for.
        return {.is_finished = false};
    }
    add_to_help(scope_, user, input, *outcome);
    return conclude(job, user, input, std::move(echo), std::move(*outcome));
}

// A move to another game, a reload or a failed commit drops what is left of a paused line.
Inbox::Step OrderHandler::carry_on(Job& job, const OnlineUser& user) {
    world::LongLines* long_lines = scope_.games.of(user).game().offers().long_lines;
    world::Outcome outcome = job.parsed_in == user.place && long_lines != nullptr
                                 ? long_lines->carry_on(user.place.character)
                                 : world::Outcome{};
    if (outcome.notifications.empty() && outcome.facts.empty() && !outcome.has_more &&
        !outcome.quit) {
        scope_.outbox.tell({job.caller.connection}, user.language,
                           as_refusal("input.interrupted"_msg));
        return {};
    }
    const world::ParsedInput rest{.input = Line{in_words(user.language, "input.continued"_msg)},
                                  .language = user.language};
    return conclude(job, user, rest, scope_.games.of(user).echo_of(user, rest.input),
                    std::move(outcome));
}

Inbox::Step OrderHandler::conclude(Job& job, const OnlineUser& user,
                                   const world::ParsedInput& input, std::string echo,
                                   world::Outcome outcome) {
    const bool quits = outcome.quit;
    const std::string portal = outcome.portal;
    const Inbox::Step step{!outcome.has_more || quits || !portal.empty(), outcome.extra_commands};
    keep_score(scope_.state, scope_.games.tallies(), user, job.is_paused ? nullptr : &input,
               outcome);
    job.is_paused = !step.is_finished;
    // What a line did before its "quit" has happened, and must be stored like anything else.
    if (!quits || !outcome.facts.empty() || outcome.extra_commands > 0) {
        const bool is_muted = user.is_player() && scope_.state.is_muted(*user.member);
        scope_.games.of(user).publish_answer(user, input, std::move(echo), is_muted,
                                             std::move(outcome));
    }
    if (quits) {
        // The user's other connections play on.
        scope_.placement.send_away({job.caller.connection, job.caller.address},
                                   as_notice("login.goodbye"_msg));
    } else if (!portal.empty()) {
        portals_.set_off(user, portal);
    }
    return step;
}

Inbox::Step OrderHandler::moderate(const Job& job) {
    const Member stranger;
    const Member* member = scope_.roster.find(job.caller.address);
    return run(job, member != nullptr || job.caller.address.empty() ? member : &stranger,
               {.update = {.done = job.order.id}, .reply = job.reply},
               [&](CommandContext& context) {
                   run_command(context, "mod", std::get<Line>(job.order.input).text);
               });
}

Inbox::Step OrderHandler::run(const Job& job, const Member* caller, Delivery answer,
                              const ServerAction& command) {
    const std::uint64_t mark =
        awaited_marks_.try_emplace(job.caller.address, commits_.mark()).first->second;
    CommandContext context(scope_, caller, commits_.has_settled(mark));
    context.is_overheard = is_overheard(job.caller.connection.jid());
    const bool is_finished = context.run([&] { command(context); }, std::move(answer));
    journal_.note_read(context.bytes_read);
    return {is_finished};
}

}  // namespace stanze::server
