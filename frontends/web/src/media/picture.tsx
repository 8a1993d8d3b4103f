import { useLayoutEffect, useRef } from "preact/hooks";
import type { Assets } from "../client/client";
import type { Costume, Point } from "../protocol/types";
import { freeCanvas, type Look, makeBitmap } from "./bitmap";
import { portraitOf, poseOf } from "./costumes";
import "./picture.css";
import { picturesOf } from "./pictures";
import type { Sheet } from "./sheet";
import { isStock } from "./stock";

const mostPixels = 4_000_000;
const mostPixelsOutOfSight = 12_000_000;

// A long story can hold more pictures than a phone has memory for, so those that have been out of
// sight the longest are emptied until they come back.
const outOfSight = new Set<HTMLCanvasElement>();

function putOutOfSight(canvas: HTMLCanvasElement): void {
  outOfSight.add(canvas);
  let pixels = 0;
  for (const other of [...outOfSight].reverse()) {
    pixels += other.width * other.height;
    if (pixels > mostPixelsOutOfSight && outOfSight.delete(other)) freeCanvas(other);
  }
}

interface Common {
  assets?: Assets;
  alt?: string;
  class?: string;
  pixelated?: boolean;
}

// Paints the canvas whenever its box changes, with as many pixels as the screen has there.
function keepPainted(canvas: HTMLCanvasElement, sheet: Sheet, look: Look | undefined, pixelated: boolean) {
  const plain = look && makeBitmap(sheet, look, 1);
  const [width, height]: Point = plain ? [plain.box.width, plain.box.height] : sheet.size;
  if (plain) freeCanvas(plain.canvas);
  canvas.style.setProperty("--picture-width", `${width}px`);
  canvas.style.setProperty("--picture-shape", `${width} / ${height}`);
  canvas.style.imageRendering = pixelated ? "pixelated" : "";
  let painted = 0;
  const paint = () => {
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height) * devicePixelRatio;
    const detail = Math.min(pixelated ? 1 : fit, Math.sqrt(mostPixels / width / height));
    if (fit <= 0 || Math.abs(detail - painted) < detail * 0.02) return;
    painted = detail;
    const part = look && makeBitmap(sheet, look, detail).canvas;
    canvas.width = part?.width ?? Math.max(1, Math.round(width * detail));
    canvas.height = part?.height ?? Math.max(1, Math.round(height * detail));
    const context = canvas.getContext("2d");
    if (part) {
      context?.drawImage(part, 0, 0);
      freeCanvas(part);
    } else if (context) {
      context.imageSmoothingQuality = "high";
      sheet.drawFrame(context, undefined, 0);
    }
  };
  const sizes = new ResizeObserver(() => canvas.width > 0 && paint());
  const sights = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) return putOutOfSight(canvas);
    outOfSight.delete(canvas);
    if (canvas.width === 0) painted = 0;
    paint();
  });
  sizes.observe(canvas);
  sights.observe(canvas);
  return () => {
    sizes.disconnect();
    sights.disconnect();
    outOfSight.delete(canvas);
  };
}

// With a look it shows that frame without its margins, with a count of frames the first of the row, and
// otherwise the whole image.
export function Picture(props: Common & { name: string; look?: Look; frames?: number }) {
  const { name, look, frames, alt } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pictures = picturesOf(props.assets);
  const pixelated = Boolean(props.pixelated) && !isStock(name);
  useLayoutEffect(() => {
    let isWanted = true;
    let stop = () => {};
    const show = (sheet: Sheet) => {
      const own: Look | undefined = frames ? { frame: [sheet.size[0] / frames, sheet.size[1]] } : look;
      if (isWanted && canvas.current) stop = keepPainted(canvas.current, sheet, own, pixelated);
    };
    const ready = pictures.ready(name);
    if (ready) {
      show(ready);
    } else if (canvas.current) {
      canvas.current.width = canvas.current.height = 1;
      if (name) void pictures.load(name).then(show);
    }
    return () => {
      isWanted = false;
      stop();
    };
  }, [pictures, pictures.version.value, name, JSON.stringify(look), frames, pixelated]);
  useLayoutEffect(() => {
    const element = canvas.current;
    return () => void (element && freeCanvas(element));
  }, []);
  const label = alt ? ({ role: "img", "aria-label": alt } as const) : { "aria-hidden": true };
  return <canvas ref={canvas} class={`picture ${props.class ?? ""}`} {...label} />;
}

export function Figure({ costume, ...rest }: Common & { costume: Costume }) {
  const look = { frame: costume.frame, index: poseOf(costume).index };
  return <Picture {...rest} name={costume.image ?? ""} look={look} />;
}

// It shows the first of the expressions that the costume has. With no portrait, the figure will do.
export function Portrait(props: Common & { costume: Costume; expression?: (string | undefined)[] }) {
  const { costume, expression = [], ...rest } = props;
  const name = portraitOf(costume, expression);
  return name ? <Picture {...rest} name={name} /> : <Figure {...rest} costume={costume} />;
}
