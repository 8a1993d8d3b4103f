import { useState } from "preact/hooks";
import type { Client } from "../client/client";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import { Invitation, Reach } from "../widgets/invitation";
import { SharedLink } from "../widgets/link";
import { Sheet } from "../widgets/sheet";
import type { SheetProps } from "./sheets";

export function InviteSheet({ session, onClose }: SheetProps) {
  return (
    <Sheet title={t("page.invite.title")} onClose={onClose}>
      <Invitation client={session.client} />
    </Sheet>
  );
}

function adviceFor(client: Client): string {
  if (client.personalLink()) {
    return t("page.device.about");
  }
  return client.mirror.value.standing.rank && /[#&](invite|anonymous)=/.test(client.invitationLink())
    ? t("page.device.overheard")
    : t("page.device.log_in_there");
}

export function DeviceSheet(props: SheetProps) {
  const [isShown, setShown] = useState(false);
  const { client } = props.session;
  const link = client.personalLink();
  const { standing, web } = client.mirror.value;
  return (
    <Sheet title={t("page.device.title")} onClose={props.onClose}>
      <p>{adviceFor(client)}</p>
      {link && !standing.rank && <Reach client={client} />}
      {link && standing.rank && web.reach === "machine" && <p class="panel">{t("page.device.only_here")}</p>}
      {link && isShown && <SharedLink link={link} label={t("page.device.link")} />}
      {link && !isShown && <Button onClick={() => setShown(true)}>{t("page.device.show")}</Button>}
    </Sheet>
  );
}
