// Usage: node install.js [--dev]
// Installs the packages of the lock file, unless they are there already. With --dev, that includes
// those which only the linters and the tests need.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.stanze-installed";
const wantsAll = process.argv.includes("--dev");
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
const wanted = wantsAll ? `${lock} dev` : lock;

// A link leads to packages that somebody else looks after.
const isLink = lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink();
const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8").startsWith(wanted);

// npm would warn that a package wants a newer Node, though only browsers run its code.
if (!isLink && !isCurrent) {
  const { status } = spawnSync("npm", ["ci", "--loglevel=error", wantsAll ? "--include=dev" : "--omit=dev"], {
    stdio: "inherit",
  });
  if (status !== 0) {
    console.error(
      "npm could not install the browser client's packages. Check that npm is installed and online.\n" +
        "To build without the browser client, run: cmake -B build -DSTANZE_WEB=OFF",
    );
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
