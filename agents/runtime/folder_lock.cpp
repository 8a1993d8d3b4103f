#include "agents/runtime/folder_lock.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "schema/result.hpp"

namespace stanze::agents {

FileDescriptor lock_folder(const std::filesystem::path& folder, const std::string& refusal) {
    using namespace std::chrono_literals;
    FileDescriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock) {
        throw_system_failure("open the folder", folder);
    }
    // A process that was just killed may need a moment more to die.
    const auto deadline = std::chrono::steady_clock::now() + 300ms;
    while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            throw_system_failure("lock", folder);
        }
        if (std::chrono::steady_clock::now() > deadline) {
            throw Failure(refusal);
        }
        std::this_thread::sleep_for(10ms);
    }
    return lock;
}

}  // namespace stanze::agents
