import type { Group, Overview } from "../protocol/overview";
import { Button } from "../widgets/button";
import { WordsForm } from "../widgets/words_form";
import {
  groupTarget,
  type HostConsole,
  hidesSpoilers,
  isPlaying,
  nameOf,
  playerTarget,
  type Task,
} from "./console";
import { Attempts } from "./group_card";
import { TaskSheet } from "./task_sheet";

export function disbanding(word: string, name: string): Task {
  return {
    kind: "confirm",
    title: `Disband ${name}?`,
    warning: "Their progress and results are deleted for good. The players stay, and can be dealt again.",
    verb: "Disband",
    line: `disband ${word}`,
    losesResults: true,
  };
}

export function GroupSheet({ host, overview, id }: { host: HostConsole; overview: Overview; id: string }) {
  const group = overview.groups?.find((any) => any.id === id);
  if (!group) return null;
  const target = groupTarget(group);
  const players = group.members?.filter(isPlaying).map(({ name }) => name) ?? [];
  // Whoever typed last comes first, and so is the one who is given a thing.
  const lastTyped = (name: string) => (group.attempts ?? []).map((attempt) => attempt.name).lastIndexOf(name);
  players.sort((one, other) => lastTyped(other) - lastTyped(one));
  const canHelp = overview.coachable && group.started && players.length > 0;
  return (
    <TaskSheet host={host} title={target.name}>
      <div class="row">
        {canHelp && (
          <Button icon="give" onClick={() => host.open({ kind: "give", players })}>
            Give a thing
          </Button>
        )}
        {canHelp && group.goals && (
          <Button icon="journal" onClick={() => host.open({ kind: "goal", target })}>
            Complete a goal
          </Button>
        )}
        {group.name && (
          <Button class="danger" onClick={() => host.open(disbanding(id, target.name))}>
            Disband
          </Button>
        )}
      </div>
      {group.started && (
        <>
          <p class="muted">Hints so far: {group.hints ?? 0}</p>
          <h3>Last commands</h3>
          <Attempts attempts={group.attempts ?? []} />
        </>
      )}
    </TaskSheet>
  );
}

interface MovesProps {
  host: HostConsole;
  name: string;
  groups: Group[];
  own?: Group;
}

function Moves({ host, name, groups, own }: MovesProps) {
  if (groups.length === 0) return null;
  return (
    <>
      <h3>Move to</h3>
      <div class="row">
        {groups.map(
          (group) =>
            group !== own && (
              <Button
                key={group.id}
                label={`Move to ${nameOf(group)}${group.full ? " (full)" : ""}`}
                disabled={group.full}
                onClick={() => host.act(`move ${name} ${group.id}`)}
              >
                {nameOf(group)} {group.full && "(full)"}
              </Button>
            ),
        )}
        {own?.dealt && <Button onClick={() => host.act(`move ${name} none`)}>Take out of the group</Button>}
      </div>
    </>
  );
}

function Discipline({ host, name, isMuted }: { host: HostConsole; name: string; isMuted: boolean }) {
  const confirm = (verb: string, warning: string) => () =>
    host.open({
      kind: "confirm",
      title: `${verb} ${name}?`,
      warning,
      verb,
      line: `${verb.toLowerCase()} ${name}`,
      offersLock: verb === "Ban",
    });
  return (
    <>
      <h3>Keep order</h3>
      <div class="row">
        <Button onClick={() => host.act(`${isMuted ? "unmute" : "mute"} ${name}`)}>
          {isMuted ? "Unmute" : "Mute"}
        </Button>
        <Button onClick={() => host.open({ kind: "rename", name })}>Rename</Button>
        <Button class="danger" onClick={confirm("Kick", "They are disconnected, and can come back at once.")}>
          Kick
        </Button>
        <Button
          class="danger"
          onClick={confirm(
            "Ban",
            "This player is kept out until you lift the ban, under Log. They can join under a new name unless you stop new players.",
          )}
        >
          Ban
        </Button>
      </div>
    </>
  );
}

export function PlayerSheet({
  host,
  overview,
  name,
}: {
  host: HostConsole;
  overview: Overview;
  name: string;
}) {
  const { groups = [], waiting = [] } = overview;
  const own = groups.find(({ members }) => members?.some((any) => any.name === name));
  const member = [...(own?.members ?? []), ...waiting].find((any) => any.name === name) ?? { name };
  const target = playerTarget(name);
  const isInGame = own?.started && isPlaying(member);
  return (
    <TaskSheet host={host} title={name}>
      {!member.connected && (
        <p class="muted">This player is {host.isBanned(name) ? "banned" : "not connected"}.</p>
      )}
      {isInGame && !hidesSpoilers.value && <p class="muted prose">In: {member.room}</p>}
      {member.connected && (
        <div class="row">
          <Button icon="hint" onClick={() => host.open({ kind: "hint", target })}>
            Send a hint
          </Button>
          {isInGame && overview.coachable && (
            <Button icon="give" onClick={() => host.open({ kind: "give", players: [name] })}>
              Give a thing
            </Button>
          )}
          {isInGame && own.name && (
            <Button icon="look" onClick={() => host.lookIn(target)}>
              Look in
            </Button>
          )}
        </div>
      )}
      <Moves host={host} name={name} groups={groups.filter(({ dealt }) => dealt)} own={own} />
      {name !== host.client.mirror.value.standing.name && (
        <Discipline host={host} name={name} isMuted={Boolean(member.muted)} />
      )}
    </TaskSheet>
  );
}

export function RenameSheet({ host, name }: { host: HostConsole; name: string }) {
  return (
    <TaskSheet host={host} title={`A new name for ${name}`}>
      <p class="muted">The player cannot change it.</p>
      <WordsForm label="New name" send={(words) => host.act(`rename ${name} ${words}`)} />
    </TaskSheet>
  );
}
