#include "world/story/play/prompt.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/play/turn_text.hpp"

namespace stanze {

void transfer(story::Serializer& serializer, Stroke& stroke) {
    serializer(stroke.image, stroke.colour, stroke.at, stroke.size);
}

void transfer(story::Serializer& serializer, Canvas& canvas) {
    serializer(canvas.size, canvas.strokes);
}

void transfer(story::Serializer& serializer, Span& span) {
    serializer(span.from, span.length, span.bold, span.italic, span.fixed, span.reverse);
}

namespace story {
namespace {

constexpr std::size_t most_status_rows = 3;
constexpr std::size_t last_words_bytes = 4 * limits::kibibyte;

Prompt::Kind kind_of(const glk::Glk& glk) {
    if (glk.has_ended()) {
        return Prompt::Kind::new_game;
    }
    if (glk.file_prompt()) {
        return Prompt::Kind::file_name;
    }
    if (glk.wants(glk::InputRequest::Kind::line)) {
        return Prompt::Kind::line;
    }
    return glk.wants(glk::InputRequest::Kind::key) ? Prompt::Kind::key : Prompt::Kind::other;
}

// A stored copy may name a picture or sound that is gone: one program can come in several Blorbs.
std::optional<Canvas> canvas_of(const glk::Glk& glk) {
    const glk::Window* window = glk.layout.canvas();
    if (window == nullptr) {
        return std::nullopt;
    }
    Canvas canvas{window->pixels};
    for (const auto& [image, colour, at, size] : window->marks) {
        if (!image) {
            canvas.strokes.push_back({"", fmt::format("#{:06x}", colour), at, size});
        } else if (glk.resources.pictures.contains(*image)) {
            canvas.strokes.push_back({glk.resources.pictures.at(*image).name, "", at, size});
        }
    }
    return canvas;
}

std::optional<Canvas> canvas_of(const Blorb& blorb, std::optional<Word> image) {
    const auto found = image ? blorb.pictures.find(*image) : blorb.pictures.end();
    if (found == blorb.pictures.end() || found->second.size.x == 0) {
        return std::nullopt;
    }
    return Canvas{found->second.size, {{.image = found->second.name, .size = found->second.size}}};
}

std::string song_of(const glk::Glk& glk) {
    for (const auto& [id, channel] : glk.channels) {
        if (channel.loop && !channel.is_paused && !channel.is_muted &&
            glk.resources.sounds.contains(*channel.loop)) {
            return glk.resources.sounds.at(*channel.loop).name;
        }
    }
    return {};
}

// The libraries of Inform and Infocom all end a game with a question that offers these.
bool is_final_question(std::string_view line) {
    const auto has = [&](const char* words) { return line.find(words) != std::string_view::npos; };
    return has("RESTART") && has("RESTORE") && has("QUIT") && (has("?") || has("):"));
}

}  // namespace

Prompt Prompt::after(const Prompt& earlier, const glk::Glk& glk, const glk::Output& media,
                     ShownRoom place) {
    Prompt prompt{.kind = kind_of(glk), .last_words = earlier.last_words};
    if (prompt.kind == Kind::new_game) {
        return prompt;
    }
    prompt.file = glk.file_prompt().value_or(glk::FilePrompt{});
    prompt.timer_milliseconds = prompt.kind == Kind::file_name ? 0 : glk.timer_milliseconds;
    const auto marked =
        prompt.kind == Kind::key ? with_highlights_marked(glk.layout.panel_cells()) : std::nullopt;
    prompt.has_highlights = marked.has_value();
    std::ranges::transform(marked.value_or(glk.layout.panel_rows()),
                           std::back_inserter(prompt.rows), printable);
    prompt.place = std::move(place);
    prompt.entered = printable(glk.entered());
    prompt.is_final = earlier.is_final;
    prompt.canvas = canvas_of(glk);
    prompt.song = song_of(glk);
    const auto largest =
        std::ranges::max_element(media.illustrations, {}, [&](const glk::Illustration& drawn) {
            const Point size = glk.resources.pictures.at(drawn.image).size;
            return size.x * size.y;
        });
    if (largest != media.illustrations.end()) {
        prompt.illustration = largest->image;
    } else if (!media.has_cleared && prompt.place.name == earlier.place.name) {
        prompt.illustration = earlier.illustration;
    }
    return prompt;
}

// An answer that the final question does not take gets a line that starts with "Please".
void Prompt::note(const Event& narration) {
    last_words = tail_of(narration, last_words_bytes);
    const std::string_view words = last_words.text;
    const std::string_view last_line = words.substr(words.rfind('\n') + 1);
    is_final = is_final_question(last_line) || (is_final && words.starts_with("Please "));
}

bool Prompt::has_page() const {
    return has_highlights || rows.size() > (kind == Kind::key ? 1 : most_status_rows);
}

StoryView Prompt::view(const Blorb& blorb, const std::string& title) const {
    StoryView view{place.name.empty() ? title : place.name, rows, kind == Kind::key, canvas, song};
    if (rows.size() > most_status_rows) {
        std::erase(view.status, "");
        view.status.resize(1);
    }
    if (!view.canvas) {
        view.canvas =
            canvas_of(blorb, illustration || !place.name.empty() ? illustration : blorb.cover);
    }
    return view;
}

void transfer(Serializer& serializer, Prompt& prompt) {
    serializer(prompt.kind, prompt.file.usage, prompt.file.mode, prompt.timer_milliseconds,
               prompt.place.name, prompt.rows, prompt.canvas, prompt.illustration, prompt.song,
               prompt.last_words.text, prompt.last_words.spans);
    if (!serializer.is_at_end()) {
        ShownRoom::Position& position = prompt.place.position;
        serializer(prompt.place.source, position.row, position.field, position.before,
                   position.after, prompt.has_highlights, prompt.entered, prompt.is_final);
    }
}

}  // namespace story
}  // namespace stanze
