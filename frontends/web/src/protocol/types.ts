// These are the types of docs/protocol.md. A key that is left out is empty, false or 0.
import type { Overlay } from "./overlay";
import type { Overview } from "./overview";

export type Point = readonly [x: number, y: number];
export type Id = string;

export interface Command {
  verb: string;
  thing?: Id;
  target?: Id;
  direction?: string;
  text?: string;
  to?: Point;
  short_by?: number;
  cue?: string;
}

// An input is a typed line or a command.
export type Input = string | Command;

export interface LanguageWishes {
  language?: string;
  locales?: string[];
}

export interface Hello extends LanguageWishes {
  client: string;
  name?: string;
  avatar?: string;
  guest?: string;
  resume?: boolean;
  draws?: boolean;
}

export type Request =
  | { hello: Hello }
  | { id: number; line: string }
  | { id: number; command: Command }
  | { fetch: { hash?: string; offset?: number } }
  | { preview: { name?: string; guest?: string } & LanguageWishes };

export interface Motion {
  frames?: number;
  fps?: number;
  kind?: string;
  period?: number; // It is in milliseconds.
}

export interface Label {
  text?: string;
  at?: Point;
  size?: number;
  colour?: string;
  rotate?: number;
}

export interface Layer {
  image: string;
  at?: Point;
  scale: number;
  rotate: number;
  parallax: number;
  flip?: boolean;
  glow?: boolean;
  motion?: Motion;
}

export interface Depth {
  far?: number;
  near?: number;
  far_scale: number;
  near_scale: number;
}

export interface ExitArea {
  direction: string;
  area?: Point[];
  stand?: Point;
}

export interface Weather {
  kind: string;
  at?: Point;
}

export interface Backdrop {
  screen: Point;
  width: number;
  background?: Layer[];
  foreground?: Layer[];
  fallback?: Layer[];
  depth?: Depth;
  portals?: ExitArea[];
  weather?: Weather[];
  song?: string;
  pixelated?: boolean;
  outdoors?: boolean;
  night?: boolean;
  gloomy?: boolean;
  labels?: Label[];
  loops?: string[];
}

export interface Room {
  id?: Id;
  name?: string;
  description?: string;
  exits?: { direction: string; to?: Id; label?: string }[];
  dark?: boolean;
  backdrop?: Backdrop;
}

export interface Thing {
  id: Id;
  name?: string;
  in?: Id;
  fixed?: boolean;
  lit?: boolean;
  at?: Point;
  area?: Point[];
  image?: string;
  icon?: string;
  count?: number;
  in_close_up?: boolean;
  motion?: Motion;
  labels?: Label[];
}

// Its place and size are in hundredths of the wearer's frame.
export interface Worn {
  id: Id;
  name?: string;
  image?: string;
  at?: Point;
  size?: Point;
  side_x?: number;
  side_width?: number;
  front_only?: boolean;
}

export interface Occupation {
  activity?: string;
  at?: Id;
  with?: Id;
  text?: string;
  animation?: string;
  asleep?: boolean;
}

export interface StockFigure {
  image?: string;
  animated?: boolean;
  colour?: string;
  badge?: string;
}

export interface Person {
  id: Id;
  name?: string;
  player?: boolean;
  lit?: boolean;
  at?: Point;
  facing?: string;
  costume?: string;
  expression?: string;
  speed?: number;
  busy?: Occupation;
  mood?: string;
  stock?: StockFigure;
  wearing?: Worn[];
}

// A span counts in code points, not in the units of a JavaScript string.
export interface Span {
  from?: number;
  length?: number;
  bold?: boolean;
  italic?: boolean;
  fixed?: boolean;
  reverse?: boolean;
  colour?: string;
  background?: string;
  link?: number;
  style?: string;
  align?: string;
  zoom?: number;
  stand_in?: boolean;
  image?: string;
  size?: Point;
  alt?: string;
  row?: number;
}

export interface Stroke {
  image?: string;
  colour?: string;
  at?: Point;
  size?: Point;
}

export interface StoryCanvas {
  size?: Point;
  strokes?: Stroke[];
  alt?: string;
  in_text?: boolean;
}

export interface StoryFile {
  name: string;
  kind: string;
  bytes?: number;
}

export interface Story {
  place?: string;
  status?: string[];
  status_spans?: Span[];
  wants_key?: boolean;
  wants_click?: boolean;
  wants_file?: { kind: string; reads?: boolean };
  ended?: boolean;
  canvas?: StoryCanvas;
  song?: string;
  files?: StoryFile[];
  colour?: string;
  background?: string;
  keyboard?: { rule: string; holder?: string };
}

export interface View {
  self?: Id;
  seq?: number;
  room?: Room;
  things?: Thing[];
  people?: Person[];
  inventory?: Thing[];
  story?: Story;
  overlay?: Overlay;
}

export interface Change {
  room?: Room;
  things?: Thing[];
  people?: Person[];
  gone?: Id[];
}

export interface Option {
  text: string;
  command: Command;
}

export interface MenuItem {
  label?: string;
  icon?: string;
  command?: Command;
  default?: boolean;
  prompt?: string;
  title?: string;
  options?: Option[];
  asks?: string;
}

// A later server may send kinds that are not listed here. They are shown as narration.
export type EventKind =
  | "narration"
  | "room"
  | "refusal"
  | "notice"
  | "arrived"
  | "departed"
  | "took"
  | "dropped"
  | "gave"
  | "acted"
  | "said"
  | "whispered"
  | "emoted"
  | "won"
  | "lost"
  | "choices"
  | "options"
  | "walked"
  | "animated"
  | "picture"
  | "sound"
  | "shake"
  | "thought"
  | "silence"
  | "typed"
  | "document";

export interface Profile {
  name?: string;
  pronouns?: string;
  description?: string;
  avatar?: string;
  language?: string;
}

export interface GameEvent {
  kind: EventKind;
  text?: string;
  actor?: Id;
  thing?: Id;
  target?: Id;
  direction?: string;
  words?: string;
  cue?: string;
  path?: Point[];
  options?: Option[];
  aside?: boolean;
  spans?: Span[];
  amount?: number;
  name?: string;
  menu?: MenuItem[];
  voice?: string;
  stage?: { id: Id; side?: string; expression?: string }[];
  profile?: Profile;
}

export interface Costume {
  id?: string;
  image?: string;
  frame?: Point;
  fps: number;
  colour?: string;
  animations?: { name: string; facing?: string; frames?: number[] }[];
  portraits?: { expression?: string; image: string }[];
  floats?: boolean;
  label?: string;
}

export interface Asset {
  file: string;
  hash?: string;
  size?: number;
}

export interface Theme {
  font?: string;
  background?: string;
  panel?: string;
  text?: string;
  accent?: string;
}

export interface Catalogue {
  theme?: Theme;
  assets?: Asset[];
  costumes?: Costume[];
}

export interface Chunk {
  hash?: string;
  offset?: number;
  base64?: string;
}

export interface MapRoom {
  id: Id;
  name?: string;
  at?: Point;
  up?: boolean;
  down?: boolean;
  off_level?: boolean;
}

export interface RoomMap {
  rooms?: MapRoom[];
  lines?: { path?: Point[]; stairs?: boolean }[];
}

export interface Standing {
  name?: string;
  party?: string;
  lobby?: boolean;
  spectator?: boolean;
  watching?: string;
  rank?: "moderator" | "owner";
  paused?: boolean;
}

export interface Party {
  name: string;
  host?: string;
  mode?: string;
  seats?: number;
  actors?: { name?: string; role?: string }[];
  spectators?: number;
  started?: boolean;
  private?: boolean;
  options?: Option[];
}

export interface Lobby {
  parties?: Party[];
  options?: Option[];
}

export interface Welcome {
  title?: string;
  verbs?: string[];
  seen?: Room[];
  figure?: Costume;
  language?: string;
  languages?: string[];
}

export interface Preview {
  title?: string;
  name?: string;
  objection?: string;
  avatars?: Catalogue;
  language?: string;
  languages?: string[];
}

export interface WebAddress {
  url?: string;
  reach?: "machine" | "network" | "internet";
  anonymous?: string;
}

export interface Update {
  welcome?: Welcome;
  view?: View;
  news?: { room?: Id; seq?: number; change?: Change };
  inventory?: Thing[];
  story?: Story;
  map?: RoomMap;
  events?: GameEvent[];
  catalogue?: Catalogue;
  chunk?: Chunk;
  standing?: Standing;
  lobby?: Lobby;
  preview?: Preview;
  web?: WebAddress;
  overview?: Overview;
  overlay?: Overlay;
  done?: number;
  again?: boolean;
  bye?: boolean;
}
