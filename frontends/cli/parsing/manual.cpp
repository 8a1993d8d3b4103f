#include "frontends/cli/parsing/manual.hpp"

#include <filesystem>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view page_template = R"(.TH "{title}" 1 "" "{version}" "Stanze"
.SH NAME
{name} \- {purpose}
.SH SYNOPSIS
.B {call}
{synopsis}
{sections}.SH EXIT STATUS
0 on success, 1 on failure, 2 on a wrong call{verdict}.
.SH FILES
.TP
.I /usr/share/stanze/examples
The example games.
.TP
.I /usr/share/doc/stanze
The manual.
)";

constexpr std::string_view completion_template = R"(# shellcheck shell=bash
_stanze() {{
    local typed=${{COMP_WORDS[COMP_CWORD]}} words=
    case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}    esac
    if [[ $typed == -* || $words != -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
    fi
}}
complete -o default -F _stanze stanze
)";

std::string roff(std::string_view text) {
    return "\\&" + text::filled(text::filled(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::vector<const CLI::App*> listed_commands(const CLI::App& app) {
    return app.get_subcommands(
        [](const CLI::App* command) { return !command->get_group().empty(); });
}

// Returns a command's full name, such as "stanze account add".
std::string call_of(const CLI::App& app, char separator = ' ') {
    return app.get_parent() == nullptr
               ? app.get_name()
               : call_of(*app.get_parent(), separator) + separator + app.get_name();
}

std::vector<std::string> spellings_of(const CLI::Option& option) {
    std::vector<std::string> spellings;
    for (const std::string& name : option.get_lnames()) {
        spellings.push_back("--" + name);
    }
    return spellings;
}

std::string page_of(const CLI::App& app, const std::string& version) {
    std::string synopsis = listed_commands(app).empty() ? "[OPTIONS]" : "COMMAND";
    std::string sections = ".SH OPTIONS\n";
    for (const CLI::Option* option : app.get_options()) {
        const std::string name =
            option->get_positional()
                ? option->get_name()
                : fmt::format("{} {}", text::join(spellings_of(*option), ", "),
                              option->get_expected_max() == 0 ? "" : option->get_type_name());
        if (option->get_positional() || option->get_required()) {
            synopsis += option->get_required() ? ' ' + name : " [" + name + ']';
        }
        sections += fmt::format(".TP\n.B {}\n{}\n", roff(name), roff(option->get_description()));
    }
    sections += listed_commands(app).empty() ? "" : ".SH COMMANDS\n";
    for (const CLI::App* command : listed_commands(app)) {
        sections += fmt::format(".TP\n.BR {} (1)\n{}\n", roff(call_of(*command, '-')),
                                roff(command->get_description()));
    }
    using fmt::arg;
    return fmt::format(page_template, arg("title", call_of(app, '-')), arg("version", version),
                       arg("name", call_of(app, '-')), arg("purpose", app.get_description()),
                       arg("call", call_of(app)), arg("synopsis", roff(synopsis)),
                       arg("sections", sections),
                       arg("verdict", app.get_name() == "check" ? ", 3 if undecided" : ""));
}

// Returns a case of the completion for this command and each below it, the innermost first.
std::string write_pages(const CLI::App& app, const std::string& version, const fs::path& folder) {
    agents::replace_file(folder / (call_of(app, '-') + ".1"), page_of(app, version));
    std::string cases;
    std::vector<std::string> words;
    for (const CLI::App* command : listed_commands(app)) {
        cases += write_pages(*command, version, folder);
        words.push_back(command->get_name());
    }
    for (const CLI::Option* option : app.get_options()) {
        std::ranges::copy(spellings_of(*option), std::back_inserter(words));
    }
    const std::string call = call_of(app) + ' ';
    return cases + fmt::format("    \"{}\"*) words=\"{}\" ;;\n", call.substr(call.find(' ') + 1),
                               text::join(words, " "));
}

}  // namespace

void add_manual_command(CLI::App& app) {
    const auto write = [&app](const std::string& folder) {
        fs::create_directories(fs::path(folder) / "man1");
        const std::string cases = write_pages(app, app.version(), fs::path(folder) / "man1");
        agents::replace_file(fs::path(folder) / "stanze.bash",
                             fmt::format(completion_template, cases));
    };
    app.add_subcommand("manual")
        ->group("")
        ->add_option_function<std::string>("DIR", write)
        ->required();
}

}  // namespace stanze::cli
