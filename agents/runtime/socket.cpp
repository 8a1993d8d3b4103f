#include "agents/runtime/socket.hpp"

#include <array>
#include <vector>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>

#include "schema/limits.hpp"

namespace stanze::agents {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

// The operations under way keep this alive, since they may end after the Socket has.
class Socket::Connection : public std::enable_shared_from_this<Connection> {
    template <class Next>
    struct Step {
        std::shared_ptr<Connection> self;
        Next next;

        void operator()(const error_code& error, const auto& result) const {
            if (self->is_closed_) {
                return;
            }
            if (error) {
                self->close();
                self->handlers_.lost(error == asio::error::eof ? "the server closed the connection"
                                                               : error.message());
            } else {
                next(result);
            }
        }
    };

    template <class Next>
    Step<Next> step(Next next) {
        return {shared_from_this(), std::move(next)};
    }

public:
    Connection(asio::io_context& context, Handlers handlers)
        : resolver_(context), socket_(context), handlers_(std::move(handlers)) {}

    void connect(const HostAndPort& endpoint) {
        // RFC 6761 allows this shortcut, and a bare system has no /etc/hosts.
        if (endpoint.host == "localhost") {
            connect_to_any({{asio::ip::address_v4::loopback(), endpoint.port},
                            {asio::ip::address_v6::loopback(), endpoint.port}});
            return;
        }
        // The default flags would refuse a local name on a machine that is offline.
        resolver_.async_resolve(endpoint.host, std::to_string(endpoint.port),
                                tcp::resolver::numeric_service,
                                step([this](const tcp::resolver::results_type& addresses) {
                                    connect_to_any({addresses.begin(), addresses.end()});
                                }));
    }

    void send(std::string_view bytes) {
        if (is_closed_) {
            return;
        }
        waiting_ += bytes;
        if (writing_.empty()) {
            write();
        }
    }

    void close() {
        is_closed_ = true;
        resolver_.cancel();
        error_code ignored;
        std::ignore = socket_.close(ignored);
    }

private:
    void connect_to_any(const std::vector<tcp::endpoint>& addresses) {
        asio::async_connect(socket_, addresses,
                            step([this](const tcp::endpoint& /*peer*/) { start(); }));
    }

    void start() {
        error_code ignored;
        std::ignore = socket_.set_option(tcp::no_delay(true), ignored);
        ::fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);
        read();
        handlers_.connected();
    }

    void read() {
        socket_.async_read_some(asio::buffer(incoming_), step([this](std::size_t size) {
                                    handlers_.received(std::string(incoming_.data(), size));
                                    read();
                                }));
    }

    // What is sent during one write goes out together in the next. Asio would write only 64 KiB for
    // each turn of the loop, which is less than a busy coordinator makes of one read.
    void write() {
        writing_ = std::exchange(waiting_, {});
        const auto all_that_fits = [size = writing_.size()](const error_code& error,
                                                            std::size_t /*written*/) {
            return error ? 0 : size;
        };
        asio::async_write(socket_, asio::buffer(writing_), all_that_fits,
                          step([this](std::size_t /*size*/) {
                              writing_.clear();
                              if (!waiting_.empty()) {
                                  write();
                              }
                          }));
    }

    tcp::resolver resolver_;
    tcp::socket socket_;
    Handlers handlers_;
    std::array<char, 16 * limits::kibibyte> incoming_{};
    std::string writing_;
    std::string waiting_;
    bool is_closed_ = false;
};

Socket::Socket(EventLoop& loop, const HostAndPort& endpoint, Handlers handlers)
    : connection_(std::make_shared<Connection>(loop.context(), std::move(handlers))) {
    connection_->connect(endpoint);
}

Socket::~Socket() {
    close();
}

void Socket::send(std::string_view bytes) {
    connection_->send(bytes);
}

void Socket::close() {
    connection_->close();
}

std::error_code try_listening(const std::string& address, std::uint16_t port) {
    try {
        asio::io_context context;
        const tcp::acceptor trial(context, {asio::ip::make_address(address), port});
        return {};
    } catch (const boost::system::system_error& error) {
        return {error.code().value(), std::generic_category()};
    }
}

}  // namespace stanze::agents
