// Each sheet holds what play did to it, plus each rest on record exactly once, less each undo.
import assert from "node:assert/strict";
import type { Data, Source } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import { getProperty } from "../../../sandbox/common/objects.ts";
import type { Episode } from "../../../src/engine/episode/episode.rules.ts";
import { actorIn, episodeIn, eventsIn, reaching, type RecordChange, type Write } from "../log.ts";
import { PLAY } from "../moves.ts";
import type { Check } from "../play-history.ts";
import {
  daysIn,
  differenceBetween,
  effectOfRest,
  FIELDS,
  PINTS_A_DAY,
  plus,
  sheetOf,
  takenFromGroup,
  type Difference,
  type Sheet,
} from "../sheet.ts";
import type { Simulation } from "../simulation.ts";

type FieldName = keyof Sheet;

/** The module restores an edit to these that crosses its write. As with dnd5e alone, any other such edit is overwritten. */
const RESTORED: FieldName[] = ["copper", "rations", "pints"];
const FROM_HIT_DICE: FieldName[] = ["hitPoints", "hitDice"];

/** What one actor's sheet should hold. A wild shape is an actor of its own. */
interface Expected {
  sheet: Sheet;
  /** What each rest gave, by its episode's id. */
  gave: Map<string, Difference>;
  /** The fields in which two writes have crossed, by the later write's tab. They are compared again from their next value. */
  crossed: Map<FieldName, Write["tab"]>;
  /** The tab that has undone a rest since the sheet was last compared. */
  undoneBy?: Write["tab"] | undefined;
}

class SheetCheck {
  readonly #simulation: Simulation;
  readonly #expected = new Map<string, Expected>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#addActors(simulation.log.world().Actor);
  }

  onWrite(write: Write): void {
    this.#addActors(write.after.Actor);
    for (const [id, expected] of this.#expected) this.#followSheet(write, id, expected);
    for (const change of write.changes) this.#followRecord(write, change);
  }

  onIdle(): void {
    const { log } = this.#simulation;
    for (const [id, expected] of this.#expected) {
      const actor = actorIn(log.world(), id);
      const record = actor && log.record(String(actor.flags?.dnd5e?.originalActor ?? id));
      if (!record || record.episodes.some(({ rest }) => rest?.stage === "applying")) continue;
      const actual = sheetOf(actor);
      for (const [field, tab] of expected.crossed) {
        const couldRestore = RESTORED.includes(field) && !tab.closed && tab.missed.length === 0;
        if (!couldRestore) expected.sheet = { ...expected.sheet, [field]: actual[field] };
      }
      expected.crossed.clear();
      // dnd5e moves exhaustion's effect in a second write, which a reload or a drop loses, as after any edit of the number.
      const wasCutOff = expected.undoneBy && (expected.undoneBy.closed || !expected.undoneBy.connected);
      if (wasCutOff && getProperty(actor, "system.attributes.exhaustion") === expected.sheet.exhaustion) {
        expected.sheet = { ...expected.sheet, exhaustion: actual.exhaustion };
      }
      expected.undoneBy = undefined;
      const off = JSON.stringify(differenceBetween(expected.sheet, actual));
      assert(off === "{}", `sheet: ${String(actor.name)} is off by ${off} after write ${log.writes.length - 1}`);
    }
  }

  #addActors(actors: Source[]): void {
    for (const actor of actors.filter(({ _id, type }) => type === "character" && !this.#expected.has(_id))) {
      this.#expected.set(actor._id, { sheet: sheetOf(actor), gave: new Map(), crossed: new Map() });
    }
  }

  /** Play and hit dice are not the module's, so they count as they come. */
  #followSheet(write: Write, id: string, expected: Expected): void {
    const isTarget = write.operations.some(({ parents, data }) => (parents[0]?.id ?? data[0]?._id) === id);
    if (!isTarget) return;
    const hasOption = (name: string) => write.operations.some(({ options }) => options[name]);
    const isRevert = !hasOption("isRest") && (write.operations[0].options.dnd5e as Data)?.concentrationCheck === false;
    const fields = hasOption(PLAY) || isRevert ? FIELDS : hasOption("isRest") ? [] : FROM_HIT_DICE;
    expected.sheet = plus(expected.sheet, changeIn(write, id, fields));

    const isSheetWrite = hasOption("isRest") || Object.keys(changeIn(write, id)).length > 0;
    const unheard = isSheetWrite ? this.#simulation.log.writes.slice(write.heard, write.index) : [];
    for (const field of unheard.flatMap((other) => Object.keys(changeIn(other, id)) as FieldName[])) {
      expected.crossed.set(field, write.tab);
    }
    // dnd5e counts exhaustion from the sheet as it was when its dialog opened.
    const duringDialog = this.#simulation.log.writes.slice(write.dialogOpened ?? write.index, write.index);
    if (hasOption("isRest") && duringDialog.some((other) => changeIn(other, id).exhaustion)) {
      expected.crossed.set("exhaustion", write.tab);
    }
  }

  #followRecord(write: Write, change: RecordChange): void {
    const { setup, log } = this.#simulation;
    const actorOf = ({ recovery }: Episode) => recovery?.actor.replace("Actor.", "") ?? change.character;

    for (const { episode: id, events = [] } of change.entries) {
      const episode = episodeIn(change.after, id);
      const expected = episode && this.#expected.get(actorOf(episode));
      for (const event of events) {
        if (event.type === "putBack") expected?.gave.delete(episode.id);
        if (event.type !== "hitDie" || !expected) continue;
        const { before = 0, after = 0 } = event.recovery.changes.find(({ item }) => !item) ?? {};
        addTo(expected.gave, episode.id, { hitPoints: Number(after) - Number(before), hitDice: -1 });
      }
    }
    for (const episode of reaching("rested", change)) {
      const [expected, actor] = [
        this.#expected.get(actorOf(episode)),
        actorIn(log.world(write.heard), actorOf(episode)),
      ];
      if (!expected || !actor) continue;
      const days = daysIn(episode, eventsIn(change, episode.id));
      const effect = effectOfRest(setup, episode, days, expected.sheet, actor);
      // An undo takes back what the rest's writer saw it give.
      const seen = expected.crossed.size > 0 ? sheetOf(actor) : expected.sheet;
      addTo(
        expected.gave,
        episode.id,
        differenceBetween(seen, plus(seen, effectOfRest(setup, episode, days, seen, actor))),
      );
      expected.sheet = plus(expected.sheet, effect);
    }
    for (const episode of reaching("undone", change)) {
      const expected = this.#expected.get(actorOf(episode));
      if (!expected) continue;
      expected.sheet = plus(expected.sheet, expected.gave.get(episode.id) ?? {}, -1);
      expected.undoneBy = write.tab;
    }
    const own = this.#expected.get(change.character) as Expected;
    for (const found of newFinds(change)) own.sheet = plus(own.sheet, found);
  }
}

function changeIn({ before, after }: Write, id: string, fields = FIELDS): Difference {
  const [was, is] = [actorIn(before, id), actorIn(after, id)];
  return was && is && was !== is ? differenceBetween(sheetOf(was), sheetOf(is), fields) : {};
}

function addTo(gave: Map<string, Difference>, episode: string, more: Difference): void {
  const earlier = gave.get(episode) ?? {};
  gave.set(episode, Object.fromEntries(FIELDS.map((field) => [field, (earlier[field] ?? 0) + (more[field] ?? 0)])));
}

/** The food and water of each result that a write picks up for the first time. */
function newFinds({ before, after }: RecordChange): Difference[] {
  const known = JSON.stringify(before.standing.gathered ?? []);
  const finds = (after.standing.gathered ?? []).filter((find) => !known.includes(JSON.stringify(find)));
  return finds.map(({ serial, step }) => {
    const steps = after.episodes.filter((episode) => episode.serial === serial).map((episode) => episode.steps[step]);
    const { food = 0, water = 0 } = steps.find((each) => each?.type === "draw")?.gives ?? {};
    return { rations: food, pints: PINTS_A_DAY * water };
  });
}

/** A meal leaves the group's items once, at some time between its rest's first write and its last. */
const groupFoodIsEatenOnce: Check = ({ log }) => {
  const stores = (writes?: number) => sheetOf(actorIn(log.world(writes), idOf(PARTY)) as Source);
  const meals = new Map<string, Episode>();
  const leftAfter = (field: "rations" | "pints", isEaten: (episode: Episode) => boolean) =>
    [...meals.values()].filter(isEaten).reduce((left, meal) => left - takenFromGroup(meal)[field], stores(0)[field]);
  return {
    onWrite({ changes }) {
      for (const { character, after } of changes)
        for (const each of after.episodes) meals.set(character + each.id, each);
    },
    onIdle() {
      for (const field of ["rations", "pints"] as const) {
        const least = leftAfter(field, ({ undo }) => undo !== "done");
        const most = leftAfter(field, ({ rest, undo }) => rest?.stage === "done" && !undo);
        const actual = stores()[field];
        assert(
          most >= 0 && least <= actual && actual <= most,
          `group's food: ${actual} ${field}, not ${least} to ${most}`,
        );
      }
    },
  };
};

export const SHEET_CHECKS: Check[] = [(simulation) => new SheetCheck(simulation), groupFoodIsEatenOnce];
