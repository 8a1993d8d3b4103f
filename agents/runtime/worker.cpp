#include "agents/runtime/worker.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace stanze::agents {

struct Worker::Pool {
    boost::asio::thread_pool threads{1};
};

Worker::Worker(Scheduler& scheduler) : scheduler_(scheduler), pool_(std::make_shared<Pool>()) {}

Worker::~Worker() = default;

void Worker::run(Job job) {
    boost::asio::post(pool_->threads,
                      [&scheduler = scheduler_, weak = std::weak_ptr(pool_), job = std::move(job)] {
                          if (Task follow_up = job()) {
                              scheduler.post([weak, follow_up = std::move(follow_up)] {
                                  if (!weak.expired()) {
                                      follow_up();
                                  }
                              });
                          }
                      });
}

}  // namespace stanze::agents
