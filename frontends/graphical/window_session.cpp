#include "frontends/graphical/window_session.hpp"

#include <algorithm>
#include <utility>

#include "agents/client/documents.hpp"
#include "agents/runtime/folders.hpp"
#include "frontends/graphical/lobby/lobby_screen.hpp"
#include "frontends/graphical/play/play_screen.hpp"
#include "frontends/graphical/story/story_screen.hpp"

namespace stanze::graphical {
namespace {

using Status = agents::Session::Status;

std::string hash_in(const Catalogue& catalogue, const std::string& file) {
    const auto entry = std::ranges::find(catalogue.assets, file, &AssetEntry::file);
    return entry == catalogue.assets.end() ? "" : entry->hash;
}

}  // namespace

WindowSession::WindowSession(agents::EventLoop& loop, UiContext& ui, agents::JoinDetails details)
    : ui_(ui),
      hosted_world_(std::move(details.host)),
      invitation_(details.invitation),
      link_(loop, details.login),
      session_(loop, link_, details.options),
      fetcher_(
          loop, [this](const Fetch& piece) { session_.fetch(piece); },
          agents::user_cache_folder() / "assets"),
      screen_(std::make_unique<PlayScreen>(ui, session_.mirror(), send_, quit_)) {
    ui.library.use([this](const std::string& file) { return fetcher_.bytes_of(file); });
    session_.when_joined(std::move(details.when_joined));
    session_.ask_for_presentation();
    ui.language = session_.mirror().language();
    session_.start(*this);
    show_connection();
}

WindowSession::~WindowSession() {
    ui_.library.use(nullptr);
    ui_.pictures.forget_all();
    ui_.mixer.stop_all();
    ui_.set_theme({});
}

// Another character's scene starts on a new screen, since it does not follow from the last.
void WindowSession::choose_screen() {
    const agents::ViewMirror& mirror = session_.mirror();
    const auto show = [&]<class Wanted>(std::type_identity<Wanted>, bool is_anew) {
        if (is_anew || dynamic_cast<Wanted*>(screen_.get()) == nullptr) {
            ui_.targets.begin_frame();  // They lead into the screen that goes.
            ui_.mixer.stop_all();
            auto next = std::make_unique<Wanted>(ui_, mirror, send_, quit_);
            next->take_over_from(*screen_);
            screen_ = std::move(next);
        }
    };
    const std::pair self(mirror.title(), mirror.view().self);
    const bool is_another = std::exchange(self_, self) != self;
    if (mirror.standing().lobby) {
        show(std::type_identity<LobbyScreen>(), false);
    } else if (mirror.view().story) {
        show(std::type_identity<StoryScreen>(), false);
    } else {
        show(std::type_identity<PlayScreen>(), is_another);
    }
}

void WindowSession::on_update(const Update& update) {
    ui_.language = session_.mirror().language();
    if (update.view) {
        choose_screen();
    }
    const auto before = update.catalogue ? fetcher_.catalogue() : std::nullopt;
    fetcher_.on_update(update);
    if (update.catalogue || update.view) {
        Catalogue catalogue = fetcher_.catalogue().value_or(Catalogue{});
        const bool is_themed =
            catalogue.theme && dynamic_cast<PlayScreen*>(screen_.get()) != nullptr;
        ui_.set_theme(is_themed ? *catalogue.theme : Theme{});
        screen_->set_costumes(std::move(catalogue.costumes));
    }
    if (before && update.catalogue && before != update.catalogue) {
        forget_assets(*before, *update.catalogue);
    } else if (!update.catalogue && !update.chunk) {
        screen_->receive(agents::with_documents_kept(update, ui_.language));
    }
    show_connection();
}

// The screen asks for its pictures, song and loops anew with each frame.
void WindowSession::forget_assets(const Catalogue& before, const Catalogue& now) {
    ui_.forget_assets();
    ui_.mixer.play_loops({});
    const auto& backdrop = session_.mirror().view().scene.room.backdrop;
    if (backdrop && hash_in(before, backdrop->song) != hash_in(now, backdrop->song)) {
        ui_.mixer.play_song("");
    }
}

void WindowSession::show_connection() {
    const Status status = session_.status();
    const std::string trouble =
        status == Status::reconnecting ? ui_.say("window.reconnecting"_msg) : "";
    screen_->set_connection({status == Status::joining ? ui_.say("window.joining"_msg) : trouble,
                             fetcher_.progress(), invitation_, hosted_world_ != nullptr,
                             session_.browser_link()});
}

bool WindowSession::take_arrivals() {
    return std::exchange(arrivals_, fetcher_.arrivals()) != arrivals_;
}

bool WindowSession::is_over() const {
    return has_quit_ || session_.status() == Status::left || session_.status() == Status::failed;
}

std::string WindowSession::failure() const {
    return session_.status() == Status::failed || session_.was_turned_away() ? session_.trouble()
                                                                             : "";
}

}  // namespace stanze::graphical
