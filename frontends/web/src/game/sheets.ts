import type { Session } from "../widgets/session";

export type SheetName = "people" | "profile" | "party" | "invite" | "device" | "settings" | "host";

// Each sheet of the frame gets these, and can give way to another.
export interface SheetProps {
  session: Session;
  open: (sheet: SheetName) => void;
  onClose: () => void;
}
