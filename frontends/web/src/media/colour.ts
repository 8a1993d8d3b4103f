export type Rgb = readonly [red: number, green: number, blue: number];

// These are the window's colours.
export const palette = {
  white: "#ffffff",
  dark: "#0c0918",
  ink: "#2a1f3d",
  silver: "#b9c4e0",
  cream: "#fbf0d9",
  lamp: "#ffd27a",
} as const;

export function rgbOf(colour: string): Rgb {
  const number = Number.parseInt(colour.slice(1), 16) || 0;
  return [(number >> 16) & 255, (number >> 8) & 255, number & 255];
}

export function mixed(colour: string, other: string, share: number): string {
  const theirs = rgbOf(other);
  const parts = rgbOf(colour).map((own, part) => Math.floor(own + ((theirs[part] ?? 0) - own) * share));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
