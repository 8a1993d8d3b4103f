import { type Client, isOver } from "../client/client";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import type { SheetName } from "./sheets";
import { hasOwnColours } from "./world_theme";

const mostInView = 50; // The view of a crowd leaves the others out.

export function Header({ client, open }: { client: Client; open: (sheet: SheetName) => void }) {
  const { title, view, standing } = client.mirror.value;
  const count = view.people?.length ?? 1;
  const place = standing.lobby
    ? count > mostInView
      ? t("page.header.crowded_lobby", { count: mostInView })
      : t("page.header.lobby", { count })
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
      <nav class="tools" aria-label={t("page.header.menu")}>
        {standing.rank && tool("order", t("page.header.host"), "host")}
        {standing.party && !standing.lobby && tool("crew", t("page.header.party"), "party")}
        {tool("give", t("page.header.invite"), "invite")}
        {tool("people", t("page.header.people"), "people")}
        {tool("settings", t("page.header.settings"), "settings")}
      </nav>
    </header>
  );
}

function sentenceFor(client: Client): string {
  const { paused, spectator, watching, party, lobby } = client.mirror.value.standing;
  if (client.status.value === "reconnecting") {
    return client.trouble.value || t("page.banner.reconnecting");
  }
  if (isOver(client.status.value)) return client.trouble.value || t("page.banner.left");
  if (paused) return t("page.banner.paused");
  if (!spectator || lobby) return "";
  return watching
    ? t("page.banner.watching", { actor: watching, party })
    : t("page.banner.spectator", { party });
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
        <Button onClick={() => client.rejoin()}>{t("page.banner.play_again")}</Button>
      )}
      {isOver(client.status.value) && !isBanned && (
        <Button onClick={() => client.changePlayer()}>{t("page.banner.change_player")}</Button>
      )}
    </div>
  );
}
