import type { Belonging } from "../../platform/dnd5e/belongings.rules";

// Tells food and water from everything else that people carry.

/** Amounts are in quarters of a day, so that a pint is 1. */
export const A_DAY = 4;

export interface Provision {
  /** What one portion gives. */
  food: number;
  water: number;
  /** The portions in each one of the item's quantity. */
  portions: number;
  /** It is emptied, and never used up. */
  vessel?: boolean;
  /** It does not keep, so it goes first. */
  fresh?: boolean;
  /** It is food other than rations, so it goes last. */
  spare?: boolean;
}

function anyWord(...words: string[]): RegExp {
  return new RegExp(`\\b(${words.join("|")})\\b`);
}

const RATIONS = anyWord(
  "(tages|reise|marsch|not)?ration(s|en)?",
  "racion(es)?",
  "racao|racoes",
  "provisions|provisiones|provisoes",
  "(reise)?proviant|vivres|viveres",
);
const BERRIES = anyWord(
  "good ?berr(y|ies)|magical berr(y|ies)",
  "(gute|magische) beeren?",
  "buenas? bayas?|bayas? (buena|magica)s?",
  "baies? (nourriciere|magique)s?",
  "bo(m|ns) frutos?|frut[ao]s? magic[ao]s?",
);
const SKIN = anyWord(
  "water ?skins?|canteens?|(wasser|trink)schlauche?|feldflaschen?|odres?|cantimploras?|outres?|gourdes?|cantil|cantis",
);
const WATER =
  /^(\d+ )?((fresh|drinking|pints?|pintes?|pintas?) (of |de |d )?)*(water|(trink)?wasser|agua|eau)( (fresh|potable|potavel|douce|dulce|\d+|pints?|pintes?|pintas?|quartilhos?|days?|tage?|dias?|jours?))*$/;
const NEVER = anyWord(
  "potions?|(heil)?trank|pocion(es)?|pocao|pocoes|scroll",
  "poison(ed|s)?|gift|vergiftete?[nrs]?|veneno|envenenad[ao]s?|empoisonnee?s?",
  "ale|beer|wine|mead|bier|wein|cerveza|vino|biere|vin|cerveja|vinho",
  "spoil(ed|t)|rotten|animal|horse|fodder|feed|hay|(tier)?futter|pienso|forraje|fourrage|forragem",
);
/** dnd5e's type Food also covers drinks and seasonings. */
const NOT_SOLID = anyWord(
  "water|milk|tea|coffee|juice|cider|rum|grog|gin|whiske?y|brandy|lager|stout|liquor|spirits|oil|vinegar|spices?|^salt$",
  "pints?|gallons?|mug|bottle|flask|pitcher|keg",
  "wasser|milch|tee|kaffee|saft|met|schnaps|krug|flasche",
  "agua|leche|te|cafe|zumo|sidra|ron|hidromiel|jarra|botella",
  "eau|lait|jus|cidre|rhum|hydromel|chope|bouteille",
  "leite|cha|suco|hidromel|cachaca|caneca|garrafa",
);
const DAYS = /\b(\d+) (days?|tage?|dias?|jours?)\b/;
const EDIBLE_KINDS = ["", "food", "trinket"];
const EDIBLE_TYPES = ["consumable", "loot", "equipment", "container"];

/** Lower case, with no accents or punctuation. */
function folded(words: string): string {
  const bare = words.normalize("NFD").replace(/\p{M}/gu, "");
  return bare
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
}

function isCalled({ name, identifier }: Belonging, pattern: RegExp): boolean {
  return pattern.test(folded(name)) || pattern.test(folded(identifier));
}

function isFit(item: Belonging): boolean {
  const isEdible = EDIBLE_TYPES.includes(item.type) && (item.type !== "consumable" || EDIBLE_KINDS.includes(item.kind));
  return isEdible && !isCalled(item, NEVER);
}

/** What the item's owner has said that it is, on its sheet. */
function declaredAs({ notes }: Belonging): "food" | "water" | "none" | undefined {
  return (["food", "water", "none"] as const).find((role) => role === notes.provision);
}

/** The 2024 waterskin, whose water is the pints inside it. */
export function holdsPints(item: Belonging): boolean {
  if (item.type !== "container" || !item.identified) return false;
  const declared = declaredAs(item);
  return declared ? declared === "water" && isCalled(item, SKIN) : isFit(item) && isCalled(item, SKIN);
}

/** Its owner's word comes first, but nobody eats what has not been identified. */
export function provisionIn(item: Belonging): Provision | undefined {
  const declared = declaredAs(item);
  if (!item.identified || declared === "none" || holdsPints(item)) return undefined;
  const known = item.type === "container" ? undefined : knownByName(item);
  if (declared) return known?.[declared] ? known : marked(item, declared);
  if (!isFit(item)) return undefined;
  const listed = (["food", "water", "both"] as const).find((type) => type === item.restRecovery);
  return listed && (listed === "both" || !known?.[listed]) ? marked(item, listed) : (known ?? solidFood(item));
}

/** A pound is a day's food. An item with no weight counts as a pound. */
function solidFood(item: Belonging): Provision | undefined {
  if (item.type !== "consumable" || item.kind !== "food" || isCalled(item, NOT_SOLID)) return undefined;
  const pounds = item.pounds || 1;
  const portions = item.uses > 1 ? item.uses : Math.max(1, Math.floor(pounds));
  // Rounded up to a binary fraction, so that ten tenths of a pound add up to a whole day.
  const food = Math.ceil(A_DAY * Math.min(1, pounds / portions) * 64) / 64;
  return { food, water: 0, portions, spare: true };
}

function knownByName(item: Belonging): Provision | undefined {
  const days = Number(DAYS.exec(folded(item.name))?.[1] ?? 0);
  const portions = item.uses > 1 ? item.uses : Math.max(1, days);
  if (isCalled(item, SKIN)) return { food: 0, water: item.uses > 1 ? 1 : A_DAY, portions, vessel: true };
  if (isCalled(item, WATER)) return { food: 0, water: days > 0 ? A_DAY : 1, portions };
  if (isCalled(item, BERRIES)) return { food: A_DAY, water: 0, portions, fresh: true };
  if (!isCalled(item, RATIONS)) return undefined;
  const isDrink = isCalled(item, anyWord("water|wasser|agua|eau"));
  return { food: isDrink ? 0 : A_DAY, water: isDrink ? A_DAY : 0, portions };
}

function marked(item: Belonging, as: "food" | "water" | "both"): Provision {
  const outlasts = item.type !== "consumable" || (item.uses > 0 && !item.autoDestroy);
  return {
    food: as === "water" ? 0 : A_DAY,
    water: as === "food" ? 0 : A_DAY,
    portions: Math.max(1, item.uses),
    vessel: item.type === "container" || (as === "water" && outlasts),
  };
}
