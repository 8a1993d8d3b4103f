import type { Client } from "../client/client";

export function StoryScreen({ client }: { client: Client }) {
  return <h1>{client.mirror.value.view.story?.place}</h1>;
}
