import "./cutscene_bar.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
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
    <section ref={bar} class="cutscene-bar" aria-label={t("page.cutscene.label")} tabIndex={-1} data-refuge>
      <p class="muted" role="status">
        {skipping && !isWatching
          ? t("page.cutscene.waiting")
          : isWatching
            ? t("page.cutscene.playing")
            : t("page.cutscene.playing_talk")}
      </p>
      {skip && !skipping && !isWatching && (
        <Button onClick={() => world.skip()}>{t("page.cutscene.skip")}</Button>
      )}
    </section>
  );
}
