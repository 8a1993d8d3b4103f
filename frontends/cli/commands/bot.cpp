#include <iostream>
#include <list>

#include <fmt/core.h>

#include "agents/bots/relay.hpp"
#include "agents/minds/npc.hpp"
#include "agents/runtime/files.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/input/checks.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"
#include "server/simulation/playtest.hpp"

namespace stanze::cli {
namespace {

using namespace std::chrono_literals;
using Status = agents::Session::Status;

constexpr auto time_between_keep_alives = 10s;

struct NpcKey {
    EntityId body;
    std::string key;
};

std::vector<NpcKey> keys_in(const std::string& file) {
    const std::string content = text::printable(agents::read_file(file, limits::world_file_bytes));
    std::vector<NpcKey> keys;
    for (const std::string_view raw : text::split(content, '\n')) {
        const std::string line = text::single_line(raw);
        const auto space = line.find(' ');
        if (space != std::string::npos) {
            keys.push_back({{line.substr(space + 1)}, line.substr(0, space)});
        } else if (!line.empty()) {
            keys.clear();
            break;
        }
    }
    if (keys.empty()) {
        throw Failure(
            fmt::format("{} is not a list of keys, as from: stanze minds --keys --data DIR", file));
    }
    return keys;
}

agents::Session::Options with_key(agents::Session::Options options, const NpcKey& npc_key) {
    options.body = npc_key.body;
    options.key = npc_key.key;
    return options;
}

// An NPC's connection is not stored, so a restarted coordinator knows it only once it speaks.
void keep_alive(agents::EventLoop& loop, agents::Timer& timer,
                const agents::Task& send_empty_memo) {
    timer = loop.after(time_between_keep_alives, [&loop, &timer, send_empty_memo] {
        send_empty_memo();
        keep_alive(loop, timer, send_empty_memo);
    });
}

void report_end(agents::PipedCommand& program) {
    if (const int status = program.finish().value_or(0); status != 0) {
        throw Failure(fmt::format("The program ended with status {}.", status));
    }
}

void run_solo(const BotArguments& arguments) {
    const PlayArguments& player = arguments.player;
    const std::string name = checked_solo_name(player, "bot");
    const LoadedWorld loaded(player.world_or_invitation);
    server::Playtest playtest(
        [&](const auto& on_wait) { return loaded.solo_game(arguments.seed, on_wait); }, name,
        arguments.seed, {.choice = player.language});
    agents::EventLoop loop;
    agents::PipedCommand program(loop, arguments.command);
    const auto has_answered = [&] {
        return program.has_room() && (program.has_line() || program.has_ended());
    };
    program.write_line(protocol::encode(playtest.report()));
    for (std::uint64_t steps = 0;
         !playtest.has_quit() && (arguments.steps == 0 || steps < arguments.steps); ++steps) {
        while (!loop.run_until(has_answered, 5s) && program.has_room()) {
        }
        if (!program.has_room()) {
            throw Failure("The program does not read its input.");
        }
        if (program.has_ended()) {
            break;
        }
        playtest.step(program.take_line());
        program.write_line(protocol::encode(playtest.report()));
    }
    report_end(program);
}

void run_program(agents::EventLoop& loop, agents::JoinDetails details,
                 const BotArguments& arguments) {
    details.options.wants_actions = true;
    agents::Timer timer;
    if (!arguments.npcs.empty()) {
        const std::vector<NpcKey> keys = keys_in(arguments.npcs);
        if (keys.size() > 1) {
            throw WrongCall("A program plays one NPC, so give it a file with one key.");
        }
        details.options = with_key(details.options, keys.front());
    }
    xmpp::ServerLink link(loop, details.login);
    agents::Session session(loop, link, details.options);
    agents::ProgramRelay relay(loop, session, arguments.command);
    session.start(relay);
    if (!arguments.npcs.empty()) {
        keep_alive(loop, timer, [&] { session.leave_memo(""); });
    }
    const auto signals = stop_on_signals(loop);
    loop.run();
    if (session.status() == Status::failed || session.was_turned_away()) {
        throw Failure(session.trouble());
    }
    report_end(relay.program());
}

void run_minds(agents::EventLoop& loop, agents::JoinDetails details,
               const std::vector<NpcKey>& keys) {
    std::list<agents::Npc> npcs;
    const auto start_npc = [&](const NpcKey& npc_key) {
        xmpp::ClientLogin login = details.login;
        login.jid += fmt::format("-{}", npcs.size());
        npcs.emplace_back(loop, std::make_shared<xmpp::ServerLink>(loop, login),
                          with_key(details.options, npc_key));
    };
    // The first makes the account that they share, and shows that there is a world to join.
    start_npc(keys.front());
    loop.run_until([&] { return npcs.front().session.status() != Status::joining; }, 1h);
    if (npcs.front().session.status() == Status::failed) {
        throw Failure(npcs.front().session.trouble());
    }
    details.options.is_patient = true;
    std::ranges::for_each(std::span(keys).subspan(1), start_npc);
    agents::Timer timer;
    keep_alive(loop, timer, [&] {
        std::ranges::for_each(npcs, [](agents::Npc& npc) { npc.session.leave_memo(""); });
    });
    bool is_stopped = false;
    const auto signals = stop_on_signals(loop, [&] { is_stopped = true; });
    while (!loop.run_until([&] { return is_stopped; }, 200ms)) {
        npcs.remove_if([](const agents::Npc& npc) {
            if (npc.has_left()) {
                std::cerr << text::printable(npc.session.trouble()) << '\n';
            }
            return npc.has_left();
        });
        if (npcs.empty()) {
            throw Failure("No NPC is left to play.");
        }
    }
}

}  // namespace

void run_bot(const BotArguments& arguments) {
    const PlayArguments& player = arguments.player;
    if (arguments.command.empty() && (arguments.npcs.empty() || player.solo)) {
        throw WrongCall(
            "Say what is to play: a program, with --exec COMMAND, or minds, with --npcs FILE.");
    }
    if (player.solo) {
        run_solo(arguments);
        return;
    }
    agents::EventLoop loop;
    const auto join = [&](agents::JoinDetails details) {
        details.options.language.locales.clear();  // A bot reads the same on every machine.
        if (arguments.command.empty()) {
            run_minds(loop, details, keys_in(arguments.npcs));
        } else {
            run_program(loop, details, arguments);
        }
    };
    if (wants_to_host(player)) {
        host_for(loop, player,
                 [&](const HostedGame& game) { join(join_details_for(player, game.invitation)); });
    } else {
        join(join_details_for(player));
    }
}

}  // namespace stanze::cli
