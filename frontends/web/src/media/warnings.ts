const listeners = new Set<(sentence: string) => void>();
const given = new Set<string>();

// The listener is told of each file that cannot be shown or played. The result ends the listening.
export function onWarning(listener: (sentence: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// A fault's message is worded to follow a file's name: "is damaged".
export class FileFault extends Error {}

export function warn(file: string, error: unknown): void {
  const sentence = `The file "${file}" ${error instanceof FileFault ? error.message : "is damaged"}.`;
  if (given.has(sentence)) return;
  given.add(sentence);
  for (const listener of listeners) listener(sentence);
}
