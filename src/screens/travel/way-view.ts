import type { Tone } from "../../engine/episode/view";
import { whereText } from "../../features/travel/travel";
import { distance, fromMiles } from "../../platform/dnd5e/units";
import { listOf, numeral, t } from "../../platform/foundry/i18n";

/** The way as a line, in miles from the settlement last visited. */
export interface WayAhead {
  settlement: string | null;
  /** Whether its inn is closed until the next long rest. */
  closed: boolean;
  limit: number;
  here: number;
  /** Absent while the leg cannot be travelled. */
  end: number | undefined;
  goal: { settlement: string; miles: number } | undefined;
  /** A day's distance, which the drawing always has room for so that it holds still while a distance is typed. */
  day: number;
}

/** What `travel.hbs` draws. Each number is an x in its picture. */
export interface WayView {
  description: string;
  home?: { x: number; name: string; closed: boolean } | undefined;
  limit?: { x: number; label: string; tone: Tone } | undefined;
  goal?: { x: number; name: string } | undefined;
  here: number;
  leg?: { path: string; x: number; middle: number; label: string; tone: Tone } | undefined;
  milestones: { x: number; label: string }[];
}

const [LEFT, RIGHT, ROAD] = [40, 326, 88];
/** Keeps a short leg's label inside the picture. */
const LABEL_ROOM = 16;
const MOST_MILESTONES = 7;

export function wayView(way: WayAhead): WayView {
  const { settlement, closed, limit, here, end, goal, day } = way;
  const span = Math.max(goal?.miles ?? here + day, here, end ?? 0, settlement ? limit : 0) || 1;
  const xOf = (miles: number): number => Math.round(LEFT + ((RIGHT - LEFT) * miles) / span);
  const isOpen = settlement !== null && !closed;
  const limitText = settlement && t("Travel.Way.Limit", { distance: distance(limit) });
  const description = [
    whereText(settlement, here),
    limitText,
    end !== undefined && t("Travel.Way.End", { distance: distance(end) }),
  ];
  return {
    description: listOf(description.filter((part) => typeof part === "string")),
    home: settlement === null ? undefined : { x: LEFT, name: settlement, closed },
    limit: limitText ? { x: xOf(limit), label: limitText, tone: closed ? "bad" : "good" } : undefined,
    goal: goal && { x: xOf(goal.miles), name: goal.settlement },
    here: xOf(here),
    leg:
      end === undefined
        ? undefined
        : {
            ...arc(xOf(here), xOf(end)),
            label: distance(Math.abs(end - here)),
            tone: isOpen && here <= limit && end > limit ? "bad" : "good",
          },
    milestones: milestones(fromMiles(span)).map((at) => ({
      x: xOf((at / fromMiles(span)) * span),
      label: numeral(at),
    })),
  };
}

function arc(from: number, to: number): { path: string; x: number; middle: number } {
  const middle = (from + to) / 2;
  const path = `M${from} ${ROAD - 12}Q${middle} ${ROAD - 62} ${to} ${ROAD - 6}`;
  return { path, x: to, middle: Math.min(Math.max(middle, LEFT + LABEL_ROOM), RIGHT - LABEL_ROOM) };
}

/** Round numbers from 0, in steps of 1, 2 or 5 times a power of ten. */
function milestones(span: number): number[] {
  const least = span / MOST_MILESTONES;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5].map((factor) => factor * power).find((size) => size >= least) ?? 10 * power;
  return Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => index * step);
}
