#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::server {

// How commands reach the server that runs on a data folder: one line in, one answer out. Only the
// user who runs the server can connect.
class ControlSocket {
public:
    // To be called once, then or later.
    using Answer = std::function<void(std::string text)>;
    using Handler = std::function<void(const std::string& request, const Answer& answer)>;

    ControlSocket(agents::EventLoop& loop, const std::filesystem::path& data_folder,
                  Handler handler);
    ControlSocket(const ControlSocket&) = delete;
    ControlSocket& operator=(const ControlSocket&) = delete;
    ~ControlSocket();

    // Nothing if no server is running there. This blocks.
    static std::optional<std::string> ask(const std::filesystem::path& data_folder,
                                          const std::string& request);

private:
    class Listener;
    std::filesystem::path file_;
    std::shared_ptr<Listener> listener_;
};

}  // namespace stanze::server
