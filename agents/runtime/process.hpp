#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace stanze::agents {

// A child that never outlives this object, nor the thread that made it.
class Process {
public:
    struct Options {
        std::vector<std::string> arguments;  // The first is the program's path. There is no shell.
        std::filesystem::path output;        // Appended to.
        std::string_view input;              // Short enough to fit in a pipe.
    };

    // Descriptors, which are the caller's to close.
    struct Streams {
        int input;
        int output;
        int errors;
    };

    explicit Process(const Options& options);
    Process(std::vector<std::string> arguments, Streams streams) {
        start(std::move(arguments), streams);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    bool is_running();
    void signal(int number) const;
    void kill();

    // The exit status, or 128 and the signal's number.
    int wait();

private:
    void start(std::vector<std::string> arguments, Streams streams);
    bool reap(int flags);

    pid_t id_ = 0;
    int status_ = -1;
};

// From /proc.
struct Usage {
    double cpu_seconds = 0;
    double resident_bytes = 0;
    double peak_resident_bytes = 0;
};
Usage usage_of(pid_t process);

// On the PATH; empty if it is not there.
std::filesystem::path find_program(std::string_view name);

}  // namespace stanze::agents
