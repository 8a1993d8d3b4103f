#include "frontends/editor/window/sections/play/seats.hpp"

#include <algorithm>

#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

Seats::Seat::Seat(graphical::Studio& studio, agents::Channel& channel)
    : screen(
          studio, mirror, [&channel](Input input) { return channel.send(std::move(input)); },
          nullptr) {}

Seats::Seats(Rehearsal& rehearsal, graphical::Studio& studio, SDL_Renderer& renderer)
    : rehearsal_(rehearsal), studio_(studio), viewport_(renderer) {}

Seats::~Seats() {
    studio_.targets.begin_frame();  // They lead into the screens.
    studio_.mixer.play_song("");
}

void Seats::show(const Rehearsal::Player& player) {
    const auto& players = rehearsal_.players();
    shown_ = static_cast<std::size_t>(
        std::ranges::find(players, player.name, &Rehearsal::Player::name) - players.begin());
    studio_.targets.begin_frame();
    director_.redraw();
}

void Seats::handle(const SDL_Event& event) {
    const bool is_typed =
        event.type == SDL_TEXTINPUT || event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (has_keyboard_ && is_typed) {
        events_.push_back(event);
    }
}

void Seats::deliver() {
    for (std::size_t index = 0; index < rehearsal_.players().size(); ++index) {
        Rehearsal::Player& player = rehearsal_.players()[index];
        if (index == seats_.size()) {
            seats_.emplace_back(studio_, player.channel)
                .screen.stock_with(rehearsal_.world().costumes);
        }
        for (Update& update : std::exchange(player.updates, {})) {
            if (seats_[index].mirror.apply(update)) {
                seats_[index].screen.receive(std::move(update));
            }
        }
    }
}

void Seats::follow_pointer() {
    const bool is_over = ImGui::IsItemHovered();
    const Point pixel = studio_.canvas.to_pixels(viewport_.from_screen(ui::pointer())).rounded();
    if (is_over && std::exchange(pointer_, pixel) != pixel) {
        events_.push_back({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
    }
    for (const auto& [theirs, ours] :
         {std::pair<int, Uint8>(ImGuiMouseButton_Left, SDL_BUTTON_LEFT),
          {ImGuiMouseButton_Right, SDL_BUTTON_RIGHT}}) {
        has_keyboard_ = ImGui::IsMouseClicked(theirs) ? is_over : has_keyboard_;
        if (is_over && ImGui::IsMouseClicked(theirs)) {
            events_.push_back(
                {.button = {
                     .type = SDL_MOUSEBUTTONDOWN, .button = ours, .x = pixel.x, .y = pixel.y}});
        }
    }
    if (const auto turn = static_cast<int>(ImGui::GetIO().MouseWheel); is_over && turn != 0) {
        events_.push_back({.wheel = {.type = SDL_MOUSEWHEEL, .y = turn}});
    }
}

void Seats::draw() {
    constexpr double longest_step_seconds = 0.25;
    deliver();
    if (viewport_.place("game", graphical::whole_window,
                        ui::from_im(ImGui::GetContentRegionAvail()))) {
        director_.redraw();
    }
    follow_pointer();
    has_keyboard_ = has_keyboard_ != keys::was_pressed(SDL_SCANCODE_F6);
    if (has_keyboard_) {
        ui::keep_keyboard();
        ui::draw_frame(viewport_.box(), ui::rim);
    }
    graphical::PlayScreen& screen = seats_[shown_].screen;
    viewport_.paint([&] {
        for (const SDL_Event& event : std::exchange(events_, {})) {
            director_.handle(screen, event);
        }
        director_.tick(screen, std::min<double>(ImGui::GetIO().DeltaTime, longest_step_seconds));
    });
    for (const graphical::Target& target : studio_.targets.all()) {
        ui::landmark("game " + target.id,
                     Box::around(viewport_.to_screen(target.box.middle()), {2, 2}));
    }
}

}  // namespace stanze::editor
