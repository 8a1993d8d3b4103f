import { useState } from "preact/hooks";
import { t } from "../language/words";
import type { Overview } from "../protocol/overview";
import { Button } from "../widgets/button";
import { Invitation } from "../widgets/invitation";
import type { HostConsole } from "./console";
import { MemberButton } from "./group_card";

interface Props {
  host: HostConsole;
  overview: Overview;
}

const usualSize = 4;
const largestSizeOffered = 12;

function Waiting({ host, overview }: Props) {
  return (
    <ul class="row arrived" aria-label={t("page.lobby.waiting")}>
      {overview.waiting?.map((member) => (
        <li key={member.name}>
          <MemberButton host={host} member={member} />
        </li>
      ))}
      {overview.unlisted && <li>{t("page.host.and_more", { count: overview.unlisted })}</li>}
    </ul>
  );
}

// Those who play in parties of their own are dealt only if the host says so.
function Dealing({ host, overview, isFirst }: Props & { isFirst: boolean }) {
  const { least = 1, most = least, groups = [], waiting = [] } = overview;
  const [size, setSize] = useState(Math.min(Math.max(usualSize, least), most));
  const [takesAll, setTakesAll] = useState(false);
  const sizes = Array.from({ length: Math.min(most - least + 1, largestSizeOffered) }, (_, at) => least + at);
  const others = groups
    .flatMap(({ dealt, members = [] }) => (dealt ? [] : members))
    .filter(
      ({ name, connected, moderator }) =>
        connected && !moderator && !waiting.some((any) => any.name === name),
    );
  return (
    <div class="row">
      <label class="row">
        {t("page.host.groups_of")}
        <select value={size} onChange={(event) => setSize(Number(event.currentTarget.value))}>
          {sizes.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <Button
        class={isFirst ? "primary" : ""}
        disabled={waiting.length === 0 && !takesAll}
        onClick={() => host.act(`deal ${size}${takesAll ? " all" : ""}`)}
      >
        {isFirst ? t("page.host.deal") : t("page.host.deal_anew")}
      </Button>
      {others.length > 0 && !overview.unlisted && (
        <label class="check">
          <input type="checkbox" checked={takesAll} onChange={() => setTakesAll(!takesAll)} />
          {t("page.host.also_parties", { count: others.length })}
        </label>
      )}
    </div>
  );
}

// This is the page until there are groups.
export function Arrivals({ host, overview }: Props) {
  const count = (overview.waiting?.length ?? 0) + (overview.unlisted ?? 0);
  return (
    <div class="arrivals">
      <section class="stack">
        <h3>{t("page.host.step_invite")}</h3>
        <Invitation client={host.client} />
      </section>
      <section class="stack">
        <h3>{t("page.host.step_deal")}</h3>
        <Dealing host={host} overview={overview} isFirst />
        <p class="count">{count === 0 ? t("page.host.waiting_none") : t("page.host.arrived", { count })}</p>
        <Waiting host={host} overview={overview} />
      </section>
    </div>
  );
}

export function Latecomers({ host, overview }: Props) {
  if (!overview.waiting) return null;
  const hasRoom = overview.groups?.some(({ dealt, full }) => dealt && !full);
  return (
    <section class="row latecomers">
      <h3>{t("page.host.in_no_group")}</h3>
      <Waiting host={host} overview={overview} />
      {hasRoom ? (
        <Button class="primary" onClick={() => host.act("deal")}>
          {t("page.host.add_to_groups")}
        </Button>
      ) : (
        <p class="muted">{t("page.host.all_full")}</p>
      )}
      {(overview.waiting.length > 1 || !hasRoom) && (
        <Dealing host={host} overview={overview} isFirst={false} />
      )}
    </section>
  );
}
