import type { Box } from "../media/bitmap";
import type { Backdrop, Point } from "../protocol/types";

export type { Box };

export interface Vec {
  x: number;
  y: number;
}

export const usualScreen: Point = [1280, 600];
export const bareBackdrop: Backdrop = { screen: usualScreen, width: usualScreen[0] };

export function vecOf([x, y]: Point = [0, 0]): Vec {
  return { x, y };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function distance(from: Vec, to: Vec): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function middleOf(box: Box): Vec {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function around({ x, y }: Vec, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boundsOf(corners: Vec[]): Box {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

// It is 0 for a point inside.
export function distanceToBox(point: Vec, { x, y, width, height }: Box): number {
  return distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

export function distanceToPolygon(point: Vec, corners: Vec[]): number {
  let isInside = false;
  let nearest = Number.POSITIVE_INFINITY;
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (from.y > point.y !== to.y > point.y && point.x < from.x + (across * (point.y - from.y)) / down) {
      isInside = !isInside;
    }
    const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
    const share = clamp(along, 0, 1);
    nearest = Math.min(nearest, distance(point, { x: from.x + across * share, y: from.y + down * share }));
  }
  return isInside ? 0 : nearest;
}

// Figures are scaled by how far their feet are between the far height and the near one.
export function scaleAt({ depth }: Backdrop, y: number): number {
  if (!depth) return 1;
  const { far = 0, near = 0, far_scale, near_scale } = depth;
  return far_scale + (near_scale - far_scale) * (near === far ? 1 : clamp((y - far) / (near - far), 0, 1));
}
