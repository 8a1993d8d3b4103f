import "./lobby_screen.css";
import { nameIn, t } from "../language/words";
import type { Option, Party } from "../protocol/types";
import { Options } from "../widgets/button";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { NewParty, PartyOptions } from "./party_options";

const mostEmptySeats = 8;

// A group that a moderator has dealt has no mode, and nothing to set.
const isDealt = (party: Party): boolean => !party.mode;

function Summary({ party }: { party: Party }) {
  const { actors = [], seats = 0, spectators = 0 } = party;
  const facts = [
    party.started ? t("page.lobby.playing") : t("page.lobby.gathering"),
    t("page.lobby.seats_taken", { count: actors.length, seats }),
    spectators > 0 && t("page.lobby.watching", { count: spectators }),
    t("page.lobby.mode", { mode: nameIn("server_keywords", party.mode) }),
    party.private && t("page.lobby.is_private"),
  ];
  const empty = isDealt(party) ? 0 : seats - actors.length;
  return (
    <>
      <div>
        <h3 dir="auto">{party.name}</h3>
        {isDealt(party) ? (
          <p class="muted facts">{t("page.lobby.dealt")}</p>
        ) : (
          <p class="muted facts">
            {facts.filter(Boolean).join(" · ")} · {t("page.lobby.host", { name: <bdi>{party.host}</bdi> })}
          </p>
        )}
      </div>
      <ul class="row seats" aria-label={t("page.lobby.seats")}>
        {actors.map(({ name, role }) => (
          <li key={name}>
            {role ? t("page.lobby.actor", { name: <bdi>{name}</bdi>, role }) : <bdi>{name}</bdi>}
          </li>
        ))}
        {Array.from({ length: empty <= mostEmptySeats ? empty : 0 }, (_, index) => (
          <li key={index} class="free">
            {t("page.lobby.free")}
          </li>
        ))}
      </ul>
    </>
  );
}

export function LobbyScreen({ session }: { session: Session }) {
  const { lobby, standing } = session.client.mirror.value;
  const own = lobby.parties?.find(({ name }) => name === standing.party);
  const others = lobby.parties?.filter((party) => party !== own && !isDealt(party)) ?? [];
  const isWaiting = !own && lobby.parties?.some(isDealt);
  const ownTitle = own && isDealt(own) ? t("page.lobby.your_group") : t("page.lobby.your_party");
  const choose = ({ command, text }: Option) => session.send(command, text);
  return (
    <div
      class="lobby"
      style={settings.textOnly.value ? undefined : { "--picture": "url(stock/title.svg)" }}
      tabIndex={-1}
      data-refuge
    >
      {own && (
        <section class="panel stack" aria-label={ownTitle}>
          <h2>{ownTitle}</h2>
          <Summary party={own} />
          <PartyOptions party={own.name} options={lobby.options ?? []} choose={choose} />
        </section>
      )}
      {others.length > 0 && (
        <section class="panel stack" aria-label={t("page.lobby.parties")}>
          <h2>{own ? t("page.lobby.other_parties") : t("page.lobby.join")}</h2>
          {others.map((party) => (
            <div key={party.name} class="party stack">
              <Summary party={party} />
              <Options options={party.options ?? []} choose={choose} />
            </div>
          ))}
        </section>
      )}
      {isWaiting && (
        <section class="panel stack" aria-label={t("page.lobby.waiting")}>
          <h2>{t("page.lobby.wait")}</h2>
          <p class="muted">{t("page.lobby.about_waiting")}</p>
        </section>
      )}
      {!own && !isWaiting && (
        <section class="panel stack" aria-label={t("page.lobby.new_party")}>
          <h2>{others.length > 0 ? t("page.lobby.make_own") : t("page.lobby.make_first")}</h2>
          <p class="muted">{t("page.lobby.about_parties")}</p>
          <NewParty ownName={standing.name ?? ""} found={choose} />
        </section>
      )}
    </div>
  );
}
