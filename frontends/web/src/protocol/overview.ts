// These types are a moderator's overview of every group. A key that is left out is empty, false or 0.

export interface Member {
  name: string;
  room?: string;
  connected?: boolean;
  muted?: boolean;
  moderator?: boolean;
  spectator?: boolean;
}

export interface Attempt {
  name: string;
  line?: string;
  refused?: boolean;
}

// A group with no name is the open game.
export interface Group {
  id: string;
  name?: string;
  dealt?: boolean;
  started?: boolean;
  full?: boolean;
  short_by?: number;
  members?: Member[];
  unlisted?: number;
  goals_done?: number;
  goals?: number;
  seconds?: number;
  hints?: number;
  ending?: "won" | "lost" | "ended";
  stuck?: string;
  attempts?: Attempt[];
}

export interface Aids {
  hint?: string;
  goals?: { id: string; name?: string; depth?: number; done?: boolean }[];
  things?: { id: string; name?: string; place?: string }[];
}

export interface Overview {
  groups?: Group[];
  waiting?: Member[];
  unlisted?: number;
  least?: number;
  most?: number;
  coachable?: boolean;
  visiting?: string;
  banned?: string[];
  aids?: Aids;
}
