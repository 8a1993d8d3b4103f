import "./host.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Client } from "../client/client";
import { t } from "../language/words";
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
    <div class="row">
      {canStart && (
        <Button class="primary" onClick={() => host.act("start")}>
          {t("page.host.start_all")}
        </Button>
      )}
      <Button class={paused ? "primary" : ""} onClick={() => host.act(paused ? "resume" : "pause")}>
        {paused ? t("page.host.resume_all") : t("page.host.pause_all")}
      </Button>
      <Button onClick={() => host.open({ kind: "announce" })}>{t("page.host.announce")}</Button>
      <Button onClick={() => host.open({ kind: "hint", target: everybody })}>
        {t("page.host.hint_to_all")}
      </Button>
      <Button onClick={() => host.act("results")}>{t("page.host.results")}</Button>
      {dealt.length > 0 && (
        <Button onClick={() => host.open({ kind: "invite" })}>{t("page.host.show_link")}</Button>
      )}
      <Button onClick={() => host.open({ kind: "log" })}>{t("page.host.log")}</Button>
      {dealt.length > 0 && (
        <Button
          class="danger"
          onClick={() => host.open(disbanding("all", t("page.host.disband_all_question")))}
        >
          {t("page.host.disband_all")}
        </Button>
      )}
      <div class="host-switches row">
        <label class="check">
          <input
            type="checkbox"
            checked={host.isLocked.value}
            onClick={(event) => {
              event.preventDefault(); // The server's answer sets it.
              void host.act(host.isLocked.value ? "unlock" : "lock");
            }}
          />
          {t("page.host.lock")}
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={hidesSpoilers.value}
            onChange={(event) => {
              hidesSpoilers.value = event.currentTarget.checked;
            }}
          />
          {t("page.host.hide_spoilers")}
        </label>
      </div>
    </div>
  );
}

function ClosedToPhones({ host, dealt }: { host: HostConsole; dealt: Group[] }) {
  const { web, standing } = host.client.mirror.value;
  const isAnyAway = dealt.some(({ members }) =>
    members?.some(({ name, connected }) => !connected && !host.isBanned(name)),
  );
  if (web.reach !== "machine" || !isAnyAway) return null;
  return (
    <div class="host-paused row spread">
      <p>{t("page.host.closed_to_phones")}</p>
      {standing.rank === "owner" && (
        <Button class="primary" onClick={() => host.act("web on")}>
          {t("page.invite.open")}
        </Button>
      )}
    </div>
  );
}

// A card that needs help may be out of sight, so this line names it.
function Summary({ groups }: { groups: Group[] }) {
  const players = groups.flatMap(({ members = [] }) => members).filter(({ moderator }) => !moderator);
  const stuck = groups.filter((group) => group.stuck).map(nameOf);
  return (
    <h3 class="host-summary" tabIndex={-1} data-refuge>
      {stuck.length > 0 && (
        <strong class="bad">{t("page.host.may_be_stuck", { groups: stuck.join(", ") })} </strong>
      )}
      {t("page.host.connected", {
        count: players.filter(({ connected }) => connected).length,
        all: players.length,
      })}
    </h3>
  );
}

// The first click changes the page, so the second of a double click would land on another button.
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("button")) event.stopPropagation();
}

// Hosts need no watching, and those who wait for a group are listed already. Until there are groups,
// the open game may be the one that everybody plays.
function groupsToWatch({ groups = [], waiting = [] }: Overview): Group[] {
  const hasDealt = groups.some(({ dealt }) => dealt);
  const isWaiting = (name: string) => waiting.some((any) => any.name === name);
  return groups.filter(
    (group) =>
      group.dealt ||
      group.members?.some(
        ({ name, moderator, connected }) =>
          !moderator && connected && ((!group.name && !hasDealt) || !isWaiting(name)),
      ),
  );
}

function Board({ host, overview }: { host: HostConsole; overview: Overview }) {
  const groups = groupsToWatch(overview);
  const dealt = groups.filter((group) => group.dealt);
  const { paused } = host.client.mirror.value.standing;
  return (
    <>
      <Toolbar host={host} dealt={dealt} />
      <AnswerLine host={host} />
      {paused && <p class="host-paused">{t("page.host.paused")}</p>}
      <ClosedToPhones host={host} dealt={dealt} />
      {dealt.length > 0 ? (
        <Latecomers host={host} overview={overview} />
      ) : (
        <Arrivals host={host} overview={overview} />
      )}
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
  const trouble = isCutOff ? client.trouble.value || t("page.host.cut_off") : host.refusal.value;
  return (
    <div class="host" onClickCapture={ignoreDoubleClick}>
      <p role="status" class="host-answer bad">
        {trouble || null}
      </p>
      {overview && <Board host={host} overview={overview} />}
      {!overview && !trouble && <p class="muted">{t("page.wait")}</p>}
    </div>
  );
}
