import type { Mirror } from "../client/client";
import { folded, locale, wordsFor } from "../language/words";

export type LineMode = "command" | "chat" | "story";

// These are the terminal's prefixes, from agents/client/line_prefixes.cpp.
export function lineToSend(typed: string, mode: LineMode): string {
  if (mode === "story" || typed === "" || typed.startsWith("@")) return typed;
  if (/^[!>]/.test(typed)) return typed.slice(1);

  // A phone's keyboard curls its quotation marks, or makes them angles.
  if (/^["“„«»]/.test(typed)) return `@everyone ${typed.slice(1).replace(/["”“«»]$/, "")}`;
  return mode === "chat" ? `@everyone ${typed}` : typed;
}

// Accents need not be typed, and the browser knows how each language spells its letters without them.
function beginningTest(begun: string): (phrase: string) => boolean {
  const collator = new Intl.Collator(locale.peek(), { usage: "search", sensitivity: "base" });
  return (phrase) =>
    folded(phrase).startsWith(folded(begun)) ||
    Array.from(phrase, (_, end) => phrase.slice(0, end + 1)).some(
      (start) => collator.compare(start, begun) === 0,
    );
}

// "brass lamp" can be begun at "brass" or at "lamp".
function endings({ name = "" }: { name?: string }): string[] {
  return name.split(" ").map((_, index, words) => words.slice(index).join(" "));
}

function phrasesFor(isFirstWord: boolean, isAddress: boolean, { view, verbs }: Mirror): string[] {
  const people = (view.people ?? []).filter(({ id }) => id !== view.self).flatMap(endings);
  if (isAddress) {
    return [
      ...people,
      ...wordsFor("everyone"),
      ...verbs.filter((verb) => verb[0] === "@").map((verb) => verb.slice(1)),
    ];
  }
  if (view.story) return [];
  const exits = (view.room?.exits ?? []).map(({ direction, label }) => label ?? direction);
  const things = [...(view.inventory ?? []), ...(view.things ?? [])];
  return isFirstWord ? [...verbs, ...exits] : [...people, ...exits, ...things.flatMap(endings)];
}

// Gives the whole lines that the last word could be completed to.
export function completions(typed: string, mirror: Mirror): string[] {
  const isFirstWord = !typed.includes(" ");
  const isAddress = isFirstWord && typed.startsWith("@");
  const start = isAddress ? 1 : typed.lastIndexOf(" ") + 1;

  const found = phrasesFor(isFirstWord, isAddress, mirror)
    .filter(beginningTest(typed.slice(start)))
    .map((phrase) => `${typed.slice(0, start)}${phrase} `);
  return [...new Set(found)].sort();
}
