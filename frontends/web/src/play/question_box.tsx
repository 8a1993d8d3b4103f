import "./question_box.css";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import type { Question } from "../protocol/overlay";
import type { Command } from "../protocol/types";
import { Button } from "../widgets/button";
import { offerFocus } from "../widgets/focus";
import type { World } from "./world";

const longestEntry = 200;

interface EntryProps {
  isDigits: boolean;
  labelledBy: string;
  send: (text: string) => void;
}

function Entry({ isDigits, labelledBy, send }: EntryProps) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const [spoken, setSpoken] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() === "") return;
    send(text.trim());
    setText("");
    setSpoken("");
  };
  const press = (key: string) => {
    const next = key === "Backspace" ? text.slice(0, -1) : (text + key).slice(0, longestEntry);
    setText(next);
    setSpoken([...next].join(" ") || t("page.question.empty"));
  };
  // Otherwise a digit that is typed after a click would go into the Command field.
  const onKeyDown = (event: KeyboardEvent) => {
    if (!/^(\d|Backspace)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    press(event.key);
    field.current?.focus();
  };
  return (
    <form class="entry" onSubmit={submit}>
      <input
        ref={field}
        aria-labelledby={labelledBy}
        dir="auto"
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        inputMode={isDigits ? "none" : "text"}
        maxLength={longestEntry}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {isDigits ? (
        <fieldset class="digits" aria-label={t("page.question.keypad")} onKeyDown={onKeyDown}>
          {[..."123456789"].map((digit) => (
            <Button key={digit} onClick={() => press(digit)}>
              {digit}
            </Button>
          ))}
          <Button class="erase" label={t("page.delete")} onClick={() => press("Backspace")}>
            ←
          </Button>
          <Button onClick={() => press("0")}>0</Button>
          <Button class="primary">{t("page.ok")}</Button>
          <p class="unseen" role="status">
            {spoken}
          </p>
        </fieldset>
      ) : (
        <Button class="primary">{t("page.question.answer")}</Button>
      )}
    </form>
  );
}

// It takes the place of the tray, so that the log can say what comes of an answer.
export function QuestionBox({ world: { session, overlay }, question }: { world: World; question: Question }) {
  const { text = "", options, entry, command, cancel } = question;
  const isWatching = overlay.isWatching.value;
  const box = useRef<HTMLElement>(null);
  const heading = useId();

  // A second tap must not answer the next question.
  const isSent = useRef(false);
  useEffect(
    () =>
      session.client.onUpdate(({ done, view }) => {
        isSent.current &&= !done && !view;
      }),
    [session],
  );
  const choose = (chosen: Command, echo: string) => {
    if (!isSent.current) session.send(chosen, echo);
    isSent.current = true;
  };
  const putOff = () => {
    overlay.putOff.value = text;
  };

  // A decision can come at any moment, so Enter must not find one of its answers under the focus.
  useLayoutEffect(() => offerFocus(box.current?.querySelector("input") ?? box.current), [text, entry]);

  return (
    <section
      ref={box}
      class="question"
      data-entry={isWatching ? undefined : entry}
      aria-label={t("page.question.label")}
      aria-describedby={heading}
      tabIndex={-1}
    >
      <div class="question-head">
        <h2 id={heading} class="prose">
          {text || t("page.question.usual")}
        </h2>
        {cancel && !isWatching ? (
          <Button class="quiet" onClick={() => session.send(cancel, t("page.cancel"))}>
            {t("page.cancel")}
          </Button>
        ) : (
          <Button class="quiet" onClick={putOff}>
            {isWatching ? t("page.question.hide") : t("page.question.later")}
          </Button>
        )}
      </div>
      {options && (
        <div class="choices numbered">
          {options.map((option, index) => (
            <Button key={index} disabled={isWatching} onClick={() => choose(option.command, option.text)}>
              {option.text}
            </Button>
          ))}
        </div>
      )}
      {entry && command && !isWatching && (
        <Entry
          key={text}
          isDigits={entry === "digits"}
          labelledBy={heading}
          send={(words) => session.send({ ...command, text: words }, words)}
        />
      )}
      {isWatching && <p class="muted">{t("page.question.only_players")}</p>}
    </section>
  );
}
