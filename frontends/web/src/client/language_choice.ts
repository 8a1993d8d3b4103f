import { languageOf, languages } from "../language/packs";
import { showIn } from "../language/words";
import { tab } from "./storage";

function stored(key: string): string | undefined {
  const code = tab.read(key);
  return typeof code === "string" ? code : undefined;
}

// The server keeps a player's choice. The tab holds it only until it has got there, since a later
// hello would otherwise undo a choice that has been typed meanwhile.
export const unsentChoice = () => stored("language to send");

export function holdChoice(code: string | undefined): void {
  tab.write("language to send", code);
}

// A reload starts in the same language.
export function followLanguage(code: string | undefined): void {
  const language = languageOf(code);
  if (!language) return;
  tab.write("language", language.code);
  void showIn(language);
}

// This holds until the server has said which language the player has.
export function guessLanguage(): void {
  const likely = [stored("language"), ...navigator.languages].map((tag) => languageOf(tag));
  void showIn(likely.find(Boolean) ?? languages[0]);
}

// The preview request and the hello have these.
export function languageWishes(): { language?: string; locales: string[] } {
  return { language: unsentChoice(), locales: [...navigator.languages] };
}
