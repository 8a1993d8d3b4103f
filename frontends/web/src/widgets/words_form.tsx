import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import { Button } from "./button";

// Asks for the words that a command lacks, such as those of a whisper.
export function WordsForm({ label, send }: { label: string; send: (words: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const words = field.current?.value.trim();
    if (words) send(words);
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        ref={field}
        class="grows"
        aria-label={label}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        autofocus
      />
      <Button class="primary">{t("page.send")}</Button>
    </form>
  );
}
