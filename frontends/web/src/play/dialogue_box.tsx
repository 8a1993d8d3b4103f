import "./dialogue_box.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import { colourOf, costumeOf } from "../media/costumes";
import { Picture, Portrait } from "../media/picture";
import { soundOf } from "../media/sound";
import type { Option, Person } from "../protocol/types";
import { Button } from "../widgets/button";
import { offerFocus } from "../widgets/focus";
import { settings } from "../widgets/settings";
import type { World } from "./world";

const longList = 4;

// The box is not a live region, since the log has read its text out already.
export function DialogueBox({ world }: { world: World }) {
  const { dialogue, session } = world;
  const [page, next] = dialogue.pages.value;
  const box = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const [hasMore, setMore] = useState(false);
  const measure = () => {
    const { scrollHeight = 0, clientHeight = 0, scrollTop = 0 } = body.current ?? {};
    setMore(scrollHeight - clientHeight - scrollTop > 8);
  };
  const readOn = () => {
    if (!hasMore) return dialogue.turn();
    body.current?.scrollBy(0, body.current.clientHeight * 0.85);
    measure();
  };

  useLayoutEffect(() => {
    if (!body.current) return;
    body.current.scrollTo(0, 0);
    offerFocus(box.current?.querySelector<HTMLElement>(".choices button, button.primary"));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(body.current);
    return () => observer.disconnect();
  }, [page]);

  // A line's recording ends when its page is turned.
  useLayoutEffect(
    () => (page?.voice ? soundOf(session.client.assets).speak([page.voice]) : undefined),
    [page],
  );

  if (!page) return null;
  const { speaker, expression, stage, picture, title, text, verdict, options } = page;
  const { assets, mirror } = session.client;
  const pixelated = mirror.value.view.room?.backdrop?.pixelated;
  const choose = ({ command, text }: Option) => {
    if (dialogue.isAnswered) return;
    session.send(command, command.verb === "choose" ? undefined : text);
    if (title) dialogue.noteChoiceFrom(page);
  };
  const portrait = (person: Person, own: string | undefined, classes: string) => (
    <Portrait
      key={person.id}
      class={classes}
      assets={assets}
      costume={costumeOf(person, assets.catalogue.value, mirror.value.figure)}
      expression={[person.id === speaker?.id ? expression : undefined, own, person.expression]}
      pixelated={pixelated}
    />
  );
  const wing = (isLeft: boolean) => {
    const cast = stage?.filter(({ side }) => (side === "left") === isLeft) ?? [];
    return (
      <div style={{ flexGrow: cast.length || 1 }}>
        {cast.map(({ person, expression }) =>
          portrait(person, expression, speaker && speaker.id !== person.id ? "listening" : "speaking"),
        )}
      </div>
    );
  };

  return (
    <>
      {!settings.textOnly.value && (
        <div class="illustration" aria-hidden="true" onClick={() => options || readOn()}>
          {picture && (
            <Picture key={picture} class="cutscene" assets={assets} name={picture} pixelated={pixelated} />
          )}
        </div>
      )}
      <section
        ref={box}
        class="dialogue"
        data-long={Boolean(title) && (options?.length ?? 0) > longList}
        aria-label={t("page.dialogue.label")}
      >
        {settings.textOnly.value ? null : stage?.length ? (
          <div class="cast">
            {wing(true)}
            {wing(false)}
          </div>
        ) : (
          speaker && portrait(speaker, undefined, "portrait")
        )}
        {speaker && (
          <h2
            class="speaker"
            data-side={stage?.find(({ person }) => person.id === speaker.id)?.side}
            dir="auto"
            style={{ "--colour": colourOf(speaker, assets.catalogue.value) }}
          >
            {speaker.name}
          </h2>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keys must be able to scroll it. */}
        <div ref={body} class="dialogue-body stack" tabIndex={0} onScroll={measure}>
          {title && <h2 dir="auto">{title}</h2>}
          {text?.split(/\n{2,}/).map((passage, index) => (
            <p key={index} class="prose">
              {passage}
            </p>
          ))}
          {verdict && <p class="verdict prose">{verdict}</p>}
          {options && (
            <div class={title ? "choices" : "choices numbered"}>
              {options.map((option, index) => (
                <Button key={index} onClick={() => choose(option)}>
                  {option.text}
                </Button>
              ))}
            </div>
          )}
        </div>
        <div class="dialogue-foot">
          {page.parent && (
            <Button class="quiet" onClick={() => dialogue.goBack()}>
              {t("page.dialogue.back")}
            </Button>
          )}
          {options && hasMore && <Button onClick={readOn}>{t("page.log.more")} ↓</Button>}
          {options ? (
            <Button class="quiet" onClick={() => dialogue.turn()}>
              {title ? t("page.close") : t("page.dialogue.leave")}
            </Button>
          ) : (
            <Button class="primary" onClick={readOn}>
              {next || hasMore ? t("page.dialogue.next") : t("page.dialogue.continue")}
            </Button>
          )}
        </div>
      </section>
    </>
  );
}
