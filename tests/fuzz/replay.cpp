// In place of libFuzzer: runs a target on each file that is named.
#include <span>

#include "agents/runtime/files.hpp"
#include "tests/fuzz/target.hpp"

int main(int count, char** arguments) try {
    stanze::tests::require(count > 1, "an input is named");
    for (const char* file : std::span(arguments + 1, count - 1)) {
        std::cerr << file << '\n';
        const std::string input = stanze::agents::read_file(file);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
