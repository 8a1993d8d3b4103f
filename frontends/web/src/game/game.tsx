import "./game.css";
import { useComputed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Client } from "../client/client";
import { HostPage } from "../host/host_page";
import { t } from "../language/words";
import { LobbyScreen } from "../lobby/lobby_screen";
import { PartySheet } from "../lobby/party_sheet";
import { PlayScreen } from "../play/play_screen";
import { StoryScreen, storyText } from "../story/story_screen";
import { CommandField } from "../widgets/command_field";
import { rescueFocus } from "../widgets/focus";
import { Log } from "../widgets/log";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import { followViewport } from "../widgets/viewport";
import { Director, screenOf } from "./director";
import { Banner, Header } from "./header";
import { DeviceSheet, InviteSheet } from "./invite_sheets";
import { NoticeCards } from "./notice_cards";
import { PeopleSheet } from "./people_sheet";
import { ProfileSheet } from "./profile_sheet";
import { SettingsSheet } from "./settings_sheet";
import type { SheetName, SheetProps } from "./sheets";
import { wearTheme } from "./world_theme";

function HostSheet({ session, onClose }: SheetProps) {
  return (
    <Sheet wide title={t("page.header.host")} onClose={onClose}>
      <HostPage client={session.client} onClose={onClose} />
    </Sheet>
  );
}

const sheets: Record<SheetName, ComponentType<SheetProps>> = {
  people: PeopleSheet,
  profile: ProfileSheet,
  party: PartySheet,
  invite: InviteSheet,
  device: DeviceSheet,
  settings: SettingsSheet,
  host: HostSheet,
};

function Sheets({ director: { session } }: { director: Director }) {
  const [name, open] = useState<SheetName | null>(null);
  const Open = name && sheets[name];
  return (
    <>
      <Header client={session.client} open={open} />
      {Open && <Open session={session} open={open} onClose={() => open(null)} />}
    </>
  );
}

// While a phone's keyboard is up, much is hidden. If a tap took the focus from the field, the button
// would move from under the finger.
function keepKeyboard(event: MouseEvent): void {
  const isTyping =
    document.documentElement.hasAttribute("data-short") &&
    document.activeElement?.matches("#command, .entry input");
  const target = event.target as Element;
  if (isTyping && target.closest("button") && !target.closest("dialog")) event.preventDefault();
}

// The frame keeps one log and one Command field, whichever screen comes and goes around them.
export function Game({ client }: { client: Client }) {
  const director = useMemo(() => new Director(client), [client]);
  const { session, notices } = director;
  const frame = useRef<HTMLDivElement>(null);
  const screen = useComputed(() => screenOf(client)).value;
  const world = director.world.value;
  const title = useComputed(() => client.mirror.value.title).value;

  useLayoutEffect(() => director.start(), [director]);
  useLayoutEffect(() => wearTheme(client.assets), [client]);
  useLayoutEffect(followViewport, []);
  useLayoutEffect(() => (frame.current ? rescueFocus(frame.current) : undefined), []);
  useLayoutEffect(() => {
    document.title = title || "Stanze";
  }, [title]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only watches the presses of buttons.
    <div ref={frame} class="game" data-status={client.status.value} onMouseDown={keepKeyboard}>
      <Sheets director={director} />
      <main data-screen={screen} data-text-only={settings.textOnly.value}>
        <Banner client={client} isBanned={director.isBanned.value} />
        <Log transcript={session.transcript} styled={(event) => storyText(event, session)} />
        {screen === "world" && world && <PlayScreen world={world} />}
        {screen === "story" && <StoryScreen session={session} />}
        {screen === "lobby" && <LobbyScreen session={session} />}
        <NoticeCards session={session} notices={notices} />
        <CommandField session={session} />
      </main>
    </div>
  );
}
