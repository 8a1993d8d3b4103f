#include "frontends/cli/parsing/command_line.hpp"

#include <algorithm>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/input/paths.hpp"
#include "frontends/cli/parsing/manual.hpp"
#include "frontends/cli/parsing/option_values.hpp"
#include "schema/language/language.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

using Options = std::vector<CLI::Option*>;

constexpr int exit_failure = 1;
constexpr int exit_wrong_call = 2;
constexpr int highest_port = 65'535;
constexpr int million = 1'000'000;

// The help shows the type, and option_values.cpp knows paths and numbers by it.
CLI::Option* add_value(CLI::App& command, const char* name, const char* type, auto& value,
                       const std::string& purpose) {
    return command.add_option(name, value, purpose)->type_name(type);
}

CLI::Option* add_required(CLI::App& command, const char* name, std::string& value,
                          const std::string& purpose) {
    return add_value(command, name, "", value, purpose)->required();
}

CLI::Option* add_number(CLI::App& command, const char* name, auto& number, int least, int most,
                        const char* purpose) {
    return add_value(command, name, "N", number, purpose)
        ->check(CLI::Range(least, most).description(""));
}

CLI::Option* with_commas(CLI::Option* list) {
    return list->delimiter(',')->allow_extra_args(false);
}

CLI::Option* add_minds_flag(CLI::App& command, bool& minds) {
    return command.add_flag("--minds", minds, "Run the minds of NPCs, with a second for each line");
}

CLI::Option* add_listening(CLI::App& command, const char* name, std::optional<std::string>& address,
                           const char* purpose) {
    const auto take = [&address](const std::vector<std::string>& given) {
        address = given.empty() ? "" : given.front();
    };
    return command.add_option_function<std::vector<std::string>>(name, take, purpose)
        ->expected(0, 1)
        ->type_name("[IP]");
}

Options add_web_options(CLI::App& command, WebArguments& web) {
    return {add_number(command, "--web-port", web.port, 0, highest_port,
                       "For browsers (default: as last time, or any)"),
            add_listening(command, "--web-listen", web.listen,
                          "Let other machines' browsers in: over https with a certificate, or else "
                          "over plain http from the local network"),
            add_value(command, "--web-url", "URL", web.url,
                      "The https address of a proxy or tunnel in front of the page")};
}

Options add_optional_web_options(CLI::App& command, WebArguments& web) {
    Options options = add_web_options(command, web);
    options.push_back(command.add_flag("--no-web", web.is_off,
                                       "Serve no browser client, whatever else is asked"));
    return options;
}

Options add_private_server_options(CLI::App& command, HostingArguments& hosting) {
    return {add_number(command, "--port", hosting.port, 0, highest_port,
                       "For clients (default: as last time, or any)"),
            add_value(command, "--domain", "D", hosting.domain,
                      "XMPP domain (default: as last time, or localhost)"),
            add_listening(command, "--listen", hosting.listen,
                          "Let other machines in, on this IP address or on all"),
            add_value(command, "--address", "HOST", hosting.address,
                      "The host name to put in the invitation")};
}

Options add_game_options(CLI::App& command, HostingArguments& hosting) {
    const auto add_limit = [&](const char* name, auto& limit, const char* purpose) {
        return add_number(command, name, limit, 0, million, purpose)->capture_default_str();
    };
    return {
        add_limit("--max-rate", hosting.max_rate, "A player's commands a second; 0 for no limit"),
        add_limit("--max-signups", hosting.max_signups,
                  "Accounts that an invitation makes at once, from one address; 0 for no limit"),
        add_limit("--max-spectators", hosting.max_spectators, "Of one party"),
        command.add_flag_function(
            "--lobby,!--no-lobby", [&](std::int64_t count) { hosting.lobby = count > 0; },
            "Begin in a lobby, or in one game for all (default: as the world says)"),
        add_value(command, "--rooms", "HOW", hosting.rooms,
                  "How a story's rooms are told apart: learn (default), relearn, names, or the "
                  "number of the global that holds the player"),
        command.add_flag("--watch", hosting.watch,
                         "Reload the world whenever it, an asset or a translation changes")};
}

// A command that is given no way to add options for the browser client serves none.
using WebOptionAdder = Options (*)(CLI::App&, WebArguments&);

void add_host_options(CLI::App& command, PlayArguments& given, const std::function<void()>& start,
                      WebOptionAdder add_web) {
    Options hosting = add_private_server_options(command, given.hosting);
    if (add_web != nullptr) {
        std::ranges::copy(add_web(command, given.hosting.web), std::back_inserter(hosting));
    }
    std::ranges::copy(add_game_options(command, given.hosting), std::back_inserter(hosting));
    hosting.push_back(
        add_value(command, "--data", "DIR", given.hosting.data, "Where the game is kept"));
    command.callback([&given, hosting, start, add_web] {
        given.hosting.web.is_off = given.hosting.web.is_off || add_web == nullptr;
        given.has_hosting_option = std::ranges::any_of(
            hosting, [](const CLI::Option* option) { return !option->empty(); });
        start();
    });
}

void add_language_option(CLI::App& command, std::string& code) {
    const auto as_code = [](std::string& given) {
        if (const auto language = Language::called(given)) {
            given = language->code();
            return std::string();
        }
        std::vector<std::string> codes;
        std::ranges::transform(Language::all(), std::back_inserter(codes), &Language::code);
        return "Stanze has these languages: " + text::join(codes, ", ");
    };
    add_value(command, "--language", "LANG", code, "What you read and type, such as es or de")
        ->transform(CLI::Validator(as_code, ""));
}

void add_player_options(CLI::App& command, PlayArguments& given, const std::function<void()>& start,
                        WebOptionAdder add_web = nullptr) {
    add_value(command, "--as", "NAME", given.name, "Your name");
    add_language_option(command, given.language);
    auto* jid = add_value(command, "--jid", "JID", given.jid, "Use an XMPP account that you have");
    with_commas(add_value(command, "--connect", "HOST:PORT", given.connect,
                          "Where that account's server is, or its nodes, with commas between"))
        ->needs(jid);
    add_value(command, "--ca-file", "FILE", given.ca_file,
              "Trust these certificates for that server")
        ->needs(jid);
    add_host_options(command, given, start, add_web);
}

void add_component_options(CLI::App& command, ServeArguments& given, const Options& excluded) {
    auto* component = add_value(command, "--component", "DOMAIN", given.component,
                                "Attach to an existing XMPP server");
    for (auto* option :
         {with_commas(add_value(command, "--connect", "HOST:PORT", given.connect,
                                "Its port for components, or a cluster's, with commas between")),
          add_value(command, "--secret-file", "FILE", given.secret_file,
                    "Holds the component's secret")}) {
        component->needs(option->needs(component));
    }
    add_value(command, "--portal", "NAME=DOMAIN", given.portals,
              "Join the world's portal to another coordinator")
        ->allow_extra_args(false)
        ->needs(component);
    add_value(command, "--anonymous", "DOMAIN", given.anonymous_domain,
              "That server's host for anonymous logins, which browsers then use")
        ->needs(component);
    for (auto* option : excluded) {
        component->excludes(option);
    }
}

void add_serve_options(CLI::App& command, ServeArguments& given, bool needs_world) {
    add_config_option(command);
    add_value(command, "WORLD", "", given.world,
              "A .json file, a folder with world.json, a .stanze archive, or an Inform story")
        ->required(needs_world);
    add_value(command, "--data", "DIR", given.hosting.data,
              "Where the game and its accounts are kept")
        ->required();
    Options private_server = add_private_server_options(command, given.hosting);
    auto* certificate = add_value(command, "--certificate", "FILE", given.certificate,
                                  "For chat clients and --web-listen, with its chain, in PEM form");
    auto* key = add_value(command, "--key", "FILE", given.key, "Its private key");
    certificate->needs(key->needs(certificate));
    private_server.insert(private_server.end(), {certificate, key});
    add_number(command, "--chat-port", given.chat_port, 1, highest_port,
               "Where it is shown (default: 5222)")
        ->needs(certificate);
    add_optional_web_options(command, given.hosting.web);
    private_server.insert(private_server.end(),
                          {command.get_option("--web-port"), command.get_option("--web-listen")});
    add_game_options(command, given.hosting);
    command.add_flag("--no-minds", given.no_minds, "Leave the NPCs to \"stanze bot --npcs\"");
    add_component_options(command, given, private_server);
    add_number(command, "--metrics", given.metrics_port, 1, highest_port,
               "A port on loopback for Prometheus");
    add_value(command, "--log-level", "LEVEL", given.log_level,
              "debug, info (default), warning or error")
        ->check(CLI::IsMember({"debug", "info", "warning", "error"}).description(""));
}

void add_server_options(CLI::App& command, ServerArguments& server) {
    add_config_option(command, {"data"});
    add_value(command, "--data", "DIR", server.data, "The running server's data folder");
    add_value(command, "--world", "WORLD", server.world, "Or the world that you are playing");
}

// This declares every command, in the order of the help, and holds the arguments that they are
// given.
class CommandLine {
public:
    CommandLine(char** words, const LinkedCommands& linked) : words_(words), linked_(linked) {
        app_.set_version_flag("--version", "stanze " STANZE_VERSION);
        app_.require_subcommand(0, 1);
        add_play_commands();
        add_bot();
        add_file_commands();
        add_server_commands();
        add_account_commands();
        add_upkeep_commands();
        add_bench();
        add_authoring_commands();
        add_manual_command(app_);
        expand_home_in_paths(app_);
    }

    int run(int count) {
        const auto complain = [](const std::string& message, int status) {
            std::cerr << text::printable(message) << '\n';
            return status;
        };
        try {
            app_.parse(count, words_);
            return app_.get_subcommands().empty() ? complain(app_.help(), exit_wrong_call)
                                                  : status_;
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : exit_wrong_call;
        } catch (const WrongCall& error) {
            return complain(error.what(), exit_wrong_call);
        } catch (const std::exception& error) {
            return complain(error.what(), exit_failure);
        }
    }

private:
    CLI::App& add(const char* name, const char* purpose, std::function<void()> start = {}) {
        return *app_.add_subcommand(name, purpose)->callback(std::move(start));
    }

    // Runs a command that this program links, or else becomes the sibling, with the same words.
    void run_or_hand_over(const auto& command, const auto& given, const char* sibling) const {
        if (command) {
            command(given);
        } else {
            become(sibling, words_);
        }
    }

    void add_play_commands() {
        const auto add_plain_flag = [this](CLI::App& command) {
            command.add_flag("--plain", play_.plain,
                             "Only append lines, for screen readers and pipes");
        };
        CLI::App& playing = add("play", "Host a world and join it, or join by invitation");
        add_required(playing, "WORLD|INVITE", play_.world_or_invitation, "What to play");
        add_plain_flag(playing);
        auto* solo = playing.add_flag("--solo", play_.solo, "No XMPP, no limits and nothing saved");
        add_player_options(playing, play_, [this] { play(play_); }, add_optional_web_options);
        solo->excludes("--jid");
        add_minds_flag(playing, play_.minds)->needs(solo);
        add_value(playing, "--seed", "N", play_.seed, "For all that is left to chance")
            ->needs(solo);

        CLI::App& gui = add("gui", "The same as play, in a point-and-click window");
        add_value(gui, "WORLD|INVITE", "", play_.world_or_invitation,
                  "What to play (default: ask)");
        add_player_options(
            gui, play_, [this] { run_or_hand_over(linked_.gui, play_, "stanze-gui"); },
            add_optional_web_options);

        CLI::App& web = add("web", "Host a world as play does, and open it in a browser");
        add_required(web, "WORLD", play_.world_or_invitation, "What to play");
        add_value(web, "--as", "NAME", play_.name, "Your name");
        add_language_option(web, play_.language);
        const auto open_browser = [this] {
            play_.hosting.web.is_needed = true;
            play_in_browser(play_);
        };
        add_host_options(web, play_, open_browser, add_web_options);

        CLI::App& demo = add("demo", "Play The Moon Is Late");
        add_plain_flag(demo);
        add_player_options(demo, play_, [this] { play_demo(play_); }, add_optional_web_options);
    }

    void add_bot() {
        CLI::App& command = add("bot", "Let a program play, or run the minds of NPCs");
        add_required(command, "INVITE|WORLD", bot_.player.world_or_invitation, "What to play");
        add_value(command, "--exec", "COMMAND", bot_.command,
                  "It reads lines of JSON, and prints commands");
        add_value(command, "--npcs", "FILE", bot_.npcs,
                  "Play the NPCs whose keys are in this file");
        auto* solo = command.add_flag("--solo", bot_.player.solo,
                                      "In this process, in lock-step, and the same every time");
        add_value(command, "--seed", "N", bot_.seed, "For all that is left to chance")->needs(solo);
        add_value(command, "--steps", "N", bot_.steps, "Stop after so many commands")->needs(solo);
        add_player_options(command, bot_.player, [this] { run_bot(bot_); });
        solo->excludes("--jid")->excludes("--npcs");
    }

    void add_file_commands() {
        const auto add_one = [this](const char* name, const char* purpose,
                                    auto start) -> CLI::App& {
            CLI::App& command = add(name, purpose);
            add_required(command, "WORLD|INVITE", file_.player.world_or_invitation,
                         "What you play");
            add_player_options(command, file_.player, [this, start] { start(file_); });
            return command;
        };
        CLI::App& out =
            add_one("export", "Copy a save or a transcript of yours out of a story", export_file);
        add_required(out, "NAME", file_.name, "Its name there");
        add_required(out, "FILE", file_.file, "The new file");
        add_required(add_one("transcript", "Export your party's transcript", export_transcript),
                     "FILE", file_.file, "The new file: HTML if its name says so, or else text");
        CLI::App& in = add_one(
            "import", "Bring a Quetzal save from another interpreter into a story", import_file);
        add_required(in, "FILE", file_.file, "The save");
        add_value(in, "NAME", "", file_.name, "Its name there (default: the file's)");
    }

    void add_server_commands() {
        add_serve_options(add("serve", "Host a world", [this] { serve(serve_); }), serve_,
                          /*needs_world=*/true);
        add_serve_options(
            add("doctor", "Check what serve needs, given the same options, and say what to mend",
                [this] { run_doctor(serve_); }),
            serve_, /*needs_world=*/false);
        add_server_options(
            add("status", "Show how a running server is doing", [this] { show_status(server_); }),
            server_);
        add_server_options(add("reload", "Apply a changed world to its running server",
                               [this] { reload(server_); }),
                           server_);
    }

    void add_account_commands() {
        CLI::App& group = add("account", "Accounts and passwords on a private server");
        group.require_subcommand(1);
        const auto add_one = [&](const char* name, const char* purpose, auto start) {
            CLI::App& command = *group.add_subcommand(name, purpose);
            add_config_option(command, {"data"});
            add_required(command, "NAME", account_.name, "The player's name");
            add_value(command, "--data", "DIR", account_.data, "The server's data folder")
                ->required();
            command.callback([this, start] { start(account_); });
        };
        add_one("add", "Make an account; the password comes from a prompt or standard input",
                add_account);
        add_one("passwd", "Set an account's password, from a prompt or standard input",
                replace_password);

        CLI::App& login = *group.add_subcommand(
            "login", "Enter your account's password once, for play and gui to keep");
        add_required(login, "NAME", account_.name, "Your name there");
        add_required(login, "INVITE", account_.invitation, "The server's invitation");
        add_value(login, "--connect", "HOST:PORT", account_.connect,
                  "The host that may be sent the password")
            ->allow_extra_args(false);
        login.callback([this] { log_in(account_); });
    }

    void add_upkeep_commands() {
        CLI::App& mod = add("mod", "Moderate a running server", [this] { moderate(mod_); });
        add_value(mod, "COMMAND", "", mod_.words, R"(Such as "kick NAME"; "help" lists them)");
        add_server_options(mod, mod_.server);

        CLI::App& minds =
            add("minds", "Watch what NPCs need, feel and choose", [this] { show_minds(minds_); });
        add_value(minds, "NPC", "", minds_.names, "Show these in full");
        add_server_options(minds, minds_.server);
        add_value(minds, "--party", "NAME", minds_.party, "Those of this party's game");
        minds.add_flag("--once", minds_.once, "Print it once");
        minds.add_flag("--json", minds_.json, "Print it once, as a line of JSON each");
        minds.add_flag("--keys", minds_.keys, "Print the keys that \"stanze bot --npcs\" needs");

        const auto add_one = [this](const char* name, const char* purpose, const char* folder,
                                    auto start) {
            CLI::App& command = add(name, purpose, [this, start] { start(backup_); });
            add_config_option(command, {"data"});
            add_required(command, "BACKUP", backup_.backup, folder);
            add_value(command, "--data", "DIR", backup_.data, "The server's data folder")
                ->required();
        };
        add_one("backup", "Copy a data folder, even while it is being served", "A new folder",
                back_up);
        add_one("restore", "Make a new data folder from a backup", "What backup has made", restore);
    }

    void add_bench() {
        CLI::App& command =
            add("bench", "Measure this machine, with servers of its own on loopback", [this] {
                plan_.stanze = folder_of_program() / "stanze";
                run_or_hand_over(linked_.bench, plan_, "stanze-bench");
            });
        const std::vector<std::string> trials(bench::trial_names.begin(), bench::trial_names.end());
        add_required(command, "TRIAL", plan_.trial,
                     fmt::format("One of {}", text::join(trials, ", ")))
            ->check(CLI::IsMember(trials).description(""));
        with_commas(add_number(command, "--players", plan_.players, 1, bench::most_players,
                               "How many; for players, several, with commas between"));
        add_number(command, "--seconds", plan_.seconds, 1, bench::most_seconds, "Of each round");
        add_number(command, "--rounds", plan_.rounds, 1, bench::most_rounds, "Of each contender")
            ->capture_default_str();
        add_number(command, "--every", plan_.seconds_between_actions, 1, bench::most_seconds,
                   "Seconds between a player's actions")
            ->capture_default_str();
        add_number(command, "--flood", plan_.flood, 1, bench::most_flood,
                   "For players, one more sends so many commands a second");
        with_commas(add_value(command, "--peer", "NAME", plan_.peers,
                              "For speech, only prosody, ejabberd or tinymux"))
            ->check(CLI::IsMember({"prosody", "ejabberd", "tinymux"}).description(""));
    }

    void add_authoring_commands() {
        CLI::App& editing = add("edit", "Make or change a world in a window",
                                [this] { run_or_hand_over(linked_.edit, edit_, "stanze-gui"); });
        add_required(editing, "WORLD", edit_.world, "A world, or the folder for a new one");
        add_value(editing, "--data", "DIR", edit_.data,
                  "The data folder of the server that hosts it");

        CLI::App& checking = add("check", "Find a world's faults, and prove that it can be won",
                                 [this] { status_ = check(check_); });
        add_required(checking, "WORLD", check_.world, "What to check");
        checking.add_flag("--json", check_.json, "Print the result as JSON");
        checking.add_flag("--details", check_.details,
                          "List what the descriptions mention that has no text of its own");
        add_number(checking, "--seconds", check_.seconds, 1, million,
                   "Give up on the proof after so long")
            ->capture_default_str();

        CLI::App& testing = add("test", "Replay a transcript, and show any difference",
                                [this] { status_ = test_world(test_); });
        add_required(testing, "WORLD", test_.world, "What to play");
        add_required(testing, "SCRIPT", test_.script, "The transcript");
        add_minds_flag(testing, test_.minds);
        add_language_option(testing, test_.language);

        CLI::App& counting = add("misunderstood", "List the lines that a game did not understand",
                                 [this] { list_misunderstood(misunderstood_); });
        add_config_option(counting, {"data"});
        add_value(counting, "WORLD,--world", "WORLD", misunderstood_.server.world,
                  "A world that play, web or gui has hosted");
        add_value(counting, "--data", "DIR", misunderstood_.server.data,
                  "Or a server's data folder, running or not");
        counting.add_flag("--clear", misunderstood_.clears, "Delete the counts");

        CLI::App& translating =
            add("translate", "Write or update a world's gettext file, translations/LANG.po",
                [this] { translate(translate_); });
        add_required(translating, "WORLD", translate_.world, "A world's folder or its file");
        add_required(translating, "LANG", translate_.language,
                     "The code of a language that has a pack. What is translated already is kept, "
                     "and what has changed is marked fuzzy");

        CLI::App& packing =
            add("pack", "Put a world, its assets and its translations into one file",
                [this] { pack(pack_); });
        add_required(packing, "WORLD", pack_.world, "What to pack");
        add_value(packing, "FILE", "", pack_.file, "The archive (default: NAME.stanze, here)");

        add_required(
            add("new", "Write a small world to start from", [this] { make_world(new_folder_); }),
            "DIR", new_folder_, "Its folder");
    }

    CLI::App app_{"Adventure worlds that people play together.", "stanze"};
    char** words_;
    const LinkedCommands& linked_;
    int status_ = 0;
    PlayArguments play_;
    BotArguments bot_;
    FileArguments file_;
    ServeArguments serve_;
    ServerArguments server_;
    AccountArguments account_;
    ModArguments mod_;
    MisunderstoodArguments misunderstood_;
    MindsArguments minds_;
    BackupArguments backup_;
    bench::TrialPlan plan_;
    EditArguments edit_;
    CheckArguments check_;
    TestArguments test_;
    TranslateArguments translate_;
    PackArguments pack_;
    std::string new_folder_;
};

}  // namespace

int run(int count, char** arguments, const LinkedCommands& linked) {
    allow_many_connections();
    return CommandLine(arguments, linked).run(count);
}

}  // namespace stanze::cli
