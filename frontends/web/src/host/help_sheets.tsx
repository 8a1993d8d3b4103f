import { useEffect, useState } from "preact/hooks";
import { folded, locale, t } from "../language/words";
import type { Aids } from "../protocol/overview";
import { Button } from "../widgets/button";
import { WordsForm } from "../widgets/words_form";
import { everybody, type HostConsole, playerTarget, type Target } from "./console";
import { TaskSheet } from "./task_sheet";

// They are asked for once, so that no list moves under a finger.
function useAids(host: HostConsole, target: Target): Aids | null {
  const [aids, setAids] = useState<Aids | null>(target === everybody ? {} : null);
  useEffect(() => {
    if (target !== everybody) void host.aidsFor(target).then(setAids);
  }, [target.word]);
  return aids;
}

function Lacking({ aids, sentence }: { aids: Aids | null; sentence: string }) {
  return <p class="muted">{aids ? sentence : t("page.wait")}</p>;
}

export function HintSheet({ host, target }: { host: HostConsole; target: Target }) {
  const aids = useAids(host, target);
  return (
    <TaskSheet
      host={host}
      title={
        target === everybody ? t("page.host.hint_for_all") : t("page.host.hint_for", { name: target.name })
      }
    >
      <p class="muted">{t("page.host.about_hint")}</p>
      <WordsForm label={t("page.host.own_hint")} send={(words) => host.act(`hint ${target.word} ${words}`)} />
      {aids?.hint && (
        <>
          <Button icon="hint" onClick={() => host.act(`hint ${target.word}`)}>
            {t("page.host.next_hint")}
          </Button>
          <details>
            <summary>{t("page.host.read_first")}</summary>
            <p class="prose">{aids.hint}</p>
          </details>
        </>
      )}
    </TaskSheet>
  );
}

export function AnnounceSheet({ host }: { host: HostConsole }) {
  return (
    <TaskSheet host={host} title={t("page.host.tell_all")}>
      <p class="muted">{t("page.host.about_announcement")}</p>
      <WordsForm label={t("page.host.announcement")} send={(words) => host.act(`announce ${words}`)} />
    </TaskSheet>
  );
}

export function GoalSheet({ host, target }: { host: HostConsole; target: Target }) {
  const aids = useAids(host, target);
  const confirm = (id: string, name = id) =>
    host.open({
      kind: "confirm",
      title: t("page.host.complete_question", { name: target.name }),
      warning: t("page.host.complete_warning", { goal: name }),
      verb: t("page.host.complete"),
      line: `complete ${target.word} ${id}`,
    });
  return (
    <TaskSheet host={host} title={t("page.host.complete_for", { name: target.name })}>
      {!aids?.goals && <Lacking aids={aids} sentence={t("page.host.no_goals")} />}
      <ul class="stack picks">
        {aids?.goals?.map(({ id, name, depth = 0, done }) => (
          <li key={id} style={{ "--depth": depth }}>
            <Button disabled={done} onClick={() => confirm(id, name)}>
              {name} {done && <span class="muted">{t("page.host.is_done")}</span>}
            </Button>
          </li>
        ))}
      </ul>
    </TaskSheet>
  );
}

export function GiveSheet({ host, players }: { host: HostConsole; players: string[] }) {
  const [player, setPlayer] = useState(players[0] ?? "");
  const [wish, setWish] = useState("");
  const aids = useAids(host, playerTarget(players[0] ?? ""));
  const things = (aids?.things ?? [])
    .filter(({ name = "" }) => folded(name).includes(folded(wish.trim())))
    .sort((one, other) => (one.name ?? "").localeCompare(other.name ?? "", locale.value));
  return (
    <TaskSheet host={host} title={t("page.host.give_to", { name: player })}>
      <div class="row">
        {players.length > 1 && (
          <select
            aria-label={t("page.host.recipient")}
            value={player}
            onChange={(event) => setPlayer(event.currentTarget.value)}
          >
            {players.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <input
          type="search"
          class="grows"
          aria-label={t("page.host.find_thing")}
          placeholder={t("page.host.find_thing")}
          onInput={(event) => setWish(event.currentTarget.value)}
        />
      </div>
      {things.length === 0 && (
        <Lacking aids={aids} sentence={wish ? t("page.host.no_such_things") : t("page.host.no_things")} />
      )}
      <ul class="stack picks">
        {things.map(({ id, name, place }) => (
          <li key={id}>
            <Button onClick={() => host.act(`give ${player} ${id}`)}>
              {name} <span class="muted">{place ?? t("page.host.not_in_play")}</span>
            </Button>
          </li>
        ))}
      </ul>
    </TaskSheet>
  );
}
