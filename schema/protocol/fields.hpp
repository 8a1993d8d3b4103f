#pragma once

#include <concepts>
#include <optional>
#include <string>

#include "schema/protocol/traveller.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::protocol {

// A request as it travels, with one of its forms filled in.
struct WireRequest {
    std::optional<Hello> hello;
    OrderId id = 0;
    std::optional<std::string> line;
    std::optional<Command> command;
    std::optional<Fetch> fetch;
    std::optional<std::string> memo;
};

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

// Each type names its fields once, for both directions.
void fields(Is<Command> auto& command, auto field) {
    field("verb", command.verb);
    field("thing", command.thing);
    field("target", command.target);
    field("direction", command.direction);
    field("text", command.text);
    field("to", command.to);
    field("short_by", command.short_by);
    field("cue", command.cue);
    field("amount", command.amount);
}

void fields(Is<Hello> auto& hello, auto field) {
    field("client", hello.client);
    field("name", hello.name);
    field("resume", hello.resume);
    field("actions", hello.actions);
    field("body", hello.body);
    field("key", hello.key);
}

void fields(Is<WireRequest> auto& request, auto field) {
    field("hello", request.hello);
    field("id", request.id);
    field("line", request.line);
    field("command", request.command);
    field("fetch", request.fetch);
    field("memo", request.memo);
}

void fields(Is<Event> auto& event, auto field) {
    field("kind", event.kind);
    field("text", event.text);
    field("actor", event.actor);
    field("thing", event.thing);
    field("target", event.target);
    field("direction", event.direction);
    field("words", event.words);
    field("cue", event.cue);
    field("path", event.path);
    field("options", event.options);
    field("aside", event.aside);
    field("spans", event.spans);
    field("amount", event.amount);
    field("name", event.name);
}

void fields(Is<Span> auto& span, auto field) {
    field("from", span.from);
    field("length", span.length);
    field("bold", span.bold);
    field("italic", span.italic);
    field("fixed", span.fixed);
    field("reverse", span.reverse);
}

void fields(Is<Stroke> auto& stroke, auto field) {
    field("image", stroke.image);
    field("colour", stroke.colour);
    field("at", stroke.at);
    field("size", stroke.size);
}

void fields(Is<Canvas> auto& canvas, auto field) {
    field("size", canvas.size);
    field("strokes", canvas.strokes);
}

void fields(Is<StoryView> auto& story, auto field) {
    field("place", story.place);
    field("status", story.status);
    field("wants_key", story.wants_key);
    field("canvas", story.canvas);
    field("song", story.song);
}

void fields(Is<ExitView> auto& exit, auto field) {
    field("direction", exit.direction);
    field("to", exit.to);
}

void fields(Is<RoomView> auto& room, auto field) {
    field("id", room.id);
    field("name", room.name);
    field("description", room.description);
    field("exits", room.exits);
    field("dark", room.dark);
    field("backdrop", room.backdrop);
    field("offers", room.offers);
}

void fields(Is<ThingView> auto& thing, auto field) {
    field("id", thing.id);
    field("name", thing.name);
    field("in", thing.in);
    field("fixed", thing.fixed);
    field("lit", thing.lit);
    field("at", thing.at);
    field("area", thing.area);
    field("image", thing.image);
    field("icon", thing.icon);
}

void fields(Is<PersonView> auto& person, auto field) {
    field("id", person.id);
    field("name", person.name);
    field("player", person.player);
    field("lit", person.lit);
    field("at", person.at);
    field("facing", person.facing);
    field("costume", person.costume);
    field("expression", person.expression);
    field("speed", person.speed);
    field("busy", person.busy);
    field("mood", person.mood);
}

void fields(Is<Offer> auto& offer, auto field) {
    field("activity", offer.activity);
    field("at", offer.at);
}

void fields(Is<Occupation> auto& busy, auto field) {
    field("activity", busy.activity);
    field("at", busy.at);
    field("with", busy.with);
    field("text", busy.text);
    field("animation", busy.animation);
    field("asleep", busy.asleep);
}

void fields(Is<Hours> auto& hours, auto field) {
    field("from", hours.from);
    field("until", hours.until);
}

void fields(Is<Situation> auto& situation, auto field) {
    field("epoch", situation.epoch);
    field("hour", situation.hour);
    field("hour_seconds", situation.hour_seconds);
    field("running", situation.running);
    field("shift", situation.shift);
    field("jobs", situation.jobs);
    field("calls", situation.calls);
}

void fields(Is<View> auto& view, auto field) {
    field("self", view.self);
    field("seq", view.seq);
    field("room", view.scene.room);
    field("things", view.scene.things);
    field("people", view.scene.people);
    field("inventory", view.inventory);
    field("story", view.story);
    field("situation", view.situation);
}

void fields(Is<SceneChange> auto& change, auto field) {
    field("room", change.room);
    field("things", change.things);
    field("people", change.people);
    field("gone", change.gone);
}

void fields(Is<News> auto& news, auto field) {
    field("room", news.room);
    field("seq", news.seq);
    field("change", news.change);
}

void fields(Is<Welcome> auto& welcome, auto field) {
    field("title", welcome.title);
    field("verbs", welcome.verbs);
    field("seen", welcome.seen);
    field("briefing", welcome.briefing);
    field("memo", welcome.memo);
}

void fields(Is<Update> auto& update, auto field) {
    field("welcome", update.welcome);
    field("view", update.view);
    field("news", update.news);
    field("inventory", update.inventory);
    field("story", update.story);
    field("events", update.events);
    field("catalogue", update.catalogue);
    field("chunk", update.chunk);
    field("done", update.done);
    field("again", update.again);
    field("bye", update.bye);
    field("situation", update.situation);
    field("actions", update.actions);
    field("standing", update.standing);
    field("lobby", update.lobby);
}

void fields(Is<Standing> auto& standing, auto field) {
    field("name", standing.name);
    field("party", standing.party);
    field("lobby", standing.lobby);
    field("spectator", standing.spectator);
    field("watching", standing.watching);
}

void fields(Is<ActorView> auto& actor, auto field) {
    field("name", actor.name);
    field("role", actor.role);
}

void fields(Is<PartyView> auto& party, auto field) {
    field("name", party.name);
    field("host", party.host);
    field("mode", party.mode);
    field("seats", party.seats);
    field("actors", party.actors);
    field("spectators", party.spectators);
    field("started", party.started);
    field("private", party.is_private);
}

void fields(Is<LobbyView> auto& lobby, auto field) {
    field("parties", lobby.parties);
    field("options", lobby.options);
}

void fields(Is<Option> auto& option, auto field) {
    field("text", option.text);
    field("command", option.command);
}

void fields(Is<Layer> auto& layer, auto field) {
    field("image", layer.image);
    field("at", layer.at);
    field("scale", layer.scale);
    field("rotate", layer.rotate);
    field("parallax", layer.parallax);
    field("flip", layer.flip);
    field("glow", layer.glow);
}

void fields(Is<Depth> auto& depth, auto field) {
    field("far", depth.far);
    field("near", depth.near);
    field("far_scale", depth.far_scale);
    field("near_scale", depth.near_scale);
}

void fields(Is<Portal> auto& portal, auto field) {
    field("direction", portal.direction);
    field("area", portal.area);
    field("stand", portal.stand);
}

void fields(Is<Weather> auto& weather, auto field) {
    field("kind", weather.kind);
    field("at", weather.at);
}

void fields(Is<Backdrop> auto& backdrop, auto field) {
    field("screen", backdrop.screen);
    field("width", backdrop.width);
    field("background", backdrop.background);
    field("foreground", backdrop.foreground);
    field("depth", backdrop.depth);
    field("portals", backdrop.portals);
    field("weather", backdrop.weather);
    field("song", backdrop.song);
    field("pixelated", backdrop.pixelated);
    field("outdoors", backdrop.outdoors);
    field("night", backdrop.night);
    field("gloomy", backdrop.gloomy);
}

void fields(Is<Animation> auto& animation, auto field) {
    field("name", animation.name);
    field("facing", animation.facing);
    field("frames", animation.frames);
}

void fields(Is<Portrait> auto& portrait, auto field) {
    field("expression", portrait.expression);
    field("image", portrait.image);
}

void fields(Is<Costume> auto& costume, auto field) {
    field("id", costume.id);
    field("image", costume.image);
    field("frame", costume.frame);
    field("fps", costume.fps);
    field("colour", costume.colour);
    field("animations", costume.animations);
    field("portraits", costume.portraits);
    field("floats", costume.floats);
}

void fields(Is<AssetEntry> auto& entry, auto field) {
    field("file", entry.file);
    field("hash", entry.hash);
    field("size", entry.size);
}

void fields(Is<Catalogue> auto& catalogue, auto field) {
    field("assets", catalogue.assets);
    field("costumes", catalogue.costumes);
}

void fields(Is<Fetch> auto& fetch, auto field) {
    field("hash", fetch.hash);
    field("offset", fetch.offset);
}

void fields(Is<Chunk> auto& chunk, auto field) {
    field("hash", chunk.hash);
    field("offset", chunk.offset);
    field("base64", chunk.base64);
}

void fields(Is<Keepsake> auto& keepsake, auto field) {
    field("home", keepsake.home);
    field("id", keepsake.id);
    field("name", keepsake.name);
    field("description", keepsake.description);
}

void fields(Is<Traveller> auto& traveller, auto field) {
    field("journey", traveller.journey);
    field("address", traveller.address);
    field("name", traveller.name);
    field("description", traveller.description);
    field("pronouns", traveller.pronouns);
    field("belongings", traveller.belongings);
}

}  // namespace stanze::protocol
