import { useState } from "preact/hooks";
import { t, type Wording } from "../language/words";
import type { Option } from "../protocol/types";
import { Button, Options } from "../widgets/button";

// A host has dozens of options, so the rarer ones are folded away by their first word.
const folds: [title: Wording, words: string[]][] = [
  [() => t("page.lobby.fold_invite"), ["invite"]],
  [() => t("page.lobby.fold_seats"), ["pass", "seat", "unseat", "seats", "spectators", "host", "expel"]],
  [() => t("page.lobby.fold_saves"), ["save", "load", "forget", "transcript"]],
  [() => t("page.lobby.fold_settings"), ["mode", "keyboard", "private", "public", "end"]],
];

function wordOf({ command }: Option): string {
  return command.text?.split(" ")[0] ?? "";
}

interface PartyOptionsProps {
  party?: string;
  options: Option[];
  choose: (option: Option) => void;
}

// The server's menu leaves out what destroys, since not every client asks first. Only a host is offered modes.
function withDeletions(options: Option[], party?: string): Option[] {
  if (!options.some((option) => wordOf(option) === "mode")) return options;
  const deletion = (text: string, line: string) => ({ text, command: { verb: "@party", text: line } });
  const saves = options.flatMap(({ command }) => /^load (.*)/.exec(command.text ?? "")?.[1] ?? []);
  return [
    ...options,
    ...saves.map((save) => deletion(t("page.lobby.delete_save", { name: save }), `forget ${save}`)),
    deletion(t("page.lobby.end"), `end ${party}`),
  ];
}

function focusFirstButton(box: HTMLElement | null): void {
  box?.querySelector("button")?.focus();
}

export function PartyOptions({ party, options: offered, choose }: PartyOptionsProps) {
  const options = withDeletions(offered, party);
  const [doubted, setDoubted] = useState<Option | null>(null);
  const start = options.find((option) => wordOf(option) === "start");
  const folded = folds.flatMap(([, words]) => words);
  const chooseWithCare = (option: Option) =>
    ["end", "forget"].includes(wordOf(option)) ? setDoubted(option) : choose(option);

  if (doubted) {
    return (
      <div class="stack" ref={focusFirstButton}>
        <p role="alert">{t("page.lobby.are_you_sure", { action: doubted.text })}</p>
        <div class="row">
          <Button onClick={() => setDoubted(null)}>{t("page.lobby.no_keep")}</Button>
          <Button
            class="danger"
            onClick={() => {
              setDoubted(null);
              choose(doubted);
            }}
          >
            {t("page.lobby.yes_delete")}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <>
      {start && (
        <Button class="primary" onClick={() => choose(start)}>
          {start.text}
        </Button>
      )}
      <Options
        options={options.filter((option) => option !== start && !folded.includes(wordOf(option)))}
        choose={choose}
      />
      <div class="folds">
        {folds.map(([title, words]) => {
          const own = options.filter((option) => words.includes(wordOf(option)));
          return (
            own.length > 0 && (
              <details key={words[0]}>
                <summary>{title()}</summary>
                <Options options={own} choose={chooseWithCare} />
              </details>
            )
          );
        })}
      </div>
    </>
  );
}

// A party that is given no name is called after its host.
export function NewParty({ ownName, found }: { ownName: string; found: (option: Option) => void }) {
  const [name, setName] = useState("");
  const [isPrivate, setPrivate] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    // Naming the mode keeps "Lion King" from being read as a party "Lion" in king mode.
    const text = `new ${name.trim() || ownName} tag${isPrivate ? " private" : ""}`;
    found({ text: t("page.lobby.make"), command: { verb: "@party", text } });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t("page.lobby.name")}
        <input
          value={name}
          placeholder={ownName}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="row spread">
        <label class="check">
          <input type="checkbox" checked={isPrivate} onChange={() => setPrivate(!isPrivate)} />
          {t("page.lobby.private")}
        </label>
        <Button class="primary">{t("page.lobby.make")}</Button>
      </div>
    </form>
  );
}
