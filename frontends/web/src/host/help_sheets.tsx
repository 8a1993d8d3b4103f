import { useEffect, useState } from "preact/hooks";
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

function Lacking({ aids, what }: { aids: Aids | null; what: string }) {
  return <p class="muted">{aids ? `There are no ${what} just now.` : "One moment…"}</p>;
}

export function HintSheet({ host, target }: { host: HostConsole; target: Target }) {
  const aids = useAids(host, target);
  return (
    <TaskSheet host={host} title={`A hint for ${target.name}`}>
      <p class="muted">It stays on their screens until they have read it.</p>
      <WordsForm label="Your own hint" send={(words) => host.act(`hint ${target.word} ${words}`)} />
      {aids?.hint && (
        <>
          <Button icon="hint" onClick={() => host.act(`hint ${target.word}`)}>
            Send the world's next hint
          </Button>
          <details>
            <summary>Read it first</summary>
            <p class="prose">{aids.hint}</p>
          </details>
        </>
      )}
    </TaskSheet>
  );
}

export function AnnounceSheet({ host }: { host: HostConsole }) {
  return (
    <TaskSheet host={host} title="Tell everybody">
      <p class="muted">It stays on their screens until they have read it, and does not count as a hint.</p>
      <WordsForm label="Your announcement" send={(words) => host.act(`announce ${words}`)} />
    </TaskSheet>
  );
}

export function GoalSheet({ host, target }: { host: HostConsole; target: Target }) {
  const aids = useAids(host, target);
  const confirm = (id: string, name = id) =>
    host.open({
      kind: "confirm",
      title: `Complete this goal for ${target.name}?`,
      warning: `"${name}" is solved for them, with its parts, as if they had done it. That may win the game, and cannot be undone.`,
      verb: "Complete",
      line: `complete ${target.word} ${id}`,
    });
  return (
    <TaskSheet host={host} title={`Complete a goal for ${target.name}`}>
      {!aids?.goals && <Lacking aids={aids} what="goals to complete" />}
      <ul class="stack picks">
        {aids?.goals?.map(({ id, name, depth = 0, done }) => (
          <li key={id} style={{ "--depth": depth }}>
            <Button disabled={done} onClick={() => confirm(id, name)}>
              {name} {done && <span class="muted">done</span>}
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
    .filter(({ name = "" }) => name.toLowerCase().includes(wish.trim().toLowerCase()))
    .sort((one, other) => (one.name ?? "").localeCompare(other.name ?? ""));
  return (
    <TaskSheet host={host} title={`Give a thing to ${player}`}>
      <div class="row">
        {players.length > 1 && (
          <select aria-label="To" value={player} onChange={(event) => setPlayer(event.currentTarget.value)}>
            {players.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <input
          type="search"
          class="grows"
          aria-label="Find a thing"
          placeholder="Find a thing"
          onInput={(event) => setWish(event.currentTarget.value)}
        />
      </div>
      {things.length === 0 && <Lacking aids={aids} what={wish ? "such things" : "things to give"} />}
      <ul class="stack picks">
        {things.map(({ id, name, place }) => (
          <li key={id}>
            <Button onClick={() => host.act(`give ${player} ${id}`)}>
              {name} <span class="muted">{place ?? "not in play"}</span>
            </Button>
          </li>
        ))}
      </ul>
    </TaskSheet>
  );
}
