#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/parsing/command_line.hpp"

int main(int count, char** arguments) {
    // This program links no SDL, so that a server needs none.
    const auto hand_over = [&](const auto& /*already_parsed*/) {
        const auto program = stanze::cli::folder_of_program() / "stanze-gui";
        if (!std::filesystem::exists(program)) {
            throw stanze::Failure(
                "The window and the editor are not installed; they are in the package stanze-gui.");
        }
        ::execv(program.c_str(), arguments);
        stanze::agents::throw_system_failure("run", program);
    };
    return stanze::cli::run(count, arguments, {hand_over, hand_over});
}
