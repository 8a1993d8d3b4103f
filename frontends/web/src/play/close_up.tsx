import "./close_up.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import type { CloseUp } from "../protocol/overlay";
import { Button } from "../widgets/button";
import { offerFocus } from "../widgets/focus";
import { Panel } from "./panel";
import { middleOf } from "./tray";
import type { World } from "./world";

function Pages({ pages }: { pages: string[] }) {
  const [wanted, turnTo] = useState(0);
  const index = Math.min(wanted, pages.length - 1);
  const paper = useRef<HTMLElement>(null);
  const turn = (step: number) => {
    turnTo(Math.max(0, Math.min(index + step, pages.length - 1)));
    paper.current?.scrollTo(0, 0);
    paper.current?.focus({ preventScroll: true });
  };
  const place = t("page.close_up.page", { page: index + 1, count: pages.length });
  return (
    <div class="pages">
      <article
        ref={paper}
        class="paper-page"
        aria-label={place}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys must be able to scroll it.
        tabIndex={0}
        onKeyDown={({ key }) => (key === "ArrowRight" ? turn(1) : key === "ArrowLeft" && turn(-1))}
      >
        <p class="prose" aria-live="polite">
          {pages[index]}
        </p>
      </article>
      {pages.length > 1 && (
        <div class="pager">
          <Button label={t("page.close_up.previous")} disabled={index === 0} onClick={() => turn(-1)}>
            ←
          </Button>
          <p>{place}</p>
          <Button
            label={t("page.close_up.next")}
            disabled={index === pages.length - 1}
            onClick={() => turn(1)}
          >
            →
          </Button>
        </div>
      )}
    </div>
  );
}

// It takes the place of the picture, so the gauges, the log and what is carried stay at hand.
export function CloseUpBox({ world, closeUp }: { world: World; closeUp: CloseUp }) {
  const { session, picker, overlay } = world;
  const { thing, title, pages, size, close } = closeUp;
  const box = useRef<HTMLElement>(null);
  const canAct = !overlay.isWatching.value && !overlay.cutscene.value;
  const held = picker.held.value;
  useLayoutEffect(() => offerFocus(box.current?.querySelector<HTMLElement>("article") ?? box.current), []);
  return (
    <section
      ref={box}
      class="close-up"
      aria-label={t("page.close_up.label", { title })}
      tabIndex={-1}
      data-refuge
    >
      <div class="close-up-head">
        <h2 dir="auto">{title}</h2>
        {canAct && (
          <>
            <Button
              label={`${held ? t("page.close_up.this") : t("page.close_up.actions")}: ${title}`}
              onClick={(event) => picker.touch({ id: thing, name: title }, middleOf(event))}
            >
              {held ? t("page.close_up.this") : t("page.close_up.actions")}
            </Button>
            <Button onClick={() => session.send(close, t("page.close_up.step_back"))}>
              {t("page.close_up.step_back")}
            </Button>
          </>
        )}
      </div>
      <div class="close-up-body">
        {size && <Panel world={world} closeUp={closeUp} size={size} canAct={canAct} />}
        {pages && <Pages pages={pages} />}
      </div>
    </section>
  );
}
