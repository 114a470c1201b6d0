import * as v from "valibot";
import { isOpen, lastStep } from "../../engine/episode/episode.rules";
import { snapshotOf } from "../../engine/episode/snapshot";
import { nextSerial } from "../../engine/record/record.rules";
import { readableRecordOf } from "../../engine/record/store";
import { noteOnItems, rewriteItem } from "../../platform/dnd5e/belongings";
import type { Belonging } from "../../platform/dnd5e/belongings.rules";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Group } from "../../platform/dnd5e/documents";
import { randomId } from "../../platform/foundry/users";
import { sameValue } from "../../platform/schema.rules";
import { packOf } from "./pack";
import { amountsFor, stockOf, type Portions, type Stock } from "./stock.rules";
import { isSameRest, settled, spokenFor, storeNotes, type FateOf, type RestRef, type StoreNotes } from "./stores.rules";

// Eating from the group's items. `stores.rules.ts` says how.

function notesOf(item: Belonging): StoreNotes {
  return v.parse(storeNotes, item.notes);
}

/** A rest from the sheet makes its claim before it is on record. */
function isStillToCome({ character: id, serial }: RestRef): boolean {
  const character = findCharacter(id);
  const record = character && readableRecordOf(character);
  return record !== undefined && serial >= nextSerial(record);
}

function fateFor(item: Belonging): FateOf {
  return (rest) => {
    const episode = snapshotOf(rest.character, rest.episode)?.episode;
    if (!episode) return { is: isStillToCome(rest) ? "pending" : "unknown" };
    const meal = lastStep(episode.steps, "meal");
    if (meal && !episode.undo) return { is: "eaten", portions: meal.drawn?.[item.id] ?? 0 };
    return { is: isOpen(episode) && !meal ? "pending" : "void" };
  };
}

/** What is there for a rest, or for one that has yet to be asked for. */
export function storesOf(group: Group, rest?: RestRef): Stock[] {
  return packOf(group).map((stock) => {
    const left = stock.left - spokenFor(notesOf(stock.item), fateFor(stock.item), rest);
    return { ...stock, left: Math.max(0, left) };
  });
}

/** What a rest has claimed, as far as nobody was there first. */
export function granted(group: Group, rest: RestRef): Stock[] {
  return storesOf(group, rest).map((stock) => {
    const claim = Object.values(notesOf(stock.item).claims).find((each) => isSameRest(each, rest));
    return { ...stock, left: Math.min(stock.left, claim?.portions ?? 0) };
  });
}

/** Claims portions for a rest, and drops its character's claims that are done with. A claim that stands keeps its place. */
export async function claim(group: Group, rest: RestRef, wanted: Portions): Promise<void> {
  const notes = packOf(group).map(({ item }): [string, Map<string, unknown>] => {
    const asked = { ...rest, portions: wanted[item.id] ?? 0 };
    const { claims, tally } = notesOf(item);
    const own = Object.entries(claims).filter(([, each]) => each.character === rest.character);
    // It is never made smaller, as another tab may be eating it at this moment.
    const standing = own.find(([, each]) => isSameRest(each, rest) && each.portions >= asked.portions);
    const isDone = (each: RestRef): boolean => {
      const { is } = fateFor(item)(each);
      // The latest that is not on record may be a rest from the sheet, whose write is on its way.
      if (is === "unknown") return each.serial < rest.serial - 1;
      return is === "void" || tally.some((draw) => isSameRest(draw, each));
    };
    const lapsed = own.filter((each) => each !== standing && (isSameRest(each[1], rest) || isDone(each[1])));
    const changes = new Map<string, unknown>(lapsed.map(([key]) => [`claims.${key}`, undefined]));
    // The letter keeps a key from being all digits, which JavaScript would put first.
    if (!standing && asked.portions > 0) changes.set(`claims.c${randomId(8)}`, asked);
    return [item.id, changes];
  });
  await noteOnItems(group, new Map(notes.filter(([, changes]) => changes.size > 0)));
}

/** Brings the items into line with the meals that have been eaten or undone. `refill` is a rest that fills the skins. */
export async function updateStores(group: Group, refill?: RestRef): Promise<void> {
  for (const { item, full } of packOf(group)) {
    await rewriteItem(group, item.id, (now) => {
      const stock = stockOf(now);
      if (!stock) return undefined;
      const notes = notesOf(now);
      const { tally, loses } = settled(notes, fateFor(now));
      let left = Math.max(0, stock.left - loses);
      if (refill && left < (full ?? 0) && !tally.some((draw) => isSameRest(draw, refill))) {
        tally.push({ ...refill, portions: left - (full ?? 0) });
        left = full ?? 0;
      }
      if (sameValue(tally, notes.tally)) return undefined;

      // Only a character's last rest can be undone, and only a claim can ask for a meal to be tallied again.
      const isNeeded = (draw: RestRef): boolean =>
        draw === tally.findLast(({ character }) => character === draw.character) ||
        Object.values(notes.claims).some((each) => isSameRest(each, draw));
      return { ...now, ...amountsFor({ ...stock, left }), notes: { tally: tally.filter(isNeeded) } };
    });
  }
}
