#pragma once

#include "agents/client/channel.hpp"
#include "server/coordinator/coordinator.hpp"

namespace stanze::server {

// Connects an agent to a coordinator in its own process. Nothing on it is lost or encoded.
class LocalChannel final : public agents::Channel {
public:
    LocalChannel(agents::Scheduler& scheduler, Coordinator& coordinator, Caller caller)
        : scheduler_(scheduler), coordinator_(coordinator), caller_(std::move(caller)) {}

    void start(Observer& observer) override;
    OrderId send(Input input) override;
    void leave_memo(std::string text) override;
    const agents::ViewMirror& mirror() const override { return mirror_; }
    std::size_t unanswered() const override { return unanswered_; }

    void receive(const Update& update);

private:
    agents::Scheduler& scheduler_;
    Coordinator& coordinator_;
    Caller caller_;
    Observer* observer_ = nullptr;
    agents::ViewMirror mirror_;
    OrderId last_order_ = 0;
    std::size_t unanswered_ = 0;
};

}  // namespace stanze::server
