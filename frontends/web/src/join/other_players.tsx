import { useSignal } from "@preact/signals";
import { idOf, type Player } from "../client/players";
import { t } from "../language/words";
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
      <h2 id="other-players">{t("page.join.played_before")}</h2>
      <ul class="stack">
        {players.map((other) => (
          <li key={idOf(other)}>
            <Button onClick={() => entrance.continueAs(other)}>
              {t("page.join.continue_as", { name: other.name })}
            </Button>
            <Button
              class="quiet"
              label={t("page.join.forget_player", { name: other.name })}
              onClick={() => ask(other)}
            >
              {t("page.join.forget")}
            </Button>
          </li>
        ))}
      </ul>
      {player && (
        <Sheet title={t("page.join.forget_question", { name: player.name })} onClose={() => ask()}>
          <p>{t("page.join.forget_warning", { name: player.name })}</p>
          <div class="row">
            <Button onClick={() => ask()}>{t("page.keep")}</Button>
            <Button
              class="danger"
              onClick={() => {
                entrance.forget(player);
                ask();
              }}
            >
              {t("page.join.forget_for_good")}
            </Button>
          </div>
        </Sheet>
      )}
    </section>
  );
}
