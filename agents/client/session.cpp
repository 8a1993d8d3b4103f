#include "agents/client/session.hpp"

#include <utility>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/language/message.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/codec.hpp"

namespace stanze::agents {
namespace {

constexpr auto greeting_interval = std::chrono::seconds(1);
constexpr int greetings_before_giving_up = 10;
constexpr std::size_t client_id_characters = 16;

}  // namespace

Session::Session(Scheduler& scheduler, xmpp::Link& link, Options options)
    : scheduler_(scheduler),
      link_(link),
      options_(std::move(options)),
      coordinator_(protocol::direct_chat_address(options_.component)),
      client_(random_word(client_id_characters)) {}

void Session::start(Observer& observer) {
    observer_ = &observer;
    link_.start(*this);
}

OrderId Session::send(Input input) {
    auto clean = cleaned(std::move(input), mirror_.language());
    if (!clean) {
        observer_->on_update({.events = {refusal(clean.error())}});
        return 0;
    }
    unanswered_.emplace(++last_order_, *clean);
    if (is_in_step_) {
        transmit(Order{last_order_, std::move(*clean)});
    }
    return last_order_;
}

void Session::fetch(const Fetch& piece) {
    if (is_in_step_) {
        transmit(piece);
    }
}

void Session::leave_memo(std::string text) {
    if (is_in_step_) {
        transmit(Memo{std::move(text)});
    }
}

void Session::on_link_up() {
    partial_payload_.clear();
    greet();
}

void Session::on_link_down(const xmpp::LinkError& error) {
    is_in_step_ = false;
    greeting_timer_.reset();
    interrupt(error.message,
              error.is_permanent || (status_ == Status::joining && !options_.is_patient));
}

void Session::on_stanza(const xmpp::Element& stanza) {
    if (xmpp::is_request(stanza)) {
        link_.send(xmpp::is_ping(stanza)
                       ? xmpp::result_for(stanza)
                       : xmpp::error_for(stanza, "cancel", "service-unavailable"));
    }
    if (stanza.name != "message" || xmpp::bare(stanza["from"]) != coordinator_ || is_over()) {
        return;
    }
    if (stanza["type"] == "error") {
        interrupt(in_words(mirror_.language(), "client.no_answer_because"_msg,
                           {{"address", options_.component}, {"cause", xmpp::error_text(stanza)}}),
                  false);
        lose_step();
    } else if (const xmpp::Element* payload = xmpp::payload_of(stanza)) {
        on_payload(*payload);
    }
}

void Session::on_payload(const xmpp::Element& payload) {
    partial_payload_ += payload.text;
    if (payload["more"] == "true") {
        return;
    }
    if (const auto update = protocol::decode_update(std::exchange(partial_payload_, {}))) {
        on_update(*update);
    } else {
        lose_step();
    }
}

void Session::on_update(const Update& update) {
    unanswered_.erase(update.done);
    if (update.bye && !update.events.empty() && update.events.back().cue == cues::portal) {
        follow_portal(update.events.back().words);
        return;
    }
    if (!mirror_.apply(update) || update.again) {
        lose_step();
    }
    if (update.welcome && is_in_step_) {
        return;  // The answer to a greeting that was repeated.
    }
    if (update.welcome) {
        is_in_step_ = true;
        has_seen_opening_ = true;
        // The server keeps it, through portals too. To repeat it would undo a later choice.
        options_.language.choice.clear();
        greeting_timer_.reset();
        for (const auto& [id, input] : unanswered_) {
            transmit(Order{id, input});
        }
        if (const Task task = std::exchange(when_joined_, nullptr)) {
            task();
        }
        set_status(Status::playing);
    }
    observer_->on_update(update);
    if (update.bye) {
        is_in_step_ = false;
        was_turned_away_ = update.done == 0;
        trouble_ = text_of(update.events);
        set_status(Status::left);
    }
}

// The invitation is of no use for a world beyond a portal.
std::optional<BrowserLink> Session::browser_link() const {
    return options_.invitation.component == options_.component
               ? browser_link_of(mirror_, options_.invitation)
               : std::nullopt;
}

void Session::follow_portal(const std::string& component) {
    is_in_step_ = false;
    // Sent again, the very order that led here would be carried out in the next world too.
    if (std::exchange(has_seen_opening_, false)) {
        for (const auto& [id, input] : std::exchange(unanswered_, {})) {
            observer_->on_update(
                {.events = {notice(in_words(mirror_.language(), "client.lost_in_crossing"_msg))},
                 .done = id});
        }
    }
    options_.component = component;
    coordinator_ = protocol::direct_chat_address(component);
    greet();
}

void Session::lose_step() {
    if (std::exchange(is_in_step_, false)) {
        greet();
    }
}

void Session::greet() {
    if (status_ == Status::joining && !options_.is_patient &&
        ++unanswered_greetings_ > greetings_before_giving_up) {
        interrupt(trouble_.empty() ? in_words(mirror_.language(), "client.no_answer"_msg,
                                              {{"address", options_.component}})
                                   : trouble_,
                  true);
    }
    if (is_over()) {
        return;
    }
    // Directed presence makes the server tell the coordinator if this client vanishes.
    link_.send(xmpp::stanza("presence", "", "", coordinator_));
    transmit(Hello{.client = client_,
                   .name = options_.name,
                   .resume = has_seen_opening_,
                   .actions = options_.wants_actions,
                   .body = options_.body,
                   .key = options_.key,
                   .draws = draws_,
                   .language = options_.language.choice,
                   .locales = options_.language.locales});
    greeting_timer_ = scheduler_.after(greeting_interval, [this] { greet(); });
}

void Session::interrupt(const std::string& trouble, bool is_final) {
    if (is_over()) {
        return;
    }
    trouble_ = trouble;
    if (is_final) {
        set_status(Status::failed);
    } else if (status_ == Status::playing) {
        set_status(Status::reconnecting);
    }
}

void Session::transmit(const Request& request) {
    xmpp::Element message = xmpp::stanza("message", "", "", coordinator_);
    message.children.push_back(xmpp::payload(protocol::encode(request)));
    link_.send(message);
}

void Session::set_status(Status status) {
    if (std::exchange(status_, status) != status) {
        observer_->on_status(status);
    }
}

}  // namespace stanze::agents
