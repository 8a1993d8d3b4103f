import { distance, type Vec } from "./geometry";

const longPressMilliseconds = 500;
const leastDrag = 10;

export interface Gestures {
  tap(at: Vec, isFinger: boolean): void;
  inspect(at: Vec, isFinger: boolean): void;
  hover(at: Vec | null): void;
  drag(step: Vec): void;
}

// Tells taps, long presses and drags on the element apart. Places are from the corner of the box.
export function listenForGestures(element: HTMLElement, box: HTMLElement, gestures: Gestures): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal: listening.signal });
  const placeOf = ({ clientX, clientY }: MouseEvent | Touch): Vec => {
    const { left, top } = box.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let held: Vec | undefined;
  let state: "pressed" | "dragged" | "over" = "pressed";
  let isFinger = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const inspect = (at: Vec) => {
    if (state !== "pressed") return;
    state = "over";
    gestures.inspect(at, isFinger);
  };
  const letGo = () => {
    held = undefined;
    clearTimeout(timer);
  };

  on("pointerdown", (event) => {
    letGo();
    state = event.isPrimary ? "pressed" : "over";
    isFinger = event.pointerType === "touch";
    if (!event.isPrimary || event.button !== 0) return;
    held = placeOf(event);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    // iOS has no event for a long press.
    if (isFinger) timer = setTimeout(inspect, longPressMilliseconds, held);
  });
  on("pointermove", (event) => {
    const at = placeOf(event);
    if (!held) {
      if (event.pointerType !== "touch") gestures.hover(at);
    } else if (state === "dragged" || (state === "pressed" && distance(held, at) > leastDrag)) {
      state = "dragged";
      gestures.drag({ x: at.x - held.x, y: at.y - held.y });
      held = at;
    }
  });
  on("pointerup", letGo);
  on("pointercancel", () => {
    letGo();
    state = "over";
  });
  on("pointerleave", (event) => event.pointerType !== "touch" && gestures.hover(null));
  on("click", (event) => {
    if (state === "pressed") gestures.tap(placeOf(event), isFinger);
  });
  // Chromium sends no click for a tap soon after a flick. Any that it does send is prevented, or it
  // would land on the menu that the tap has opened.
  on("touchend", (event) => {
    const [touch] = event.changedTouches;
    if (event.cancelable) event.preventDefault();
    if (state !== "pressed" || !touch) return;
    state = "over";
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // The keyboard closes.
    gestures.tap(placeOf(touch), isFinger);
  });
  on("contextmenu", (event) => {
    event.preventDefault();
    inspect(placeOf(event));
  });
  return () => {
    letGo();
    listening.abort();
  };
}
