#pragma once

#include "world/chat/single_room_game.hpp"
#include "world/story/games/ballot.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::story {

// A party plays one copy of a story together. Everybody reads each line and its answer.
class SharedStory final : public world::SingleRoomGame,
                          public world::SharedKeyboard,
                          public world::BackgroundWork {
public:
    // The story must outlive it.
    SharedStory(const Story& story, StoryGame::Options options)
        : SingleRoomGame({"club"}, {.shared_keyboard = this, .background_work = this}),
          copy_(story, std::move(options)) {}

    std::string identity() const override { return copy_.identity(); }
    std::string title() const override { return copy_.title(); }
    void restore(std::span<const Fact> facts, std::chrono::sys_seconds now) override;
    world::Outcome leave(const EntityId& character) override;
    bool has_ended() const override { return copy_.has_ended_for(reader_); }
    void set_keyboard(const world::KeyboardPolicy& keyboard) override;
    bool is_silent(const world::ParsedInput& input) const override;
    bool takes_every_line() const override { return true; }
    bool claims(const world::ParsedInput& input) const override { return copy_.claims(input); }
    world::Outcome greet(const EntityId& /*character*/) override { return copy_.greet(reader_); }
    std::optional<world::Outcome> respond(const EntityId& character,
                                          const world::ParsedInput& input) override;
    world::Outcome tick(std::chrono::sys_seconds now) override;
    bool has_work() const override {
        return has_new_keyboard_ || copy_.has_work() || (turn_ && turn_->typist.empty());
    }
    world::Outcome work() override;

    Welcome welcome(const EntityId& /*character*/, Language language) const override {
        return copy_.welcome(reader_, language);
    }
    std::vector<Event> opening(const EntityId& character, bool newcomer,
                               Language language) const override;
    world::PrivateView private_view(const EntityId& character, Language language) const override;
    std::vector<std::string> actions(const EntityId& character, Language language) override;

private:
    // The story has not finished with this line. With no typist, it is done as background work.
    struct Typing {
        world::ParsedInput input;
        EntityId typist;
    };

    bool may_type(const EntityId& character, const StoryInput& asked) const;
    Message rule_of_the_keyboard() const;
    std::optional<world::Outcome> type(const EntityId& character, const world::ParsedInput& input);
    world::Outcome vote(const EntityId& character, const std::string& line);
    void count_votes(world::Outcome& outcome);
    world::Outcome told_to(const EntityId& listener, world::Outcome outcome) const;

    const EntityId reader_{"club"};
    StoryGame copy_;
    world::KeyboardPolicy keyboard_;
    bool has_new_keyboard_ = false;  // The views do not show it yet.
    Ballot ballot_;
    std::optional<Typing> turn_;
};

}  // namespace stanze::story
