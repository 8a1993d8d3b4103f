// Usage: node build.js FOLDER
// Writes the page's files into the folder.
import { cpSync } from "node:fs";
import { build } from "esbuild";

const [folder = "dist"] = process.argv.slice(2);
await build({
  entryPoints: ["src/main.tsx"],
  outdir: folder,
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  target: ["chrome100", "firefox100", "safari15.4"],
  loader: { ".woff2": "file" },
});
cpSync("index.html", `${folder}/index.html`);
cpSync("../graphical/stock", `${folder}/stock`, { recursive: true, filter: (file) => !file.endsWith("pp") });
