import { useState } from "preact/hooks";
import type { Client } from "../client/client";
import { Button } from "../widgets/button";
import { Invitation, Reach } from "../widgets/invitation";
import { SharedLink } from "../widgets/link";
import { Sheet } from "../widgets/sheet";
import type { SheetProps } from "./sheets";

export function InviteSheet({ session, onClose }: SheetProps) {
  return (
    <Sheet title="Invite friends" onClose={onClose}>
      <Invitation client={session.client} />
    </Sheet>
  );
}

function adviceFor(client: Client): string {
  if (client.personalLink()) {
    return "Your personal link carries you to another phone or computer. Whoever has it can play as you, so show it to nobody.";
  }
  return client.mirror.value.standing.rank && /[#&](invite|anonymous)=/.test(client.invitationLink())
    ? "Others could overhear a link over plain http, and take your rank. Moderate from this device, or serve the game over https."
    : "Open the game's link on the other device, and log in there with the same address and password.";
}

export function DeviceSheet(props: SheetProps) {
  const [isShown, setShown] = useState(false);
  const { client } = props.session;
  const link = client.personalLink();
  const { standing, web } = client.mirror.value;
  return (
    <Sheet title="Continue on another device" onClose={props.onClose}>
      <p>{adviceFor(client)}</p>
      {link && !standing.rank && <Reach client={client} />}
      {link && standing.rank && web.reach === "machine" && (
        <p class="panel">
          It works only on this computer. To take your rank to another device, serve the game over https.
        </p>
      )}
      {link && isShown && <SharedLink link={link} label="Personal link" />}
      {link && !isShown && <Button onClick={() => setShown(true)}>Show my personal link</Button>}
    </Sheet>
  );
}
