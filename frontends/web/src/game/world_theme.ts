import { effect, signal } from "@preact/signals";
import type { Assets } from "../client/client";
import { mixed, palette } from "../media/colour";
import { isDark, readable } from "../media/contrast";
import { typefaceOf } from "../media/typeface";
import type { Theme } from "../protocol/types";
import { settings } from "../widgets/settings";

const black = "#000000";

// These stand in for what a theme leaves out. They are those of widgets/tokens.css.
const schemes = {
  dark: { panel: "#1b1733", text: palette.cream, accent: palette.lamp },
  light: { panel: "#f5e8cc", text: palette.ink, accent: "#80430a" },
};
const signalColours = {
  dark: { bad: "#f2a7ae", good: "#a9e5a0", speech: "#a8dcf0" },
  light: { bad: "#a12238", good: "#22622b", speech: "#1c5480" },
};

export const hasOwnColours = signal(false);

// Gives the tokens for a theme. All text shares its colours, so every surface has to be as dark or as
// light as the panel is. Then each ink is moved as little as it takes to be read on them all.
function tokensOf(theme: Theme, prefersLight: boolean): Record<string, string> {
  const ground = theme.panel ?? theme.background;
  const isNight = ground ? isDark(ground) : theme.text ? !isDark(theme.text) : !prefersLight;
  const scheme = isNight ? "dark" : "light";
  const [clearest, deepest] = isNight ? [palette.white, black] : [black, palette.white];
  const surface = (colour: string) => readable(colour, clearest, 6);
  const { background } = theme;
  const panel = surface(
    theme.panel ?? (background ? mixed(background, clearest, 0.06) : schemes[scheme].panel),
  );
  const page = surface(
    background && isDark(background) === isNight ? background : mixed(panel, deepest, 0.3),
  );
  const text = theme.text ?? schemes[scheme].text;
  const raised = surface(mixed(panel, palette.white, isNight ? 0.12 : 0.5));
  const hover = surface(mixed(panel, clearest, isNight ? 0.2 : 0.08));
  const surfaces = { page, panel, raised, hover, well: mixed(page, deepest, 0.4), indigo: hover };
  const ink = (colour: string, least = 4.6) =>
    Object.values(surfaces).reduce((own, paper) => readable(own, paper, least), colour);
  const lamp = theme.accent ?? palette.lamp;
  const rim = ink(mixed(panel, text, 0.4), 3);
  return {
    ...surfaces,
    ...Object.fromEntries(Object.entries(signalColours[scheme]).map(([name, own]) => [name, ink(own)])),
    scheme,
    behind: background ?? page,
    text: readable(ink(text), panel, 7),
    muted: ink(mixed(text, panel, 0.2), 5.8),
    accent: ink(theme.accent ?? schemes[scheme].accent),
    line: mixed(panel, clearest, 0.16),
    rim,
    edge: isNight ? "transparent" : mixed(panel, black, 0.25),
    lamp,
    "on-lamp": readable(isDark(lamp) ? palette.white : isNight ? page : palette.ink, lamp, 4.6),
  };
}

function matching(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersLight = matching("(prefers-color-scheme: light)");
const needsPlainness = matching("(prefers-contrast: more), (forced-colors: active)");

// Dresses the page in the world's typeface and colours, unless the player needs or wants its own. The
// result ends that.
export function wearTheme(assets: Assets): () => void {
  return effect(() => {
    const { theme } = assets.catalogue.value;
    if (!theme || !settings.worldTheme.value || needsPlainness.value) return undefined;
    const { background, panel, text, accent } = theme;
    const isColoured = Boolean(background ?? panel ?? text ?? accent);
    const tokens = isColoured ? tokensOf(theme, prefersLight.value) : {};
    const typeface = typefaceOf(assets).value;
    if (typeface) tokens.serif = `${typeface}, Vollkorn, Georgia, serif`;
    const root = document.documentElement;
    for (const [name, value] of Object.entries(tokens)) root.style.setProperty(`--${name}`, value);
    root.toggleAttribute("data-themed", isColoured);
    hasOwnColours.value = isColoured;
    return () => {
      for (const name of Object.keys(tokens)) root.style.removeProperty(`--${name}`);
      root.removeAttribute("data-themed");
      hasOwnColours.value = false;
    };
  });
}
