import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { Episode } from "../../src/engine/episode/episode.rules.ts";
import { readJournal } from "../../src/engine/record/journal.rules.ts";
import type { CampRecord, Entry } from "../../src/engine/record/record.rules.ts";
import type { Ruleset } from "../../src/engine/ruleset/ruleset.rules.ts";
import { RULEBOOK } from "../../src/features/index.ts";
import { actorIn, settingIn, type Fact, type Witness } from "./witness.ts";

// What the server's records claim, write by write: what anyone who loaded the page at that moment would be shown.

/** What one write did to one character's record. */
export interface Turn {
  fact: Fact;
  character: string;
  before: CampRecord;
  after: CampRecord;
  /** What it adds to the journal, whether or not that takes effect. */
  entries: Entry[];
}

/** A write that took an episode to a new stage, and that was never taken back. */
export interface Claim {
  /** "sitting" is a short rest's first hit die. */
  type: "sitting" | "rest" | "finished" | "undoing" | "undone";
  turn: Turn;
  episode: Episode;
}

const STAGES: Record<Claim["type"], (episode: Episode) => boolean> = {
  sitting: ({ rest }) => rest !== undefined,
  rest: ({ rest }) => rest !== undefined && rest.stage !== "spent",
  finished: ({ rest }) => rest?.stage === "done",
  undoing: ({ undo }) => undo !== undefined,
  undone: ({ undo }) => undo === "done",
};

export class Chronicle {
  readonly facts: Fact[];
  readonly turns: Turn[] = [];
  claims: Claim[] = [];
  readonly #records = new WeakMap<object, CampRecord>();

  constructor(
    readonly witness: Witness,
    readonly characters: string[],
  ) {
    this.facts = witness.facts;
    for (const fact of this.facts) for (const character of characters) this.#read(fact, character);
  }

  /** The world after this many writes. */
  worldAt(writes = this.facts.length): WorldData {
    return this.facts[writes - 1]?.after ?? this.witness.start;
  }

  /** `undefined` once the character has been deleted. */
  record(data: WorldData, character: string): CampRecord | undefined {
    const actor = actorIn(data, character);
    if (!actor) return undefined;
    const key = flagsOf(actor) ?? this;
    if (!this.#records.has(key)) {
      const journal = readJournal(RULEBOOK, flagsOf(actor), `sandbox/${character}`);
      assert("record" in journal, `readable: ${character} has flags that the module cannot read`);
      this.#records.set(key, journal.record);
    }
    return this.#records.get(key);
  }

  /** The house rules as a write's sender can have known them, the current ones first. */
  rulesKnownTo({ seen }: Fact): Ruleset[] {
    const edits = this.facts.slice(0, seen).filter(({ operations }) => operations[0]?.type === "Setting");
    const worlds = [this.witness.start, ...edits.map(({ after }) => after)].reverse();
    return worlds.map((data) => JSON.parse(settingIn(data, "make-camp.ruleset") as string) as Ruleset);
  }

  #read(fact: Fact, character: string): void {
    const [earlier, later] = [actorIn(fact.before, character), actorIn(fact.after, character)];
    if (!earlier || !later || flagsOf(earlier) === flagsOf(later)) return;
    const [before, after] = [fact.before, fact.after].map((data) => this.record(data, character)) as CampRecord[];
    const written = fact.operations.flatMap(({ data }) => data.filter(({ _id }) => _id === character));
    const entries = written.flatMap((update) => Object.values(getProperty(update, "flags.make-camp.journal") ?? {}));
    const turn = { fact, character, before, after, entries: entries.filter((entry) => entry?.events) } as Turn;
    this.turns.push(turn);

    for (const episode of turn.after.episodes) {
      const was = episodeIn(turn.before, episode.id);
      // A tab that missed a write can file a rest that the record had turned away, and shown as a conflict, long before.
      const isAddedTo = turn.entries.some((entry) => entry.episode === episode.id);
      const isOnlyFiled = fact.missed.length > 0 && !episode.request.stages && !was?.rest && !isAddedTo;
      for (const [type, reached] of Object.entries(STAGES)) {
        if (!isOnlyFiled && reached(episode) && !(was && reached(was)))
          this.claims.push({ type: type as Claim["type"], turn, episode });
      }
    }
    // A late write's entry can be taken out again. One that has been filed only ever grows old.
    this.claims = this.claims.filter(({ type, turn: claimed, episode: { id } }) => {
      const [was, is] = [episodeIn(turn.before, id), episodeIn(turn.after, id)];
      return claimed.character !== character || (is ? STAGES[type](is) : !was?.request.stages);
    });
  }
}

function flagsOf(actor: Source): object | undefined {
  return actor.flags?.["make-camp"];
}

export function episodeIn(record: CampRecord | undefined, id: string | undefined): Episode | undefined {
  return record?.episodes.findLast((episode) => episode.id === id);
}
