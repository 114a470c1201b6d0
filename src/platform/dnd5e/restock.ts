import type { Item5e } from "./documents";

/** An item that was eaten up has no uses left. When someone raises its quantity again, the new pieces are whole. */
export function refreshRestockedItems(): void {
  Hooks.on("preUpdateItem", (item, changes) => {
    const { quantity, uses } = (item as Item5e).system;
    const given = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
    if (quantity !== 0 || !uses?.spent || !(Number(given("quantity")) > 0)) return;
    // An item's sheet submits every field, changed or not.
    if ((given("uses.spent") ?? uses.spent) === uses.spent) foundry.utils.setProperty(changes, "system.uses.spent", 0);
  });
}
