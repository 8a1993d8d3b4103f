import type { Change, Id, Update, View } from "../protocol/types";
import type { Mirror } from "./client";

export const emptyMirror: Mirror = {
  title: "",
  verbs: [],
  languages: [],
  view: {},
  map: {},
  standing: {},
  lobby: {},
  web: {},
};

// The server sorts ids by their bytes in UTF-8, which is the order of their code points. The
// operator < compares units of UTF-16, and would put an emoji before a ligature.
function compareIds(one: Id, other: Id): number {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return (one.codePointAt(index) ?? -1) - (other.codePointAt(index) ?? -1);
}

// A list that does not change stays the same object, so that the screens can tell.
function merged<Item extends { id: Id }>(items: Item[] | undefined, changed: Item[] = [], gone: Id[] = []) {
  const dropped = new Set([...gone, ...changed.map((item) => item.id)]);
  const kept = (items ?? []).filter((item) => !dropped.has(item.id));
  if (changed.length === 0 && kept.length === (items?.length ?? 0)) return items;
  return [...kept, ...changed].sort((one, other) => compareIds(one.id, other.id));
}

function changed(view: View, change: Change): View {
  return {
    ...view,
    room: change.room ?? view.room,
    things: merged(view.things, change.things, change.gone),
    people: merged(view.people, change.people, change.gone),
  };
}

// If news were missed, the view is stale until a fresh one comes.
export function applyUpdate(before: Mirror, update: Update): { mirror: Mirror; hasMissedNews: boolean } {
  const { welcome, news, inventory, story, overlay } = update;
  let view = update.view ?? before.view;
  if (inventory) view = { ...view, inventory };
  if (story) view = { ...view, story };
  if (overlay) view = { ...view, overlay };
  const isNext = news?.room === view.room?.id && news?.seq === (view.seq ?? 0) + 1;
  if (news && isNext) view = { ...changed(view, news.change ?? {}), seq: news.seq };
  const mirror: Mirror = {
    title: welcome ? (welcome.title ?? "") : before.title,
    verbs: welcome ? (welcome.verbs ?? []) : before.verbs,
    languages: welcome ? (welcome.languages ?? []) : before.languages,
    figure: welcome ? welcome.figure : before.figure,
    view,
    map: update.map ?? (welcome ? {} : before.map),
    standing: update.standing ?? before.standing,
    lobby: update.lobby ?? before.lobby,
    web: update.web ?? before.web,
  };
  const isSame = (Object.keys(mirror) as (keyof Mirror)[]).every((key) => mirror[key] === before[key]);
  return { mirror: isSame ? before : mirror, hasMissedNews: Boolean(news) && !isNext };
}
