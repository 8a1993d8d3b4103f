import { computed, signal } from "@preact/signals";
import { formatToParts } from "intl-messageformat";
import type { ComponentChildren, VNode } from "preact";
import type frame from "../../../../languages/en/messages/page/frame.json";
import type host from "../../../../languages/en/messages/page/host.json";
import type join from "../../../../languages/en/messages/page/join.json";
import type lobby from "../../../../languages/en/messages/page/lobby.json";
import type play from "../../../../languages/en/messages/page/play.json";
import type story from "../../../../languages/en/messages/page/story.json";
import type troubles from "../../../../languages/en/messages/page/troubles.json";
import { type Language, languageOf, type Pack, packOf } from "./packs";

type Key = keyof (typeof frame &
  typeof host &
  typeof join &
  typeof lobby &
  typeof play &
  typeof story &
  typeof troubles);

type TypedWord = "say" | "skip" | "everyone";

type Value = string | number | boolean | undefined;

// A text that is kept for a while is kept as a wording, so that it follows a change of language.
export type Wording = () => string;

export const noWords: Wording = () => "";

const pack = signal<Pack | undefined>(undefined);
let wanted: Language | undefined;

// The page is in this language. There is none until the first pack has come.
export const language = computed(() => pack.value?.code);

// Dates, numbers and sorting follow the browser's own variety of the language.
export const locale = computed(
  () => navigator.languages.find((tag) => languageOf(tag)?.code === language.value) ?? pack.value?.locale,
);

// All that has been drawn with t() is drawn again, once the pack is here.
export async function showIn(next: Language): Promise<void> {
  wanted = next;
  const loaded = await packOf(next);
  if (!loaded || wanted !== next) return;
  document.documentElement.lang = loaded.code;
  pack.value = loaded;
}

const formatters = computed(() => {
  const numbers = new Intl.NumberFormat(locale.value);
  const plurals = new Intl.PluralRules(pack.value?.locale);
  return {
    getNumberFormat: () => numbers,
    getPluralRules: () => plurals,
    getDateTimeFormat: () => new Intl.DateTimeFormat(locale.value),
  };
});

const noFormats = { number: {}, date: {}, time: {} };
const capitalised = (text: string) => text.replace(/^./u, (first) => first.toLocaleUpperCase(language.value));

// Words a message in the page's language. An argument may be an element, such as a name in <bdi>.
export function t(key: Key, values?: Record<string, Value>): string;
export function t(key: Key, values: Record<string, Value | VNode>): ComponentChildren;
export function t(key: Key, values: Record<string, Value | VNode> = {}): ComponentChildren {
  const message = pack.value?.messages[key] ?? "";
  if (typeof message === "string") return message;
  const all: Record<string, string | number | VNode> = {};
  for (const [name, value = ""] of Object.entries(values)) {
    const own = typeof value === "boolean" ? String(value) : value;
    all[name] = own;
    all[name.charAt(0).toUpperCase() + name.slice(1)] = typeof own === "string" ? capitalised(own) : own;
  }
  const parts = formatToParts<VNode>(message, [], formatters.value, noFormats, all).map(({ value }) => value);
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

// An id that the pack does not know stays as it is.
export function nameIn(table: "server_keywords", id = ""): string {
  return pack.value?.names[`${table}.${id}`] ?? id;
}

export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

// The page's language comes first, and English last.
export function wordsFor(id: TypedWord): string[] {
  return pack.peek()?.words[id] ?? [];
}

// Says whether a typed line gives that command, in the page's language or in English.
export function isTyped(command: TypedWord, line: string): boolean {
  const typed = `${folded(line).trim()} `;
  return wordsFor(command).some((word) => typed.startsWith(`${folded(word)} `));
}
