#pragma once

#include "schema/protocol/fields.hpp"

namespace stanze::protocol {

STANZE_FIELDS(MemberView, name, room, connected, muted, moderator, spectator)
STANZE_FIELDS(AttemptView, name, line, refused)
STANZE_FIELDS(GroupView, id, name, dealt, started, full, short_by, members, unlisted, goals_done,
              goals, seconds, hints, ending, stuck, attempts)
STANZE_FIELDS(GoalView, id, name, depth, done)
STANZE_FIELDS(GiftView, id, name, place)
STANZE_FIELDS(Aids, hint, goals, things)
STANZE_FIELDS(Overview, groups, waiting, unlisted, least, most, coachable, visiting, banned, aids)

}  // namespace stanze::protocol
