import { useState } from "preact/hooks";
import { type Keys, keepFocus } from "./input";

const usual = [
  ["up", "↑", "Up"],
  ["down", "↓", "Down"],
  ["left", "←", "Left"],
  ["right", "→", "Right"],
  ["enter", "Enter", "Enter"],
  ["space", "Space", "Space"],
  ["escape", "Esc", "Esc"],
] as const;

const functionKeys = Array.from({ length: 12 }, (_, index) => `F${index + 1}`);
const others = [
  ..."abcdefghijklmnopqrstuvwxyz1234567890?",
  "Tab",
  "Backspace",
  "PageUp",
  "PageDown",
  ...functionKeys,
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
    <fieldset class="key-pad" aria-label="Keys">
      {hasOthers && <div class="other-keys">{others.map((name) => key(name, name))}</div>}
      <div class="usual-keys">
        {usual.map(([name, face, label]) => key(name, face, label))}
        <button
          type="button"
          aria-label="abc: more keys"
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
