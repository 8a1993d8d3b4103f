#include "agents/xmpp/server_link.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"

namespace stanze::xmpp {
namespace {

using namespace std::chrono_literals;
using agents::Clock;

constexpr Clock::duration shortest_wait = 20ms;
constexpr Clock::duration longest_wait = 3s;
constexpr Clock::duration login_patience = 20s;
constexpr Clock::duration silence_check_interval = 15s;

Element set_request(Element content) {
    return iq_with(std::move(content), "set", "", "");
}

}  // namespace

void ServerLink::start(LinkListener& listener) {
    listener_ = &listener;
    connect();
}

void ServerLink::send(const Element& stanza) {
    if (is_up_) {
        stream_->send(stanza);
    }
}

std::string ServerLink::server() const {
    return std::visit([](const auto& login) { return login.endpoint.to_string(); }, login_);
}

void ServerLink::open(const auto& login, Stream::Handlers handlers) {
    stream_ = Stream::open(loop_, login, std::move(handlers));
    timer_ = loop_.after(login_patience, [this] {
        give_up_on_stream({fmt::format("The server at {} does not answer.", server())});
    });
}

void ServerLink::connect() {
    const auto on_stanza = [this](const Element& stanza) {
        silent_checks_ = 0;
        listener_->on_stanza(stanza);
    };
    std::visit(
        [&](const auto& login) {
            open(login, {[this] { on_ready(); }, on_stanza,
                         [this](const Stream::End& end) { on_end(end); }});
        },
        login_);
}

void ServerLink::on_ready() {
    is_up_ = true;
    has_signed_up_ = true;
    next_wait_ = {};
    nodes_tried_ = 0;
    silent_checks_ = 0;
    watch_for_silence();
    listener_->on_link_up();
}

void ServerLink::on_end(const Stream::End& end) {
    const auto* client = std::get_if<ClientLogin>(&login_);
    if (end.cause == Stream::End::Cause::not_authorised && client != nullptr &&
        !client->invitation_token.empty() && !has_signed_up_) {
        timer_ = loop_.after(0s, [this, client] { sign_up(*client); });
    } else {
        give_up_on_stream({end.message, end.cause != Stream::End::Cause::lost});
    }
}

// By XEP-0445, a client shows its token and then registers.
void ServerLink::sign_up(const ClientLogin& login) {
    has_shown_token_ = false;
    const auto show_token = [this, &login] {
        stream_->send(set_request(
            {"preauth", {{"xmlns", "urn:xmpp:pars:0"}, {"token", login.invitation_token}}}));
    };
    open(ClientLogin{.endpoint = login.endpoint, .jid = domain_of(login.jid), .trust = login.trust},
         {show_token, [this, &login](const Element& answer) { on_sign_up_answer(login, answer); },
          [this](const Stream::End& end) { give_up_on_stream({end.message}); }});
}

void ServerLink::on_sign_up_answer(const ClientLogin& login, const Element& answer) {
    const std::string name = node_of(login.jid);
    const std::string condition = error_condition(answer);
    if (condition == "conflict") {
        give_up_on_stream(
            {fmt::format(
                 "The name \"{0}\" is taken on this server; choose another with --as. If it is "
                 "yours, ask the host for a new password, and enter that with: "
                 "stanze account login {0} INVITE",
                 name),
             true});
    } else if (!condition.empty()) {
        give_up_on_stream(
            {fmt::format("The server did not make the account: {}.", error_text(answer)), true});
    } else if (!std::exchange(has_shown_token_, true)) {
        stream_->send(set_request(
            {"query",
             {{"xmlns", "jabber:iq:register"}},
             {text_element("username", name), text_element("password", login.password)}}));
    } else {
        has_signed_up_ = true;
        stream_->close();
        timer_ = loop_.after(0s, [this] { connect(); });
    }
}

void ServerLink::give_up_on_stream(const LinkError& error) {
    const bool was_up = std::exchange(is_up_, false);
    stream_->close();
    timer_.reset();
    if (!error.is_permanent) {
        // The waits vary, so that a server that comes back is not met by all its clients at once.
        next_wait_ = std::clamp(next_wait_ * 3 / 2, shortest_wait, longest_wait);
        std::uniform_int_distribution<Clock::rep> wait(next_wait_.count() / 2, next_wait_.count());
        timer_ = loop_.after(Clock::duration(wait(jitter_)), [this] { connect(); });
    }
    if (const bool has_untried_node = turn_to_next_node();
        was_up || error.is_permanent || !has_untried_node) {
        listener_->on_link_down(error);
    }
}

bool ServerLink::turn_to_next_node() {
    return std::visit(
        [this](auto& login) {
            login.spares.push_back(std::move(login.endpoint));
            login.endpoint = std::move(login.spares.front());
            login.spares.erase(login.spares.begin());
            return ++nodes_tried_ <= login.spares.size();
        },
        login_);
}

void ServerLink::watch_for_silence() {
    timer_ = loop_.after(silence_check_interval, [this] {
        if (++silent_checks_ > 2) {
            give_up_on_stream({fmt::format("The server at {} has gone silent.", server())});
            return;
        }
        if (silent_checks_ == 2) {
            const auto* component = std::get_if<ComponentLogin>(&login_);
            send(component != nullptr ? ping(component->domain, component->domain)
                                      : ping("", domain_of(std::get<ClientLogin>(login_).jid)));
        }
        watch_for_silence();
    });
}

}  // namespace stanze::xmpp
