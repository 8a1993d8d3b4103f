import type { Catalogue, Costume, Person, Thing } from "../protocol/types";
import { palette } from "./colour";

export interface Pose {
  index: number;
  flip: boolean;
  side: string; // The frame shows the figure facing this way, before it is flipped.
  rate: number; // It counts frames a second, and is 0 if there is only one frame.
}

function ownCostume(person: Person, catalogue: Catalogue): Costume | undefined {
  return person.costume ? catalogue.costumes?.find((costume) => costume.id === person.costume) : undefined;
}

// Gives the world's own costume, or else the stock figure that the server chose.
export function costumeOf(person: Person, catalogue: Catalogue, figure?: Costume): Costume {
  const { image, animated } = person.stock ?? { image: ":people/1", animated: true };
  return ownCostume(person, catalogue) ?? { fps: 10, ...(animated && figure), image };
}

export function colourOf(person: Person, catalogue: Catalogue): string {
  return ownCostume(person, catalogue)?.colour || person.stock?.colour || palette.cream;
}

// A server that has just restarted sends no stock art until it is asked again.
export function imageOf(thing: Thing): string {
  return thing.image || ":props/parcel";
}

export function iconOf(thing: Thing): string {
  return thing.icon || imageOf(thing);
}

// A missing side is drawn as the other one mirrored, and a missing animation as standing.
export function poseOf(costume: Costume, animation = "stand", facing = "down", seconds = 0): Pose {
  const otherSide = facing === "left" ? "right" : facing === "right" ? "left" : "down";
  for (const name of [animation, "stand"]) {
    for (const side of [facing, otherSide, "down", "right", "left"]) {
      const frames = costume.animations?.find((any) => any.name === name && any.facing === side)?.frames;
      if (!frames?.length) continue;
      const rate = Math.abs(costume.fps) * (name === "talk" || name === "reach" ? 0.6 : 1);
      return {
        index: frames[Math.floor(seconds * rate) % frames.length] ?? 0,
        side,
        flip: side === otherSide && side !== "down",
        rate: frames.length > 1 ? rate : 0,
      };
    }
  }
  return { index: 0, flip: false, side: "down", rate: 0 };
}

export function portraitOf(costume: Costume, expressions: (string | undefined)[]): string | undefined {
  const portraits = costume.portraits ?? [];
  const wanted = [...expressions, "neutral"].map((expression) =>
    portraits.find((portrait) => expression && portrait.expression === expression),
  );
  return (wanted.find(Boolean) ?? portraits[0])?.image;
}
