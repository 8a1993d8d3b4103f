#pragma once

#include <algorithm>
#include <string>
#include <thread>

#include "frontends/graphical/play/play_screen.hpp"
#include "frontends/graphical/screen_runner.hpp"
#include "tests/server/rig.hpp"
#include "world/view/presentation.hpp"

namespace stanze::tests {

// The real screen on SDL's software renderer, played as "ada" on a real coordinator.
struct Seat {
    Seat(world::World world, const std::string& folder, Point size = {320, 180})
        : rig(0, std::move(world)),
          surface(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888)) {
        ui.library.use([folder](const std::string& file) {
            return Result<std::string>(text_of_file(folder + '/' + file));
        });
        screen.set_costumes(rig.world.costumes);
        ui.set_theme(rig.world.theme);
        runner.tick(screen, 0);  // As in a window that has yet to be let in.
        rig.coordinator->open(Rig::caller("ada"));
        settle();
    }

    void tick(double seconds) {
        rig.disk.finish_all();
        for (Update& update : std::exchange(rig.shown["ada"].updates, {})) {
            presentation.add_to(update);
            if (!mirror.apply(update)) {
                throw Failure("The mirror has missed some news.");
            }
            screen.receive(update);
        }
        runner.tick(screen, seconds);
        SDL_RenderFlush(renderer.get());
    }

    // Until everybody has arrived, and every picture is there.
    void settle() {
        const graphical::SceneAnimator& animator = screen.animator();
        for (int calm = 0; calm < 3; ++calm) {
            tick(0.25);
            const bool is_moving = std::ranges::any_of(
                animator.sprites(), [](const auto& entry) { return !entry.second.way.empty(); });
            if (is_moving || animator.is_changing_rooms() || animator.fade() > 0) {
                calm = 0;
            }
            while (ui.pictures.is_waiting()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                runner.tick(screen, 0);
            }
        }
    }

    // Sounds are decoded on another thread.
    void await_sounds(const std::vector<std::string>& files) {
        for (int tries = 0; ui.mixer.audible() != files; ++tries) {
            if (tries == 10'000) {
                throw Failure("The sounds did not come.");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            tick(0);
        }
    }

    void handle(const SDL_Event& event) { runner.handle(screen, event); }

    void click(graphical::Vec point, Uint8 button = SDL_BUTTON_LEFT) {
        const Point pixel = ui.canvas.to_pixels(point).rounded();
        handle({.button = {
                    .type = SDL_MOUSEBUTTONDOWN, .button = button, .x = pixel.x, .y = pixel.y}});
    }

    void press(SDL_Keycode key) { handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}}); }

    void type(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        handle(event);
    }

    // The first whose id is that, or else contains it.
    const graphical::Target* find(const std::string& id) const {
        const auto& all = ui.targets.all();
        auto found = std::ranges::find(all, id, &graphical::Target::id);
        if (found == all.end()) {
            found = std::ranges::find_if(
                all, [&](const auto& any) { return any.id.find(id) != std::string::npos; });
        }
        return found != all.end() ? &*found : nullptr;
    }

    std::string backlog() const {
        std::string text;
        for (const graphical::Row& row : screen.backlog()) {
            text += row.text + '\n';
        }
        return text;
    }

    Rig rig;
    graphical::Surface surface;
    std::unique_ptr<SDL_Renderer, graphical::SdlDeleter> renderer{
        SDL_CreateSoftwareRenderer(surface.get())};
    graphical::UiContext ui{*renderer};
    graphical::ScreenRunner runner{ui};
    world::Presentation presentation;
    agents::ViewMirror mirror;
    graphical::PlayScreen screen{
        ui, mirror, [this](Input input) { return rig.send("ada", std::move(input)); }, nullptr};
};

inline constexpr const char* demo_folder = "examples/late-moon";

inline world::World demo() {
    return world_from(text_of_file(std::string(demo_folder) + "/world.json"));
}

}  // namespace stanze::tests
