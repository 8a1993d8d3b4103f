#include "server/host/metrics_endpoint.hpp"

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

struct Scrape {
    boost::beast::tcp_stream stream;
    boost::beast::flat_buffer buffer;
    http::request<http::empty_body> request;
    http::response<http::string_body> response;
};

}  // namespace

class MetricsEndpoint::Listener : public std::enable_shared_from_this<Listener> {
public:
    Listener(asio::io_context& context, std::uint16_t port, Source source)
        : acceptor_(context, {asio::ip::address_v4::loopback(), port}),
          source_(std::move(source)) {}

    void accept() {
        acceptor_.async_accept(
            [weak = weak_from_this()](const error_code& error, tcp::socket peer) {
                if (const auto self = weak.lock()) {
                    if (!error) {
                        self->read(std::make_shared<Scrape>(
                            Scrape{boost::beast::tcp_stream(std::move(peer))}));
                    }
                    self->accept();
                }
            });
    }

private:
    void read(const std::shared_ptr<Scrape>& call) {
        call->stream.expires_after(patience);
        http::async_read(call->stream, call->buffer, call->request,
                         [weak = weak_from_this(), call](const error_code& error, std::size_t) {
                             if (const auto self = weak.lock(); self && !error) {
                                 self->answer(call);
                             }
                         });
    }

    void answer(const std::shared_ptr<Scrape>& call) const {
        const bool is_known =
            call->request.method() == http::verb::get && call->request.target() == "/metrics";
        auto& response = call->response;
        response.result(is_known ? http::status::ok : http::status::not_found);
        response.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
        response.keep_alive(false);
        response.body() = is_known ? source_() : "Ask for /metrics.\n";
        response.prepare_payload();
        http::async_write(call->stream, response, [call](const error_code&, std::size_t) {});
    }

    tcp::acceptor acceptor_;
    Source source_;
};

MetricsEndpoint::MetricsEndpoint(agents::EventLoop& loop, std::uint16_t port, Source source)
    : listener_(std::make_shared<Listener>(loop.context(), port, std::move(source))) {
    listener_->accept();
}

}  // namespace stanze::server
