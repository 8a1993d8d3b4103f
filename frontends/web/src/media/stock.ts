import { mixed, palette } from "./colour";

// A stock picture's name is a colon, its path, and the colours to paint it in: ":props/key#d9a441".
export function isStock(name: string): boolean {
  return name.startsWith(":");
}

export function stockUrl(name: string): string {
  const [path = ""] = name.slice(1).split("#");
  return `stock/${/^[\w-]+(\/[\w-]+)?$/.test(path) ? path : "icons/missing"}.svg`;
}

const retryMilliseconds = 2000;
const files = new Map<string, Promise<string>>();

// While the server cannot be reached, or a proxy says so, it keeps trying.
async function download(url: string): Promise<string> {
  for (;;) {
    const response = await fetch(url).catch(() => null);
    if (response && response.status >= 400 && response.status < 500) throw new Error(`${url} is missing.`);
    const text = response?.ok && (await response.text().catch(() => ""));
    if (text) return text;
    await new Promise((resume) => setTimeout(resume, retryMilliseconds));
  }
}

// Gives the text of the picture, painted in its colours.
export async function stockSvg(name: string): Promise<string> {
  const url = stockUrl(name);
  const file = files.get(url) ?? download(url);
  files.set(url, file);
  const given = name.split("#");
  const colour = (number: number) => {
    const hex = given[number] ?? "";
    return /^[0-9a-f]{6}$/i.test(hex) ? `#${hex}` : palette.silver;
  };
  const paints: Record<string, string> = {
    "#ff00ff": colour(1),
    "#aa00aa": mixed(colour(1), palette.ink, 0.35),
    "#ff88ff": mixed(colour(1), palette.cream, 0.45),
    "#00ffff": colour(2),
    "#00aaaa": mixed(colour(2), palette.ink, 0.2),
    "#00ff00": colour(3),
  };
  return (await file).replace(/#[0-9a-f]{6}/g, (key) => paints[key] ?? key);
}
