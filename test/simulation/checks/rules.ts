// The limits, the price, meals and approval. Each write is held to the house rules that its sender had heard of.
import assert from "node:assert/strict";
import type { Source } from "../../../sandbox/common/data.ts";
import { lastStep, type Episode } from "../../../src/engine/episode/episode.rules.ts";
import { actorIn, eventsIn, reaching, type RecordChange, type Write } from "../log.ts";
import type { Check } from "../play-history.ts";
import { daysIn, sheetOf } from "../sheet.ts";

/** A GM sets the limits aside with an override, by resting a character from the sheet, or by requesting the rest. */
function isExempt(write: Write, { entries }: RecordChange, { request }: Episode): boolean {
  const answersRequest = entries.some(({ changes }) => changes?.some(({ type }) => type === "answer"));
  return request.override === true || answersRequest || (write.byGM && ["sheet", "short"].includes(request.kind));
}

/** Counts each character's rests from the writes alone, and holds both the limits and the stored count to that. */
const limitsHold: Check = ({ log }) => {
  const counts = new Map<string, { short: number; free: boolean }>();
  /** The counts before and after each rest, by character and episode. */
  const around = new Map<string, Record<"before" | "after", { short: number; free: boolean }>>();
  return {
    onWrite(write) {
      for (const change of write.changes) {
        const { character, before, after } = change;
        let { short, free } = counts.get(character) ?? { short: 0, free: false };
        const corrections = reaching("opened", change).flatMap(({ request }) =>
          request.kind === "correction" ? request.what : [],
        );
        if (corrections.some(({ field }) => field === "shortRests")) short = 0;
        const questsEnded = ({ standing }: typeof before) => standing.quests - Number(standing.quest !== null);
        if (questsEnded(after) > questsEnded(before)) free = false;

        for (const episode of reaching("counted", change)) {
          const { id, rest, request } = episode;
          const isFree = request.kind === "free" && rest?.length === "long";
          const isTooMany =
            (rest?.length === "short" && short >= log.rulesKnownTo(write).shortRests) || (isFree && free);
          assert(!isTooMany || isExempt(write, change, episode), `limits: write ${write.index} is one rest too many`);
          const earlier = { short, free };
          short = rest?.length === "long" ? 0 : short + Number(rest?.length === "short");
          free ||= isFree;
          around.set(character + id, { before: earlier, after: { short, free } });
        }
        // An undo leaves alone a count that has changed again since.
        for (const rest of reaching("undone", change).flatMap(({ id }) => around.get(character + id) ?? [])) {
          if (short === rest.after.short) short = rest.before.short;
          if (free === rest.after.free) free = rest.before.free;
        }
        counts.set(character, { short, free });
        const stored = after.standing.shortRests;
        assert.equal(stored, short, `limits: ${character} took ${short} short rests, and ${stored} count`);
      }
    },
  };
};

/** The sheets' check then holds the purse and the pack to what a rest says that it took. */
const restsCostWhatTheRulesSay: Check = ({ log, setup }) => ({
  onWrite(write) {
    for (const change of write.changes) {
      for (const episode of reaching("rested", change)) {
        const { id, request, rest, steps } = episode;
        const isLong = rest?.length === "long";
        const price = request.kind === "inn" && isLong ? 100 * log.rulesKnownTo(write).innPrice : 0;
        const paid = rest?.paid ?? 0;
        assert(paid === price || (request.override && paid === 0), `price: write ${write.index} takes ${paid} cp`);

        const { hitPoints } = sheetOf(actorIn(log.world(write.heard), change.character) as Source);
        assert(!isLong || hitPoints > 0 || isExempt(write, change, episode), `limits: a long rest at 0 hit points`);

        const { food, water } = lastStep(steps, "meal") ?? {};
        const served = [food, water].map((course) => (course ? course.free + course.packed + course.missed : 0));
        const due = setup.provisions ? daysIn(episode, eventsIn(change, id)) : 0;
        assert.deepEqual(served, [due, due], `meals: write ${write.index} serves ${served.join()} for ${due} days`);
      }
    }
  },
});

const nothingWithoutApproval: Check = ({ log, setup }) => {
  const policy = setup.playersMayRest ? setup.policy : "always";
  const firstWrite = (id: string, step?: string): Write | undefined =>
    log.writes.find(({ changes }) =>
      changes
        .flatMap((change) => eventsIn(change, id))
        .some((event) => !step || (event.type === "steps" && event.steps.some(({ type }) => type === step))),
    );

  function isApproved(id: string): boolean {
    const [asked, wentAhead] = [firstWrite(id) as Write, firstWrite(id, "goAhead")];
    const patience = 60_000 * log.rulesKnownTo(asked).patienceMinutes;
    const hasNoGM = !asked.sawGM || (wentAhead && (!wentAhead.sawGM || wentAhead.sentAt - asked.sentAt >= patience));
    const needsNone = policy === "never" || (policy === "whenOnline" && hasNoGM);
    return Boolean(needsNone || asked.byGM || firstWrite(id, "approve")?.byGM);
  }

  return {
    onWrite(write) {
      for (const change of write.changes) {
        for (const episode of reaching("counted", change)) {
          const { id, request, rest } = episode;
          const isPlainShortRest = ["sheet", "short"].includes(request.kind) && rest?.length !== "long";
          if (isPlainShortRest && setup.playersMayRest) continue;
          const isAllowed = request.kind === "sheet" ? isExempt(write, change, episode) : isApproved(id);
          assert(isAllowed, `approval: write ${write.index} gives a rest without it`);
        }
      }
    },
  };
};

export const RULE_CHECKS = [limitsHold, restsCostWhatTheRulesSay, nothingWithoutApproval];
