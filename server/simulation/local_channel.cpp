#include "server/simulation/local_channel.hpp"

namespace stanze::server {

// All is posted, since an agent acts while the coordinator is still telling the others.
void LocalChannel::start(Observer& observer) {
    observer_ = &observer;
    scheduler_.post([this] { coordinator_.open(caller_); });
}

OrderId LocalChannel::send(Input input) {
    ++unanswered_;
    scheduler_.post([this, order = Order{++last_order_, std::move(input)}]() mutable {
        coordinator_.submit(caller_, std::move(order));
    });
    return last_order_;
}

void LocalChannel::leave_memo(std::string text) {
    scheduler_.post([this, memo = Memo{std::move(text)}]() mutable {
        coordinator_.keep(caller_, std::move(memo));
    });
}

void LocalChannel::receive(const Update& update) {
    if (!mirror_.apply(update)) {
        throw Failure("An agent in the same process has missed news.");
    }
    unanswered_ -= update.done != 0 ? 1 : 0;
    observer_->on_update(update);
    if (update.welcome || update.bye) {
        observer_->on_status(update.bye ? Status::left : Status::playing);
    }
}

}  // namespace stanze::server
