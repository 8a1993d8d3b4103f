// Reads what the page needs of each pack in languages/, and parses its messages.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
/** @import { Pack } from "./src/language/packs" */

const folder = "../../languages";
const fallback = "en";

// The page needs these rows of words, from whichever of these tables has them.
const typedRows = ["say", "skip", "everyone"];
const typedTables = ["common_words", "verbs"];

// It shows the first word of a row of these, for an id that the server has sent.
const shownTables = ["server_keywords"];

/** @type {(top: string) => string[]} It includes the folders, whose dates tell of a new file. */
const allBelow = (top) => [
  top,
  ...(statSync(top).isDirectory() ? readdirSync(top).sort() : []).flatMap((name) =>
    allBelow(join(top, name)),
  ),
];

/** @type {(file: string, cause: unknown) => never} */
function refuse(file, cause) {
  console.error(`The language file ${file} is broken. ${cause}`);
  process.exit(1);
}

/** @param {string} file */
function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    return refuse(file, error);
  }
}

/** @type {(message: string | MessageFormatElement[]) => string[]} */
function argumentsOf(message) {
  return (typeof message === "string" ? [] : message).flatMap((part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    const cases = "options" in part ? Object.values(part.options) : [];
    return [part.value.toLowerCase(), ...cases.flatMap(({ value }) => argumentsOf(value))];
  });
}

// A message with no arguments stays a plain text.
/** @type {(file: string, key: string, source: string, english?: Pack) => string | MessageFormatElement[]} */
function parsed(file, key, source, english) {
  let parts;
  try {
    parts = parse(source, { ignoreTag: true });
  } catch (error) {
    return refuse(file, `"${key}" is no ICU message: ${error}`);
  }
  const given = argumentsOf(english ? (english.messages[key] ?? "") : parts);
  const unknown = argumentsOf(parts).find((name) => !given.includes(name));
  if (unknown) refuse(file, `"${key}" has {${unknown}}, which the English message lacks.`);
  return parts.every((part) => part.type === TYPE.literal) ? parts.map(({ value }) => value).join("") : parts;
}

// English stands in for a message that a pack lacks, and its commands work in every language.
/** @type {(code: string, english?: Pack) => Pack} */
function readPack(code, english) {
  const home = join(folder, code);
  const messages = { ...english?.messages };
  /** @type {{ table: string, row: string, words: string[] }[]} */
  const rows = [];
  for (const file of allBelow(home).filter((name) => name.endsWith(".json"))) {
    const [top, area] = relative(home, file).split("/");
    for (const [key, value] of Object.entries(top !== "messages" || area === "page" ? readJson(file) : {})) {
      if (top === "messages") messages[key] = parsed(file, key, value, english);
      else
        rows.push(
          ...Object.entries(value).map(([row, words]) => ({ table: key, row, words: [words].flat() })),
        );
    }
  }
  /** @type {(table: string, row: string) => string[]} */
  const wordsIn = (table, row) =>
    rows.flatMap((any) => (any.table === table && any.row === row ? any.words : []));
  const words = typedRows.map((row) => [
    row,
    [...new Set([...typedTables.flatMap((table) => wordsIn(table, row)), ...(english?.words[row] ?? [])])],
  ]);
  const names = rows
    .filter(({ table }) => shownTables.includes(table))
    .map(({ table, row }) => [`${table}.${row}`, wordsIn(table, row)[0]]);
  return {
    code,
    name: wordsIn("pack", "names")[0] ?? code,
    locale: (wordsIn("pack", "locale")[0] ?? code).replaceAll("_", "-"),
    messages,
    words: Object.fromEntries(words),
    names: Object.fromEntries(names),
  };
}

// English comes first. `read` lists the files and folders on which the result depends.
export function readPacks() {
  const english = readPack(fallback);
  const others = readdirSync(folder)
    .sort()
    .filter((code) => code !== fallback && existsSync(join(folder, code, "pack.json")));
  return { packs: [english, ...others.map((code) => readPack(code, english))], read: allBelow(folder) };
}
