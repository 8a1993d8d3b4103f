#include "frontends/cli/parsing/host_commands.hpp"

#include <CLI/CLI.hpp>

#include "frontends/cli/inputs.hpp"
#include "frontends/cli/parsing/config_file.hpp"

namespace stanze::cli {
namespace {

CLI::Option* add_port(CLI::App& command, const char* name, auto& port, const char* purpose) {
    return command.add_option(name, port, purpose)
        ->check(CLI::Range(1, 65535).description(""))
        ->type_name("N");
}

Options add_certificate_options(CLI::App& command, ServeArguments& arguments) {
    auto* certificate = command
                            .add_option("--certificate", arguments.certificate,
                                        "For chat clients, with its chain, in PEM form")
                            ->type_name("FILE");
    auto* key = command.add_option("--key", arguments.key, "Its private key")->type_name("FILE");
    certificate->needs(key->needs(certificate));
    add_port(command, "--chat-port", arguments.chat_port, "Where it is shown (default: 5222)")
        ->needs(certificate);
    return {certificate, key};
}

CLI::Option* add_component_options(CLI::App& command, ServeArguments& arguments) {
    auto* component =
        command.add_option("--component", arguments.component, "Attach to an existing XMPP server")
            ->type_name("DOMAIN");
    for (auto* option :
         {command
              .add_option("--connect", arguments.connect,
                          "Its port for components, or a cluster's, with commas between")
              ->type_name("HOST:PORT")
              ->delimiter(',')
              ->allow_extra_args(false),
          command
              .add_option("--secret-file", arguments.secret_file, "Holds the component's secret")
              ->type_name("FILE")}) {
        component->needs(option->needs(component));
    }
    command
        .add_option("--portal", arguments.portals, "Join the world's portal to another coordinator")
        ->type_name("NAME=DOMAIN")
        ->allow_extra_args(false)
        ->needs(component);
    return component;
}

void add_serve_options(CLI::App& command, ServeArguments& arguments, bool needs_world) {
    add_config_option(command);
    command
        .add_option("WORLD", arguments.world,
                    "A .json file, a folder with world.json, a .stanze archive, or an Inform story")
        ->type_name("")
        ->required(needs_world);
    command
        .add_option("--data", arguments.hosting.data, "Where the game and its accounts are kept")
        ->type_name("DIR")
        ->required();
    Options private_server = add_private_server_options(command, arguments.hosting);
    std::ranges::copy(add_certificate_options(command, arguments),
                      std::back_inserter(private_server));
    add_game_options(command, arguments.hosting);
    command.add_flag("--no-minds", arguments.no_minds, "Leave the NPCs to \"stanze bot --npcs\"");
    auto* component = add_component_options(command, arguments);
    for (auto* option : private_server) {
        component->excludes(option);
    }
    add_port(command, "--metrics", arguments.metrics_port, "A port on loopback for Prometheus");
    command
        .add_option("--log-level", arguments.log_level, "debug, info (default), warning or error")
        ->check(CLI::IsMember({"debug", "info", "warning", "error"}).description(""))
        ->type_name("LEVEL");
}

void add_serve_and_doctor(CLI::App& app, ServeArguments& arguments) {
    CLI::App& serving = *app.add_subcommand("serve", "Host a world");
    add_serve_options(serving, arguments, /*needs_world=*/true);
    serving.callback([&] { serve(arguments); });

    CLI::App& examining = *app.add_subcommand(
        "doctor", "Check what serve needs, given the same options, and say what to mend");
    add_serve_options(examining, arguments, /*needs_world=*/false);
    examining.callback([&] { examine(arguments); });
}

void add_server_options(CLI::App& command, ServerArguments& server) {
    add_config_option(command, {"data"});
    command.add_option("--data", server.data, "The running server's data folder")->type_name("DIR");
    command.add_option("--world", server.world, "Or the world that you are playing")
        ->type_name("WORLD");
}

void add_mod(CLI::App& app, ModArguments& arguments) {
    CLI::App& command = *app.add_subcommand("mod", "Moderate a running server");
    command.add_option("COMMAND", arguments.words, R"(Such as "kick NAME"; "help" lists them)")
        ->type_name("");
    add_server_options(command, arguments.server);
    command.callback([&] { moderate(arguments); });
}

void add_reload(CLI::App& app, ServerArguments& arguments) {
    CLI::App& command =
        *app.add_subcommand("reload", "Apply a changed world to its running server");
    add_server_options(command, arguments);
    command.callback([&] { reload(arguments); });
}

void add_minds(CLI::App& app, MindsArguments& arguments) {
    CLI::App& command = *app.add_subcommand("minds", "Watch what NPCs need, feel and choose");
    command.add_option("NPC", arguments.names, "Show these in full")->type_name("");
    add_server_options(command, arguments.server);
    command.add_option("--party", arguments.party, "Those of this party's game")->type_name("NAME");
    command.add_flag("--once", arguments.once, "Print it once");
    command.add_flag("--json", arguments.json, "Print it once, as a line of JSON each");
    command.add_flag("--keys", arguments.keys, "Print the keys that \"stanze bot --npcs\" needs");
    command.callback([&] { show_minds(arguments); });
}

void add_status(CLI::App& app, ServerArguments& arguments) {
    CLI::App& command = *app.add_subcommand("status", "Show how a running server is doing");
    add_server_options(command, arguments);
    command.callback([&] { show_status(arguments); });
}

void add_backup_commands(CLI::App& app, BackupArguments& arguments) {
    const auto add = [&](const char* name, const char* purpose, const char* folder, auto start) {
        CLI::App& command = *app.add_subcommand(name, purpose);
        add_config_option(command, {"data"});
        command.add_option("BACKUP", arguments.backup, folder)->type_name("")->required();
        command.add_option("--data", arguments.data, "The server's data folder")
            ->type_name("DIR")
            ->required();
        command.callback([&arguments, start] { start(arguments); });
    };
    add("backup", "Copy a data folder, even while it is being served", "A new folder", back_up);
    add("restore", "Make a new data folder from a backup", "What backup has made", restore);
}

void add_account_commands(CLI::App& app, AccountArguments& arguments) {
    CLI::App& group = *app.add_subcommand("account", "Accounts and passwords on a private server");
    group.require_subcommand(1);
    const auto add = [&](const char* name, const char* purpose, auto start) {
        CLI::App& command = *group.add_subcommand(name, purpose);
        add_config_option(command, {"data"});
        command.add_option("NAME", arguments.name, "The player's name")->type_name("")->required();
        command.add_option("--data", arguments.data, "The server's data folder")
            ->type_name("DIR")
            ->required();
        command.callback([&arguments, start] { start(arguments); });
    };
    add("add", "Make an account; the password comes from a prompt or standard input", add_account);
    add("passwd", "Set an account's password, from a prompt or standard input", replace_password);

    CLI::App& login = *group.add_subcommand(
        "login", "Enter your account's password once, for play and gui to keep");
    login.add_option("NAME", arguments.name, "Your name there")->type_name("")->required();
    login.add_option("INVITE", arguments.invitation, "The server's invitation")
        ->type_name("")
        ->required();
    login.add_option("--connect", arguments.connect, "The host that may be sent the password")
        ->type_name("HOST:PORT")
        ->allow_extra_args(false);
    login.callback([&] { log_in(arguments); });
}

void add_bench(CLI::App& app, bench::Plan& plan) {
    CLI::App& command =
        *app.add_subcommand("bench", "Measure this machine, with servers of its own on loopback");
    std::string names;
    for (const std::string& name : bench::trial_names()) {
        names += (names.empty() ? "" : ", ") + name;
    }
    command.add_option("TRIAL", plan.trial, "One of " + names)
        ->check(CLI::IsMember(bench::trial_names()).description(""))
        ->type_name("")
        ->required();
    const auto add_number = [&](const char* name, auto& number, int most, const char* purpose) {
        return command.add_option(name, number, purpose)
            ->check(CLI::Range(1, most).description(""))
            ->type_name("N");
    };
    add_number("--players", plan.players, bench::most_players,
               "How many; for players, several, with commas between")
        ->delimiter(',')
        ->allow_extra_args(false);
    add_number("--seconds", plan.seconds, bench::most_seconds, "Of each round");
    add_number("--rounds", plan.rounds, bench::most_rounds, "Of each contender")
        ->capture_default_str();
    add_number("--every", plan.seconds_between_actions, bench::most_seconds,
               "Seconds between a player's actions")
        ->capture_default_str();
    add_number("--flood", plan.flood, bench::most_flood,
               "For players, one more sends so many commands a second");
    command.add_option("--peer", plan.peers, "For speech, only prosody, ejabberd or tinymux")
        ->check(CLI::IsMember({"prosody", "ejabberd", "tinymux"}).description(""))
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.callback([&] {
        plan.stanze = folder_of_program() / "stanze";
        bench::run(plan);
    });
}

}  // namespace

Options add_private_server_options(CLI::App& command, HostingArguments& hosting) {
    return {
        command.add_option("--port", hosting.port, "For clients (default: as last time, or any)")
            ->check(CLI::Range(0, 65535).description(""))
            ->type_name("N"),
        command
            .add_option("--domain", hosting.domain,
                        "XMPP domain (default: as last time, or localhost)")
            ->type_name("D"),
        command
            .add_option_function<std::vector<std::string>>(
                "--listen",
                [&](const auto& given) { hosting.listen = given.empty() ? "" : given.front(); },
                "Let other machines in, on this IP address or on all")
            ->expected(0, 1)
            ->type_name("[IP]"),
        command.add_option("--address", hosting.address, "The host name to put in the invitation")
            ->type_name("HOST"),
    };
}

Options add_game_options(CLI::App& command, HostingArguments& hosting) {
    return {command
                .add_option("--max-rate", hosting.max_rate,
                            "A player's commands a second; 0 for no limit")
                ->check(CLI::Range(0, 1'000'000).description(""))
                ->type_name("N")
                ->capture_default_str(),
            command
                .add_option(
                    "--max-signups", hosting.max_signups,
                    "Accounts that an invitation makes at once, from one address; 0 for no limit")
                ->check(CLI::Range(0, 1'000'000).description(""))
                ->type_name("N")
                ->capture_default_str(),
            command.add_option("--max-spectators", hosting.max_spectators, "Of one party")
                ->check(CLI::Range(0, 1'000'000).description(""))
                ->type_name("N")
                ->capture_default_str(),
            command.add_flag_function(
                "--lobby,!--no-lobby", [&](std::int64_t count) { hosting.lobby = count > 0; },
                "Begin in a lobby, or in one game for all (default: as the world says)"),
            command
                .add_option(
                    "--rooms", hosting.rooms,
                    "How a story's rooms are told apart: learn (default), relearn, names, or the "
                    "number of the global that holds the player")
                ->type_name("HOW"),
            command.add_flag("--watch", hosting.watch,
                             "Reload the world whenever it or one of its assets changes")};
}

void add_host_commands(CLI::App& app, HostCommandArguments& arguments) {
    add_serve_and_doctor(app, arguments.serve);
    add_status(app, arguments.server);
    add_reload(app, arguments.server);
    add_account_commands(app, arguments.account);
    add_mod(app, arguments.mod);
    add_minds(app, arguments.minds);
    add_backup_commands(app, arguments.backup);
    add_bench(app, arguments.bench);
}

}  // namespace stanze::cli
