#include "agents/client/story_input_queue.hpp"

#include <utility>

namespace stanze::agents {

void StoryInputQueue::type(std::string line) {
    waiting_.push_back({std::move(line)});
    carry_on();
}

void StoryInputQueue::press(std::string key_name) {
    // A key that is held repeats faster than answers come.
    constexpr std::size_t most_waiting = 16;
    if (waiting_.size() < most_waiting) {
        waiting_.push_back({std::move(key_name), /*is_key=*/true});
        carry_on();
    }
}

void StoryInputQueue::on_update(const Update& update) {
    if (update.done != 0 && update.done == awaited_) {
        awaited_ = 0;
        carry_on();
    }
}

bool StoryInputQueue::is_key_wanted() const {
    const auto& story = mirror_.view().story;
    return story && story->wants_key;
}

void StoryInputQueue::carry_on() {
    while (!waiting_.empty() && (!waiting_.front().is_key || awaited_ == 0)) {
        Typed next = std::move(waiting_.front());
        waiting_.pop_front();
        if (!next.is_key || is_key_wanted()) {
            const OrderId order = send_(Line{std::move(next.text)});
            awaited_ = order != 0 ? order : awaited_;
        }
    }
}

}  // namespace stanze::agents
