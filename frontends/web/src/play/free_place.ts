import { type Box, overlaps } from "../scene/geometry";

type Size = Pick<Box, "width" | "height">;

const margin = 4;

// Gives the place nearest to the wish that is within the bounds and covers nothing that is taken. Only
// its neighbours suggest places, which keeps a room of 200 labels quick.
export function freePlace(wish: Box, taken: readonly Box[], bounds: Size): Box | null {
  const { width, height } = wish;
  const at = (x: number, y: number): Box => ({
    x: Math.max(margin, Math.min(x, bounds.width - width - margin)),
    y: Math.max(margin, Math.min(y, bounds.height - height - margin)),
    width,
    height,
  });
  const isFree = (place: Box) => !taken.some((box) => overlaps(place, box));
  const first = at(wish.x, wish.y);
  if (isFree(first)) return first;
  const around = { x: first.x - width / 2, y: first.y - 2 * height, width: 2 * width, height: 5 * height };
  const distance = ({ x, y }: Box) => (x - wish.x) ** 2 + (y - wish.y) ** 2;
  const places = taken
    .filter((box) => overlaps(around, box))
    .flatMap((box) => [
      at(wish.x, box.y - height - margin),
      at(wish.x, box.y + box.height + margin),
      at(box.x - width - margin, wish.y),
      at(box.x + box.width + margin, wish.y),
    ]);
  return places.filter(isFree).sort((a, b) => distance(a) - distance(b))[0] ?? null;
}
