// Reads one update a line, and prints after each what the page's mirror holds. replay.cpp does the same.
import { readFileSync } from "node:fs";
import { applyUpdate, emptyMirror } from "../../frontends/web/src/client/mirror";

let mirror = emptyMirror;
for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const applied = applyUpdate(mirror, JSON.parse(line));
  mirror = applied.mirror;
  const { title, verbs, view, standing, lobby, map } = mirror;
  const held = { again: applied.hasMissedNews, welcome: { title, verbs }, view, standing, lobby, map };
  console.log(JSON.stringify(held));
}
