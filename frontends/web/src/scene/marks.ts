import { palette } from "../media/colour";
import type { Camera } from "./camera";
import { around, type Box, clamp, middleOf, overlaps, type Vec } from "./geometry";
import type { Hotspot } from "./hotspots";
import { disc } from "./weather";

// Marks lie over the scene and show what can be done there. They are in the box's CSS pixels.

const arrowSize = 48;
const tabSize = 44;
const leastHidden = 12;

// A tab at the edge shows that there is more of the room that way, and pans there when it is tapped.
export interface Tab {
  box: Box;
  way: Vec;
}

export function tabsOf(camera: Camera): Tab[] {
  if (!camera.isZoomedIn) return [];
  const { frame, hidden } = camera;
  const middle = middleOf(frame);
  const tab = (x: number, y: number): Tab => ({
    way: { x, y },
    box: around(
      {
        x: middle.x + (x * (frame.width - tabSize * 0.6)) / 2,
        y: middle.y + (y * (frame.height - tabSize * 0.5)) / 2,
      },
      x ? tabSize * 0.6 : tabSize,
      x ? tabSize : tabSize * 0.5,
    ),
  });
  return [
    ...(hidden.left > leastHidden ? [tab(-1, 0)] : []),
    ...(hidden.right > leastHidden ? [tab(1, 0)] : []),
    ...(hidden.up > leastHidden * 2 ? [tab(0, -1)] : []),
    ...(hidden.down > leastHidden * 4 ? [tab(0, 1)] : []),
  ];
}

// Gives the place of an arrow for an exit that is off to one side, or nothing if it is in view.
export function arrowFor(exit: Box, frame: Box, taken: Box[]): Box | undefined {
  const isLeft = exit.x + exit.width < frame.x + 30;
  if (!isLeft && exit.x <= frame.x + frame.width - 30) return undefined;
  const lowest = frame.y + frame.height - arrowSize - 6;
  const arrow = {
    x: isLeft ? frame.x + 6 : frame.x + frame.width - arrowSize - 6,
    y: clamp(middleOf(exit).y - arrowSize / 2, frame.y + 6, lowest),
    width: arrowSize,
    height: arrowSize,
  };
  const step = arrow.y > frame.y + frame.height / 2 ? -arrowSize : arrowSize;
  while (taken.some((other) => overlaps(arrow, other))) arrow.y += step;
  return arrow;
}

function strokeTwice(context: CanvasRenderingContext2D, colour: string, width: number): void {
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    strokeStyle: palette.ink,
    lineWidth: width + 3,
  });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

function traceChevron(context: CanvasRenderingContext2D, tip: Vec, way: Vec, size: number): void {
  const back = { x: tip.x - way.x * size, y: tip.y - way.y * size };
  context.moveTo(back.x + way.y * size, back.y + way.x * size);
  context.lineTo(tip.x, tip.y);
  context.lineTo(back.x - way.y * size, back.y - way.x * size);
}

export function drawTab(context: CanvasRenderingContext2D, { box, way }: Tab): void {
  const middle = middleOf(box);
  const edge = { x: middle.x + (way.x * box.width) / 2, y: middle.y + (way.y * box.height) / 2 };
  const radius = way.x ? 21 : 17;
  disc(context, edge, radius, `${palette.dark}99`);
  // An arrow would be taken for an exit, so the tab has an eye.
  const eye = { x: edge.x - way.x * 10, y: edge.y - way.y * 8 };
  context.beginPath();
  context.moveTo(eye.x - 8, eye.y);
  context.quadraticCurveTo(eye.x, eye.y - 10, eye.x + 8, eye.y);
  context.quadraticCurveTo(eye.x, eye.y + 10, eye.x - 8, eye.y);
  strokeTwice(context, palette.cream, 1.5);
  disc(context, eye, 2.5, palette.cream);
}

export function drawArrow(context: CanvasRenderingContext2D, box: Box, frame: Box): void {
  const middle = middleOf(box);
  const way = { x: Math.sign(middle.x - middleOf(frame).x), y: 0 };
  const tip = { x: middle.x + way.x * 10, y: middle.y };
  disc(context, middle, 22, `${palette.dark}99`);
  context.beginPath();
  traceChevron(context, tip, way, 9);
  context.moveTo(tip.x, tip.y);
  context.lineTo(middle.x - way.x * 10, middle.y);
  strokeTwice(context, palette.cream, 4);
}

// Corners mark the box, since a whole outline would hide a small thing.
export function drawHighlight(context: CanvasRenderingContext2D, box: Box, frame: Box): void {
  if (!overlaps(box, frame)) return;
  const [left, top] = [Math.max(box.x - 4, frame.x + 3), Math.max(box.y - 4, frame.y + 3)];
  const right = Math.min(box.x + box.width + 4, frame.x + frame.width - 3);
  const bottom = Math.min(box.y + box.height + 4, frame.y + frame.height - 3);
  const arm = Math.min(12, (right - left) / 3, (bottom - top) / 3);
  context.beginPath();
  for (const x of [left, right]) {
    for (const y of [top, bottom]) {
      context.moveTo(x + (x === left ? arm : -arm), y);
      context.lineTo(x, y);
      context.lineTo(x, y + (y === top ? arm : -arm));
    }
  }
  strokeTwice(context, palette.lamp, 2.5);
}

export function drawDot(context: CanvasRenderingContext2D, { box, kind }: Hotspot, frame: Box): void {
  const middle = middleOf(box);
  const at = {
    x: clamp(middle.x, frame.x + 10, frame.x + frame.width - 10),
    y: clamp(middle.y + (kind === "person" ? box.height / 4 : 0), frame.y + 10, frame.y + frame.height - 10),
  };
  disc(context, at, 7, palette.ink);
  disc(context, at, 5, kind === "exit" ? palette.lamp : palette.cream);
}

// A ring on the floor shows where the player's figure is going.
export function drawGoal(context: CanvasRenderingContext2D, { x, y }: Vec): void {
  context.beginPath();
  context.ellipse(x, y, 13, 4.5, 0, 0, 2 * Math.PI);
  context.globalAlpha = 0.6;
  strokeTwice(context, palette.cream, 1.5);
  context.globalAlpha = 1;
}
