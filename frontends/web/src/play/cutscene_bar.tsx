import "./cutscene_bar.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cutscene } from "../protocol/overlay";
import { Button } from "../widgets/button";
import { offerFocus } from "../widgets/focus";
import type { World } from "./world";

// It lies over the tray, whose buttons would all be refused.
export function CutsceneBar({ world, cutscene: { skip, skipping } }: { world: World; cutscene: Cutscene }) {
  const bar = useRef<HTMLElement>(null);
  const isWatching = world.overlay.isWatching.value;
  useLayoutEffect(() => offerFocus(bar.current), []);
  return (
    <section ref={bar} class="cutscene-bar" aria-label="Cut-scene" tabIndex={-1} data-refuge>
      <p class="muted" role="status">
        {skipping && !isWatching
          ? "Waiting for the others to skip too…"
          : `A scene is playing.${isWatching ? "" : " You can still talk."}`}
      </p>
      {skip && !skipping && !isWatching && <Button onClick={() => world.skip()}>Skip</Button>}
    </section>
  );
}
