export const NEEDS = ["food", "water", "sleep"] as const;
export type BodilyNeed = (typeof NEEDS)[number];

/** A species, a feature, or a magic item that is in use. */
export interface Trait {
  identifier: string;
  /** Its description, as plain text. */
  text: string;
}

/** These hold in any language. */
const TRAITS: Record<string, BodilyNeed[]> = {
  "constructed-resilience": ["food", "water", "sleep"],
  "deathless-nature": ["food", "water", "sleep"],
  "ioun-stone-of-sustenance": ["food", "water"],
  "self-restoration": ["food", "water"],
  "aspect-of-the-moon": ["sleep"],
};

const WORDS: Record<BodilyNeed, RegExp> = { food: /eat|food/, water: /drink|water/, sleep: /sleep/ };
const FREED =
  /\b(?:do(?:es)?(?:n['’]t| not)|no longer) (?:need|require)s?((?:,? (?:to|or|and|nor|eat|food|drink|water|sleep|breathe|air)\b)+)/g;

/** What a character's sheet says that they can do without. */
export function freedBy(traits: readonly Trait[]): BodilyNeed[] {
  return traits.flatMap(({ identifier, text }) => {
    const listed = [...text.toLowerCase().matchAll(FREED)].map(([, list]) => list).join();
    const words = listed.replaceAll("breathe", "");
    return Object.hasOwn(TRAITS, identifier)
      ? (TRAITS[identifier] ?? [])
      : NEEDS.filter((need) => WORDS[need].test(words));
  });
}
