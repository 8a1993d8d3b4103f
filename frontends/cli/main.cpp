#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/command_line.hpp"
#include "frontends/cli/inputs.hpp"

int main(int count, char** arguments) {
    // This program links no SDL, so that a server needs none.
    const auto hand_over = [&](const auto& /*already_parsed*/) {
        const auto program = stanze::cli::folder_of_program() / "stanze-gui";
        ::execv(program.c_str(), arguments);
        stanze::agents::throw_system_failure("run", program);
    };
    return stanze::cli::run(count, arguments, {hand_over, hand_over});
}
