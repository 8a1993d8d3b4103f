#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace stanze::agents {

// This is a child process. It never outlives this object, nor the thread that made it. The
// destructor signals its whole group, and waits up to three seconds before it kills.
class Process {
public:
    struct Options {
        std::vector<std::string> arguments;  // The first is the program's path. There is no shell.
        std::filesystem::path output;        // Its output is appended to this file.
        std::string_view input;              // It must be short enough to fit in a pipe.
    };

    // The caller keeps these descriptors, and closes them.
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

    // Returns the exit status, or 128 plus the number of the signal that killed it.
    int wait();

private:
    void start(std::vector<std::string> arguments, Streams streams);
    bool reap(int flags);

    pid_t id_ = 0;
    int status_ = -1;
};

// This is what a process has used so far, as /proc reports it.
struct Usage {
    double cpu_seconds = 0;
    double resident_bytes = 0;
    double peak_resident_bytes = 0;
};
Usage usage_of(pid_t process);

// Looks for a program on the PATH, and returns an empty path if it is not there.
std::filesystem::path find_program(std::string_view name);

}  // namespace stanze::agents
