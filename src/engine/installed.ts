import type { Rulebook } from "./rulebook.rules";
import type { Features } from "./seams";

// The engine names no feature. `main.ts` hands it their rules at start-up, and the way to load the rest of them.

let installed: { book: Rulebook; load: () => Promise<Features> } | undefined;
let loaded: Features | undefined;

export function install(book: Rulebook, load: () => Promise<Features>): void {
  installed = { book, load };
}

/** Gives a part of the module that loads on demand, once the features that it plays with have loaded too. */
export async function withFeatures<Part>(part: Promise<Part>): Promise<Part> {
  [loaded] = await Promise.all([loaded ?? installed?.load(), part]);
  return part;
}

export function rulebook(): Rulebook {
  if (!installed) throw new Error("The rulebook is read before it is installed");
  return installed.book;
}

export function features(): Features {
  if (!loaded) throw new Error("The features are used before they are loaded");
  return loaded;
}
