import { t } from "../language/words";

const listeners = new Set<(sentence: string) => void>();
const given = new Set<string>();

// The listener is told of each file that cannot be shown or played. The result ends the listening.
export function onWarning(listener: (sentence: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// A fault says what is wrong with a file, once it is told the file's name.
export class FileFault extends Error {
  constructor(readonly about = (file: string) => t("page.file.damaged", { file })) {
    super();
  }
}

export function warn(file: string, error: unknown): void {
  const sentence = (error instanceof FileFault ? error : new FileFault()).about(file);
  if (given.has(sentence)) return;
  given.add(sentence);
  for (const listener of listeners) listener(sentence);
}
