#include "server/host/control_socket.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "schema/limits.hpp"

namespace stanze::server {
namespace {

namespace asio = boost::asio;
namespace fs = std::filesystem;
using boost::system::error_code;
using Local = asio::local::stream_protocol;

constexpr const char* socket_name = "control.sock";

// A socket's path may have only 107 bytes, so the folder is reached through a descriptor.
struct ShortPath {
    explicit ShortPath(const fs::path& data_folder)
        : folder(::open(data_folder.c_str(), O_PATH | O_CLOEXEC)),
          endpoint(fmt::format("/proc/self/fd/{}/{}", folder.get(), socket_name)) {}

    agents::FileDescriptor folder;
    Local::endpoint endpoint;
};

struct Call {
    Local::socket socket;
    std::string text;
};

}  // namespace

class ControlSocket::Listener : public std::enable_shared_from_this<Listener> {
public:
    Listener(asio::io_context& context, const fs::path& data_folder, Handler handler)
        : acceptor_(context, Local()), handler_(std::move(handler)) {
        acceptor_.bind(ShortPath(data_folder).endpoint);
        fs::permissions(data_folder / socket_name, fs::perms::owner_read | fs::perms::owner_write);
        acceptor_.listen();
    }

    void accept() {
        acceptor_.async_accept(
            [weak = weak_from_this()](const error_code& error, Local::socket peer) {
                if (const auto self = weak.lock(); self && !error) {
                    self->read(std::make_shared<Call>(Call{std::move(peer)}));
                    self->accept();
                }
            });
    }

private:
    void read(const std::shared_ptr<Call>& call) {
        asio::async_read_until(
            call->socket, asio::dynamic_buffer(call->text, limits::stanza_piece_bytes), '\n',
            [weak = weak_from_this(), call](const error_code& error, std::size_t size) {
                if (const auto self = weak.lock(); self && !error) {
                    self->handler_(call->text.substr(0, size - 1), [call](std::string text) {
                        call->text = std::move(text);
                        asio::async_write(call->socket, asio::buffer(call->text),
                                          [call](const error_code&, std::size_t) {});
                    });
                }
            });
    }

    Local::acceptor acceptor_;
    Handler handler_;
};

ControlSocket::ControlSocket(agents::EventLoop& loop, const fs::path& data_folder, Handler handler)
    : file_(data_folder / socket_name) {
    fs::remove(file_);
    listener_ = std::make_shared<Listener>(loop.context(), data_folder, std::move(handler));
    listener_->accept();
}

ControlSocket::~ControlSocket() {
    std::error_code ignored;
    fs::remove(file_, ignored);
}

std::optional<std::string> ControlSocket::ask(const fs::path& data_folder,
                                              const std::string& request) {
    asio::io_context context;
    Local::socket socket(context);
    error_code error;
    if (socket.connect(ShortPath(data_folder).endpoint, error)) {
        return std::nullopt;
    }
    std::string answer;
    asio::write(socket, asio::buffer(request + '\n'), error);
    asio::read(socket, asio::dynamic_buffer(answer), error);
    return error == asio::error::eof ? std::optional(answer) : std::nullopt;
}

}  // namespace stanze::server
