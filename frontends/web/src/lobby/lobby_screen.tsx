import "./lobby_screen.css";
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
    party.started ? "Playing" : "Gathering",
    `${actors.length} of ${seats} seats taken`,
    spectators > 0 && `${spectators} watching`,
    `${party.mode} mode`,
    party.private && "private",
  ];
  const empty = isDealt(party) ? 0 : seats - actors.length;
  return (
    <>
      <div>
        <h3 dir="auto">{party.name}</h3>
        {isDealt(party) ? (
          <p class="muted facts">The game begins when the host starts it.</p>
        ) : (
          <p class="muted facts">
            {facts.filter(Boolean).join(" · ")} · host <bdi>{party.host}</bdi>
          </p>
        )}
      </div>
      <ul class="row seats" aria-label="Seats">
        {actors.map(({ name, role }) => (
          <li key={name}>
            <bdi>{name}</bdi>
            {role && ` the ${role}`}
          </li>
        ))}
        {Array.from({ length: empty <= mostEmptySeats ? empty : 0 }, (_, index) => (
          <li key={index} class="free">
            free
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
  const ownTitle = own && isDealt(own) ? "Your group" : "Your party";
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
        <section class="panel stack" aria-label="Parties">
          <h2>{own ? "Other parties" : "Join a party"}</h2>
          {others.map((party) => (
            <div key={party.name} class="party stack">
              <Summary party={party} />
              <Options options={party.options ?? []} choose={choose} />
            </div>
          ))}
        </section>
      )}
      {isWaiting && (
        <section class="panel stack" aria-label="Waiting for a group">
          <h2>Wait here</h2>
          <p class="muted">The host will put you in a group.</p>
        </section>
      )}
      {!own && !isWaiting && (
        <section class="panel stack" aria-label="A new party">
          <h2>{others.length > 0 ? "Or make your own" : "Make the first party"}</h2>
          <p class="muted">A party has a game of its own. Your friends can join it from this lobby.</p>
          <NewParty ownName={standing.name ?? ""} found={choose} />
        </section>
      )}
    </div>
  );
}
