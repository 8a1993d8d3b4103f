#include "frontends/graphical/visit.hpp"

#include <utility>

#include "agents/runtime/folders.hpp"

namespace stanze::graphical {
namespace {

using Status = agents::Session::Status;

}  // namespace

Visit::Visit(agents::EventLoop& loop, Studio& studio, agents::Ticket ticket)
    : studio_(studio),
      host_(std::move(ticket.host)),
      invitation_(ticket.invitation),
      link_(loop, ticket.login),
      session_(loop, link_, ticket.options),
      fetcher_(
          loop, [this](const Fetch& piece) { session_.fetch(piece); },
          agents::user_cache_folder() / "assets"),
      screen_(
          studio, session_.mirror(),
          [this](Input input) { return session_.send(std::move(input)); },
          [this] { has_quit_ = true; }) {
    studio.library.use([this](const std::string& file) { return fetcher_.bytes_of(file); });
    session_.when_joined(std::move(ticket.when_joined));
    session_.start(*this);
    show_connection();
}

Visit::~Visit() {
    studio_.library.use(nullptr);
    studio_.pictures.forget_all();
    studio_.mixer.play_song("");
}

Screen& Visit::screen() {
    return story_screen_ ? static_cast<Screen&>(*story_screen_) : screen_;
}

void Visit::on_update(const Update& update) {
    if (session_.view().story && !story_screen_) {
        story_screen_.emplace(
            studio_, session_.mirror(),
            [this](Input input) { return session_.send(std::move(input)); },
            [this] { has_quit_ = true; });
    }
    const auto before = update.catalogue ? fetcher_.catalogue() : std::nullopt;
    fetcher_.on_update(update);
    if (update.catalogue) {
        screen_.stock_with(update.catalogue->costumes);
        if (before && before != update.catalogue) {
            studio_.pictures.forget_all();
        }
    } else if (!update.chunk) {
        story_screen_ ? story_screen_->receive(update) : screen_.receive(update);
    }
    show_connection();
}

void Visit::show_connection() {
    const Status status = session_.status();
    const char* trouble =
        status == Status::reconnecting ? "The connection is lost. Reconnecting…" : "";
    const Connection connection{status == Status::joining ? "Joining…" : trouble,
                                fetcher_.progress(), invitation_, host_ != nullptr};
    story_screen_ ? story_screen_->set_connection(connection) : screen_.set_connection(connection);
}

bool Visit::take_arrivals() {
    return std::exchange(arrivals_, fetcher_.arrivals()) != arrivals_;
}

bool Visit::is_over() const {
    return has_quit_ || session_.status() == Status::left || session_.status() == Status::failed;
}

std::string Visit::failure() const {
    return session_.status() == Status::failed ? session_.trouble() : "";
}

}  // namespace stanze::graphical
