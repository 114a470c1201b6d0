import * as v from "valibot";
import type { Update } from "./dnd5e";
import { exhaustionOf, onEffectMoved, storedExhaustion } from "./exhaustion";
import { isOwnMark, MARK, markIn } from "./marks";
import { MODULE_ID } from "./module";
import { attempt } from "./notices";
import { EXHAUSTION, isChanged, keyOf, TRACKED_PATH, type SheetChange } from "./recovery.rules";
import { reread } from "./reread";

// Each marked write carries the values that its sender took the sheet to have. Whoever owns the actor remembers the
// values that they have heard written, and so can tell when such a write lands on others.

export interface Overwrite {
  actor: Actor;
  mark: string;
  /** Tells the writes under one mark apart. */
  to: "Actor" | "Item" | "Effect";
  /** This tab sent it. */
  isOwn: boolean;
  changes: SheetChange[];
}

/** A field's key, and its value. They are pairs, since Foundry would expand the dots in a key. */
const assumptions = v.object({ [MODULE_ID]: v.array(v.tuple([v.string(), v.unknown()])) });

const heard = new WeakMap<Actor, Map<string, unknown>>();

export function onOverwrite(then: (overwrite: Overwrite) => void): void {
  const hear = (actor: Actor, item: string | undefined, changes: object, options: object): void => {
    const values = heard.get(actor) ?? new Map<string, unknown>();
    heard.set(actor, values);
    const written = fieldsIn(changes, item).map((field) => ({ ...field, before: values.get(keyOf(field)) }));
    for (const field of written) values.set(keyOf(field), field.after);

    const mark = markIn(changes);
    if (typeof mark !== "string" || !v.is(assumptions, options)) return;
    const assumed = new Map(options[MODULE_ID]);
    const crossed = written.filter((field) => field.before !== undefined && field.before !== assumed.get(keyOf(field)));
    // Where another of our writes came between, the sheet may have been taken back to just what this one assumed.
    const lost = crossed.some(({ path }) => path === MARK) ? written.filter(({ path }) => path !== MARK) : crossed;
    const differing = lost.filter((field) => field.before !== undefined && isChanged(field));
    // A value that it left as it was can still be wrong: two payments have then been made as one.
    const shown = differing.length > 0 ? differing : crossed.filter(({ path }) => path !== MARK);
    if (shown.length > 0) then({ actor, mark, to: item ? "Item" : "Actor", isOwn: isOwnMark(mark), changes: shown });
  };

  Hooks.on("preUpdateActor", (actor: Actor, changes: object, options: object) => {
    assume(actor, undefined, changes, options);
  });
  Hooks.on("preUpdateItem", ({ parent, id }: Item, changes: object, options: object) => {
    if (parent && id) assume(parent, id, changes, options);
  });
  Hooks.on("updateActor", (actor: Actor, changes: object, options: object) => {
    if (actor.isOwner) hear(actor, undefined, changes, options);
  });
  Hooks.on("updateItem", ({ parent, id }: Item, changes: object, options: object) => {
    if (parent?.isOwner && id) hear(parent, id, changes, options);
  });
  onEffectMoved((actor, mark) => {
    const change = { path: EXHAUSTION, before: storedExhaustion(actor), after: exhaustionOf(actor) };
    if (!mark || !actor.isOwner || !isChanged(change)) return;
    const isOwn = isOwnMark(mark);
    attempt(async () => {
      if (isOwn || (await knowsNumber(actor))) then({ actor, mark, to: "Effect", isOwn, changes: [change] });
    });
  });
}

/** To a tab that has missed a rest, the effect of exhaustion seems to move by itself. */
async function knowsNumber(actor: Actor): Promise<boolean> {
  const stored = await reread(actor);
  return stored !== undefined && storedExhaustion(stored) === storedExhaustion(actor);
}

function assume(actor: Actor, item: string | undefined, changes: object, options: object): void {
  if (!markIn(changes)) return;
  const pairs = (Reflect.get(options, MODULE_ID) ?? []) as [string, unknown][];
  for (const field of fieldsIn(changes, item)) {
    const source = (field.item ? actor.items.get(field.item) : actor)?._source ?? {};
    pairs.push([keyOf(field), foundry.utils.getProperty(source, field.path)]);
  }
  Object.assign(options, { [MODULE_ID]: pairs });
}

/** The counts that an update sets, on its document and on any items inside it, and its mark. */
function fieldsIn(changes: object, item: string | undefined): Omit<SheetChange, "before">[] {
  const { system = {}, items = [] } = changes as { system?: object; items?: Update[] };
  const mark = markIn(changes);
  return [
    ...Object.entries<unknown>({ ...foundry.utils.flattenObject({ system }) })
      .filter(([path, after]) => typeof after === "number" && TRACKED_PATH.test(path))
      .map(([path, after]) => ({ item, path, after })),
    ...(mark ? [{ item, path: MARK, after: mark }] : []),
    ...items.flatMap((update) => fieldsIn(update, String(update._id))),
  ];
}
