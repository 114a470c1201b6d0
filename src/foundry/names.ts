import { BOT_WORDS, foldWords, LIKELIHOODS, vocabularyOf, type Likelihood, type Vocabulary } from "../rules/likelihood";
import { DEFAULT_RULESET, findTerrain, type Ruleset, type Terrain } from "../rules/ruleset";
import { t } from "./i18n";
import { refuse } from "./notices";
import { rulesetOrDefault } from "./settings";

export function terrainName(id: string, ruleset: Ruleset = rulesetOrDefault()): string {
  return findTerrain(ruleset, id)?.name ?? (findTerrain(DEFAULT_RULESET, id) ? t(`Terrain.${id}`) : id);
}

/** A terrain by its id, or by its name however it is typed. */
export function terrainCalled(words: string, ruleset: Ruleset): Terrain {
  const named = ({ id }: Terrain): boolean =>
    [id, terrainName(id, ruleset)].some((name) => foldWords(name) === foldWords(words));
  return findTerrain(ruleset, words) ?? ruleset.terrains.find(named) ?? refuse("UnknownTerrain", { terrain: words });
}

export function likelihoodName(likelihood: Likelihood): string {
  return t(`Likelihood.${likelihood}`);
}

/** The user's language and the chat bot's. Where they share a word, as French and English do, the bot's meaning holds. */
export function likelihoodWords(): Vocabulary {
  return new Map([
    ...vocabularyOf(LIKELIHOODS.map((likelihood) => [likelihoodName(likelihood), likelihood])),
    ...BOT_WORDS,
  ]);
}
