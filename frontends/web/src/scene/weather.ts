import { palette } from "../media/colour";
import type { Weather } from "../protocol/types";
import type { Camera } from "./camera";
import { overlaps, type Vec, vecOf } from "./geometry";

// Weather is drawn in the units of the usual screen, with its source at 0, 0.
type Drawing = (context: CanvasRenderingContext2D, time: number, patch: Vec) => void;

// Gives a number from 0 to 1, which is always the same for the same particle and purpose.
function randomShare(particle: number, purpose: number): number {
  const noise = Math.sin(particle * 127.1 + purpose * 311.7) * 43758.5453;
  return noise - Math.floor(noise);
}

function ageOf(particle: number, time: number, lifetime: number): number {
  return (time / lifetime + randomShare(particle, 0)) % 1;
}

export function disc(context: CanvasRenderingContext2D, { x, y }: Vec, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

const rain: Drawing = (context, time, patch) => {
  const speed = 700;
  context.fillStyle = palette.silver;
  for (let drop = 0; drop < (patch.x * patch.y) / 3500; drop++) {
    context.globalAlpha = 0.3 + 0.4 * randomShare(drop, 3);
    const [x, y] = [patch.x * (randomShare(drop, 1) - 0.5), patch.y * ageOf(drop, time, patch.y / speed)];
    context.fillRect(x, y, 1.5, 10 + 10 * randomShare(drop, 2));
  }
};

const smoke: Drawing = (context, time) => {
  for (let puff = 0; puff < 14; puff++) {
    const age = ageOf(puff, time, 5);
    context.globalAlpha = 0.3 * (1 - age) * Math.min(1, age * 8);
    disc(
      context,
      { x: age * age * 60 + 10 * Math.sin(age * 6 + puff), y: -age * 130 },
      5 + age * 18,
      palette.silver,
    );
  }
};

const sparks: Drawing = (context, time) => {
  for (let spark = 0; spark < 14; spark++) {
    const age = ageOf(spark, time, 1.2 + randomShare(spark, 1));
    const x = (randomShare(spark, 2) - 0.5) * (30 + 50 * age) + 5 * Math.sin(age * 9 + spark);
    context.globalAlpha = 1 - age;
    disc(context, { x, y: -age * 80 }, 2, palette.lamp);
  }
};

// Each kind has a box around its source that holds all of it, and the frames a second that it needs.
const kinds = new Map([
  ["rain", { draw: rain, rate: 30, bounds: { x: -100, y: 0, width: 200, height: 170 } }],
  ["smoke", { draw: smoke, rate: 12, bounds: { x: -20, y: -150, width: 110, height: 155 } }],
  ["sparks", { draw: sparks, rate: 15, bounds: { x: -45, y: -82, width: 90, height: 84 } }],
]);

// Gives the frames a second that the weather needs, which is 0 if it is out of view. Each particle's
// place follows from its number and the time, so there is nothing to keep.
export function drawWeather(
  context: CanvasRenderingContext2D,
  camera: Camera,
  weather: Weather,
  time: number,
): number {
  const kind = kinds.get(weather.kind);
  if (!kind) return 0;
  const { unit, width, height } = camera;
  const fills = !weather.at && kind.draw === rain;
  const { x, y } = weather.at
    ? camera.toCanvas(vecOf(weather.at))
    : { x: width / 2, y: fills ? 0 : height / 2 };
  const view = { x: -x / unit, y: -y / unit, width: width / unit, height: height / unit };
  if (!overlaps(view, kind.bounds)) return 0;
  context.setTransform(unit, 0, 0, unit, x, y);
  kind.draw(context, time, fills ? { x: view.width, y: view.height } : { x: 200, y: 150 });
  context.resetTransform();
  context.globalAlpha = 1;
  return kind.rate;
}
