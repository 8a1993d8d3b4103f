import "./scene_view.css";
import { effect, signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import { colourOf } from "../media/costumes";
import { Picture } from "../media/picture";
import { type Box, middleOf } from "../scene/geometry";
import { SceneCanvas, type Tap } from "../scene/scene_canvas";
import type { Hotspot, Stage } from "../scene/stage";
import { directionOf } from "../widgets/direction";
import { going } from "./exits";
import { freePlace } from "./free_place";
import type { World } from "./world";

const tail = 10;

const shift = (x: number, y: number) => `translate(${Math.round(x)}px, ${Math.round(y)}px)`;

function faceOf(spot?: Hotspot): Box[] {
  return spot ? [{ ...spot.box, y: spot.head.y, height: spot.box.height / 2 }] : [];
}

// Keeps each child by the hotspot that its `data-key` names. The last child has first choice of a place.
function Pinned({
  stage,
  by,
  children,
}: {
  stage: Stage;
  by: "head" | "middle";
  children: ComponentChildren;
}) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = layer.current;
    const labels = [...(parent?.querySelectorAll<HTMLElement>("[data-key]") ?? [])].reverse();
    if (!parent || labels.length === 0) return;

    // Measuring only when a size changes spares each frame a layout.
    const measure = () => ({
      bounds: { width: parent.clientWidth, height: parent.clientHeight },
      sizes: labels.map((label) => ({ label, width: label.offsetWidth, height: label.offsetHeight })),
    });
    const measures = signal(measure());
    const observer = new ResizeObserver(() => {
      measures.value = measure();
    });
    for (const element of [parent, ...labels]) observer.observe(element);
    const stop = effect(() => {
      const { bounds, sizes } = measures.value;
      const taken: Box[] = [];
      const faces =
        by === "head"
          ? labels.flatMap((label) => faceOf(stage.hotspots.value.get(label.dataset.key ?? "")))
          : [];
      for (const { label, width, height } of sizes) {
        const spot = stage.hotspots.value.get(label.dataset.key ?? "");
        const foot = spot && (by === "head" ? spot.head : middleOf(spot.box));
        const wish = foot && { x: foot.x - width / 2, y: foot.y - height - tail, width, height };
        const box =
          wish && (spot.inView || by === "head")
            ? ((faces.length > 0 ? freePlace(wish, [...taken, ...faces], bounds) : null) ??
              freePlace(wish, taken, bounds))
            : null;
        label.style.visibility = box ? "visible" : "hidden";
        if (!box || !foot) continue;
        taken.push(box);
        label.style.transform = `${shift(foot.x, foot.y)} ${shift(box.x - foot.x, box.y - foot.y)}`;
        // One that has had to make way has only the name to say whose it is.
        label.dataset.tail = String(
          Math.abs(box.y + height + tail - foot.y) < 3 * tail && foot.x > box.x && foot.x < box.x + width,
        );
        label.style.setProperty("--tail", `${Math.round(foot.x - box.x)}px`);
      }
    });
    return () => {
      stop();
      observer.disconnect();
    };
  });
  return (
    <div ref={layer} class="pinned">
      {children}
    </div>
  );
}

function Bubbles({ world: { stage, bubbles, session } }: { world: World }) {
  const catalogue = session.client.assets.catalogue.value;
  return (
    <Pinned stage={stage} by="head">
      {bubbles.shown.value.map(
        ({ id, kind, text, speaker }) =>
          speaker && (
            <div
              key={id}
              class="bubble"
              data-key={speaker.id}
              data-kind={kind}
              style={{ "--colour": colourOf(speaker, catalogue) }}
            >
              <b>
                {kind === "whispered" ? (
                  t("page.scene.whispers", { name: <bdi>{speaker.name}</bdi> })
                ) : (
                  <bdi>{speaker.name}</bdi>
                )}
              </b>
              <p class="prose">{text}</p>
            </div>
          ),
      )}
    </Pinned>
  );
}

function Names({ world: { stage, reveals, picker }, pointedAt }: { world: World; pointedAt?: string }) {
  const prompt = picker.held.value?.prompt;
  return (
    <Pinned stage={stage} by="middle">
      {stage.targets.value
        .filter(({ key }) => reveals.value || key === pointedAt)
        .map(({ key, kind, name, doing, direction }) => (
          <div key={key} class="tag" data-key={key} data-kind={kind} dir="auto">
            {key !== pointedAt
              ? name
              : kind === "exit"
                ? going(stage.view.value.room, direction)
                : prompt
                  ? `${prompt} ${name}`
                  : [name, doing].filter(Boolean).join(", ")}
          </div>
        ))}
    </Pinned>
  );
}

function Captions({ world }: { world: World }) {
  return (
    <div class="captions">
      {world.captions.shown.value.map(({ id, kind, text }) => (
        <p key={id} class="prose" dir={directionOf(text)} data-kind={kind}>
          {text}
        </p>
      ))}
    </div>
  );
}

function Letterbox({ world: { overlay, session, stage } }: { world: World }) {
  if (!overlay.cutscene.value) return null;
  const still = overlay.still.value;
  const pixelated = stage.view.value.room?.backdrop?.pixelated;
  return (
    <div class="letterbox">
      {still && (
        <Picture
          key={still}
          class="still"
          assets={session.client.assets}
          name={still}
          pixelated={pixelated}
        />
      )}
    </div>
  );
}

// All that lies over the picture repeats the log or the buttons, so screen readers are spared it.
export function SceneView({ world }: { world: World }) {
  const { stage, picker, session } = world;
  const frame = useRef<HTMLDivElement>(null);
  const hovered = useSignal<string | undefined>(undefined);
  const pointedAt = world.pointedAt.value;
  const isHeld = Boolean(world.overlay.cutscene.value);

  const onTap = ({ hotspot, at, point }: Tap) => {
    const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
    if (session.client.mirror.value.standing.spectator || isHeld) return;
    if (hotspot) picker.touch(hotspot, [left + at.x, top + at.y]);
    else if (!picker.letGo() && session.client.status.value === "playing") stage.walkTo(point);
  };

  return (
    <div ref={frame} class="stage night">
      <SceneCanvas
        stage={stage}
        onTap={onTap}
        onInspect={({ hotspot }) => (hotspot && !isHeld ? picker.inspect(hotspot) : picker.letGo())}
        onHover={(hotspot) => {
          hovered.value = hotspot?.key;
        }}
        highlight={pointedAt}
        keepInView={pointedAt}
        reveal={world.reveals.value && !isHeld}
      >
        <div aria-hidden="true" class="overlays">
          <Letterbox world={world} />
          <Captions world={world} />
          {!isHeld && <Names world={world} pointedAt={hovered.value ?? pointedAt} />}
          <Bubbles world={world} />
        </div>
      </SceneCanvas>
    </div>
  );
}
