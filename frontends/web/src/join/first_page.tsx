import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isOver } from "../client/client";
import type { Session } from "../client/session";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import { LanguagePicker } from "../widgets/language_picker";
import { followViewport } from "../widgets/viewport";
import { AccountForm } from "./account_form";
import type { Entrance } from "./entrance";
import { NameForm } from "./name_form";
import { OtherPlayers } from "./other_players";

function Frame({ title, children }: { title?: string; children: ComponentChildren }) {
  useLayoutEffect(followViewport, []);
  useEffect(() => {
    document.title = title || "Stanze";
  }, [title]);
  return (
    <main class="first-page night">
      <div class="first-card stack">
        <h1 dir="auto">{title || "Stanze"}</h1>
        {children}
      </div>
    </main>
  );
}

function Refused({ entrance, session }: { entrance: Entrance; session: Session }) {
  const { name, login } = session.visit.player;
  return (
    <>
      <p role="alert" class="prose">
        {session.trouble.value}
      </p>
      <Button class="primary" onClick={session.rejoin}>
        {t("page.join.try_again")}
      </Button>
      {(name || login.kind === "own") && (
        <Button class="quiet muted" onClick={() => entrance.changePlayer()}>
          {name ? t("page.join.not_me", { name }) : t("page.join.other_account")}
        </Button>
      )}
    </>
  );
}

function Body({ entrance }: { entrance: Entrance }) {
  const session = entrance.session.value;
  if (entrance.obstacle) return <p role="alert">{entrance.obstacle()}</p>;
  if (!session) return <AccountForm entrance={entrance} />;
  if (isOver(session.status.value)) return <Refused entrance={entrance} session={session} />;
  if (entrance.isNewcomer.value) return <NameForm entrance={entrance} session={session} />;
  const { name } = session.visit.player;
  return (
    <>
      <p class="muted">{name ? t("page.join.coming_back", { name }) : t("page.join.connecting")}</p>
      <p role="alert">{session.trouble.value}</p>
      {name && session.trouble.value && (
        <Button onClick={() => entrance.changePlayer()}>{t("page.join.not_me", { name })}</Button>
      )}
    </>
  );
}

export function FirstPage({ entrance }: { entrance: Entrance }) {
  const note = entrance.note.value();
  return (
    <Frame title={entrance.preview.value?.title}>
      {note && (
        <p role="alert" class="panel">
          {note}
        </p>
      )}
      <Body entrance={entrance} />
      <LanguagePicker
        ofWorld={entrance.preview.value?.languages}
        choose={(code) => entrance.chooseLanguage(code)}
      />
      <OtherPlayers entrance={entrance} />
    </Frame>
  );
}
