import { t } from "../language/words";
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

export function disbanding(word: string, title: string): Task {
  return {
    kind: "confirm",
    title,
    warning: t("page.host.disband_warning"),
    verb: t("page.host.disband"),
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
            {t("page.host.give")}
          </Button>
        )}
        {canHelp && group.goals && (
          <Button icon="journal" onClick={() => host.open({ kind: "goal", target })}>
            {t("page.host.complete_a_goal")}
          </Button>
        )}
        {group.name && (
          <Button
            class="danger"
            onClick={() => host.open(disbanding(id, t("page.host.disband_question", { group: target.name })))}
          >
            {t("page.host.disband")}
          </Button>
        )}
      </div>
      {group.started && (
        <>
          <p class="muted">{t("page.host.hints_so_far", { count: group.hints ?? 0 })}</p>
          <h3>{t("page.host.last_commands")}</h3>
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
  const labelOf = (group: Group) =>
    group.full ? t("page.host.full_group", { group: nameOf(group) }) : nameOf(group);
  return (
    <>
      <h3>{t("page.host.move_to")}</h3>
      <div class="row">
        {groups.map(
          (group) =>
            group !== own && (
              <Button
                key={group.id}
                label={t("page.host.move_to_group", { group: labelOf(group) })}
                disabled={group.full}
                onClick={() => host.act(`move ${name} ${group.id}`)}
              >
                {labelOf(group)}
              </Button>
            ),
        )}
        {own?.dealt && (
          <Button onClick={() => host.act(`move ${name} none`)}>{t("page.host.take_out")}</Button>
        )}
      </div>
    </>
  );
}

function Discipline({ host, name, isMuted }: { host: HostConsole; name: string; isMuted: boolean }) {
  const kick = () =>
    host.open({
      kind: "confirm",
      title: t("page.host.kick_question", { name }),
      warning: t("page.host.kick_warning"),
      verb: t("page.host.kick"),
      line: `kick ${name}`,
    });
  const ban = () =>
    host.open({
      kind: "confirm",
      title: t("page.host.ban_question", { name }),
      warning: t("page.host.ban_warning"),
      verb: t("page.host.ban"),
      line: `ban ${name}`,
      offersLock: true,
    });
  return (
    <>
      <h3>{t("page.host.keep_order")}</h3>
      <div class="row">
        <Button onClick={() => host.act(`${isMuted ? "unmute" : "mute"} ${name}`)}>
          {isMuted ? t("page.host.unmute") : t("page.host.mute")}
        </Button>
        <Button onClick={() => host.open({ kind: "rename", name })}>{t("page.host.rename")}</Button>
        <Button class="danger" onClick={kick}>
          {t("page.host.kick")}
        </Button>
        <Button class="danger" onClick={ban}>
          {t("page.host.ban")}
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
        <p class="muted">{host.isBanned(name) ? t("page.host.player_banned") : t("page.host.player_away")}</p>
      )}
      {isInGame && !hidesSpoilers.value && (
        <p class="muted prose">{t("page.host.player_in", { room: member.room })}</p>
      )}
      {member.connected && (
        <div class="row">
          <Button icon="hint" onClick={() => host.open({ kind: "hint", target })}>
            {t("page.host.send_hint")}
          </Button>
          {isInGame && overview.coachable && (
            <Button icon="give" onClick={() => host.open({ kind: "give", players: [name] })}>
              {t("page.host.give")}
            </Button>
          )}
          {isInGame && own.name && (
            <Button icon="look" onClick={() => host.lookIn(target)}>
              {t("page.host.look_in")}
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
    <TaskSheet host={host} title={t("page.host.new_name_for", { name })}>
      <p class="muted">{t("page.host.about_new_name")}</p>
      <WordsForm label={t("page.host.new_name")} send={(words) => host.act(`rename ${name} ${words}`)} />
    </TaskSheet>
  );
}
