import * as v from "valibot";
import { REST_LANE } from "../../engine/record/record.rules";
import type { Standing } from "../../engine/record/standing.rules";
import type { KindRules, StandingPart } from "../../engine/rulebook.rules";
import { onUnlessSwitchedOff, type RulesetPart } from "../../engine/ruleset/ruleset.rules";
import { count, text, type Shaped } from "../../platform/schema.rules";

const fields = {
  quest: v.nullable(text),
  /** Quests ever started, and the day that the latest has reached. */
  quests: count,
  questDay: count,
  freeRestUsed: v.boolean(),
};

const request = { quest: text };
const stamp = { during: v.optional(v.object({ quest: text, number: count, day: count })) };

declare module "../../engine/record/standing.rules" {
  interface Standing extends Shaped<typeof fields> {}
  interface Changes {
    startQuest: Shaped<typeof request>;
    /** Without a name, it ends whichever quest they are on. */
    endQuest: { quest?: string | undefined };
  }
}

declare module "../../engine/episode/episode.rules" {
  interface Requests {
    free: unknown;
    questStart: Shaped<typeof request>;
    quest: Shaped<typeof request>;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Episode<Id> {
    /** The quest that the character was on, and its day. */
    during?: Shaped<typeof stamp>["during"];
  }
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    quests: boolean;
  }
}

export const questSwitch: RulesetPart = { fields: { quests: onUnlessSwitchedOff } };

/** The number of the last quest to have ended. It and the current one stay whole in the history, for their recaps. */
export function lastQuestEnded({ quest, quests }: Standing): number {
  return quest === null ? quests : quests - 1;
}

export const questing: StandingPart = {
  fields,
  initial: { quest: null, quests: 0, questDay: 1, freeRestUsed: false },
  changes: { startQuest: request, endQuest: { quest: v.optional(text) } },
  heldBack: ["freeRestUsed"],
  shared: ({ quest, questDay }) => (quest === null ? {} : { quest, questDay }),
  mayDiffer: ["quest", "questDay"],
  after({ quest, quests, questDay }, change) {
    if (change.type === "join") {
      const { quest: joined, questDay: day = 1 } = change.values;
      // A member who is on another quest stays on their own.
      if (!joined || (quest ?? joined) !== joined) return undefined;
      return { quest: joined, quests: quest === null ? quests + 1 : quests, questDay: day };
    }
    if (quest === null) {
      return change.type === "startQuest" ? { quest: change.quest, quests: quests + 1, questDay: 1 } : undefined;
    }
    if (change.type === "rest") return { questDay: questDay + (change.days ?? 0) };
    const ends = change.type === "endQuest" && (change.quest ?? quest) === quest;
    return ends ? { quest: null, freeRestUsed: false } : undefined;
  },
  stamp: {
    fields: stamp,
    of: ({ quest, quests, questDay }) =>
      quest === null ? undefined : { during: { quest, number: quests, day: questDay } },
  },
  keeps: ({ during }, standing) => during !== undefined && during.number >= lastQuestEnded(standing),
};

export function freeRestObstacle({ quest, freeRestUsed }: Standing): "onQuest" | "freeRestUsed" | undefined {
  if (quest !== null) return "onQuest";
  return freeRestUsed ? "freeRestUsed" : undefined;
}

export const freeRestRules: KindRules<"free"> = {
  id: "free",
  request: {},
  lane: REST_LANE,
  gives: () => "long",
  isWithinReach: (_episode, standing) => standing.quest === null,
  concluded: ({ rest }) => (rest?.length === "long" ? [{ type: "set", values: { freeRestUsed: true } }] : []),
  share: () => ({ kind: "free" }),
};

export const questStartRules: KindRules<"questStart"> = {
  id: "questStart",
  request,
  lane: "questStart",
  historyOnly: true,
  concluded: ({ progress, request: { quest } }) => (progress.ended ? [] : [{ type: "startQuest", quest }]),
  share: ({ request: { kind, quest } }) => ({ kind, quest }),
};

export const questEndRules: KindRules<"quest"> = {
  id: "quest",
  request,
  lane: "quest",
  concluded: ({ progress, request: { quest } }) => (progress.ended ? [] : [{ type: "endQuest", quest }]),
  share: ({ request: { kind, quest } }) => ({ kind, quest }),
};
