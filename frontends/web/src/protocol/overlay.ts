// An overlay is all that stays in one player's view on top of the scene.
import type { Command, Id, Label, Option, Point, Thing } from "./types";

export interface Gauge {
  id: string;
  kind: string; // It is "number", "bar", "countdown" or "text".
  label?: string;
  text?: string;
  value?: number;
  fill?: number;
  running?: boolean;
  colour?: string;
}

export interface Question {
  text?: string;
  options?: Option[];
  entry?: string; // It is "digits" or "text".
  command?: Command;
  cancel?: Command;
}

export interface CloseUp {
  thing: Id;
  title?: string;
  pages?: string[];
  image?: string;
  size?: Point;
  things?: Thing[];
  labels?: Label[];
  close: Command;
}

export interface Cutscene {
  skip?: Command;
  skipping?: boolean;
}

export interface Overlay {
  gauges?: Gauge[];
  question?: Question;
  close_up?: CloseUp;
  cutscene?: Cutscene;
}
