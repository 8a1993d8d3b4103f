#pragma once

#include <memory>
#include <random>
#include <variant>

#include "agents/xmpp/link.hpp"
#include "agents/xmpp/stream.hpp"

namespace stanze::xmpp {

// This links to an XMPP server, as a client or as a component. It notices a connection that has
// gone silent, reconnects, and first makes its account if it has an invitation and no account yet.
class ServerLink final : public Link {
public:
    using Login = std::variant<ClientLogin, ComponentLogin>;

    ServerLink(agents::EventLoop& loop, Login login) : loop_(loop), login_(std::move(login)) {}

    void start(LinkListener& listener) override;
    void send(const Element& stanza) override;

private:
    void connect();
    void on_ready();
    void on_end(const Stream::End& end);
    void sign_up(const ClientLogin& login);
    void on_sign_up_answer(const ClientLogin& login, const Element& answer);
    void give_up_on_stream(const LinkError& error);
    bool turn_to_next_node();
    void open(const auto& login, Stream::Handlers handlers);
    void watch_for_silence();
    std::string server() const;

    agents::EventLoop& loop_;
    Login login_;
    LinkListener* listener_ = nullptr;
    std::unique_ptr<Stream> stream_;
    agents::Timer timer_;
    agents::Clock::duration next_wait_{};
    std::minstd_rand jitter_{std::random_device{}()};
    std::size_t nodes_tried_ = 0;
    int silent_checks_ = 0;
    bool is_up_ = false;
    bool has_signed_up_ = false;
    bool has_shown_token_ = false;
};

}  // namespace stanze::xmpp
