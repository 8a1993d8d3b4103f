#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "frontends/cli/input/arguments.hpp"

// Each command returns when it has succeeded, and otherwise throws a Failure or a WrongCall.
namespace stanze::cli {

// These two return the exit status.
int check(const CheckArguments& arguments);
int test_world(const TestArguments& arguments);

void make_world(const std::string& folder);
void pack(const PackArguments& arguments);
void translate(const TranslateArguments& arguments);
void serve(const ServeArguments& arguments);
void run_doctor(const ServeArguments& arguments);
void show_status(const ServerArguments& arguments);
void back_up(const BackupArguments& arguments);
void restore(const BackupArguments& arguments);
void reload(const ServerArguments& arguments);
void play(const PlayArguments& arguments);
void play_demo(PlayArguments arguments);
void play_in_browser(const PlayArguments& arguments);
void run_bot(const BotArguments& arguments);
void show_minds(const MindsArguments& arguments);
void moderate(const ModArguments& arguments);
void list_misunderstood(const MisunderstoodArguments& arguments);
void export_transcript(const FileArguments& arguments);
void export_file(const FileArguments& arguments);
void import_file(const FileArguments& arguments);
void add_account(const AccountArguments& arguments);
void replace_password(const AccountArguments& arguments);
void log_in(const AccountArguments& arguments);

// Returns the text of examples/starter/world.json, as the only item. The build defines it.
std::vector<std::string_view> starter_world();

}  // namespace stanze::cli
