export const NEEDS = ["food", "water", "sleep"] as const;
export type BodilyNeed = (typeof NEEDS)[number];

/** A species, a feature, or a magic item that is in use. */
export interface Trait {
  identifier: string;
  /** The rules that it was written for: "2014" or "2024". */
  rules?: string | undefined;
  /** Its description, as plain text. */
  text: string;
}

/** These hold in any language. */
const TRAITS: Record<string, BodilyNeed[]> = {
  "constructed-resilience": ["food", "water", "sleep"],
  "deathless-nature": ["food", "water", "sleep"],
  "ioun-stone-of-sustenance": ["food", "water"],
  "sustenance-ioun-stone": ["food", "water"],
  "self-restoration": ["food", "water"],
  "aspect-of-the-moon": ["sleep"],
};

/** How each of our languages says "you don't need to", the words that join the list after it, and those in that list. */
const PHRASES = [
  {
    opens: /\b(?:do(?:es)?(?:n['’]t| not)|no longer) (?:need|require)s?/g,
    joins: "to or and nor breathe air",
    needs: { food: "eat food", water: "drink water", sleep: "sleep" },
  },
  {
    opens: /\b(?:musst|brauchst|benötigst)(?: du)? (?:nicht|weder|keine?n?)/g,
    joins: "mehr zu noch oder und kein keine keinen atmen luft",
    needs: { food: "essen nahrung", water: "trinken wasser", sleep: "schlafen schlaf" },
  },
  {
    opens: /\bno (?:necesitas?|tienes? que)/g,
    joins: "ni o y respirar aire",
    needs: { food: "comer comida", water: "beber agua", sleep: "dormir" },
  },
  {
    opens: /\bn['’](?:avez|as|a) (?:pas|plus) besoin/g,
    joins: "de d ni ou et respirer air",
    needs: { food: "manger nourriture", water: "boire eau", sleep: "dormir sommeil" },
  },
  {
    opens: /\bnão precisa/g,
    joins: "mais de nem ou e respirar ar",
    needs: { food: "comer comida", water: "beber água", sleep: "dormir" },
  },
];

/** What a character's sheet says that they can do without. */
export function freedBy(traits: readonly Trait[]): BodilyNeed[] {
  return traits.flatMap(({ identifier, rules, text }) => {
    // dnd5e gives the 2014 monk's Stillness of Mind the identifier of the 2024 feature that replaced it.
    if (identifier === "self-restoration" && rules === "2014") return [];
    return Object.hasOwn(TRAITS, identifier) ? (TRAITS[identifier] ?? []) : saidIn(text.toLowerCase());
  });
}

/** No such list is longer, in letters. */
const LONGEST_LIST = 100;

function saidIn(text: string): BodilyNeed[] {
  const said = PHRASES.flatMap(({ opens, joins, needs }) =>
    [...text.matchAll(opens)].flatMap(({ 0: opening, index }) => {
      const [clause = ""] = text.slice(index + opening.length, index + opening.length + LONGEST_LIST).split(/[.;:]/);
      const words: string[] = clause.match(/\p{L}+/gu) ?? [];
      const known = [joins, ...Object.values(needs)].join(" ").split(" ");
      const end = words.findIndex((word) => !known.includes(word));
      const list = end < 0 ? words : words.slice(0, end);
      return NEEDS.filter((need) => needs[need].split(" ").some((word) => list.includes(word)));
    }),
  );
  return NEEDS.filter((need) => said.includes(need));
}
