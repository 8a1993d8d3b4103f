#include "server/host/data_folder.hpp"

#include <fmt/core.h>

#include "agents/runtime/folder_lock.hpp"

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
    lock_ = agents::lock_folder(
        path_,
        fmt::format("The data folder {} is already in use by a running server.", path_.string()));
}

}  // namespace stanze::server
