export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

const margin = 4;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

// Gives the place nearest to the wish that is within the bounds and covers nothing that is taken.
export function freePlace(wish: Box, taken: readonly Box[], bounds: Size): Box | null {
  const at = (x: number, y: number): Box => ({
    ...wish,
    x: Math.max(margin, Math.min(x, bounds.width - wish.width - margin)),
    y: Math.max(margin, Math.min(y, bounds.height - wish.height - margin)),
  });
  const distance = ({ x, y }: Box) => Math.hypot(x - wish.x, y - wish.y);
  const places = taken.flatMap(({ x, y, width, height }) => [
    at(wish.x, y - wish.height - margin),
    at(wish.x, y + height + margin),
    at(x - wish.width - margin, wish.y),
    at(x + width + margin, wish.y),
  ]);
  return (
    [at(wish.x, wish.y), ...places]
      .sort((a, b) => distance(a) - distance(b))
      .find((place) => !taken.some((box) => overlap(place, box))) ?? null
  );
}
