import "./host.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Client } from "../client/client";
import type { Group, Overview } from "../protocol/overview";
import { Button } from "../widgets/button";
import { Arrivals, Latecomers } from "./arrivals";
import { everybody, HostConsole, hidesSpoilers, nameOf } from "./console";
import { GroupCard } from "./group_card";
import { disbanding } from "./member_sheets";
import { AnswerLine } from "./task_sheet";
import { OpenTask } from "./tasks";

function Toolbar({ host, dealt }: { host: HostConsole; dealt: Group[] }) {
  const { paused } = host.client.mirror.value.standing;
  const canStart = dealt.some(({ started, short_by, members }) => !started && !short_by && members);
  return (
    <div class="host-tools row">
      {canStart && (
        <Button class="primary" onClick={() => host.act("start")}>
          Start all groups
        </Button>
      )}
      <Button class={paused ? "primary" : ""} onClick={() => host.act(paused ? "resume" : "pause")}>
        {paused ? "Resume all" : "Pause all"}
      </Button>
      <Button onClick={() => host.open({ kind: "hint", target: everybody })}>Hint to all</Button>
      <Button onClick={() => host.act("results")}>Download results</Button>
      {dealt.length > 0 && <Button onClick={() => host.open({ kind: "invite" })}>Show the link</Button>}
      <Button onClick={() => host.open({ kind: "log" })}>Log</Button>
      {dealt.length > 0 && (
        <Button class="danger" onClick={() => host.open(disbanding("all", "all groups"))}>
          Disband all
        </Button>
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={hidesSpoilers.value}
          onChange={(event) => {
            hidesSpoilers.value = event.currentTarget.checked;
          }}
        />
        Hide spoilers
      </label>
    </div>
  );
}

// A card that needs help may be out of sight, so this line names it.
function Summary({ groups }: { groups: Group[] }) {
  const players = groups.flatMap(({ members = [] }) => members).filter(({ moderator }) => !moderator);
  const stuck = groups.filter((group) => group.stuck).map(nameOf);
  return (
    <h3 class="host-summary" tabIndex={-1} data-refuge>
      {stuck.length > 0 && <strong class="bad">May be stuck: {stuck.join(", ")}. </strong>}
      {players.filter(({ connected }) => connected).length} of {players.length} players are connected.
    </h3>
  );
}

// The first click changes the page, so the second of a double click would land on another button.
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("button")) event.stopPropagation();
}

function Board({ host, overview }: { host: HostConsole; overview: Overview }) {
  // A game with only the hosts in it needs no watching.
  const groups =
    overview.groups?.filter(({ dealt, members }) => dealt || members?.some((any) => !any.moderator)) ?? [];
  const dealt = groups.filter((group) => group.dealt);
  const { paused } = host.client.mirror.value.standing;
  return (
    <>
      {dealt.length === 0 && <Arrivals host={host} overview={overview} />}
      <Toolbar host={host} dealt={dealt} />
      <AnswerLine host={host} />
      {paused && <p class="host-paused">Paused. The clocks stand still, and players can only talk.</p>}
      {dealt.length > 0 && <Latecomers host={host} overview={overview} />}
      {groups.length > 0 && <Summary groups={groups} />}
      <div class="group-cards">
        {groups.map((group) => (
          <GroupCard key={group.id} host={host} group={group} />
        ))}
      </div>
      <OpenTask host={host} overview={overview} />
    </>
  );
}

// The host's page shows an owner or a moderator every group. `onClose` goes back to the game.
export function HostPage({ client, onClose }: { client: Client; onClose: () => void }) {
  const host = useMemo(() => new HostConsole(client, onClose), [client]);
  useEffect(() => host.start(), [host]);
  const overview = host.overview.value;
  const isCutOff = client.status.value !== "playing";
  const trouble = isCutOff ? client.trouble.value || "The connection is lost." : host.refusal.value;
  return (
    <div class="host" onClickCapture={ignoreDoubleClick}>
      <p role="status" class="host-answer bad">
        {trouble || null}
      </p>
      {overview && <Board host={host} overview={overview} />}
      {!overview && !trouble && <p class="muted">One moment…</p>}
    </div>
  );
}
