import { type Signal, signal } from "@preact/signals";
import { finishWriting, writeSoon } from "../client/storage";

type Shelf = "localStorage" | "sessionStorage";

const leastPauseMs = 500;
const charactersPerMsOfPause = 50; // A write blocks the page, so a long value is written less often.

// Gives the number of characters. Of a list that is too long for the storage, the end is kept.
function write(shelf: Shelf, key: string, value: unknown): number {
  const json = JSON.stringify(value);
  try {
    window[shelf].setItem(key, json);
  } catch {
    if (Array.isArray(value) && value.length > 1) write(shelf, key, value.slice(value.length / 2));
  }
  return json.length;
}

function read<T>(shelf: Shelf, key: string, initial: T): T {
  try {
    const value: unknown = JSON.parse(window[shelf].getItem(key) ?? "null");
    const fits = typeof value === typeof initial && Array.isArray(value) === Array.isArray(initial);
    return value !== null && fits ? (value as T) : initial;
  } catch {
    return initial;
  }
}

// Makes a signal whose value outlives a reload.
export function kept<T>(shelf: Shelf, name: string, initial: T): Signal<T> {
  const key = `stanze.${name}`;
  finishWriting();
  const state = signal(read(shelf, key, initial));
  let written = state.peek();
  let size = 0;
  state.subscribe((value) => {
    if (value === written) return;
    written = value;
    writeSoon(key, Math.max(leastPauseMs, size / charactersPerMsOfPause), () => {
      size = write(shelf, key, value);
    });
  });
  return state;
}
