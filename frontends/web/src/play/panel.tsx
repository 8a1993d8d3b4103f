import "./panel.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Assets } from "../client/client";
import { imageOf } from "../media/costumes";
import { Picture } from "../media/picture";
import { picturesOf } from "../media/pictures";
import type { Sheet } from "../media/sheet";
import { isStock } from "../media/stock";
import { typefaceOf } from "../media/typeface";
import type { CloseUp } from "../protocol/overlay";
import type { Id, Label, Point, Thing } from "../protocol/types";
import { type Box, boundsOf, type Vec, vecOf } from "../scene/geometry";
import { gestureSeconds } from "../scene/motion";
import { middleOf } from "./tray";
import type { World } from "./world";

const stockScale = 1.5; // Stock pictures are drawn to be seen across a room.
const sizeUntilShown: Point = [60, 60];

const units = (length: number) => `calc(var(--unit) * ${length})`;

function placed({ x, y, width, height }: Box, origin: Vec = vecOf()) {
  return { left: units(x - origin.x), top: units(y - origin.y), width: units(width), height: units(height) };
}

function areaOf({ area }: Thing): Box | undefined {
  return area && boundsOf(area.map((corner) => vecOf(corner)));
}

function useSheet(assets: Assets, name: string): Sheet | undefined {
  const pictures = picturesOf(assets);
  const [, setSheet] = useState<Sheet | undefined>(undefined);
  useEffect(
    () => void (name && pictures.load(name).then(setSheet)),
    [pictures, pictures.version.value, name],
  );
  return pictures.ready(name);
}

function Labels({ labels = [], origin }: { labels?: Label[]; origin: Vec }) {
  return labels.map(({ text, at: [x, y] = [0, 0], size = 0, colour, rotate = 0 }, index) => (
    <span
      key={index}
      class="panel-label"
      data-outlined={!colour}
      dir="auto"
      style={{
        left: units(origin.x + x),
        top: units(origin.y + y),
        "--line-height": units(size),
        color: colour,
        rotate: `${rotate}deg`,
      }}
    >
      {text}
    </span>
  ));
}

interface PartProps {
  world: World;
  part: Thing;
  gesture: string | undefined;
  canAct: boolean;
}

function Part({ world: { session, picker }, part, gesture, canAct }: PartProps) {
  const { assets } = session.client;
  const { name, labels, area, motion = {} } = part;
  const image = part.image || !area ? imageOf(part) : "";
  const sheet = useSheet(assets, image);
  const frames = sheet?.isBroken ? 1 : motion.frames || 1;
  const scale = isStock(image) ? stockScale : 1;
  const [width, height] = sheet ? [(sheet.size[0] * scale) / frames, sheet.size[1] * scale] : sizeUntilShown;
  const foot = vecOf(part.at);
  const own = { x: foot.x - width / 2, y: foot.y - height, width, height };
  const box = areaOf(part) ?? own;
  const figure = image ? own : box;
  const corners = area?.map(([x, y]) => `${units(x - box.x)} ${units(y - box.y)}`);
  return (
    <button
      type="button"
      class="part"
      style={placed(box)}
      aria-label={[name, ...(labels ?? []).map(({ text }) => text)].join(", ")}
      disabled={!canAct}
      onClick={(event) => picker.touch(part, middleOf(event))}
      onContextMenu={(event) => {
        event.preventDefault();
        if (canAct) picker.inspect(part);
      }}
    >
      <span
        class={corners ? "part-area" : "part-reach"}
        style={{ clipPath: corners && `polygon(${corners})` }}
      />
      <span
        class="part-figure"
        data-motion={gesture ?? motion.kind}
        style={{
          ...placed(figure, box),
          "--period": gesture ? `${gestureSeconds}s` : `${motion.period ?? 0}ms`,
          "--frames": frames,
          "--round": `${frames > 1 ? frames / (motion.fps || 1) : 0}s`,
        }}
      >
        <span class="part-frames">{image && <Picture assets={assets} name={image} />}</span>
        <Labels labels={labels} origin={{ x: foot.x - figure.x, y: foot.y - figure.y }} />
      </span>
      <span class="part-name" dir="auto" data-labelled={Boolean(labels)}>
        {name}
      </span>
    </button>
  );
}

// Gives the motions that things are making just now, by their ids.
function useGestures({ stage }: World): Record<Id, string | undefined> {
  const [gestures, setGestures] = useState<Record<Id, string | undefined>>({});
  useEffect(
    () =>
      stage.onEvents((events) => {
        for (const { kind, actor, cue } of events) {
          if (kind !== "animated" || !actor) continue;
          const set = (motion?: string) => setGestures((others) => ({ ...others, [actor]: motion }));
          set(cue);
          setTimeout(() => set(), gestureSeconds * 1000);
        }
      }),
    [stage],
  );
  return gestures;
}

// Smaller areas lie over larger ones, so that none is hidden for good, and pictures lie over them all.
function inOrderOfDrawing(parts: Thing[]): Thing[] {
  const sizeOf = (part: Thing) => (areaOf(part)?.width ?? 0) * (areaOf(part)?.height ?? 0);
  return [...parts].sort((a, b) => {
    const [one, other] = [vecOf(a.at), vecOf(b.at)];
    return sizeOf(b) - sizeOf(a) || one.y - other.y || one.x - other.x;
  });
}

interface PanelProps {
  world: World;
  closeUp: CloseUp;
  size: Point;
  canAct: boolean;
}

// A panel is a close-up's picture. Its parts are buttons and its labels are text, for every way of playing.
export function Panel({ world, closeUp: { image, things = [], labels }, size, canAct }: PanelProps) {
  const { assets, mirror } = world.session.client;
  const [width, height] = size;
  const room = useRef<HTMLDivElement>(null);
  const gestures = useGestures(world);
  const typeface = typefaceOf(assets).value;
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return undefined;
    const fit = () => {
      const unit = Math.min(element.clientWidth / width, element.clientHeight / height);
      element.style.setProperty("--unit", `${unit}px`);
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [width, height]);
  const pixelated = mirror.value.view.room?.backdrop?.pixelated;
  return (
    <div ref={room} class="panel-room">
      <div
        class="panel-picture night"
        data-plain={!image}
        data-reveals={world.reveals.value}
        style={{ width: units(width), height: units(height), "--lettering": typeface }}
      >
        {image && <Picture class="panel-image" assets={assets} name={image} pixelated={pixelated} />}
        <Labels labels={labels} origin={vecOf()} />
        {inOrderOfDrawing(things).map((part) => (
          <Part key={part.id} world={world} part={part} gesture={gestures[part.id]} canAct={canAct} />
        ))}
      </div>
    </div>
  );
}
