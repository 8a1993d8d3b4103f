#include "agents/runtime/event_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace stanze::agents {
namespace {

namespace asio = boost::asio;

void await_signal(const std::shared_ptr<asio::signal_set>& signals, Task task) {
    signals->async_wait([weak = std::weak_ptr(signals), task = std::move(task)](
                            const boost::system::error_code& error, int /*signal*/) {
        if (const auto kept = weak.lock(); kept && !error) {
            await_signal(kept, task);
            task();
        }
    });
}

}  // namespace

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>()) {}

EventLoop::~EventLoop() = default;

std::chrono::sys_seconds EventLoop::wall_time() const {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Timer EventLoop::after(Clock::duration delay, Task task) {
    auto timer = std::make_shared<asio::steady_timer>(*context_, delay);
    timer->async_wait([weak = std::weak_ptr(timer),
                       task = std::move(task)](const boost::system::error_code& /*error*/) {
        if (!weak.expired()) {
            task();
        }
    });
    return timer;
}

void EventLoop::post(Task task) {
    asio::post(*context_, std::move(task));
}

std::shared_ptr<void> EventLoop::on_signal(int signal, Task task) {
    auto signals = std::make_shared<asio::signal_set>(*context_, signal);
    await_signal(signals, std::move(task));
    return signals;
}

void EventLoop::run() {
    const auto keep_running = asio::make_work_guard(*context_);
    context_->restart();
    context_->run();
}

void EventLoop::stop() {
    context_->stop();
}

bool EventLoop::run_until(const std::function<bool()>& is_done, Clock::duration patience) {
    const auto keep_running = asio::make_work_guard(*context_);
    const auto deadline = now() + patience;
    context_->restart();
    while (!is_done()) {
        if (context_->run_one_until(deadline) == 0) {
            return is_done();
        }
    }
    return true;
}

}  // namespace stanze::agents
