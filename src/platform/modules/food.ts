/** The modules that apply hunger and thirst by rules of their own. */
const FOOD_MODULES = [
  { id: "simple-nutrition-5e", title: "Simple Nutrition 5e" },
  { id: "pack-and-ledger", title: "Pack & Ledger" },
];

export function activeFoodModule(): { id: string; title: string } | undefined {
  return FOOD_MODULES.find(({ id }) => game.modules.get(id)?.active);
}
