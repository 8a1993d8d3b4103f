// A browser may refuse storage, or have no room left. A value then lasts as long as the page.
export class Store {
  // A scope keeps apart the games that a proxy serves from several paths of one origin.
  private readonly prefix = `stanze:${new URL(".", location.href).pathname}:`;
  private readonly unstored = new Map<string, unknown>();

  constructor(private readonly storage: () => Storage) {}

  read(key: string): unknown {
    if (this.unstored.has(key)) return this.unstored.get(key);
    try {
      return JSON.parse(this.storage().getItem(this.prefix + key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  // Gives false if the value will not outlast the page. Writing undefined removes the key.
  write(key: string, value: unknown): boolean {
    this.unstored.set(key, value);
    try {
      if (value === undefined) this.storage().removeItem(this.prefix + key);
      else this.storage().setItem(this.prefix + key, JSON.stringify(value));
      this.unstored.delete(key);
      return true;
    } catch {
      return false;
    }
  }
}

const unwritten = new Map<string, { write(): void; timer: ReturnType<typeof setTimeout> }>();

function writeNow(key: string): void {
  const task = unwritten.get(key);
  unwritten.delete(key);
  clearTimeout(task?.timer);
  task?.write();
}

export function finishWriting(): void {
  for (const key of unwritten.keys()) writeNow(key);
}

// Only the last of a key's writes within the pause is carried out.
export function writeSoon(key: string, pauseMs: number, write: () => void): void {
  unwritten.set(key, { write, timer: unwritten.get(key)?.timer ?? setTimeout(writeNow, pauseMs, key) });
}

// A phone may end a hidden page without another word.
addEventListener("pagehide", finishWriting);
document.addEventListener("visibilitychange", finishWriting);

// Removes what the screens have kept of this tab's game.
export function clearScreens(): void {
  finishWriting(); // Otherwise a late write would leave this player's whispers for the next.
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith("stanze.")) sessionStorage.removeItem(key);
    }
  } catch {
    // Nothing is stored.
  }
}

export const device = new Store(() => localStorage);
export const tab = new Store(() => sessionStorage);
