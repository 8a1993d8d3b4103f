import { t } from "../language/words";
import type { Room } from "../protocol/types";

// The direction is an id, which commands use. The player reads this.
export function exitLabel(room: Room | undefined, direction = ""): string {
  return room?.exits?.find((exit) => exit.direction === direction)?.label ?? direction;
}

export function going(room: Room | undefined, direction = ""): string {
  return t("page.exit.go", { direction, exit: exitLabel(room, direction) });
}

export function lookingOut(room: Room | undefined, direction = ""): string {
  return t("page.exit.look", { direction, exit: exitLabel(room, direction) });
}
