#include "server/host/loopback_http.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

namespace stanze::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr auto patience = std::chrono::seconds(10);

struct Exchange {
    boost::beast::tcp_stream stream;
    boost::beast::flat_buffer buffer;
    http::request<http::empty_body> request;
    http::response<http::string_body> response;
};

}  // namespace

class LoopbackHttp::Listener : public std::enable_shared_from_this<Listener> {
public:
    Listener(asio::io_context& context, std::uint16_t port, Handler handler)
        : acceptor_(context, {asio::ip::address_v4::loopback(), port}),
          handler_(std::move(handler)) {}

    std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

    void accept() {
        acceptor_.async_accept(
            [weak = weak_from_this()](const error_code& error, tcp::socket peer) {
                if (const auto self = weak.lock()) {
                    if (!error) {
                        self->read(std::make_shared<Exchange>(
                            Exchange{boost::beast::tcp_stream(std::move(peer))}));
                    }
                    self->accept();
                }
            });
    }

private:
    void read(const std::shared_ptr<Exchange>& call) {
        call->stream.expires_after(patience);
        http::async_read(call->stream, call->buffer, call->request,
                         [weak = weak_from_this(), call](const error_code& error, std::size_t) {
                             if (const auto self = weak.lock(); self && !error) {
                                 self->answer(call);
                             }
                         });
    }

    void answer(const std::shared_ptr<Exchange>& call) const {
        error_code has_gone;
        const tcp::endpoint peer = call->stream.socket().remote_endpoint(has_gone);
        Answer given = call->request.method() == http::verb::get && !has_gone
                           ? handler_({std::string(call->request.target()), peer.port()})
                           : Answer{};
        auto& response = call->response;
        response.result(given.is_found ? http::status::ok : http::status::not_found);
        if (!given.location.empty()) {
            response.result(http::status::see_other);
            response.set(http::field::location, given.location);
        }
        response.set(http::field::content_type, given.content_type);
        response.set(http::field::cache_control, "no-store");
        response.keep_alive(false);
        response.body() = std::move(given.text);
        response.prepare_payload();
        http::async_write(call->stream, response, [call](const error_code&, std::size_t) {});
    }

    tcp::acceptor acceptor_;
    Handler handler_;
};

LoopbackHttp::LoopbackHttp(agents::EventLoop& loop, std::uint16_t port, Handler handler)
    : listener_(std::make_shared<Listener>(loop.context(), port, std::move(handler))) {
    listener_->accept();
}

std::uint16_t LoopbackHttp::port() const {
    return listener_->port();
}

}  // namespace stanze::server
