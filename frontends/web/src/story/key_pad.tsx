import { useState } from "preact/hooks";
import { t } from "../language/words";
import { type Keys, keepFocus } from "./input";

const usual = () =>
  [
    ["up", "↑", t("page.keys.up")],
    ["down", "↓", t("page.keys.down")],
    ["left", "←", t("page.keys.left")],
    ["right", "→", t("page.keys.right")],
    ["enter", t("page.keys.enter")],
    ["space", t("page.keys.space")],
    ["escape", t("page.keys.escape")],
  ] as const;

const functionKeys = Array.from({ length: 12 }, (_, index) => `F${index + 1}`);
const others = (): [name: string, face?: string][] => [
  ...Array.from(`${t("page.keys.letters")}1234567890?`, (name): [string] => [name]),
  ["Tab", t("page.keys.tab")],
  ["Backspace", t("page.keys.backspace")],
  ["PageUp", t("page.keys.page_up")],
  ["PageDown", t("page.keys.page_down")],
  ...functionKeys.map((name): [string] => [name]),
];

// A phone has no arrows and no Escape, and its keyboard may be closed.
export function KeyPad({ keys }: { keys: Keys }) {
  const [hasOthers, setHasOthers] = useState(false);
  const key = (name: string, face: string, label?: string) => (
    <button
      key={name}
      type="button"
      aria-label={label}
      onMouseDown={keepFocus}
      onClick={() => keys.press(name)}
    >
      {face}
    </button>
  );
  return (
    <fieldset class="key-pad" aria-label={t("page.keys.label")}>
      {hasOthers && <div class="other-keys">{others().map(([name, face = name]) => key(name, face))}</div>}
      <div class="usual-keys">
        {usual().map(([name, face, label]) => key(name, face, label))}
        <button
          type="button"
          aria-label={t("page.keys.more")}
          aria-expanded={hasOthers}
          onMouseDown={keepFocus}
          onClick={() => setHasOthers(!hasOthers)}
        >
          abc
        </button>
      </div>
    </fieldset>
  );
}
