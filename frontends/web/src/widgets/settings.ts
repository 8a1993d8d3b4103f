import "./theme.css";
import { effect } from "@preact/signals";
import { kept } from "./kept";

// The numbers are in per cent.
export const settings = {
  music: kept("localStorage", "music", 60),
  sounds: kept("localStorage", "sounds", 80),
  textSize: kept("localStorage", "text-size", 100),
  worldTheme: kept("localStorage", "world-theme", true),
  textOnly: kept("localStorage", "text-only", false),
};

effect(() => {
  const root = document.documentElement;
  root.style.setProperty("--text-size", String(settings.textSize.value / 100));
  root.toggleAttribute("data-text-size", settings.textSize.value !== 100);
});
