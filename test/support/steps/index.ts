// What the people at a table do, in the words that they see. Every step acts on the table last started.
export * from "./api.ts";
export * from "./camping.ts";
export * from "./characters.ts";
export * from "./dice.ts";
export * from "./house-rules.ts";
export * from "./ledger.ts";
export * from "./rulesets.ts";
export * from "./session.ts";
export * from "./views.ts";
export * from "./world.ts";
export * from "./provisions.ts";
