import "./map_sheet.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import type { MapRoom, RoomMap } from "../protocol/types";
import { Button } from "../widgets/button";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";

const cell = 100;

function isHere({ at = [0, 0] }: MapRoom): boolean {
  return at[0] === 0 && at[1] === 0;
}

function extentOf(numbers: number[]): [least: number, count: number] {
  const least = Math.min(0, ...numbers);
  return [least, Math.max(0, ...numbers) - least + 1];
}

interface ChartProps {
  map: RoomMap;
  goTo: (room: MapRoom) => void;
}

function Chart({ map: { rooms = [], lines = [] }, goTo }: ChartProps) {
  const here = useRef<HTMLParagraphElement>(null);
  useEffect(() => here.current?.scrollIntoView({ block: "center", inline: "center" }), []);
  const [left, columns] = extentOf(rooms.map(({ at }) => at?.[0] ?? 0));
  const [top, rows] = extentOf(rooms.map(({ at }) => at?.[1] ?? 0));
  const viewBox = [left - 0.5, top - 0.5, columns, rows].map((number) => number * cell).join(" ");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys must be able to scroll it.
    <div class="map-window" tabIndex={0}>
      <div class="map" style={{ "--columns": columns, "--rows": rows }}>
        <svg aria-hidden="true" viewBox={viewBox} preserveAspectRatio="none">
          {lines.map(({ path = [], stairs }) => (
            <polyline key={path.join(" ")} points={path.join(" ")} data-stairs={stairs} />
          ))}
        </svg>
        {rooms.map((room) => {
          const [x, y] = room.at ?? [0, 0];
          const style = { gridColumn: String(x - left + 1), gridRow: String(y - top + 1) };
          return isHere(room) ? (
            <p key={room.id} ref={here} class="map-room here" style={style} dir="auto">
              <span class="unseen">{t("page.map.here")} </span>
              {room.name}
            </p>
          ) : room.name ? (
            <button
              key={room.id}
              type="button"
              class="map-room"
              style={style}
              dir="auto"
              onClick={() => goTo(room)}
            >
              {room.name}
            </button>
          ) : (
            <p key={room.id} class="map-room unknown" style={style} aria-hidden="true">
              ?
            </p>
          );
        })}
      </div>
    </div>
  );
}

function List({ map: { rooms = [] }, goTo }: ChartProps) {
  return (
    <div class="choices">
      {rooms
        .filter(({ name }) => name)
        .map((room) => (
          <Button key={room.id} disabled={isHere(room)} onClick={() => goTo(room)}>
            {isHere(room) ? t("page.map.room_here", { room: room.name }) : room.name}
          </Button>
        ))}
    </div>
  );
}

export function MapSheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const Rooms = settings.textOnly.value ? List : Chart;
  const goTo = ({ id, name }: MapRoom) => {
    onClose();
    session.send({ verb: "go", target: id }, t("page.map.go_to", { room: name }));
  };
  return (
    <Sheet title={t("page.map.title")} wide={!settings.textOnly.value} onClose={onClose}>
      <p class="muted">{t("page.map.about")}</p>
      <Rooms map={session.client.mirror.value.map} goTo={goTo} />
    </Sheet>
  );
}
