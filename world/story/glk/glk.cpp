#include "world/story/glk/glk.hpp"

#include <algorithm>
#include <utility>

#include "world/story/glk/keys.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story::glk {
namespace {

constexpr std::size_t most_media_in_a_slice = 100;

// Two bits of the rule give a picture's side: as it is, as given, or a fraction of 2^16.
int side_of(Word rule, int original, Word given, std::int64_t whole) {
    constexpr std::int64_t one = 0x10000;
    switch (rule % 4) {
        case 2:
            return static_cast<int>(std::min<Word>(given, limits::coordinate));
        case 3:
            return static_cast<int>(
                std::min<std::int64_t>(whole * given / one, limits::coordinate));
        default:
            return original;
    }
}

bool waits_for_line(const Window& window) {
    return window.request.kind == InputRequest::Kind::line;
}

// A line goes on from what the story has entered, unless the player has typed that again.
std::u32string continued(const std::u32string& entered, std::u32string_view line) {
    const bool repeats = lower_case(line.substr(0, entered.size())) == lower_case(entered);
    return repeats ? std::u32string(line) : entered + std::u32string(line);
}

}  // namespace

void Glk::reset(Files own_files) {
    files = std::move(own_files);
    layout = {};
    streams.all = {};
    streams.current = 0;
    references = {};
    channels = {};
    timer_milliseconds = 0;
    state_ = State::running;
    prompt_ = {};
    polls_ = 0;
    event_.reset();
    file_name_.reset();
}

std::optional<InputEvent> Glk::select() {
    state_ = event_ ? State::running : State::selecting;
    polls_ = 0;
    return std::exchange(event_, std::nullopt);
}

// No time passes within a turn, so each poll stands for a little. The one after an event finds
// nothing, since a story may poll until that happens.
InputEvent Glk::poll() {
    constexpr std::uint64_t milliseconds_of_a_poll = 10;
    if (timer_milliseconds == 0 || polls_++ * milliseconds_of_a_poll < timer_milliseconds) {
        return {};
    }
    polls_ = 0;
    return {InputEvent::Type::timer};
}

std::optional<std::string> Glk::ask_for_file(FileUsage usage, FileMode mode) {
    state_ = file_name_ ? State::running : State::naming_file;
    prompt_ = {usage, mode};
    return std::exchange(file_name_, std::nullopt);
}

Id Glk::open_window(Id divided, Word method, Word size, WindowType type, Word rock) {
    const Id id = streams.all.has_room_for(2) ? layout.open(divided, method, size, type, rock) : 0;
    streams.follow_windows();
    return id;
}

void Glk::close_window(Window& window) {
    layout.close(window);
    streams.follow_windows();
}

// A player's half-typed line stays with their client, so only the story's own start of it is here.
InputEvent Glk::cancel_line(Window& window) {
    if (!waits_for_line(window)) {
        return {};
    }
    const InputRequest request = std::exchange(window.request, {});
    return {
        InputEvent::Type::line, window.id, static_cast<Word>(request.entered.size()), 0, request,
        request.entered};
}

bool Glk::draw(Window& window, Illustration picture, Point at) {
    const auto found = resources.pictures.find(picture.image);
    if (found == resources.pictures.end() || found->second.size.x == 0) {
        return false;
    }
    const Point original = found->second.size;
    const int width = side_of(picture.rule, original.x, picture.width, window.pixels.x);
    const int height = side_of(picture.rule / 4, original.y, picture.height,
                               std::int64_t{width} * original.y / original.x);
    picture.size = {width, height};
    if (window.type == WindowType::buffer &&
        layout.output.illustrations.size() < most_media_in_a_slice) {
        layout.output.illustrations.push_back(picture);
        layout.output.runs.push_back(
            {.link = window.link, .format = window.format, .picture = picture});
    }
    window.paint({.image = picture.image, .at = at, .size = picture.size});
    return window.type == WindowType::buffer || window.type == WindowType::graphics;
}

bool Glk::play(SoundChannel& channel, Word sound, Word repeats) {
    channel.loop.reset();
    if (!resources.sounds.contains(sound)) {
        return false;
    }
    if (repeats == for_ever) {
        channel.loop = sound;
    } else if (repeats > 0 && !channel.is_paused && !channel.is_muted &&
               layout.output.sounds.size() < most_media_in_a_slice) {
        layout.output.sounds.push_back(sound);
    }
    return true;
}

Window* Glk::waiting_window(auto is_waiting) {
    for (auto& [id, window] : layout.windows) {
        if (state_ == State::selecting && is_waiting(window)) {
            return &window;
        }
    }
    return nullptr;
}

bool Glk::wake_with(InputEvent event) {
    event_ = std::move(event);
    state_ = State::running;
    return true;
}

// Clients show what their player typed, so only a transcript or a grid gets the echo.
bool Glk::type(std::u32string_view line) {
    Window* window = waiting_window(waits_for_line);
    if (window == nullptr) {
        return false;
    }
    const InputRequest request = std::exchange(window->request, {});
    std::u32string taken = continued(request.entered, line).substr(0, request.capacity);
    if (!request.is_unicode) {
        std::ranges::transform(taken, taken.begin(), as_latin1);
    }
    if (window->type == WindowType::grid) {
        streams.put(window->stream, taken + U'\n');
    } else if (request.is_echoed) {
        streams.put(window->echo, taken + U'\n');
    }
    return wake_with(
        {InputEvent::Type::line, window->id, static_cast<Word>(taken.size()), 0, request, taken});
}

bool Glk::press(Word key) {
    Window* window = waiting_window(
        [](const Window& other) { return other.request.kind == InputRequest::Kind::key; });
    if (window == nullptr) {
        return false;
    }
    const bool fits =
        std::exchange(window->request, {}).is_unicode || key >= keys::f12 || key == as_latin1(key);
    return wake_with({InputEvent::Type::key, window->id, fits ? key : keys::unknown});
}

bool Glk::follow(Word link) {
    Window* window = waiting_window([](const Window& other) { return other.wants_link; });
    return window != nullptr && std::exchange(window->wants_link, false) &&
           wake_with({InputEvent::Type::link, window->id, link});
}

bool Glk::click(Word across, Word down, std::optional<WindowType> type) {
    Window* window = waiting_window([&](const Window& other) {
        return other.wants_click && other.type == type.value_or(other.type) &&
               (type != WindowType::graphics || &other == layout.canvas());
    });
    return window != nullptr && std::exchange(window->wants_click, false) &&
           wake_with({InputEvent::Type::click, window->id, across, down});
}

bool Glk::fire_timer() {
    return state_ == State::selecting && timer_milliseconds > 0 &&
           wake_with({InputEvent::Type::timer});
}

bool Glk::name_file(std::string name) {
    if (state_ != State::naming_file) {
        return false;
    }
    file_name_ = std::move(name);
    state_ = State::running;
    return true;
}

bool Glk::erase_entered() {
    Window* window = waiting_window(waits_for_line);
    return window != nullptr && !std::exchange(window->request.entered, {}).empty();
}

std::u32string Glk::entered() const {
    for (const auto& [id, window] : layout.windows) {
        if (state_ == State::selecting && waits_for_line(window)) {
            return window.request.entered;
        }
    }
    return {};
}

bool Glk::waits_in_any_window(auto is_waiting) const {
    return state_ == State::selecting &&
           std::ranges::any_of(layout.windows,
                               [&](const auto& entry) { return is_waiting(entry.second); });
}

bool Glk::wants(InputRequest::Kind kind) const {
    return waits_in_any_window([&](const Window& window) { return window.request.kind == kind; });
}

bool Glk::wants_link() const {
    return waits_in_any_window([](const Window& window) { return window.wants_link; });
}

bool Glk::wants_click() const {
    return waits_in_any_window([](const Window& window) { return window.wants_click; });
}

std::optional<FilePrompt> Glk::file_prompt() const {
    return state_ == State::naming_file ? std::optional(prompt_) : std::nullopt;
}

bool Glk::has_ended() const {
    return state_ == State::ended ||
           (state_ == State::selecting && timer_milliseconds == 0 &&
            !wants(InputRequest::Kind::line) && !wants(InputRequest::Kind::key) && !wants_link() &&
            !wants_click());
}

void transfer(Serializer& serializer, SoundChannel& channel) {
    serializer(channel.id, channel.rock, channel.loop, channel.is_paused, channel.is_muted);
}

void transfer(Serializer& serializer, Glk& glk) {
    serializer(glk.layout, glk.streams, glk.references, glk.channels, glk.timer_milliseconds,
               glk.state_, glk.prompt_.usage, glk.prompt_.mode);
    if (serializer.format >= 2) {
        serializer(glk.polls_);
    }
}

}  // namespace stanze::story::glk
