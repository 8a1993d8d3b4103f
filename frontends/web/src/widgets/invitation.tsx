import type { Client } from "../client/client";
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
          For now, this link works only on the host's computer.{" "}
          {isOwner
            ? "You can open the game to the phones on your network. Others on that network could overhear it."
            : "The host can open the game to phones."}
        </p>
        {isOwner && (
          <Button class="primary" onClick={turn("on")}>
            Open to phones
          </Button>
        )}
        {outcome}
      </div>
    );
  }
  return (
    web.reach === "network" && (
      <div class="row spread">
        <p class="muted">It works on the same network as the host.</p>
        {isOwner && <Button onClick={turn("off")}>Close to phones</Button>}
      </div>
    )
  );
}

export function Invitation({ client }: { client: Client }) {
  const { reach } = client.mirror.value.web;
  return (
    <div class="invitation stack" data-reach={reach}>
      <Reach client={client} />
      <SharedLink link={client.invitationLink()} label="Invitation link" />
    </div>
  );
}
