#include "world/story/play/prompt.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/play/panel_text.hpp"
#include "world/story/play/styled_text.hpp"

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
    const Resource& picture = found->second;
    return Canvas{
        picture.size, {{.image = picture.name, .size = picture.size}}, picture.description};
}

// The picture in front speaks for the window.
std::string alt_of(const glk::Window& canvas, const Blorb& blorb) {
    std::string alt;
    for (const auto& mark : canvas.marks) {
        const std::optional<Word> image = mark.image;
        const auto found = image ? blorb.pictures.find(*image) : blorb.pictures.end();
        if (found != blorb.pictures.end() && !found->second.description.empty()) {
            alt = found->second.description;
        }
    }
    return alt;
}

void transfer_rest(Serializer& serializer, std::vector<Span>& spans) {
    for (Span& span : spans) {
        serializer(span.colour, span.background, span.link, span.style, span.align, span.zoom,
                   span.stand_in, span.image, span.size, span.alt, span.row);
    }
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
    PanelText panels = panel_text_of(glk.layout, prompt.kind == Kind::key);
    prompt.rows = std::move(panels.rows);
    prompt.row_spans = std::move(panels.spans);
    prompt.colours = glk.layout.text_colours();
    prompt.has_highlights = panels.has_highlights;
    prompt.place = std::move(place);
    prompt.entered = printable(glk.entered());
    prompt.is_final = earlier.is_final;
    prompt.canvas = canvas_of(glk);
    if (const glk::Window* window = glk.layout.canvas()) {
        prompt.canvas_alt = alt_of(*window, glk.resources);
        prompt.wants_click = window->wants_click;
    }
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

Event Prompt::page() const {
    Event event = fixed_narration(rows, row_spans);
    event.cue = "page";
    return event;
}

StoryView Prompt::view(const Blorb& blorb, const std::string& title) const {
    StoryView view{.place = place.name.empty() ? title : place.name,
                   .status = rows,
                   .wants_key = kind == Kind::key,
                   .canvas = canvas,
                   .song = song,
                   .status_spans = row_spans,
                   .wants_click = wants_click,
                   .colour = hex_of(colours.text),
                   .background = hex_of(colours.background)};
    if (rows.size() > most_status_rows) {
        const auto blank_rows =
            std::ranges::find_if_not(rows, [](const std::string& row) { return row.empty(); }) -
            rows.begin();
        std::erase(view.status, "");
        view.status.resize(1);
        view.status_spans =
            spans_within(row_spans, static_cast<int>(blank_rows), length_of(view.status.front()));
    }
    if (view.canvas) {
        view.canvas->alt = canvas_alt;
    } else if (auto picture = canvas_of(
                   blorb, illustration || !place.name.empty() ? illustration : blorb.cover)) {
        picture->in_text =
            (illustration && illustration != blorb.cover) ||
            std::ranges::count(last_words.spans, picture->strokes.front().image, &Span::image) > 0;
        view.canvas = std::move(picture);
    }
    return view;
}

void transfer_appearance(Serializer& serializer, Prompt& prompt) {
    serializer(prompt.row_spans, prompt.colours, prompt.canvas_alt, prompt.wants_click);
    transfer_rest(serializer, prompt.row_spans);
    transfer_rest(serializer, prompt.last_words.spans);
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
