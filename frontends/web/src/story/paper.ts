import { computed, effect, signal } from "@preact/signals";
import { mixed } from "../media/colour";
import { isDark, readable } from "../media/contrast";
import type { Span } from "../protocol/types";

export interface Colours {
  ink: string;
  paper: string;
}

const usualContrast = 4.6;
const highContrast = 7;

const wantsContrast = matchMedia("(prefers-contrast: more)");
const themeChanges = signal(0);
for (const query of [wantsContrast, matchMedia("(prefers-color-scheme: light)")]) {
  query.addEventListener("change", () => themeChanges.value++);
}

function token(name: string): string {
  void themeChanges.value;
  const colour = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  return colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
}

function legible(ink: string, paper: string): string {
  void themeChanges.value;
  return readable(ink, paper, wantsContrast.matches ? highContrast : usualContrast);
}

// The story has given its window these colours.
export const ownInk = signal("");
export const ownPaper = signal("");

export const pageColours = computed<Colours>(() => {
  const paper = ownPaper.value || token("--page");
  return { ink: legible(ownInk.value || usualInkOn(paper), paper), paper };
});

export const barColours = computed<Colours>(() => ({ ink: token("--text"), paper: token("--panel") }));

function usualInkOn(paper: string): string {
  return isDark(paper) === isDark(token("--page")) ? token("--text") : token("--page");
}

// Gives the colours that the span is shown in, among text that has the others.
export function coloursOf({ colour, background, reverse }: Span, around: Colours): Colours {
  const back = background ?? around.paper;
  const front = colour ?? (isDark(back) === isDark(around.paper) ? around.ink : usualInkOn(back));
  const [ink, paper] = reverse ? [back, front] : [front, back];
  return { ink: legible(ink, paper), paper };
}

// Makes the log take the story's colours, with notices and speech still readable. The result undoes it.
export function colourTheLog(): () => void {
  const root = document.documentElement;
  return effect(() => {
    if (!ownPaper.value && !ownInk.value) return;
    const { ink, paper } = pageColours.value;
    const panel = mixed(paper, isDark(paper) ? "#000000" : "#ffffff", 0.3);
    const colours = { page: paper, text: ink, panel };
    for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--story-${name}`, colour);
    for (const name of ["muted", "accent", "bad", "speech"]) {
      root.style.setProperty(`--story-${name}`, readable(token(`--${name}`), paper, highContrast));
    }
    root.toggleAttribute("data-story-paper", true);
    return () => root.toggleAttribute("data-story-paper", false);
  });
}
