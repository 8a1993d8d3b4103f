import type { Id, Thing, View } from "../protocol/types";
import { type Box, distanceToBox, distanceToPolygon, type Vec } from "./geometry";

// A target is a thing, person or exit that can be pointed at.
export interface Target {
  key: string;
  kind: "thing" | "person" | "exit";
  id?: Id;
  direction?: string;
  to?: Id;
  name: string;
  doing?: string;
  isSelf: boolean;
}

// A shape is where a target is. With no area, its whole box counts.
export interface Shape {
  box: Box;
  area?: Vec[];
}

// It is in CSS pixels from the top left corner of the scene's box, and may lie outside that.
export interface Hotspot extends Target, Shape {
  head: Vec;
  inView: boolean;
}

export function exitKey(direction: string): string {
  return `exit:${direction}`;
}

// Leaves out the parts of close-ups, and whatever is in those.
export function thingsInScene(things: Thing[] = []): Thing[] {
  if (!things.some((thing) => thing.in_close_up)) return things;
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  const isPart = (thing?: Thing): boolean =>
    Boolean(thing && (thing.in_close_up || isPart(byId.get(thing.in ?? ""))));
  return things.filter((thing) => !isPart(thing));
}

export function targetsIn({ self, room, things = [], people = [] }: View): Target[] {
  return [
    ...people.map(
      ({ id, name = "", busy }): Target => ({
        key: id,
        kind: "person",
        id,
        name,
        doing: busy?.text,
        isSelf: id === self,
      }),
    ),
    ...thingsInScene(things).map(
      ({ id, name = "" }): Target => ({ key: id, kind: "thing", id, name, isSelf: false }),
    ),
    ...(room?.backdrop?.portals ?? []).map(({ direction }): Target => {
      const { to, label } = room?.exits?.find((exit) => exit.direction === direction) ?? {};
      return {
        key: exitKey(direction),
        kind: "exit",
        direction,
        to,
        name: label ?? direction,
        isSelf: false,
      };
    }),
  ];
}

// The smaller wins, so that nothing can be hidden for good behind anything else, and the player's
// own figure loses to all. A near miss of a small target counts, even over another that has room to spare.
export function hotspotAt(hotspots: Iterable<Hotspot>, point: Vec, leastSize: number): Hotspot | null {
  const hits = [...hotspots].flatMap((hotspot) => {
    const { box, area } = hotspot;
    const slack = Math.max(leastSize / 8, (leastSize - Math.min(box.width, box.height)) / 2);
    const miss = area ? distanceToPolygon(point, area) : distanceToBox(point, box);
    if (miss > slack) return [];
    const isSmall = Math.max(box.width, box.height) < leastSize * 1.5;
    const isRoomy = Math.min(box.width, box.height) >= leastSize * 2;
    const rank = hotspot.isSelf ? 4 : miss === 0 ? (isRoomy ? 2 : 0) : isSmall ? 1 : 3;
    return [{ hotspot, rank, miss, size: box.width * box.height }];
  });
  hits.sort((a, b) => a.rank - b.rank || a.miss - b.miss || a.size - b.size);
  return hits[0]?.hotspot ?? null;
}
