import { render } from "preact";
import { guessLanguage } from "./client/language_choice";
import { Game } from "./game/game";
import { App } from "./join/app";

guessLanguage();
render(<App game={Game} />, document.body);
