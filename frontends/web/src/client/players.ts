import { type Invitation, type Login, secretLength } from "./invitation";
import { randomWord } from "./random";
import { device } from "./storage";

export interface Player {
  login: Login;
  name?: string; // It is missing until they have played.
  isNew?: boolean; // The account may not have been made yet.
  game?: string; // They last came into this game. One address may serve several in turn.
  unknownTo?: string; // This game has refused their login.
  visiting?: string; // They have gone through a portal to this world.
}

export const gameOf = (invitation: Invitation) => invitation.token ?? invitation.world;

export function idOf({ login }: Player): string {
  if (login.kind === "invited") return login.user;
  return login.kind === "guest" ? login.secret : login.address;
}

function suits(player: Player, invitation: Invitation): boolean {
  const kind = invitation.token ? "invited" : invitation.anonymous ? "guest" : "own";
  const isGone =
    player.unknownTo !== undefined && [gameOf(invitation), player.game].includes(player.unknownTo);
  // A guest's secret goes to the world itself, and a link can name any world.
  const isForeign = kind === "guest" && (player.game ?? invitation.world) !== invitation.world;
  return player.login.kind === kind && !isGone && !isForeign;
}

// Gives nobody where players bring their own accounts.
export function newPlayer(invitation: Invitation): Player | undefined {
  if (invitation.token) {
    return {
      login: { kind: "invited", user: `web-${randomWord(12)}`, key: randomWord(secretLength) },
      isNew: true,
    };
  }
  return invitation.anonymous
    ? { login: { kind: "guest", secret: randomWord(secretLength) }, isNew: true }
    : undefined;
}

function stored(): Player[] {
  const players = device.read("players");
  return Array.isArray(players) ? players.filter((player) => player?.login?.kind) : [];
}

const others = (player: Player) => stored().filter((other) => idOf(other) !== idOf(player));

// The last to have come into this game is first. Those of other games follow, because a private
// game that has been given a new invitation looks like another.
export function playersFor(invitation: Invitation): Player[] {
  const isOfThisGame = (player: Player) => Number(player.game === gameOf(invitation));
  return stored()
    .filter((player) => suits(player, invitation))
    .sort((one, other) => isOfThisGame(other) - isOfThisGame(one));
}

// A tab keeps its own player, whoever has played in other tabs since, unless it is now in another game.
export function likelyPlayer(invitation: Invitation, ofTab: Player | undefined): Player | undefined {
  const game = gameOf(invitation);
  const own = ofTab && !ofTab.isNew && suits(ofTab, invitation) ? ofTab : undefined;
  const [latest] = playersFor(invitation);
  return own && ((own.game ?? game) === game || latest?.game !== game) ? own : latest;
}

// Gives false if the device will not remember them. The password of an account of one's own opens
// more than a game, so it is never kept beyond the tab.
export function remember(player: Player): boolean {
  if (player.login.kind === "own") return true;
  return device.write("players", [player, ...others(player)]);
}

// They may belong to another game at this address, so they are only set aside.
export function noteUnknown(player: Player, invitation: Invitation): void {
  const isSame = (other: Player) => JSON.stringify(other.login) === JSON.stringify(player.login);
  const marked = stored().map((other) =>
    isSame(other) ? { ...other, unknownTo: gameOf(invitation) } : other,
  );
  device.write(
    "players",
    marked.filter((other) => other.name || !other.unknownTo),
  );
}

export function forget(player: Player): void {
  device.write("players", others(player));
}
