import type { Id, View } from "../protocol/types";

export function isAlike(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function changedIn<Item extends { id: Id }>(before: Item[] = [], after: Item[] = []): Id[] {
  const old = new Map(before.map((item) => [item.id, item]));
  const changed = after.filter((item) => !isAlike(old.get(item.id), item));
  for (const { id } of after) old.delete(id);
  return [...old.keys(), ...changed.map(({ id }) => id)];
}

// Gives the ids of all that has come, gone or changed, the room's included.
export function changedIds(before: View, after: View): Id[] {
  return [
    ...changedIn(before.things, after.things),
    ...changedIn(before.people, after.people),
    ...(isAlike(before.room, after.room) ? [] : [after.room?.id ?? ""]),
  ];
}

// Gives the latest view, except that whatever is held stays as it is shown.
export function caughtUp(shown: View, latest: View, held: ReadonlySet<Id>): View {
  if (held.size === 0) return latest;
  const merged = <Item extends { id: Id }>(old: Item[] = [], fresh: Item[] = []) =>
    [...old.filter(({ id }) => held.has(id)), ...fresh.filter(({ id }) => !held.has(id))].sort((a, b) =>
      a.id < b.id ? -1 : 1,
    );
  return {
    ...latest,
    room: held.has(latest.room?.id ?? "") ? shown.room : latest.room,
    things: merged(shown.things, latest.things),
    people: merged(shown.people, latest.people),
  };
}
