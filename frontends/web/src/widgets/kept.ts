import { type Signal, signal } from "@preact/signals";

type Shelf = "localStorage" | "sessionStorage";

const pauseBeforeWriting = 500;
const unwritten = new Map<string, () => void>();

function writeAll(): void {
  for (const write of unwritten.values()) {
    try {
      write();
    } catch {
      // The storage is full or forbidden, and the game goes on without it.
    }
  }
  unwritten.clear();
}

// A phone may end a hidden page without another word.
addEventListener("pagehide", writeAll);
document.addEventListener("visibilitychange", writeAll);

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
  writeAll();
  const state = signal(read(shelf, key, initial));
  let written = state.peek();
  state.subscribe((value) => {
    if (value === written) return;
    written = value;
    if (unwritten.size === 0) setTimeout(writeAll, pauseBeforeWriting);
    unwritten.set(key, () => window[shelf].setItem(key, JSON.stringify(value)));
  });
  return state;
}
