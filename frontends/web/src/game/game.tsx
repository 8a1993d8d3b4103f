import "./game.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Client } from "../client/client";
import { CommandField } from "../widgets/command_field";
import { downloadDocument } from "../widgets/download";
import { Log } from "../widgets/log";
import { Session } from "../widgets/session";
import { followViewport } from "../widgets/viewport";

export function Game({ client }: { client: Client }) {
  const session = useMemo(() => new Session(client, ""), [client]);
  useLayoutEffect(followViewport, []);
  useLayoutEffect(
    () =>
      client.onUpdate(({ events = [] }) =>
        session.transcript.add(
          events.map((event) => (event.kind === "document" ? downloadDocument(event) : event)),
        ),
      ),
    [session],
  );
  return (
    <div class="game">
      <header class="night">
        <h1>{client.mirror.value.title}</h1>
      </header>
      <main>
        <Log transcript={session.transcript} />
        <CommandField session={session} />
      </main>
    </div>
  );
}
