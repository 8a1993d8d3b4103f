import { t } from "../language/words";
import { FileFault } from "./warnings";

const pixelsInUnit: Record<string, number> = { in: 96, cm: 37.8, mm: 3.78, pt: 1.33, pc: 16, "%": 0 };
const attributePattern = /([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g;

function pixelsIn(length = ""): number {
  const unit = /(in|cm|mm|pt|pc|%)\s*$/.exec(length)?.[1] ?? "";
  return Number.parseFloat(length) * (pixelsInUnit[unit] ?? 1) || 0;
}

// Browsers disagree about a drawing that lacks a size or a view box, and refuse one that lacks its
// namespaces. This writes them all out, as the window understands them.
export function completedSvg(text: string): string {
  const root = /<!--[\s\S]*?(?:-->|$)|<svg(?=[\s>])((?:[^>"']|"[^"]*"|'[^']*')*)>/g;
  let tag = root.exec(text);
  while (tag && tag[1] === undefined) tag = root.exec(text);
  if (!tag) throw new FileFault((file) => t("page.file.no_picture", { file }));
  const attributes = new Map<string, string>([
    ["xmlns", '"http://www.w3.org/2000/svg"'],
    ["xmlns:xlink", '"http://www.w3.org/1999/xlink"'],
  ]);
  for (const [, name = "", quoted = ""] of (tag[1] ?? "").matchAll(attributePattern)) {
    attributes.set(name, quoted);
  }
  const given = (name: string) => attributes.get(name)?.slice(1, -1).trim();
  const box = (given("viewBox") ?? "").split(/[\s,]+/).map(Number);
  const width = pixelsIn(given("width")) || box[2] || 0;
  const height = pixelsIn(given("height")) || box[3] || 0;
  if (width <= 0 || height <= 0) {
    throw new FileFault((file) => t("page.file.no_size", { file }));
  }
  attributes.set("width", `"${width}"`).set("height", `"${height}"`);
  if (box.length !== 4) attributes.set("viewBox", `"0 0 ${width} ${height}"`);
  const written = [...attributes].map(([name, quoted]) => `${name}=${quoted}`).join(" ");
  return `${text.slice(0, tag.index).trimStart()}<svg ${written}>${text.slice(root.lastIndex)}`;
}
