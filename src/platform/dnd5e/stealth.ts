import * as v from "valibot";

const sneak = v.object({ system: v.object({ skills: v.object({ ste: v.object({ total: v.number() }) }) }) });

/** `undefined` if the document is gone, or is not a creature. */
export async function stealthBonusOf(uuid: string | undefined): Promise<number | undefined> {
  const creature: unknown = uuid && (await fromUuid(uuid).catch(() => null));
  return v.is(sneak, creature) ? creature.system.skills.ste.total : undefined;
}
