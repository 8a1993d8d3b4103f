#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/limits.hpp"
#include "schema/result.hpp"

// These hold what was typed for each command. parsing/ fills them in, and says what each means.
namespace stanze::cli {

// This failure means that the command line is at fault, and gives the exit status 2.
class WrongCall : public Failure {
public:
    using Failure::Failure;
};

struct WebArguments {
    bool is_off = false;
    bool is_needed = false;  // The command is of no use without the page.
    std::optional<std::uint16_t> port;
    std::optional<std::string> listen;  // An empty address means every address.
    std::string url;
};

struct HostingArguments {
    std::string data;
    std::optional<std::uint16_t> port;
    std::optional<std::string> domain;
    std::optional<std::string> listen;  // An empty address means every address.
    std::string address;
    unsigned max_rate = limits::commands_per_second;
    int max_signups = limits::signups_from_one_address.burst;
    std::string rooms;
    std::optional<bool> lobby;
    int max_spectators = limits::spectators_of_a_party;
    bool watch = false;
    WebArguments web;
};

struct ServeArguments {
    std::string world;
    HostingArguments hosting;
    std::string component;
    std::vector<std::string> connect;
    std::string secret_file;
    std::string anonymous_domain;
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
    std::string language;  // It is a code, or empty.
    bool plain = false;
    bool solo = false;
    bool minds = false;
    unsigned seed = 0;
    std::string jid;
    std::vector<std::string> connect;
    std::string ca_file;
};

struct FileArguments {
    PlayArguments player;
    std::string name;  // The story knows the file by this name.
    std::string file;  // This is its path on this machine.
};

struct BotArguments {
    PlayArguments player;
    std::string command;
    std::string npcs;  // This names a file of keys.
    unsigned seed = 0;
    std::uint64_t steps = 0;  // 0 sets no limit.
};

// Either of these names a running server.
struct ServerArguments {
    std::string data;
    std::string world;
};

struct ModArguments {
    ServerArguments server;
    std::vector<std::string> words;
};

struct MisunderstoodArguments {
    ServerArguments server;  // It need not be running.
    bool clears = false;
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
    std::string invitation;  // Only `account login` has these two.
    std::vector<std::string> connect;
};

struct BackupArguments {
    std::string backup;
    std::string data;
};

struct CheckArguments {
    std::string world;
    bool json = false;
    bool details = false;
    unsigned seconds = 60;
};

struct EditArguments {
    std::string world;
    std::string data;  // The world's server has this folder, if not the usual one.
};

struct PackArguments {
    std::string world;
    std::string file;  // If it is empty, the archive is named after the world.
};

struct TranslateArguments {
    std::string world;
    std::string language;
};

struct TestArguments {
    std::string world;
    std::string script;
    std::string language;  // If it is empty, the transcript is in the world's.
    bool minds = false;
};

}  // namespace stanze::cli
