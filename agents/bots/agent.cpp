#include "agents/bots/agent.hpp"

#include <utility>

#include "agents/client/join_details.hpp"

namespace stanze::agents {

Agent::Agent(Scheduler& scheduler, Channel& channel, Task on_end)
    : scheduler_(scheduler), channel_(channel), on_end_(std::move(on_end)) {
    channel.start(*this);
}

void Agent::adopt(const std::shared_ptr<Behaviour>& behaviour) {
    behaviours_.push_back(behaviour);
    if (is_stopping_) {
        behaviour->finish();
    } else if (has_joined_) {
        behaviour->start(*this);
    }
}

void Agent::stop() {
    is_stopping_ = true;
    for (const auto& behaviour : behaviours_) {
        behaviour->finish();
    }
    end_if_due();
}

// The loops run over copies of the list, since a behaviour may add others.
void Agent::on_update(const Update& update) {
    if (update.welcome && !std::exchange(has_joined_, true)) {
        for (const auto& behaviour : std::list(behaviours_)) {
            if (!behaviour->is_finished()) {
                behaviour->start(*this);
            }
        }
    }
    for (const Event& event : update.events) {
        for (const auto& behaviour : std::list(behaviours_)) {
            if (has_joined_ && !behaviour->is_finished()) {
                behaviour->on_event(*this, event);
            }
        }
    }
    // A refusal on the spot comes while a behaviour is running, so it must remove none.
    if (update.done != 0 || update.news) {
        behaviours_.remove_if([](const auto& behaviour) { return behaviour->is_finished(); });
    }
    end_if_due();
}

void Agent::on_status(Channel::Status status) {
    if (status == Channel::Status::left || status == Channel::Status::failed) {
        on_end_();
    }
}

void Agent::end_if_due() {
    if (is_stopping_ && channel_.unanswered() == 0) {
        on_end_();
    }
}

void play(const std::string& invitation, const std::string& name, const Deed& set_up) {
    auto details = Invitation::parse(invitation).and_then([&](const Invitation& parsed) {
        return details_for_invitation(parsed, name);
    });
    if (!details) {
        throw Failure(details.error());
    }
    details->options.wants_actions = true;
    EventLoop loop;
    xmpp::ServerLink link(loop, details->login);
    Session session(loop, link, details->options);
    Agent agent(loop, session, [&loop] { loop.post([&loop] { loop.stop(); }); });
    set_up(agent);
    loop.run();
    if (session.status() == Session::Status::failed) {
        throw Failure(session.trouble());
    }
}

}  // namespace stanze::agents
