import { locale, t } from "../language/words";
import type { Overview } from "../protocol/overview";
import { Button } from "../widgets/button";
import { Invitation } from "../widgets/invitation";
import { useAnswers } from "../widgets/report";
import type { HostConsole, Task } from "./console";
import { AnnounceSheet, GiveSheet, GoalSheet, HintSheet } from "./help_sheets";
import { GroupSheet, PlayerSheet, RenameSheet } from "./member_sheets";
import { TaskSheet } from "./task_sheet";

function ConfirmSheet({ host, task }: { host: HostConsole; task: Extract<Task, { kind: "confirm" }> }) {
  const lockAndAct = async () => (await host.act("lock", { staysOpen: true })) && host.act(task.line);
  return (
    <TaskSheet host={host} title={task.title}>
      <p class="prose">{task.warning}</p>
      <div class="row">
        <Button class="danger" onClick={() => host.act(task.line)}>
          {task.verb}
        </Button>
        {task.offersLock && !host.isLocked.value && (
          <Button class="danger" onClick={lockAndAct}>
            {t("page.host.ban_and_lock")}
          </Button>
        )}
        {task.losesResults && (
          <Button onClick={() => host.act("results", { staysOpen: true })}>
            {t("page.host.results_first")}
          </Button>
        )}
        <Button onClick={() => host.open(null)}>{t("page.cancel")}</Button>
      </div>
    </TaskSheet>
  );
}

// The server writes a time as "2030-01-31 09:05 UTC".
function localTime(text = ""): string {
  const time = new Date(text.replace(" UTC", "Z").replace(" ", "T"));
  return Number.isNaN(time.getTime())
    ? text
    : time.toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
}

function LogSheet({ host, banned = [] }: { host: HostConsole; banned?: string[] }) {
  const events = useAnswers(host.client, { verb: "@mod", text: "log 200" });
  const [heading, ...entries] = events?.flatMap(({ text = "" }) => text.split("\n")) ?? [t("page.wait")];
  return (
    <TaskSheet host={host} title={t("page.host.audit_log")}>
      {banned.length > 0 && (
        <div class="row">
          {banned.map((name) => (
            <Button key={name} onClick={() => host.act(`unban ${name}`)}>
              {t("page.host.unban", { name })}
            </Button>
          ))}
        </div>
      )}
      {entries.length === 0 && <p class="muted">{heading}</p>}
      <ul class="audit">
        {entries.reverse().map((entry, index) => {
          const [time, ...deed] = entry.trim().split("  ");
          return (
            <li key={index}>
              <small class="muted">{localTime(time)}</small> <span class="prose">{deed.join(" ")}</span>
            </li>
          );
        })}
      </ul>
    </TaskSheet>
  );
}

// Shows the sheet of the task that the host has begun, if any.
export function OpenTask({ host, overview }: { host: HostConsole; overview: Overview }) {
  const task = host.task.value;
  switch (task?.kind) {
    case undefined:
      return null;
    case "invite":
      return (
        <TaskSheet host={host} title={t("page.host.join_the_game")}>
          <Invitation client={host.client} />
        </TaskSheet>
      );
    case "log":
      return <LogSheet host={host} banned={overview.banned} />;
    case "announce":
      return <AnnounceSheet host={host} />;
    case "hint":
      return <HintSheet host={host} target={task.target} />;
    case "goal":
      return <GoalSheet host={host} target={task.target} />;
    case "give":
      return <GiveSheet host={host} players={task.players} />;
    case "group":
      return <GroupSheet host={host} overview={overview} id={task.id} />;
    case "player":
      return <PlayerSheet host={host} overview={overview} name={task.name} />;
    case "rename":
      return <RenameSheet host={host} name={task.name} />;
    case "confirm":
      return <ConfirmSheet host={host} task={task} />;
  }
}
