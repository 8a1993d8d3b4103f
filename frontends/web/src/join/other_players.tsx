import { useSignal } from "@preact/signals";
import { idOf, type Player } from "../client/players";
import { Button } from "../widgets/button";
import { Sheet } from "../widgets/sheet";
import type { Entrance } from "./entrance";

// These are the others who have played on this device.
export function OtherPlayers({ entrance }: { entrance: Entrance }) {
  const doomed = useSignal<Player | undefined>(undefined);
  const players = entrance.others.value;
  const player = doomed.value;
  const ask = (about?: Player) => {
    doomed.value = about;
  };
  if (players.length === 0) return null;
  return (
    <section class="other-players stack" aria-labelledby="other-players">
      <h2 id="other-players">Played here before?</h2>
      <ul class="stack">
        {players.map((other) => (
          <li key={idOf(other)}>
            <Button onClick={() => entrance.continueAs(other)}>Continue as {other.name}</Button>
            <Button class="quiet" label={`Forget ${other.name}`} onClick={() => ask(other)}>
              Forget
            </Button>
          </li>
        ))}
      </ul>
      {player && (
        <Sheet title={`Forget ${player.name}?`} onClose={() => ask()}>
          <p>
            {player.name} stays in the game, but this device can no longer play them. Unless their personal
            link has been saved or used on another device, nobody can.
          </p>
          <div class="row">
            <Button onClick={() => ask()}>Keep</Button>
            <Button
              class="danger"
              onClick={() => {
                entrance.forget(player);
                ask();
              }}
            >
              Forget for good
            </Button>
          </div>
        </Sheet>
      )}
    </section>
  );
}
