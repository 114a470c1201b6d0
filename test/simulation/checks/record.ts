// What a player or a GM has been shown stays on record, and every tab shows the same.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { awaitsReview, isOpen, isRoll, type Episode } from "../../../src/engine/episode/episode.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import { endOf, morningOf } from "../../../src/engine/episode/time.rules.ts";
import { episodeIn, eventsIn, settingIn } from "../log.ts";
import type { Check } from "../play-history.ts";

const noForbiddenWrite: Check = ({ table }) => ({
  onEnd: () => assert.deepEqual(table.world.refused, [], "permissions: a tab tried a write that its user may not make"),
});

/** No history is long enough for a night to be dropped for its age. */
const noEpisodeIsLost: Check = () => ({
  onWrite({ changes, index }) {
    for (const { before, after } of changes) {
      for (const episode of before.episodes) {
        const later = episodeIn(after, episode.id);
        const isNight = episode.rest?.length === "long" || episode.progress.outcome === "gaveUp";
        const mustStay = isNight || isOpen(episode) || awaitsReview(episode);
        assert(later ?? !mustStay, `lost episode: write ${index} drops ${episode.id}`);
        if (!later || episode.progress.approval !== "unreviewed") continue;
        // A leg can go on to ask about a settlement, which puts the whole leg before a GM.
        const { approval, approver } = later.progress;
        const isSeenByGM = approval === "unreviewed" || (approval === "waiting" && isOpen(later)) || approver;
        assert(isSeenByGM, `lost episode: write ${index} hides ${episode.id} from review`);
      }
    }
  },
});

const denialsStay: Check = ({ log }) => ({
  onEnd() {
    for (const change of log.writes.flatMap(({ changes }) => changes)) {
      for (const episode of log.record(change.character)?.episodes ?? []) {
        const steps = eventsIn(change, episode.id).flatMap((event) => (event.type === "steps" ? event.steps : []));
        const isShown =
          episode.progress.outcome === "denied" || episode.conflicts?.some(({ type }) => type === "denial");
        assert(isShown || !steps.some(({ type }) => type === "deny"), `lost denial: of ${episode.id}`);
      }
    }
  },
});

/** A stored die was really rolled, and is never replaced. */
const diceStay: Check = ({ table }) => {
  const diceIn = (episode: Episode | undefined) => episode?.steps.filter(isRoll) ?? [];
  const used = new Set<object>();
  return {
    onWrite({ changes, index }) {
      for (const { before, after } of changes) {
        for (const episode of after.episodes) {
          const [earlier, dice] = [diceIn(episodeIn(before, episode.id)), diceIn(episode)];
          const stay = earlier.every((step, place) => step === dice[place] || isDeepStrictEqual(step, dice[place]));
          assert(stay, `dice: write ${index} replaces one in ${episode.id}`);
          for (const step of dice.slice(earlier.length)) {
            const shows = "d20" in step ? step.d20 : "die" in step && step.die;
            const roll = table.dice.rolled.find((each) => each.result === shows && !used.has(each));
            assert(roll, `dice: nobody rolled the ${step.type} in ${episode.id}`);
            used.add(roll);
          }
        }
      }
    },
  };
};

/** The clock never goes back, and never passes the end of the latest episode. */
const clockOnlyAdvances: Check = ({ log }) => {
  const now = () => Number(settingIn(log.world(), "core.time"));
  let [last, latestEnd] = [now(), now()];
  return {
    onWrite({ changes }) {
      for (const episode of changes.flatMap(({ after }) => after.episodes)) {
        const { begins = 0, lasts = 0 } = episode.request;
        latestEnd = Math.max(latestEnd, begins + lasts, morningOf(RULEBOOK, episode) ?? endOf(RULEBOOK, episode) ?? 0);
      }
    },
    onIdle() {
      assert(now() >= last, "clock: it went back");
      assert(now() <= latestEnd, "clock: it is past the end of every episode");
      last = now();
    },
  };
};

/** A tab that missed a write, and does not ask for a reload, must still be right about its own characters. */
const tabsAgree: Check = (simulation) => ({
  onEnd() {
    for (const seat of simulation.online) {
      for (const name of simulation.names) {
        const character = simulation[simulation.upToDate.includes(seat) ? "character" : "owned"](seat, name);
        if (!character) continue;
        const [shown, stored] = [simulation.module(seat).recordOf(character), simulation.log.record(character.id)];
        assert(JSON.stringify(shown) === JSON.stringify(stored), `tabs disagree: ${seat} is wrong about ${name}`);
      }
    }
  },
});

export const RECORD_CHECKS = [noForbiddenWrite, noEpisodeIsLost, denialsStay, diceStay, clockOnlyAdvances, tabsAgree];
