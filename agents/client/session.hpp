#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "agents/client/view_mirror.hpp"
#include "agents/runtime/scheduler.hpp"
#include "agents/xmpp/link.hpp"

namespace stanze::agents {

// One agent's stay in a world: every front-end, NPC and bot plays through one of these. Whatever is
// lost on the way is sent again, and is carried out once and in order.
class Session final : private xmpp::LinkListener {
public:
    enum class Status : std::uint8_t { joining, playing, reconnecting, left, failed };

    class Observer {
    public:
        virtual ~Observer() = default;

        // The mirror already includes the update.
        virtual void on_update(const Update& update) = 0;
        virtual void on_status(Status /*status*/) {}
    };

    struct Options {
        std::string component;
        std::string name;         // Wished for; it counts on an account's first visit.
        bool is_patient = false;  // Keeps trying even if the first attempt to join fails.
    };

    Session(Scheduler& scheduler, xmpp::Link& link, Options options);

    void start(Observer& observer);
    void when_joined(Task task) { when_joined_ = std::move(task); }

    // The id that its answer will carry; 0 if it was refused on the spot.
    OrderId send(Input input);

    // Sent once, and only while in step: the caller asks again if no answer comes.
    void fetch(const Fetch& piece);

    Status status() const { return status_; }
    const std::string& trouble() const { return trouble_; }
    const ViewMirror& mirror() const { return mirror_; }
    const View& view() const { return mirror_.view(); }
    std::size_t unanswered() const { return unanswered_.size(); }

private:
    void on_link_up() override;
    void on_link_down(const xmpp::LinkError& error) override;
    void on_stanza(const xmpp::Element& stanza) override;
    void on_payload(const xmpp::Element& payload);
    void on_update(const Update& update);
    void greet();
    void lose_step();
    void interrupt(const std::string& trouble, bool is_final);
    void transmit(const Request& request);
    void set_status(Status status);
    bool is_over() const { return status_ == Status::left || status_ == Status::failed; }

    Scheduler& scheduler_;
    xmpp::Link& link_;
    Options options_;
    std::string coordinator_;
    std::string client_;
    Observer* observer_ = nullptr;
    Task when_joined_;
    Status status_ = Status::joining;
    std::string trouble_;
    ViewMirror mirror_;
    std::map<OrderId, Input> unanswered_;
    OrderId last_order_ = 0;
    std::string partial_payload_;
    Timer greeting_timer_;
    int unanswered_greetings_ = 0;
    bool is_in_step_ = false;
};

}  // namespace stanze::agents
