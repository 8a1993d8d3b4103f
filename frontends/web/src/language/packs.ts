import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

// A pack is what the page needs of one folder of languages/. build.js makes a file of each.
export interface Pack {
  code: string;
  name: string; // Its speakers call it this.
  locale: string;
  messages: Record<string, string | MessageFormatElement[]>;
  words: Record<string, string[]>; // A player types one of these for the word with that id.
  names: Record<string, string>; // A key is a table and a row, such as "server_keywords.king".
}

export interface Language {
  code: string;
  name: string;
  file: string;
}

// build.js fills this in. English comes first.
declare const LANGUAGES: [Language, ...Language[]];
export const languages = LANGUAGES;

// Takes a code or a browser's tag, such as "es" or "es-MX".
export function languageOf(tag = ""): Language | undefined {
  const withCode = (wanted?: string) => languages.find(({ code }) => code.toLowerCase() === wanted);
  return withCode(tag.toLowerCase()) ?? withCode(tag.toLowerCase().split("-")[0]);
}

const retryMs = 2000;
const downloads = new Map<Language, Promise<Pack | undefined>>();

// It keeps trying while the server cannot be reached. After an upgrade, the file may be gone.
async function download({ file }: Language): Promise<Pack | undefined> {
  for (;;) {
    const response = await fetch(file).catch(() => null);
    if (response && response.status >= 400 && response.status < 500) return undefined;
    const pack: Pack | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (pack) return pack;
    await new Promise((resume) => setTimeout(resume, retryMs));
  }
}

export function packOf(language: Language): Promise<Pack | undefined> {
  const pack = downloads.get(language) ?? download(language);
  downloads.set(language, pack);
  return pack;
}
