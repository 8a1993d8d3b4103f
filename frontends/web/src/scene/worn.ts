import type { Worn } from "../protocol/types";
import type { Brush, Stroke } from "./brush";
import { around, type Box, vecOf } from "./geometry";

// Draws a thing on a figure that has just been drawn in the box, from that side.
export function drawWorn(brush: Brush, worn: Worn, figure: Stroke, box: Box, side: string): void {
  const { image: name, side_x, side_width = 100 } = worn;
  const own = name && brush.sizeOf({ name });
  if (!own || (worn.front_only && side === "up")) return;
  const [at, size] = [vecOf(worn.at), vecOf(worn.size)];
  const scale = Math.min((size.x * box.width) / own[0], (size.y * box.height) / own[1]) / 100;
  if (scale <= 0) return;
  const isSideways = side === "left" || side === "right";
  const flip = Boolean(figure.flip) !== (side === "left" || side === "up");
  const x = isSideways ? (side_x ?? at.x) : at.x;
  const middle = {
    x: box.x + (box.width * (flip ? 100 - x : x)) / 100,
    y: box.y + (box.height * at.y) / 100,
  };
  // The detail goes in steps, since a walker's size keeps changing.
  const detail = 2 ** (Math.ceil(Math.log2(scale) * 2) / 2);
  const width = own[0] * scale * (isSideways ? side_width / 100 : 1);
  brush.draw({ name, flip, tint: figure.tint, detail }, around(middle, width, own[1] * scale));
}
