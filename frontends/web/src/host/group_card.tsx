import { useId } from "preact/hooks";
import { t } from "../language/words";
import type { Attempt, Group, Member } from "../protocol/overview";
import { Button } from "../widgets/button";
import { groupTarget, type HostConsole, hidesSpoilers, isPlaying, nameOf } from "./console";

const attemptsOnACard = 3;
const membersOnASmallCard = 12;
const endings = {
  won: () => t("page.host.won"),
  lost: () => t("page.host.lost"),
  ended: () => t("page.host.ended"),
};

function clock(seconds: number): string {
  const two = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

export function MemberButton({ host, member }: { host: HostConsole; member: Member }) {
  const place = member.spectator ? t("page.host.is_watching") : hidesSpoilers.value ? "" : member.room;
  const absence = host.isBanned(member.name) ? t("page.host.is_banned") : t("page.host.is_away");
  const notes = [member.muted && t("page.host.is_muted"), member.connected ? place : absence]
    .filter(Boolean)
    .join(", ");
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
  if (attempts.length === 0) return <p class="attempts muted">{t("page.host.no_commands")}</p>;
  return (
    <ul class="attempts" aria-label={t("page.host.last_commands")}>
      {attempts.map(({ name, line, refused }, index) => (
        <li key={index} class="attempt" data-refused={Boolean(refused)}>
          {refused ? (
            <span role="img" aria-label={t("page.host.refused")}>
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
      {goals && <span>{t("page.host.goals", { done, count: goals })}</span>}
      <span class="group-time">
        <span class="unseen">{t("page.host.time_played")} </span>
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
          title: t("page.host.start_question", { group: nameOf(group) }),
          warning: t("page.host.start_warning", { count: host.overview.value?.least }),
          verb: t("page.host.start_anyway"),
          line,
        })
      : host.act(line);
  const text = group.short_by ? t("page.host.start_anyway") : t("page.host.start");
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
        <Button
          label={`${t("page.host.look_in")}: ${target.name}`}
          disabled={isEmpty}
          onClick={() => host.lookIn(target)}
        >
          {t("page.host.look_in")}
        </Button>
      )}
      {group.started && (
        <Button
          class={group.stuck ? "primary" : ""}
          label={`${t("page.hint")}: ${target.name}`}
          disabled={isEmpty}
          onClick={() => host.open({ kind: "hint", target })}
        >
          {t("page.hint")}
        </Button>
      )}
      <Button
        label={`${t("page.host.more")}: ${target.name}`}
        onClick={() => host.open({ kind: "group", id: group.id })}
      >
        {t("page.host.more")}
      </Button>
    </div>
  );
}

function stateOf({ stuck, ending, started, short_by: lacking }: Group): [kind: string, text: string] {
  if (stuck) return ["stuck", t("page.host.stuck")];
  if (ending) return [ending, endings[ending]()];
  if (lacking) return ["short", t("page.host.short", { count: lacking })];
  return started ? ["playing", ""] : ["ready", t("page.host.ready")];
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
      <ul class="members" aria-label={t("page.host.members")}>
        {group.members?.map((member) => (
          <li key={member.name}>
            <MemberButton host={host} member={member} />
          </li>
        ))}
        {group.unlisted && <li>{t("page.host.and_more", { count: group.unlisted })}</li>}
      </ul>
      {group.started && host.showsCommands && (
        <Attempts attempts={group.attempts?.slice(-attemptsOnACard) ?? []} />
      )}
      {!group.members && <p class="muted">{t("page.host.no_players")}</p>}
      {group.members && group.started && !group.members.some(isPlaying) && (
        <p class="muted">{t("page.host.none_connected")}</p>
      )}
      <Actions host={host} group={group} />
    </article>
  );
}
