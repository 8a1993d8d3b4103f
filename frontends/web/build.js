// Usage: node build.js FOLDER [STAMP]
// Writes the page's files into the folder, with compressed copies, in place of an earlier build.
// For CMake, it then writes the stamp, and lists what it has read in STAMP.d.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { readPacks } from "./packs.js";

const [folder = "dist", stamp] = process.argv.slice(2);
const stock = "../graphical/stock";

/** @type {(top: string) => string[]} */
const filesBelow = (top) =>
  readdirSync(top, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(top, entry.name)) : [join(top, entry.name)],
  );

/** @param {string} home The package's folder. */
function licenceOf(home) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${home}/package.json`, "utf8"));
  const own = readdirSync(home).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = own.map((file) => readFileSync(join(home, file), "utf8").trim());
  const by = author ? `, by ${author.name ?? author}` : "";
  return [`${name} ${version}${by} (${license})`, ...texts].join("\n\n");
}

/** @param {string[]} sources */
function licencesFor(sources) {
  const homes = new Set(
    sources.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const parts = [readFileSync("licences.txt", "utf8").trim(), ...[...homes].sort().map(licenceOf)];
  return `${parts.join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

const { packs, read: packFiles } = readPacks();

// The messages of the site are for where the page's code does not run.
/** @type {(pack: (typeof packs)[0], areOfSite: boolean) => (typeof packs)[0]["messages"]} */
const messagesOf = ({ messages }, areOfSite) =>
  Object.fromEntries(Object.entries(messages).filter(([key]) => key.startsWith("page.site.") === areOfSite));

const languages = packs.map((pack) => {
  const content = JSON.stringify({ ...pack, messages: messagesOf(pack, false) });
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  return { code: pack.code, name: pack.name, file: `parts/language-${pack.code}-${hash}.json`, content };
});

// Without a script, nothing can choose a language, so this says it in all of them.
const withoutScripts = packs.map(({ code, messages }) => {
  /** @param {string} key */
  const t = (key) => String(messages[key]).replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<p lang="${code}">${t("page.site.needs_scripts")}</p>`;
});

const { outputFiles, metafile } = await build({
  entryPoints: ["src/main.tsx"],
  outdir: folder,
  // The server lets browsers keep all that is in parts/ for good.
  chunkNames: "parts/[name]-[hash]",
  assetNames: "parts/[name]-[hash]",
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome100", "firefox100", "safari15.4"],
  loader: { ".woff2": "file" },
  define: { LANGUAGES: JSON.stringify(languages, ["code", "name", "file"]) },
  // The messages have been parsed already.
  alias: { "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js" },
  metafile: true,
  write: false,
}).catch(() => process.exit(1)); // It has printed its errors.

// Otherwise a browser would learn of these only from main.js, a round trip later.
const preloads = Object.entries(metafile.outputs)
  .flatMap(([file, { imports }]) => (file.endsWith("/main.js") ? imports : []))
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="${relative(folder, path)}">\n  `);

const sources = Object.keys(metafile.inputs).filter((file) => existsSync(file));
const pictures = filesBelow(stock).filter((file) => file.endsWith(".svg"));

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {(name: string, content: Uint8Array | string) => void} */
const add = (name, content) => void files.set(resolve(folder, name), Buffer.from(content));
const page = readFileSync("index.html", "utf8")
  .replace("</head>", `${preloads.join("")}</head>`)
  .replace("</noscript>", (end) => withoutScripts.join("") + end);
add("index.html", page);
for (const { file, content } of languages) add(file, content);
// mod_stanze_web.lua reads this one.
add(
  "site.json",
  JSON.stringify(Object.fromEntries(packs.map((pack) => [pack.code.toLowerCase(), messagesOf(pack, true)]))),
);
add("licences.txt", licencesFor(sources));
for (const { path, contents } of outputFiles) add(path, contents);
for (const picture of pictures) add(join("stock", relative(stock, picture)), readFileSync(picture));

// A file that has not changed keeps its date, and so stays in browsers' caches.
for (const [file, content] of files) {
  const isCompressed = file.endsWith(".woff2");
  if (
    !(existsSync(file) && readFileSync(file).equals(content) && (isCompressed || existsSync(`${file}.gz`)))
  ) {
    mkdirSync(dirname(file), { recursive: true });
    if (!isCompressed) writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(file, content);
  }
}
for (const file of ["parts", "stock"].flatMap((own) => filesBelow(resolve(folder, own)))) {
  if (!files.has(file.replace(/\.gz$/, ""))) rmSync(file);
}

if (stamp) {
  const own = sources.filter((file) => !file.includes("node_modules/"));
  const read = new Set([
    "index.html",
    "licences.txt",
    "tsconfig.json",
    ...own,
    ...packFiles,
    ...pictures,
    ...pictures.map(dirname),
  ]);
  const [target, ...inputs] = [stamp, ...read].map((file) => resolve(file).replace(/[ #]/g, "\\$&"));
  writeFileSync(`${stamp}.d`, `${target}: ${inputs.join(" ")}\n`);
  writeFileSync(stamp, "");
}
