import type { ReadonlySignal } from "@preact/signals";
import type {
  Catalogue,
  Costume,
  Input,
  Lobby,
  Preview,
  RoomMap,
  Standing,
  Update,
  View,
  WebAddress,
} from "../protocol/types";

export type Status = "joining" | "playing" | "reconnecting" | "left" | "failed";

export const isOver = (status: Status) => status === "left" || status === "failed";

// A mirror is all that the updates so far have said. Each update makes a new one.
export interface Mirror {
  title: string;
  verbs: string[];
  languages: string[]; // The world has these, its own first.
  view: View;
  map: RoomMap;
  standing: Standing;
  lobby: Lobby;
  web: WebAddress;
  figure?: Costume;
}

// Assets are a world's files, which are fetched over XMPP and kept by their hash.
export interface Assets {
  readonly catalogue: ReadonlySignal<Catalogue>;

  // Gives null if the file cannot be had. Files are fetched in the order of asking.
  bytes(file: string): Promise<Uint8Array<ArrayBuffer> | null>;

  // From now on, the files that nobody has asked for are fetched whenever the connection is idle.
  fetchRest(): void;
}

// A client is all that the screens know of the connection.
export interface Client {
  readonly status: ReadonlySignal<Status>;
  readonly trouble: ReadonlySignal<string>; // It says what is wrong, and what to do.
  readonly mirror: ReadonlySignal<Mirror>;
  readonly assets: Assets;

  // It is the same after a reload of this tab, unless the player or the game is another. The game
  // then goes on without its opening text, so the screens keep what they have shown under it.
  readonly identity: string;

  // The input is carried out once, even if the connection breaks or the page is loaded again.
  send(input: Input): void;

  // Gives the update that answers the input. Listeners get that update without its events.
  ask(input: Input): Promise<Update>;

  preview(): Promise<Preview>;

  // The page changes at once, and the server keeps the choice.
  chooseLanguage(code: string): void;

  // The listener gets each update after the mirror has. The result ends the listening.
  onUpdate(listener: (update: Update) => void): () => void;

  // The first link lets a friend in, and the second carries this player to another device.
  invitationLink(): string;
  personalLink(): string | null;

  // Leaves the game for the first page. The device still remembers this player.
  changePlayer(): void;

  // Comes back after "left" or "failed".
  rejoin(): void;
}
