#include "frontends/editor/window/sections/player_screens.hpp"

#include <algorithm>

#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

PlayerScreens::PlayerScreen::PlayerScreen(graphical::UiContext& ui_context,
                                          agents::Channel& channel)
    : screen(
          ui_context, mirror, [&channel](Input input) { return channel.send(std::move(input)); },
          nullptr) {}

PlayerScreens::PlayerScreens(PreviewGame& game, graphical::UiContext& ui_context,
                             SDL_Renderer& renderer)
    : game_(game), ui_context_(ui_context), viewport_(renderer) {}

PlayerScreens::~PlayerScreens() {
    ui_context_.targets.begin_frame();  // The old targets point into the screens.
    ui_context_.mixer.stop_all();
    ui_context_.language = in_english;
}

void PlayerScreens::show(const PreviewGame::Player& player) {
    const auto& players = game_.players();
    shown_ = static_cast<std::size_t>(
        std::ranges::find(players, player.name, &PreviewGame::Player::name) - players.begin());
    ui_context_.targets.begin_frame();
    runner_.redraw();
}

void PlayerScreens::handle(const SDL_Event& event) {
    const bool is_typed =
        event.type == SDL_TEXTINPUT || event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (has_keyboard_ && is_typed) {
        events_.push_back(event);
    }
}

void PlayerScreens::deliver() {
    for (std::size_t index = 0; index < game_.players().size(); ++index) {
        PreviewGame::Player& player = game_.players()[index];
        if (index == screens_.size()) {
            screens_.emplace_back(ui_context_, player.channel)
                .screen.set_costumes(game_.world().costumes);
        }
        for (Update& update : std::exchange(player.updates, {})) {
            screens_[index].presentation.add_to(update);
            if (screens_[index].mirror.apply(update)) {
                ui_context_.language = screens_[index].mirror.language();
                screens_[index].screen.receive(std::move(update));
            }
        }
    }
}

void PlayerScreens::follow_pointer() {
    const bool is_over = ImGui::IsItemHovered();
    const Point pixel =
        ui_context_.canvas.to_pixels(viewport_.from_screen(ui::pointer())).rounded();
    if (is_over && std::exchange(pointer_, pixel) != pixel) {
        events_.push_back({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
    }
    for (const auto& [theirs, ours] :
         {std::pair<int, Uint8>(ImGuiMouseButton_Left, SDL_BUTTON_LEFT),
          {ImGuiMouseButton_Right, SDL_BUTTON_RIGHT}}) {
        if (ImGui::IsMouseClicked(theirs)) {
            has_keyboard_ = is_over;
        }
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

void PlayerScreens::draw() {
    constexpr double longest_step_seconds = 0.25;
    ui_context_.set_theme(game_.world().theme);
    deliver();
    ui_context_.language = screens_[shown_].mirror.language();
    if (viewport_.place("game", graphical::whole_window, ui::space_left())) {
        runner_.redraw();
    }
    follow_pointer();
    if (keys::was_pressed(SDL_SCANCODE_F6)) {
        has_keyboard_ = !has_keyboard_;
    }
    if (has_keyboard_) {
        ui::keep_keyboard();
        ui::draw_frame(viewport_.box(), ui::rim);
    }
    graphical::PlayScreen& screen = screens_[shown_].screen;
    viewport_.paint([&] {
        for (const SDL_Event& event : std::exchange(events_, {})) {
            runner_.handle(screen, event);
        }
        runner_.tick(screen, std::min<double>(ImGui::GetIO().DeltaTime, longest_step_seconds));
    });
    for (const graphical::Target& target : ui_context_.targets.all()) {
        ui::test_id("game " + target.id,
                    Box::around(viewport_.to_screen(target.box.middle()), {2, 2}));
    }
}

}  // namespace stanze::editor
