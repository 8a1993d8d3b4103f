#include "frontends/cli/parsing/command_line.hpp"

#include <algorithm>
#include <iostream>

#include <CLI/CLI.hpp>

#include "frontends/cli/commands.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/parsing/home_paths.hpp"
#include "frontends/cli/parsing/host_commands.hpp"
#include "frontends/cli/parsing/manual.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_wrong_call = 2;

CLI::Option* add_minds_flag(CLI::App& command, bool& minds) {
    return command.add_flag("--minds", minds, "Run the minds of NPCs, with a second for each line");
}

void add_player_options(CLI::App& command, PlayArguments& arguments,
                        const std::function<void()>& start) {
    command.add_option("--as", arguments.name, "Your name")->type_name("NAME");
    auto* jid = command.add_option("--jid", arguments.jid, "Use an XMPP account that you have")
                    ->type_name("JID");
    command
        .add_option("--connect", arguments.connect,
                    "Where that account's server is, or its nodes, with commas between")
        ->type_name("HOST:PORT")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(jid);
    command.add_option("--ca-file", arguments.ca_file, "Trust these certificates for that server")
        ->type_name("FILE")
        ->needs(jid);
    Options hosting = add_private_server_options(command, arguments.hosting);
    std::ranges::copy(add_game_options(command, arguments.hosting), std::back_inserter(hosting));
    hosting.push_back(
        command.add_option("--data", arguments.hosting.data, "Where the game is kept")
            ->type_name("DIR"));
    command.callback([&arguments, hosting, start] {
        arguments.has_hosting_option = std::ranges::any_of(
            hosting, [](const CLI::Option* option) { return !option->empty(); });
        start();
    });
}

void add_plain_flag(CLI::App& command, PlayArguments& arguments) {
    command.add_flag("--plain", arguments.plain, "Only append lines, for screen readers and pipes");
}

void add_play(CLI::App& app, PlayArguments& arguments) {
    CLI::App& command =
        *app.add_subcommand("play", "Host a world and join it, or join by invitation");
    command.add_option("WORLD|INVITE", arguments.world_or_invitation, "What to play")
        ->type_name("")
        ->required();
    add_plain_flag(command, arguments);
    auto* solo = command.add_flag("--solo", arguments.solo, "No XMPP, no limits and nothing saved");
    add_player_options(command, arguments,
                       [&] { arguments.solo ? play_solo(arguments) : play(arguments); });
    solo->excludes("--jid");
    add_minds_flag(command, arguments.minds)->needs(solo);
}

void add_demo(CLI::App& app, PlayArguments& arguments) {
    CLI::App& command = *app.add_subcommand("demo", "Play The Moon Is Late");
    add_plain_flag(command, arguments);
    add_player_options(command, arguments, [&] {
        arguments.world_or_invitation = folder_of_demo();
        if (arguments.world_or_invitation.empty()) {
            throw Failure("The example games are not installed beside this program.");
        }
        play(arguments);
    });
}

void add_bot(CLI::App& app, BotArguments& arguments) {
    CLI::App& command = *app.add_subcommand("bot", "Let a program play, or run the minds of NPCs");
    command.add_option("INVITE|WORLD", arguments.player.world_or_invitation, "What to play")
        ->type_name("")
        ->required();
    command.add_option("--exec", arguments.command, "It reads lines of JSON, and prints commands")
        ->type_name("COMMAND");
    command.add_option("--npcs", arguments.npcs, "Play the NPCs whose keys are in this file")
        ->type_name("FILE");
    auto* solo = command.add_flag("--solo", arguments.player.solo,
                                  "In this process, in lock-step, and the same every time");
    command.add_option("--seed", arguments.seed, "For all that is left to chance")
        ->type_name("N")
        ->needs(solo);
    command.add_option("--steps", arguments.steps, "Stop after so many commands")
        ->type_name("N")
        ->needs(solo);
    add_player_options(command, arguments.player, [&] { run_bot(arguments); });
    solo->excludes("--jid")->excludes("--npcs");
}

void add_gui(CLI::App& app, PlayArguments& arguments, const Windows& windows) {
    CLI::App& command = *app.add_subcommand("gui", "The same as play, in a point-and-click window");
    command
        .add_option("WORLD|INVITE", arguments.world_or_invitation, "What to play (default: ask)")
        ->type_name("");
    add_player_options(command, arguments, [&] { windows.play(arguments); });
}

void add_edit(CLI::App& app, EditArguments& arguments, const Windows& windows) {
    CLI::App& command = *app.add_subcommand("edit", "Make or change a world in a window");
    command.add_option("WORLD", arguments.world, "A world, or the folder for a new one")
        ->type_name("")
        ->required();
    command.add_option("--data", arguments.data, "The data folder of the server that hosts it")
        ->type_name("DIR");
    command.callback([&] { windows.edit(arguments); });
}

void add_file_commands(CLI::App& app, FileArguments& arguments) {
    const auto add = [&](const char* name, const char* purpose, auto start) -> CLI::App& {
        CLI::App& command = *app.add_subcommand(name, purpose);
        command.add_option("WORLD|INVITE", arguments.player.world_or_invitation, "What you play")
            ->type_name("")
            ->required();
        add_player_options(command, arguments.player, [&arguments, start] { start(arguments); });
        return command;
    };
    CLI::App& out =
        add("export", "Copy a save or a transcript of yours out of a story", export_file);
    out.add_option("NAME", arguments.name, "Its name there")->type_name("")->required();
    out.add_option("FILE", arguments.file, "The new file")->type_name("")->required();

    add("transcript", "Export your party's transcript", export_transcript)
        .add_option("FILE", arguments.file, "The new file: HTML if its name says so, or else text")
        ->type_name("")
        ->required();

    CLI::App& in =
        add("import", "Bring a Quetzal save from another interpreter into a story", import_file);
    in.add_option("FILE", arguments.file, "The save")->type_name("")->required();
    in.add_option("NAME", arguments.name, "Its name there (default: the file's)")->type_name("");
}

struct Authoring {
    CheckArguments check;
    TestArguments test;
    PackArguments pack;
    std::string folder;
    int status = 0;
};

void add_authoring_commands(CLI::App& app, Authoring& given) {
    CLI::App& checking =
        *app.add_subcommand("check", "Find a world's faults, and prove that it can be won");
    checking.add_option("WORLD", given.check.world, "What to check")->type_name("")->required();
    checking.add_flag("--json", given.check.json, "Print the result as JSON");
    checking.add_option("--seconds", given.check.seconds, "Give up on the proof after so long")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->type_name("N")
        ->capture_default_str();
    checking.callback([&] { given.status = check(given.check); });

    CLI::App& testing = *app.add_subcommand("test", "Replay a transcript, and show any difference");
    testing.add_option("WORLD", given.test.world, "What to play")->type_name("")->required();
    testing.add_option("SCRIPT", given.test.script, "The transcript")->type_name("")->required();
    add_minds_flag(testing, given.test.minds);
    testing.callback([&] { given.status = test_world(given.test); });

    CLI::App& packing = *app.add_subcommand("pack", "Put a world and its assets into one file");
    packing.add_option("WORLD", given.pack.world, "What to pack")->type_name("")->required();
    packing.add_option("FILE", given.pack.file, "The archive (default: NAME.stanze, here)")
        ->type_name("");
    packing.callback([&] { pack(given.pack); });

    CLI::App& making = *app.add_subcommand("new", "Write a small world to start from");
    making.add_option("DIR", given.folder, "Its folder")->type_name("")->required();
    making.callback([&] { make_world(given.folder); });
}

int complain(const std::string& message, int status) {
    std::cerr << text::printable(message) << '\n';
    return status;
}

}  // namespace

int run(int count, char** arguments, const Windows& windows) {
    CLI::App app("Adventure worlds that people play together.", "stanze");
    app.set_version_flag("--version", "stanze " STANZE_VERSION);
    app.require_subcommand(0, 1);
    PlayArguments play_arguments;
    add_play(app, play_arguments);
    add_gui(app, play_arguments, windows);
    add_demo(app, play_arguments);
    BotArguments bot_arguments;
    add_bot(app, bot_arguments);
    FileArguments file_arguments;
    add_file_commands(app, file_arguments);
    HostCommandArguments host_arguments;
    add_host_commands(app, host_arguments);
    EditArguments edit_arguments;
    add_edit(app, edit_arguments, windows);
    Authoring authoring;
    add_authoring_commands(app, authoring);
    add_manual_command(app);
    resolve_paths_of(app);
    allow_many_connections();
    try {
        app.parse(count, arguments);
        return app.get_subcommands().empty() ? complain(app.help(), exit_wrong_call)
                                             : authoring.status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_wrong_call;
    } catch (const WrongCall& error) {
        return complain(error.what(), exit_wrong_call);
    } catch (const std::exception& error) {
        return complain(error.what(), exit_failure);
    }
}

}  // namespace stanze::cli
