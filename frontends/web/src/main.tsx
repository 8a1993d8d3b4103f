import { render } from "preact";

render(<main>Stanze</main>, document.body);
