#include "frontends/cli/parsing/command_line.hpp"

int main(int count, char** arguments) {
    return stanze::cli::run(count, arguments, {});
}
