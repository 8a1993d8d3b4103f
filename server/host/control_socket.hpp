#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::server {

// Lets the command line reach the server that runs on a data folder: one line in, one answer out.
// Only the user who runs the server can connect.
class ControlSocket {
public:
    // It is to be called once, at once or later.
    using Answer = std::function<void(std::string text)>;
    using Handler = std::function<void(const std::string& request, const Answer& answer)>;

    ControlSocket(agents::EventLoop& loop, const std::filesystem::path& data_folder,
                  Handler handler);
    ControlSocket(const ControlSocket&) = delete;
    ControlSocket& operator=(const ControlSocket&) = delete;
    ~ControlSocket();

    // Blocks until the answer has come. Returns nothing if no server is running there.
    static std::optional<std::string> ask(const std::filesystem::path& data_folder,
                                          const std::string& request);

private:
    class Listener;
    std::filesystem::path file_;
    std::shared_ptr<Listener> listener_;
};

}  // namespace stanze::server
