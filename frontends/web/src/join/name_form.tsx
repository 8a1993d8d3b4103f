import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../client/session";
import { t } from "../language/words";
import type { Costume } from "../protocol/types";
import { Button } from "../widgets/button";
import { FigurePicker } from "../widgets/figure_picker";
import { settings } from "../widgets/settings";
import type { Entrance } from "./entrance";

const mostCharacters = 200; // The server names the real limit.

export function NameForm({ entrance, session }: { entrance: Entrance; session: Session }) {
  const field = useRef<HTMLInputElement>(null);
  const picked = useSignal<string | undefined>(undefined);
  const { objection, suggestion, wish } = entrance;
  const offered = useRef<Costume[] | undefined>(undefined);
  // If Play has been pressed already, the figures would only hold up the first room's picture.
  if (!wish.value) offered.current = entrance.preview.value?.avatars?.costumes;
  const costumes = offered.current ?? [];
  const avatar = picked.value ?? costumes[0]?.id;
  const trouble = session.trouble.value;

  // On a phone the keyboard would cover the figures before they have been seen.
  useLayoutEffect(() => {
    if (objection.value || !matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, [objection.value]);

  const submit = (event: Event) => {
    event.preventDefault();
    const name = field.current?.value.trim().normalize() ?? "";
    if (name) void entrance.play({ name, avatar });
    else {
      entrance.isTaken.value = false;
      objection.value = t("page.join.name_first");
    }
  };

  return (
    <form class="stack" onSubmit={submit}>
      {(costumes.length > 1 || !(offered.current || trouble)) && (
        <FigurePicker
          assets={session.assets}
          costumes={costumes}
          chosen={avatar}
          choose={(id) => {
            picked.value = id;
          }}
        />
      )}
      <div class="name-row">
        <label class="field">
          {t("page.join.your_name")}
          <input
            ref={field}
            type="text"
            dir="auto"
            defaultValue={entrance.offeredName}
            onFocus={() => field.current?.select()}
            maxLength={mostCharacters}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={Boolean(objection.value)}
            aria-describedby="objection"
            onInput={() => {
              objection.value = "";
              suggestion.value = "";
            }}
          />
        </label>
        <Button class="primary">{t("page.join.play")}</Button>
      </div>
      {suggestion.value && (
        <Button onClick={() => entrance.play({ name: suggestion.value, avatar })}>
          {t("page.join.play_as", { name: suggestion.value })}
        </Button>
      )}
      <div>
        <p id="objection" role="alert" class="bad">
          {objection.value}
          {objection.value && entrance.isTaken.value && ` ${t("page.join.if_yours")}`}
        </p>
        <p role="status" class={trouble ? "bad" : "muted"}>
          {trouble || (wish.value ? t("page.join.joining") : "")}
        </p>
        {!session.visit.isRemembered && <p class="muted">{t("page.join.not_remembered")}</p>}
      </div>
      <label class="check muted">
        <input
          type="checkbox"
          checked={settings.textOnly.value}
          onChange={({ currentTarget }) => {
            settings.textOnly.value = currentTarget.checked;
          }}
        />
        {t("page.join.text_only")}
      </label>
    </form>
  );
}
