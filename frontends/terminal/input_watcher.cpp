#include "frontends/terminal/input_watcher.hpp"

#include <array>
#include <cerrno>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace stanze::terminal {

InputWatcher::InputWatcher(agents::Scheduler& scheduler, agents::Task on_readable)
    : scheduler_(scheduler),
      on_readable_(std::make_shared<agents::Task>(std::move(on_readable))),
      stop_(::eventfd(0, EFD_CLOEXEC)),
      thread_([this] { wait_for_input(); }) {}

InputWatcher::~InputWatcher() {
    ::eventfd_write(stop_.get(), 1);
    wanted_.release();
}

void InputWatcher::wait_for_input() {
    while (true) {
        wanted_.acquire();
        std::array<pollfd, 2> watched{{{stop_.get(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
        while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
        }
        if (watched[0].revents != 0) {
            return;
        }
        scheduler_.post([weak = std::weak_ptr(on_readable_)] {
            if (const auto task = weak.lock()) {
                (*task)();
            }
        });
    }
}

}  // namespace stanze::terminal
