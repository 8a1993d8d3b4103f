#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "world/story/glk/streams.hpp"

namespace stanze::story::glk {

struct InputEvent {
    enum class Type : Word { none, timer, key, line, click, link = 8 };

    Type type = Type::none;
    Id window = 0;
    Word first = 0;  // It is the key, the line's length, the link, or how far across.
    Word second = 0;
    InputRequest request;  // A line answers this request.
    std::u32string line;
};

struct SoundChannel {
    Id id = 0;
    Word rock = 0;
    std::optional<Word> loop;  // It plays this sound for ever.
    bool is_paused = false;
    bool is_muted = false;
};

struct FilePrompt {
    FileUsage usage = FileUsage::data;
    FileMode mode = FileMode::read;
};

// Glk is the standard input and output library of stories, and all that either machine can reach
// outside its memory. A call that has to wait for the player returns nothing: the machine then
// stops, and calls it again when it is next run.
class Glk {
public:
    static constexpr Word for_ever = 0xFFFFFFFF;

    Glk(Memory& memory, const Blorb& blorb)
        : resources(blorb), streams(memory, layout, files, blorb) {}

    const Blorb& resources;
    Files files;
    Layout layout;
    Streams streams;
    Objects<FileReference> references;
    Objects<SoundChannel> channels;
    Word timer_milliseconds = 0;
    std::chrono::sys_seconds now;

    void reset(Files own_files);

    // The machine calls these. A file's name is empty if the player declined.
    std::optional<InputEvent> select();
    InputEvent poll();
    std::optional<std::string> ask_for_file(FileUsage usage, FileMode mode);
    void exit() { state_ = State::ended; }
    Id open_window(Id divided, Word method, Word size, WindowType type, Word rock);
    void close_window(Window& window);
    InputEvent cancel_line(Window& window);
    bool draw(Window& window, Illustration picture, Point at);
    bool play(SoundChannel& channel, Word sound, Word repeats);

    // These act for the player. Each returns whether the story was waiting for that.
    bool type(std::u32string_view line);
    bool press(Word key);
    bool follow(Word link);
    bool click(Word across, Word down, std::optional<WindowType> type = {});
    bool fire_timer();
    bool name_file(std::string name);
    bool erase_entered();

    bool is_running() const { return state_ == State::running; }
    bool wants(InputRequest::Kind kind) const;
    bool wants_link() const;
    bool wants_click() const;
    std::optional<FilePrompt> file_prompt() const;

    // Returns what the story has begun the awaited line with.
    std::u32string entered() const;

    // A story has ended if it has quit, or waits for nothing that could ever come.
    bool has_ended() const;

    friend void transfer(Serializer& serializer, Glk& glk);

private:
    enum class State : std::uint8_t { running, selecting, naming_file, ended };

    Window* waiting_window(auto is_waiting);
    bool waits_in_any_window(auto is_waiting) const;
    bool wake_with(InputEvent event);

    State state_ = State::running;
    FilePrompt prompt_;
    Word polls_ = 0;  // They count since the story last waited, or a poll found the timer due.

    // The machine takes these as soon as it runs, so they are never stored.
    std::optional<InputEvent> event_;
    std::optional<std::string> file_name_;
};

}  // namespace stanze::story::glk
