import assert from "node:assert/strict";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { readJournal } from "../../src/rules/journal.ts";
import type { Ledger } from "../../src/rules/ledger-schema.ts";
import type { Request, Step } from "../../src/rules/night-schema.ts";
import { findNight } from "../../src/rules/nights.ts";
import type { Ruleset } from "../../src/rules/ruleset.ts";
import { CHARACTERS } from "./cast.ts";
import { actorIn, settingIn, type Fact, type Resting } from "./witness.ts";

// Sorts a history's writes into what the invariants ask about.

/** One character's part in a night. */
export interface Stay {
  character: string;
  night: string;
  request: Request;
  opened: Fact;
  /** The steps that stood, each with the write that stored it. */
  steps: { step: Step; fact: Fact }[];
}

/** A write in which dnd5e really gave a rest, or a hit die. */
export interface Rest extends Resting {
  fact: Fact;
  /** The write with the module's record of it. */
  recorded: Fact;
  stay: Stay;
}

export class Chronicle {
  readonly stays = new Map<string, Stay>();
  readonly rests: Rest[] = [];
  /** Rests of a wild shape whose record the server turned down at first. */
  readonly unrecorded: Fact[] = [];
  readonly #ledgers = new WeakMap<object, Ledger>();

  constructor(readonly facts: Fact[]) {
    for (const fact of facts) this.#readJournalEntry(fact);
    for (const fact of facts) if (fact.resting) this.#readRest(fact, fact.resting);
  }

  /** What the module makes of a character's flags. */
  ledger(data: WorldData, character: string): Ledger | undefined {
    const actor = actorIn(data, character);
    if (!actor) return undefined;
    const flags = actor.flags as Record<string, object | undefined>;
    const key = flags["make-camp"] ?? flags;
    if (!this.#ledgers.has(key)) {
      const journal = readJournal(flags["make-camp"], `sandbox/${character}`);
      assert("ledger" in journal, `readable: ${character} has flags that the module cannot read`);
      this.#ledgers.set(key, journal.ledger);
    }
    return this.#ledgers.get(key);
  }

  restsOf(character: string): Rest[] {
    return this.rests.filter((rest) => rest.character === character);
  }

  /** The writes that a write's sender knew of. */
  seenBy({ seen }: Fact): Fact[] {
    return this.facts.slice(0, seen);
  }

  #readJournalEntry(fact: Fact): void {
    const { character, events, after } = fact;
    if (!character) return;
    for (const event of events) {
      const key = "night" in event ? `${character}/${event.night}` : "";
      if (event.type !== "open") continue;
      // A share that was turned away, or has left the history, can be opened again under the same id.
      if (findNight(this.ledger(fact.before, character) as Ledger, event.night)) continue;
      this.stays.set(key, { character, night: event.night, request: event.request, opened: fact, steps: [] });
    }
    for (const { id, steps } of this.ledger(after, character)?.nights ?? []) {
      const stood = this.stays.get(`${character}/${id}`)?.steps ?? [];
      if (steps.length === stood.length && !events.some((event) => "night" in event && event.night === id)) continue;
      const earlier = stood.map(({ step }) => step);
      assert.deepEqual(steps.slice(0, stood.length), earlier, `dice stand: a stored step of ${id} was replaced`);
      stood.push(...steps.slice(stood.length).map((step) => ({ step, fact })));
    }
  }

  #readRest(fact: Fact, resting: Resting): void {
    const recorded = resting.record ? resting.record.fact : fact;
    if (!recorded) {
      this.unrecorded.push(fact);
      return;
    }
    const event = recorded.events.find((event) => event.type === "rested" || event.type === "hitDie");
    const stay = this.stays.get(`${resting.character}/${event?.night}`);
    assert(stay, `no rest is lost: write ${fact.index} is a rest that the module did not record`);
    this.rests.push({ ...resting, fact, recorded, stay });
  }
}

export const CHARACTER_IDS = CHARACTERS.map(idOf);

export function rulesSeenBy({ view }: Fact): Ruleset {
  return JSON.parse(settingIn(view, "make-camp.ruleset") as string) as Ruleset;
}

/** Whether the later write was made without knowing of the earlier. Nothing in Foundry can stop it from landing. */
export function overlaps(earlier: Fact, later: Fact): boolean {
  return later.seen <= earlier.index;
}
