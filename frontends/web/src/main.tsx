import { render } from "preact";
import { Game } from "./game/game";
import { App } from "./join/app";

render(<App game={Game} />, document.body);
