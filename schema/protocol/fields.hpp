#pragma once

#include <concepts>
#include <optional>
#include <string>

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include "schema/protocol/traveller.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::protocol {

// A request travels in this form, with one of its alternatives filled in.
struct WireRequest {
    std::optional<Hello> hello;
    OrderId id = 0;
    std::optional<std::string> line;
    std::optional<Command> command;
    std::optional<Fetch> fetch;
    std::optional<std::string> memo;
    std::optional<PreviewRequest> preview;
};

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

// The encoder and the decoder both call fields(record, field), which visits each key with its
// member. STANZE_FIELDS defines it for a type whose keys are all the names of its members.
#define STANZE_FIELD(r, record, member) field(BOOST_PP_STRINGIZE(member), (record).member);
#define STANZE_KEYS(record, ...) \
    BOOST_PP_SEQ_FOR_EACH(STANZE_FIELD, record, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))
#define STANZE_FIELDS(Type, ...)                     \
    void fields(Is<Type> auto& record, auto field) { \
        STANZE_KEYS(record, __VA_ARGS__)             \
    }

STANZE_FIELDS(Saying, stock, variant, text, person, other, thing, job)
STANZE_FIELDS(Command, verb, thing, target, direction, text, to, short_by, cue, amount, sayings)
STANZE_FIELDS(Hello, client, name, resume, actions, body, key, draws, avatar, guest, language,
              locales)
STANZE_FIELDS(PreviewRequest, name, guest, language, locales)
STANZE_FIELDS(WireRequest, hello, id, line, command, fetch, memo, preview)
STANZE_FIELDS(Event, kind, text, actor, thing, target, direction, words, cue, path, options, aside,
              spans, amount, name, menu, voice, stage, profile, saying)
STANZE_FIELDS(ProfileView, name, pronouns, description, avatar, language)
STANZE_FIELDS(StagePortrait, id, side, expression)
STANZE_FIELDS(ExitView, direction, to, label)
STANZE_FIELDS(RoomView, id, name, description, exits, dark, backdrop, offers)
STANZE_FIELDS(ThingView, id, name, in, fixed, lit, at, area, image, icon, count, open, in_close_up,
              motion, labels)
STANZE_FIELDS(WornView, id, name, image, at, size, side_x, side_width, front_only)
STANZE_FIELDS(Motion, frames, fps, kind, period)
STANZE_FIELDS(Label, text, at, size, colour, rotate)
STANZE_FIELDS(Theme, font, background, panel, text, accent)
STANZE_FIELDS(GaugeView, id, kind, label, text, value, fill, running, colour)
STANZE_FIELDS(QuestionView, text, options, entry, command, cancel)
STANZE_FIELDS(CloseUpView, thing, title, pages, image, size, things, labels, close)
STANZE_FIELDS(CutsceneView, skip, skipping)
STANZE_FIELDS(Overlay, gauges, question, close_up, cutscene)
STANZE_FIELDS(PersonView, id, name, player, lit, at, facing, costume, expression, speed, busy, mood,
              stock, wearing)
STANZE_FIELDS(Offer, activity, at)
STANZE_FIELDS(Occupation, activity, at, with, text, animation, asleep)
STANZE_FIELDS(Hours, from, until)
STANZE_FIELDS(Situation, epoch, hour, hour_seconds, running, shift, jobs, calls)
STANZE_FIELDS(SceneChange, room, things, people, gone)
STANZE_FIELDS(News, room, seq, change)
STANZE_FIELDS(Welcome, title, verbs, seen, briefing, memo, figure, language, languages)
STANZE_FIELDS(Update, welcome, view, news, inventory, story, events, catalogue, chunk, done, again,
              bye, situation, actions, standing, lobby, map, preview, web, overview, overlay)
STANZE_FIELDS(Standing, name, party, lobby, spectator, watching, rank, paused)
STANZE_FIELDS(Preview, title, name, objection, avatars, language, languages)
STANZE_FIELDS(WebAddress, url, reach, anonymous)
STANZE_FIELDS(ActorView, name, role)
STANZE_FIELDS(LobbyView, parties, options)
STANZE_FIELDS(Option, text, command)
STANZE_FIELDS(Layer, image, at, scale, rotate, parallax, flip, glow, motion)
STANZE_FIELDS(Depth, far, near, far_scale, near_scale)
STANZE_FIELDS(Portal, direction, area, stand)
STANZE_FIELDS(Weather, kind, at)
STANZE_FIELDS(Backdrop, screen, width, background, foreground, depth, portals, weather, song,
              pixelated, outdoors, night, gloomy, fallback, labels, loops)
STANZE_FIELDS(Animation, name, facing, frames)
STANZE_FIELDS(Portrait, expression, image)
STANZE_FIELDS(Costume, id, image, frame, fps, colour, animations, portraits, floats, label)
STANZE_FIELDS(AssetEntry, file, hash, size)
STANZE_FIELDS(Catalogue, assets, costumes, theme)
STANZE_FIELDS(Fetch, hash, offset)
STANZE_FIELDS(Chunk, hash, offset, base64)
STANZE_FIELDS(Keepsake, home, id, name, description)
STANZE_FIELDS(Traveller, journey, address, name, description, pronouns, belongings, language,
              locale)
STANZE_FIELDS(StockFigure, image, animated, colour, badge)
STANZE_FIELDS(MapRoom, id, name, at, up, down, off_level)
STANZE_FIELDS(MapLine, path, stairs)
STANZE_FIELDS(MapView, rooms, lines)

void fields(Is<View> auto& view, auto field) {
    STANZE_KEYS(view, self, seq)
    STANZE_KEYS(view.scene, room, things, people)
    STANZE_KEYS(view, inventory, story, situation, overlay)
}

void fields(Is<PartyView> auto& party, auto field) {
    STANZE_KEYS(party, name, host, mode, seats, actors, spectators, started, options)
    field("private", party.is_private);
}

void fields(Is<MenuItem> auto& item, auto field) {
    STANZE_KEYS(item, label, icon, command, prompt, title, options, asks)
    field("default", item.is_default);
}

}  // namespace stanze::protocol
