import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForGestures } from "./gestures";
import type { Hotspot } from "./hotspots";
import "./scene.css";
import { t } from "../language/words";
import type { Stage } from "./stage";
import { type Emphasis, type Tap, Viewport } from "./viewport";

export type { Tap };

// No target is harder to hit than a square of this many CSS pixels.
const leastSizes = { finger: 44, mouse: 28 };

interface Props extends Emphasis {
  stage: Stage;
  onTap(tap: Tap): void;
  onInspect?(tap: Tap): void;
  onHover?(hotspot: Hotspot | null): void;
  class?: string;
  children?: ComponentChildren;
}

// Tells the viewport its size, and whether it can be seen. The result ends the watching.
function watchBox(box: HTMLElement, viewport: Viewport): () => void {
  let isOnScreen = true;
  let hasSize = false;
  const tell = () => viewport.show(hasSize && isOnScreen && !document.hidden);
  const measure = () => {
    const { clientWidth, clientHeight } = box;
    hasSize = clientWidth > 0 && clientHeight > 0;
    if (hasSize) viewport.resize(clientWidth, clientHeight);
    tell();
  };
  const sizes = new ResizeObserver(measure);
  const sights = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    tell();
  });
  sizes.observe(box);
  sights.observe(box);
  document.addEventListener("visibilitychange", tell);
  // Moving the window to another screen can change only its density.
  addEventListener("resize", measure);
  // A browser scrolls a box that hides its overflow to whatever gets the focus.
  box.onscroll = () => box.scrollTo(0, 0);
  measure();
  return () => {
    sizes.disconnect();
    sights.disconnect();
    document.removeEventListener("visibilitychange", tell);
    removeEventListener("resize", measure);
  };
}

function listen(canvas: HTMLCanvasElement, box: HTMLElement, viewport: Viewport, props: () => Props) {
  let hovered: string | undefined;
  const sizeFor = (isFinger: boolean) => (isFinger ? leastSizes.finger : leastSizes.mouse);
  return listenForGestures(canvas, box, {
    tap(at, isFinger) {
      const tap = !viewport.pressTab(at) && viewport.tapAt(at, sizeFor(isFinger));
      if (tap) props().onTap(tap);
    },
    inspect(at, isFinger) {
      const tap = viewport.tapAt(at, sizeFor(isFinger));
      if (tap) props().onInspect?.(tap);
    },
    hover(at) {
      const hotspot = (at && viewport.tapAt(at, leastSizes.mouse)?.hotspot) ?? null;
      if (hotspot?.key === hovered) return;
      hovered = hotspot?.key;
      canvas.style.cursor = hotspot ? "pointer" : "";
      props().onHover?.(hotspot);
    },
    drag: (step) => viewport.drag(step),
  });
}

// It fills its parent, and its children lie over the picture.
export function SceneCanvas(props: Props) {
  const { stage, highlight, keepInView, reveal } = props;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useRef<Viewport | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (!context || !box.current) return undefined;
    const own = new Viewport(stage, context);
    viewport.current = own;
    const stops = [
      watchBox(box.current, own),
      listen(context.canvas, box.current, own, () => latest.current),
    ];
    return () => {
      for (const stop of stops) stop();
      own.dispose();
    };
  }, [stage]);
  useLayoutEffect(() => {
    viewport.current?.emphasise({ highlight, keepInView, reveal });
  }, [stage, highlight, keepInView, reveal]);
  const room = stage.view.value.room?.name;
  return (
    <div ref={box} class={`scene-viewport ${props.class ?? ""}`}>
      <canvas
        ref={canvas}
        class="scene-canvas"
        role="img"
        aria-label={room ? t("page.scene.picture_of", { room }) : t("page.scene.picture")}
      />
      {props.children}
    </div>
  );
}
