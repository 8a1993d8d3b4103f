#include "server/host/data_folder.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "schema/result.hpp"

namespace stanze::server {

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)) {
    if (std::error_code unreadable; std::filesystem::exists(path_, unreadable) || unreadable) {
        claim();
    }
}

void DataFolder::create_if_missing() {
    if (!lock_) {
        agents::make_private_folder(path_);
        claim();
    }
}

void DataFolder::claim() {
    using namespace std::chrono_literals;
    lock_ = agents::FileDescriptor(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock_) {
        agents::throw_system_failure("open the data folder", path_);
    }
    // A server that was just killed may need a moment more to die.
    const auto deadline = std::chrono::steady_clock::now() + 300ms;
    while (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            agents::throw_system_failure("lock", path_);
        }
        if (std::chrono::steady_clock::now() > deadline) {
            throw Failure(fmt::format("The data folder {} is already in use by a running server.",
                                      path_.string()));
        }
        std::this_thread::sleep_for(10ms);
    }
}

}  // namespace stanze::server
