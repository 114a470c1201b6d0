import type { Summary } from "../../engine/episode/summary";
import type { Status } from "../../engine/episode/view";

/** How each ending is drawn. */
export const ENDINGS: Record<NonNullable<Summary["ending"]> | "waiting", Pick<Status, "icon" | "tone">> = {
  long: { icon: "heart", tone: "good" },
  done: { icon: "check", tone: "good" },
  short: { icon: "cloud-sun", tone: "fair" },
  gaveUp: { icon: "flag", tone: "bad" },
  none: { icon: "ban", tone: "bad" },
  died: { icon: "skull", tone: "bad" },
  denied: { icon: "ban", tone: "bad" },
  withdrawn: { icon: "rotate-left" },
  undone: { icon: "rotate-left" },
  waiting: { icon: "hourglass-half" },
};
