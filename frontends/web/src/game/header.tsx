import { type Client, isOver } from "../client/client";
import { Button } from "../widgets/button";
import type { SheetName } from "./sheets";
import { hasOwnColours } from "./world_theme";

const mostInView = 50; // The view of a crowd leaves the others out.

export function Header({ client, open }: { client: Client; open: (sheet: SheetName) => void }) {
  const { title, view, standing } = client.mirror.value;
  const count = view.people?.length ?? 1;
  const place = standing.lobby
    ? `Lobby: ${count > mostInView ? `over ${mostInView}` : count} here`
    : view.story
      ? ""
      : view.room?.name;
  const tool = (icon: string, label: string, sheet: SheetName) => (
    <Button icon={icon} onClick={() => open(sheet)}>
      {label}
    </Button>
  );
  return (
    <header class={hasOwnColours.value ? undefined : "night"}>
      <div class="heading">
        {place && <p dir="auto">{title}</p>}
        <h1 dir="auto">{place || title || "Stanze"}</h1>
      </div>
      <nav class="tools" aria-label="Menu">
        {standing.rank && tool("order", "Host", "host")}
        {standing.party && !standing.lobby && tool("crew", "Party", "party")}
        {tool("give", "Invite", "invite")}
        {tool("people", "People", "people")}
        {tool("settings", "Settings", "settings")}
      </nav>
    </header>
  );
}

function sentenceFor(client: Client): string {
  const { paused, spectator, watching, party, lobby } = client.mirror.value.standing;
  if (client.status.value === "reconnecting") {
    return client.trouble.value || "The connection is lost. Reconnecting…";
  }
  if (isOver(client.status.value)) return client.trouble.value || "You have left the game.";
  if (paused) return "The host has paused the game.";
  if (!spectator || lobby) return "";
  return watching ? `You are watching ${watching} in ${party}.` : `You are a spectator of ${party}.`;
}

export function Banner({ client, isBanned }: { client: Client; isBanned: boolean }) {
  const sentence = sentenceFor(client);
  return (
    <div class="banner row" data-status={client.status.value} data-empty={sentence === ""}>
      {/* The log has read the server's farewell out already. */}
      <p role="status" aria-live={client.status.value === "left" ? "off" : "polite"}>
        {sentence}
      </p>
      {isOver(client.status.value) && !isBanned && (
        <Button onClick={() => client.rejoin()}>Play again</Button>
      )}
      {isOver(client.status.value) && !isBanned && (
        <Button onClick={() => client.changePlayer()}>Play as somebody else</Button>
      )}
    </div>
  );
}
