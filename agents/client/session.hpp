#pragma once

#include <map>
#include <string>

#include "agents/client/browser_link.hpp"
#include "agents/client/channel.hpp"
#include "agents/client/language_wish.hpp"
#include "agents/runtime/scheduler.hpp"
#include "agents/xmpp/link.hpp"

namespace stanze::agents {

// Keeps one agent connected to a world over XMPP. Every front-end, NPC and bot plays through one.
// Whatever is lost on the way is sent again, and is carried out once and in order.
class Session final : public Channel, private xmpp::LinkListener {
public:
    struct Options {
        std::string component;
        std::string name;         // It counts on an account's first visit.
        bool is_patient = false;  // It keeps trying even if the first attempt to join fails.
        bool wants_actions = false;
        EntityId body;  // It plays this NPC, with the host's key for it.
        std::string key;
        Invitation invitation;  // The link for browsers is made from it.
        LanguageWish language;
    };

    Session(Scheduler& scheduler, xmpp::Link& link, Options options);

    void start(Observer& observer) override;
    void when_joined(Task task) { when_joined_ = std::move(task); }

    // A front-end that draws calls this before start(), to get the map and stock art.
    void ask_for_presentation() { draws_ = true; }

    OrderId send(Input input) override;
    void leave_memo(std::string text) override;

    // A fetch is sent at most once, so the caller asks again if no answer comes.
    void fetch(const Fetch& piece);

    Status status() const { return status_; }
    bool was_turned_away() const { return was_turned_away_; }  // It has left, but did not quit.
    const std::string& trouble() const { return trouble_; }
    std::optional<BrowserLink> browser_link() const;
    const ViewMirror& mirror() const override { return mirror_; }
    std::size_t unanswered() const override { return unanswered_.size(); }

private:
    void on_link_up() override;
    void on_link_down(const xmpp::LinkError& error) override;
    void on_stanza(const xmpp::Element& stanza) override;
    void on_payload(const xmpp::Element& payload);
    void on_update(const Update& update);
    void greet();
    void follow_portal(const std::string& component);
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
    ViewMirror mirror_{options_.language.first_guess()};
    std::map<OrderId, Input> unanswered_;
    OrderId last_order_ = 0;
    std::string partial_payload_;
    Timer greeting_timer_;
    int unanswered_greetings_ = 0;
    bool draws_ = false;
    bool is_in_step_ = false;
    bool has_seen_opening_ = false;
    bool was_turned_away_ = false;
};

}  // namespace stanze::agents
