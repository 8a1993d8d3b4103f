import "./join.css";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { Client } from "../client/client";
import type { Session } from "../client/session";
import { language, t } from "../language/words";
import { Button } from "../widgets/button";
import { Entrance } from "./entrance";
import { FirstPage } from "./first_page";

// It opens before anything is drawn, so that the connection is under way meanwhile.
const entrance = signal(new Entrance());

const hasWords = computed(() => language.value !== undefined);

// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", () => {
  entrance.peek().close();
  entrance.value = new Entrance();
});

// This stays until the player does anything else, which shows that they are who it says.
function WhoAmI({ session }: { session: Session }) {
  const { isUnconfirmed } = entrance.value;
  const { name } = session.visit.player;
  const confirm = () => {
    isUnconfirmed.value = false;
  };
  useEffect(() => {
    const onAction = ({ target }: Event) => (target as Element).closest?.(".who-am-i") || confirm();
    const listening = new AbortController();
    for (const kind of ["click", "input"]) addEventListener(kind, onAction, { signal: listening.signal });
    return () => listening.abort();
  }, [session]);
  return (
    <aside class="who-am-i panel row" aria-label={t("page.join.who_plays")}>
      <p>{t("page.join.you_are", { name: <bdi>{name}</bdi> })}</p>
      <Button onClick={session.changePlayer}>{t("page.join.not_me", { name })}</Button>
      <Button onClick={confirm}>{t("page.ok")}</Button>
    </aside>
  );
}

function Playing({ session, children }: { session: Session; children: ComponentChildren }) {
  // The screens within have begun to listen by now, since their effects run first.
  useEffect(() => session.release(), [session]);
  return (
    <>
      {entrance.value.isUnconfirmed.value && <WhoAmI session={session} />}
      {children}
    </>
  );
}

export function App({ game: Game }: { game: ComponentType<{ client: Client }> }) {
  const session = entrance.value.session.value;
  if (!hasWords.value) return null;
  if (!session?.hasJoined.value) return <FirstPage entrance={entrance.value} />;
  return (
    <Playing key={session} session={session}>
      <Game client={session} />
    </Playing>
  );
}
