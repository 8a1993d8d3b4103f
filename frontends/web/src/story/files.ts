import type { Client } from "../client/client";
import { t } from "../language/words";
import type { GameEvent, StoryFile, Update } from "../protocol/types";

// These two are in docs/limits.md.
const mostBytes = 16 << 20;
const longestLine = 2000;

const bytesInALine = Math.floor((longestLine - "@data ".length) / 4) * 3;

export function labelOf({ name }: StoryFile): string {
  return name.replace(/\.[^.]*$/, "");
}

export function sizeOf({ bytes = 0 }: StoryFile): string {
  return bytes < 1000
    ? t("page.saves.bytes", { count: bytes })
    : t("page.saves.kilobytes", { count: Math.round(bytes / 1000) });
}

// A refusal is thrown, with the server's own words.
async function answerTo(client: Client, line: string): Promise<GameEvent | undefined> {
  const { events = [] }: Update = await client.ask(line);
  const refusal = events.find(({ kind }) => kind === "refusal");
  if (refusal) throw new Error(refusal.text);
  return events.at(-1);
}

export async function remove(client: Client, { name }: StoryFile): Promise<void> {
  await answerTo(client, `@delete ${name}`);
}

export async function bytesOf(client: Client, { name }: StoryFile): Promise<Uint8Array<ArrayBuffer>> {
  const { text = "" } = (await answerTo(client, `@export ${name}`)) ?? {};
  const base64 = text.split("\n").slice(1).join("");
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

// The name is one that no file has yet, so that an upload replaces nothing.
function freeName(file: File, files: readonly StoryFile[]): string {
  const suffix = /\.glkdata$/i.test(file.name) ? ".glkdata" : ".glksave";
  const plain = file.name
    .replace(/\.[^.]*$/, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
  const stem = [...plain.toLowerCase()].slice(0, 90).join("") || t("page.saves.usual_name");
  const lettersOf = (name: string) => name.replace(/[^\p{L}\p{N}]/gu, "");
  const taken = new Set(files.map(({ name }) => lettersOf(name)));
  let name = stem + suffix;
  for (let number = 2; taken.has(lettersOf(name)); number++) name = `${stem} ${number}${suffix}`;
  return name;
}

function isQuetzal(bytes: Uint8Array): boolean {
  return /^FORM[\s\S]{4}IFZS/.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

// Z-code interpreters look for .qzl. Such a save names its story in 13 bytes, and a Glulx one in 128.
export function downloadName(file: StoryFile, bytes: Uint8Array): string {
  const isZcode = isQuetzal(bytes) && String.fromCharCode(...bytes.subarray(12, 20)) === "IFhd\0\0\0\r";
  return isZcode ? `${labelOf(file)}.qzl` : file.name;
}

// Sends one line at a time, so that the server sets the pace. It gives the name that the file got.
export async function upload(
  client: Client,
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const files = client.mirror.peek().view.story?.files ?? [];
  if (files.reduce((sum, { bytes = 0 }) => sum + bytes, file.size) > mostBytes) {
    throw new Error(t("page.saves.too_large", { most: mostBytes >> 20 }));
  }
  const name = freeName(file, files);
  const whole = new Uint8Array(await file.arrayBuffer());

  // The start of what is no save is enough for the server to refuse it.
  const bytes = name.endsWith(".glksave") && !isQuetzal(whole) ? whole.subarray(0, bytesInALine) : whole;
  await answerTo(client, `@import ${name}`);
  for (let sent = 0; sent < bytes.length; sent += bytesInALine) {
    onProgress(sent / bytes.length);
    await answerTo(
      client,
      `@data ${btoa(String.fromCharCode(...bytes.subarray(sent, sent + bytesInALine)))}`,
    );
    if (signal.aborted) throw new Error(t("page.saves.stopped"));
  }
  await answerTo(client, "@data");
  return name;
}
