#include "server/host/stamps.hpp"

#include <sys/stat.h>

namespace stanze::server {

Stamp stamp_of(const std::filesystem::path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) {
        return {};
    }
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec};
}

Stamps renewed(Stamps stamps) {
    for (auto& [file, stamp] : stamps) {
        stamp = stamp_of(file);
    }
    return stamps;
}

}  // namespace stanze::server
