import { useId } from "preact/hooks";
import type { Attempt, Group, Member } from "../protocol/overview";
import { Button } from "../widgets/button";
import { groupTarget, type HostConsole, hidesSpoilers, isPlaying, nameOf } from "./console";

const attemptsOnACard = 3;
const membersOnASmallCard = 12;
const endings = { won: "★ Won", lost: "Lost", ended: "Ended" };

function clock(seconds: number): string {
  const two = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

export function MemberButton({ host, member }: { host: HostConsole; member: Member }) {
  const place = member.spectator ? "watching" : hidesSpoilers.value ? "" : member.room;
  const absence = host.isBanned(member.name) ? "banned" : "away";
  const notes = [member.muted && "muted", member.connected ? place : absence].filter(Boolean).join(", ");
  return (
    <button
      type="button"
      class="member"
      data-away={!member.connected}
      onClick={() => host.open({ kind: "player", name: member.name })}
    >
      <span dir="auto">{member.name}</span> {notes && <small dir="auto">{notes}</small>}
    </button>
  );
}

export function Attempts({ attempts }: { attempts: Attempt[] }) {
  if (attempts.length === 0) return <p class="attempts muted">No recent commands.</p>;
  return (
    <ul class="attempts" aria-label="Last commands">
      {attempts.map(({ name, line, refused }, index) => (
        <li key={index} class="attempt" data-refused={Boolean(refused)}>
          {refused ? (
            <span role="img" aria-label="Refused:">
              ✗
            </span>
          ) : (
            <span aria-hidden="true">›</span>
          )}
          <bdi class="muted">{name}</bdi> <bdi>{line}</bdi>
        </li>
      ))}
    </ul>
  );
}

function Progress({ group }: { group: Group }) {
  const { goals, goals_done: done = 0, started } = group;
  if (!started) return null;
  return (
    <div class="group-progress">
      {goals && <progress aria-hidden="true" max={goals} value={done} />}
      {goals && <span>{`${done} of ${goals} goals`}</span>}
      <span class="group-time">
        <span class="unseen">Time played: </span>
        {clock(group.seconds ?? 0)}
      </span>
    </div>
  );
}

function StartButton({ host, group }: { host: HostConsole; group: Group }) {
  const line = `start ${group.id}`;
  const start = () =>
    group.short_by
      ? host.open({
          kind: "confirm",
          title: `Start ${nameOf(group)} anyway?`,
          warning: `This world is made for at least ${host.overview.value?.least} players. A puzzle that takes them all cannot be solved, so this group may not be able to win until you move somebody in.`,
          verb: "Start anyway",
          line,
        })
      : host.act(line);
  const text = group.short_by ? "Start anyway" : "Start";
  return (
    <Button label={`${text}: ${nameOf(group)}`} disabled={!group.members} onClick={start}>
      {text}
    </Button>
  );
}

function Actions({ host, group }: { host: HostConsole; group: Group }) {
  const target = groupTarget(group);
  const isEmpty = !group.members?.some(isPlaying);
  return (
    <div class="group-actions">
      {!group.started && <StartButton host={host} group={group} />}
      {group.started && group.name && (
        <Button label={`Look in: ${target.name}`} disabled={isEmpty} onClick={() => host.lookIn(target)}>
          Look in
        </Button>
      )}
      {group.started && (
        <Button
          class={group.stuck ? "primary" : ""}
          label={`Hint: ${target.name}`}
          disabled={isEmpty}
          onClick={() => host.open({ kind: "hint", target })}
        >
          Hint
        </Button>
      )}
      <Button label={`More: ${target.name}`} onClick={() => host.open({ kind: "group", id: group.id })}>
        More
      </Button>
    </div>
  );
}

function stateOf({ stuck, ending, started, short_by: lacking }: Group): [kind: string, text: string] {
  if (stuck) return ["stuck", "⚠ Stuck?"];
  if (ending) return [ending, endings[ending]];
  if (lacking) return ["short", `${lacking} short`];
  return started ? ["playing", ""] : ["ready", "Ready"];
}

export function GroupCard({ host, group }: { host: HostConsole; group: Group }) {
  const heading = useId();
  const [kind, state] = stateOf(group);
  const isLarge = (group.members?.length ?? 0) > membersOnASmallCard;
  return (
    <article class={`group-card ${isLarge ? "large" : ""}`} data-state={kind} aria-labelledby={heading}>
      <div class="group-head">
        <h4 id={heading} dir="auto">
          {nameOf(group)}
        </h4>
        {group.stuck && <small class="why">{group.stuck}</small>}
        {state && <strong class="state">{state}</strong>}
      </div>
      <Progress group={group} />
      <ul class="members" aria-label="Members">
        {group.members?.map((member) => (
          <li key={member.name}>
            <MemberButton host={host} member={member} />
          </li>
        ))}
        {group.unlisted && <li>and {group.unlisted} more</li>}
      </ul>
      {group.started && host.showsCommands && (
        <Attempts attempts={group.attempts?.slice(-attemptsOnACard) ?? []} />
      )}
      {!group.members && <p class="muted">It has no players. Move somebody in.</p>}
      {group.members && group.started && !group.members.some(isPlaying) && (
        <p class="muted">None of its players is connected.</p>
      )}
      <Actions host={host} group={group} />
    </article>
  );
}
