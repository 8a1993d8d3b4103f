import "./command_field.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import { Button } from "./button";
import { completions, lineToSend } from "./lines";
import { turnPage } from "./log";
import { longestEcho, type Session } from "./session";

const mostLinesRecalled = 200;

// A dead key or an input method begins a letter. Windows reports AltGr as Control with Alt.
function isWriting(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  return /^(\S|Dead|Process)$/u.test(event.key) && !isShortcut && !event.defaultPrevented;
}

export function CommandField({ session }: { session: Session }) {
  const { client, draft, history, isSaying, prompt } = session;
  const recall = useRef({ back: 0, unsent: "" }).current;
  const offered = useRef<string[]>([]);
  const isStory = client.mirror.value.view.story !== undefined;

  // A letter that is typed anywhere goes into the field.
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (isWriting(event) && !(event.target as Element).closest("input, select, textarea, dialog"))
        session.beginLine();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session]);

  const submit = (event: Event) => {
    event.preventDefault();
    const typed = draft.value;
    const mode = isSaying.value ? "chat" : isStory ? "story" : "command";
    const line = lineToSend(typed, mode);
    if (line.trim() === "" && mode !== "story") return;
    if (typed !== "" && typed !== history.value.at(-1)) {
      history.value = [...history.value, typed.slice(0, longestEcho)].slice(-mostLinesRecalled);
    }
    recall.back = 0;
    draft.value = "";
    session.send(line, line.startsWith("@everyone ") ? undefined : line);
  };

  const goBack = (steps: number) => {
    if (recall.back === 0) recall.unsent = draft.value;
    recall.back = Math.min(Math.max(recall.back + steps, 0), history.value.length);
    draft.value = recall.back === 0 ? recall.unsent : (history.value.at(-recall.back) ?? "");
    return true;
  };

  // Tab moves the focus as usual once there is nothing more to offer, so the field is no trap.
  const complete = () => {
    const shown = offered.current.indexOf(draft.value);
    if (shown < 0)
      offered.current = /\S$/.test(draft.value) ? completions(draft.value, client.mirror.value) : [];
    const next = offered.current[shown + 1];
    if (next !== undefined) draft.value = next;
    return next !== undefined;
  };

  const keys: Record<string, () => boolean> = {
    ArrowUp: () => goBack(1),
    ArrowDown: () => goBack(-1),
    PageUp: () => turnPage(-1),
    PageDown: () => turnPage(1),
    Tab: complete,
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (prompt.value?.onKey?.(event) || (!event.shiftKey && keys[event.key]?.())) event.preventDefault();
  };

  return (
    <form class="command" onSubmit={submit}>
      <Button
        class={isSaying.value ? "primary" : ""}
        label={isSaying.value ? t("page.command.say_switch") : t("page.command.do_switch")}
        onClick={() => {
          isSaying.value = !isSaying.value;
        }}
      >
        {isSaying.value ? t("page.command.say") : t("page.command.do")}
      </Button>
      <input
        id="command"
        type="text"
        aria-label={t("page.command.label")}
        dir="auto"
        autocomplete="off"
        autocapitalize="none"
        ref={(field) => field?.setAttribute("autocorrect", isSaying.value ? "on" : "off")}
        spellcheck={isSaying.value}
        enterkeyhint="send"
        placeholder={
          isSaying.value
            ? t("page.command.say_something")
            : (prompt.value?.placeholder ?? t("page.command.type"))
        }
        value={draft.value}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: field, isComposing }) => {
          if (prompt.value?.onText?.(field.value, isComposing)) field.value = "";
          draft.value = field.value;
        }}
      />
      <Button icon="arrow" class="send" label={t("page.send")}>
        {t("page.send")}
      </Button>
    </form>
  );
}
