#include "frontends/graphical/title_screen.hpp"

#include "schema/protocol/invitation.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Box card{50, 236, 620, 390};

}  // namespace

TitleScreen::TitleScreen(UiContext& ui, const JoinRequest& usual,
                         std::function<void(const JoinRequest&)> start)
    : ui_(ui), start_(std::move(start)) {
    name_.set(usual.name);
    world_.set(usual.world_or_invitation);
}

bool TitleScreen::handle(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE) {
        world_.set(event.drop.file);
        return true;
    }
    const bool is_taken = typing_->handle(event);
    // An invitation that was pasted into the name moves to its own field.
    const std::string name = name_.text();
    if (const auto start = name.find("stanze://");
        start != std::string::npos && Invitation::parse(name.substr(start))) {
        name_.set(name.substr(0, start));
        invitation_.set(name.substr(start));
        typing_ = &invitation_;
    }
    return is_taken;
}

void TitleScreen::start(const TextField& field) {
    const std::string given(text::trimmed(field.text()));
    const bool is_joining = &field == &invitation_;
    if (const auto parsed = Invitation::parse(given); is_joining && !parsed) {
        complain(given.empty() ? ui_.say("window.paste_invitation"_msg) : parsed.error());
    } else if (given.empty()) {
        complain(ui_.say("window.type_path"_msg));
    } else {
        start_(
            {given, text::single_line(name_.text()), is_public_ && !Invitation::resembles(given)});
    }
}

void TitleScreen::draw_field(TextField& field, const std::string& heading,
                             const std::string& prompt, const Box& box) {
    const Callback act = [this, &field] {
        typing_ = &field;
        if (ui_.targets.is_by_keys()) {
            if (&field == &name_) {
                ui_.targets.step(1);
            } else {
                start(field);
            }
        }
    };
    if (ui_.targets.add(
            {.id = heading, .box = box, .act = act, .is_preferred = typing_ == &field}) &&
        ui_.targets.is_by_keys()) {
        typing_ = &field;
    }
    ui_.write(heading, {.size = 19, .bold = true}, box.corner() - Vec{-2, 29}, palette::lamp);
    field.draw(ui_, box, prompt, typing_ == &field);
}

void TitleScreen::draw() {
    ui_.pictures.draw({":title"}, whole_window);
    ui_.write_around("Stanze", {.size = 104, .bold = true}, {card.middle().x + 3, 112},
                     palette::ink);
    ui_.write_around("Stanze", {.size = 104, .bold = true}, {card.middle().x, 108}, palette::cream);
    ui_.write_around(ui_.say("window.motto"_msg), {.size = 24}, {card.middle().x, 190},
                     palette::silver);
    ui_.panel(card);
    const auto place = [](double x, double y, double width) {
        return Box{card.x + x, card.y + y, width, 42};
    };
    draw_field(name_, ui_.say("window.your_name"_msg), ui_.say("window.name_prompt"_msg),
               place(30, 52, 560));
    draw_field(world_, ui_.say("window.host_a_world"_msg), ui_.say("window.world_prompt"_msg),
               place(30, 152, 450));
    ui_.button(ui_.say("window.host"_msg),
               {"host", place(490, 152, 100), [this] { start(world_); }});
    ui_.button(
        is_public_ ? ui_.say("window.open_to_others"_msg)
                   : ui_.say("window.open_to_this_machine"_msg),
        {"public", {card.x + 30, card.y + 204, 340, 32}, [this] { is_public_ = !is_public_; }});
    if (is_public_) {
        ui_.write(ui_.say("client.caution_about_http"_msg), {14, 215},
                  card.corner() + Vec{382, 202}, palette::silver);
    }
    draw_field(invitation_, ui_.say("window.join_a_friend"_msg),
               ui_.say("window.invitation_prompt"_msg), place(30, 314, 340));
    ui_.button(ui_.say("window.paste"_msg),
               {"paste", place(380, 314, 100), [this] { invitation_.set(clipboard_text()); }});
    ui_.button(ui_.say("window.join"_msg),
               {"join", place(490, 314, 100), [this] { start(invitation_); }});
    if (!complaint_.empty()) {
        const auto lines = text::split(complaint_, '\n');
        const std::string others = lines.size() > 1 ? ' ' + ui_.say("window.other_faults"_msg) : "";
        ui_.tag(std::string(text::head(lines[0], 300)) + others, 17,
                {card.middle().x, card.bottom() + 44}, palette::rose);
    }
}

}  // namespace stanze::graphical
