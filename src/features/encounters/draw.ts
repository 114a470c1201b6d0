import type { Line } from "../../engine/episode/view";
import { creaturesSeenBy, experience } from "../../platform/bestiary";
import { playersOf } from "../../platform/characters";
import { rollDie } from "../../platform/dice";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { MODULE_ID } from "../../platform/module";
import { notify } from "../../platform/notices";
import { drawFromTable } from "../../platform/roll-tables";
import { BUILT_IN_TERRAINS, type Terrain } from "../place/place.rules";
import type { Drawn } from "./encounters.rules";
import { fairFights, type Foes } from "./fights.rules";
import { builtInTableId, readResultName, type TableKind } from "./tables.rules";

const LONGEST_RESULT = 1000;

export interface Draw {
  drawn: Drawn;
  roll?: Roll;
}

/** Draws from the terrain's table, or failing that from the built-in one. It always gives something to go on with. */
export async function drawFor(kind: TableKind, terrain: Terrain, campers: Character[]): Promise<Draw> {
  const custom = terrain[kind];
  let result = custom ? await drawFromTable(custom) : undefined;
  if (custom && !result) notify("warn", t("Notice.TableUnusable"));
  result ??= await drawFromTable(builtInUuid(kind, terrain));
  if (!result) {
    notify("warn", t("Notice.TableMissing"));
    return { drawn: { title: "", text: t(`Improvise.${kind}`) } };
  }

  const { title, dangerous } = readResultName(result.name);
  const pointed = result.link && { ...result.link, name: readResultName(result.link.name).title };
  const link = pointed ?? (dangerous ? await pickFoes(terrain.habitat, campers) : undefined);
  const text = result.text.slice(0, LONGEST_RESULT);
  return { roll: result.roll, drawn: { title: title === pointed?.name ? "" : title, text, dangerous, link } };
}

/** A fair fight from the compendiums that the campers' players can all see, if they hold one. */
async function pickFoes(habitat: string, campers: Character[]): Promise<Foes | undefined> {
  const levels = campers.length > 0 ? campers.map(({ system }) => system.details.level ?? 1) : [1];
  const fights = fairFights(await creaturesSeenBy(campers.flatMap(playersOf)), habitat, levels, experience());
  return fights.length > 1 ? fights[(await rollDie(fights.length)).value - 1] : fights[0];
}

/** A terrain of the GM's own borrows the tables of the built-in terrain with its habitat. */
function builtInUuid(kind: TableKind, { id, habitat }: Terrain): string {
  const like =
    BUILT_IN_TERRAINS.find((other) => other.id === id) ?? BUILT_IN_TERRAINS.find((other) => other.habitat === habitat);
  return `Compendium.${MODULE_ID}.tables.RollTable.${builtInTableId(kind, like?.id ?? "grassland")}`;
}

export function drawnLine({ title, text, dangerous, link }: Drawn): Line {
  return {
    icon: dangerous ? "skull" : "feather",
    text: title,
    tone: dangerous ? "bad" : undefined,
    tag: dangerous ? t("Card.Danger") : undefined,
    prose: text,
    link: link && {
      uuid: link.uuid,
      label: link.count ? t("Card.Foes", { count: link.count, name: link.name }) : link.name,
    },
  };
}
