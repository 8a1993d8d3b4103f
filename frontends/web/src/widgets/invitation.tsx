import type { Client } from "../client/client";
import { t } from "../language/words";
import { Button } from "./button";
import { SharedLink } from "./link";
import { useOutcome } from "./report";

// Says who can use a link, and lets an owner open the game to the local network.
export function Reach({ client }: { client: Client }) {
  const { web, standing } = client.mirror.value;
  const [act, outcome] = useOutcome(client);
  const isOwner = standing.rank === "owner";
  const turn = (word: string) => () => act({ verb: "@mod", text: `web ${word}` });
  if (web.reach === "machine") {
    return (
      <div class="panel stack">
        <p>
          {t("page.invite.only_here")}{" "}
          {isOwner ? t("page.invite.you_can_open") : t("page.invite.host_can_open")}
        </p>
        {isOwner && (
          <Button class="primary" onClick={turn("on")}>
            {t("page.invite.open")}
          </Button>
        )}
        {outcome}
      </div>
    );
  }
  return (
    web.reach === "network" && (
      <div class="row spread">
        <p class="muted">{t("page.invite.same_network")}</p>
        {isOwner && <Button onClick={turn("off")}>{t("page.invite.close")}</Button>}
      </div>
    )
  );
}

export function Invitation({ client }: { client: Client }) {
  const { reach } = client.mirror.value.web;
  return (
    <div class="invitation stack" data-reach={reach}>
      <Reach client={client} />
      <SharedLink link={client.invitationLink()} label={t("page.invite.link")} />
    </div>
  );
}
