import type { Motion } from "../protocol/types";
import { type Box, middleOf } from "./geometry";

// A thing's gesture is one round of a motion.
export const gestureSeconds = 1.5;

const smoothRate = 30;

export function frameIndex({ frames = 0, fps = 0 }: Motion, seconds: number): number {
  return frames > 1 ? Math.floor(seconds * fps) % frames : 0;
}

// Gives the frames a second that keep it moving.
export function rateOf({ frames = 0, fps = 0, kind }: Motion): number {
  return Math.max(kind ? smoothRate : 0, frames > 1 ? fps : 0);
}

// Moves whatever is next drawn in the box. play/panel.css has the same motions.
export function move(context: CanvasRenderingContext2D, motion: Motion, box: Box, seconds: number): void {
  const { kind, period } = motion;
  if (!kind || !period) return;
  const angle = (((seconds * 1000) / period) % 1) * 2 * Math.PI;
  const swell = (1 - Math.cos(angle)) / 2;
  const { x, y: middle } = middleOf(box);
  const y = kind === "spin" ? middle : box.y + box.height;
  context.translate(x, y);
  if (kind === "spin") context.rotate(angle);
  if (kind === "sway") context.rotate((Math.sin(angle) * 6 * Math.PI) / 180);
  if (kind === "bob") context.translate(0, -0.06 * box.height * swell);
  if (kind === "pulse") context.scale(1 + 0.06 * swell, 1 + 0.06 * swell);
  if (kind === "shake") context.translate(0.02 * box.width * Math.sin(8 * angle), 0);
  context.translate(-x, -y);
}
