import type { Client } from "../client/client";

// The host's page shows an owner or a moderator every group. `onClose` goes back to the game.
export function HostPage({ client }: { client: Client; onClose: () => void }) {
  return <h3>{client.mirror.value.title}</h3>;
}
