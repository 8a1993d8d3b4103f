#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/limits.hpp"
#include "schema/result.hpp"

// Each command returns when it has succeeded, and throws a Failure when it has not.
namespace stanze::cli {

class WrongCall : public Failure {
public:
    using Failure::Failure;
};

struct HostingArguments {
    std::string data;
    std::optional<std::uint16_t> port;
    std::optional<std::string> domain;
    std::optional<std::string> listen;  // Empty: on every address.
    std::string address;
    unsigned max_rate = limits::commands_per_second;
    int max_signups = limits::signups_from_one_address.burst;
    std::string rooms;
    std::optional<bool> lobby;
    int max_spectators = limits::spectators_of_a_party;
    bool watch = false;
};

struct ServeArguments {
    std::string world;
    HostingArguments hosting;
    std::string component;
    std::vector<std::string> connect;
    std::string secret_file;
    std::vector<std::string> portals;
    std::string certificate;
    std::string key;
    std::optional<std::uint16_t> chat_port;
    std::optional<std::uint16_t> metrics_port;
    std::string log_level = "info";
    bool no_minds = false;
};

struct PlayArguments {
    std::string world_or_invitation;
    HostingArguments hosting;
    bool has_hosting_option = false;
    std::optional<std::string> name;
    bool plain = false;
    bool solo = false;
    bool minds = false;
    std::string jid;
    std::vector<std::string> connect;
    std::string ca_file;
};

struct FileArguments {
    PlayArguments player;
    std::string name;  // In the story.
    std::string file;  // On this machine.
};

struct BotArguments {
    PlayArguments player;
    std::string command;
    std::string npcs;  // A file of keys.
    unsigned seed = 0;
    std::uint64_t steps = 0;  // 0: any number.
};

// Either names a running server.
struct ServerArguments {
    std::string data;
    std::string world;
};

struct ModArguments {
    ServerArguments server;
    std::vector<std::string> words;
};

struct MindsArguments {
    ServerArguments server;
    std::vector<std::string> names;
    std::string party;
    bool once = false;
    bool json = false;
    bool keys = false;
};

struct AccountArguments {
    std::string name;
    std::string data;
    std::string invitation;  // These two are for logging in.
    std::vector<std::string> connect;
};

struct BackupArguments {
    std::string backup;
    std::string data;
};

struct CheckArguments {
    std::string world;
    bool json = false;
    unsigned seconds = 60;
};

struct EditArguments {
    std::string world;
    std::string data;  // Of the server that hosts it; empty for the usual one.
};

struct PackArguments {
    std::string world;
    std::string file;  // Empty: named after the world.
};

struct TestArguments {
    std::string world;
    std::string script;
    bool minds = false;
};

// These two return the exit status.
int check(const CheckArguments& arguments);
int test_world(const TestArguments& arguments);

void make_world(const std::string& folder);
void pack(const PackArguments& arguments);
void serve(const ServeArguments& arguments);
void examine(const ServeArguments& arguments);
void show_status(const ServerArguments& arguments);
void back_up(const BackupArguments& arguments);
void restore(const BackupArguments& arguments);
void reload(const ServerArguments& arguments);
void play(const PlayArguments& arguments);
void play_solo(const PlayArguments& arguments);
void run_bot(const BotArguments& arguments);
void show_minds(const MindsArguments& arguments);
void moderate(const ModArguments& arguments);
void export_transcript(const FileArguments& arguments);
void export_file(const FileArguments& arguments);
void import_file(const FileArguments& arguments);
void add_account(const AccountArguments& arguments);
void replace_password(const AccountArguments& arguments);
void log_in(const AccountArguments& arguments);

}  // namespace stanze::cli
