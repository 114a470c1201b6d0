import { BOT_WORDS, foldWords, LIKELIHOODS, vocabularyOf, type Likelihood, type Vocabulary } from "../rules/likelihood";
import { DEFAULT_RULESET, findTerrain, type Ruleset, type Terrain } from "../rules/ruleset";
import { t } from "./i18n";
import { Refusal } from "./notices";
import { rulesetOrDefault } from "./settings";

const MOST_CHOICES = 30;

export function terrainName(id: string, ruleset: Ruleset = rulesetOrDefault()): string {
  return findTerrain(ruleset, id)?.name ?? (findTerrain(DEFAULT_RULESET, id) ? t(`Terrain.${id}`) : id);
}

/** A terrain by its id, or by its name however it is typed. */
export function terrainCalled(words: string, ruleset: Ruleset): Terrain {
  const named = ({ id }: Terrain): boolean =>
    [id, terrainName(id, ruleset)].some((name) => foldWords(name) === (foldWords(words) || words));
  return (
    findTerrain(ruleset, words) ??
    ruleset.terrains.find(named) ??
    refuseWithChoices(t("Refusal.UnknownTerrain", { terrain: words }), terrainChoices(ruleset))
  );
}

/** What to type for each terrain. Where two share a name, only their ids tell them apart. */
export function terrainChoices(ruleset: Ruleset): string[] {
  const names = ruleset.terrains.map(({ id }) => terrainName(id, ruleset));
  return ruleset.terrains.map(({ id }, index) => {
    const name = names[index] ?? id;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : id;
  });
}

export function choicesText(choices: string[]): string {
  const shown = choices.length > MOST_CHOICES ? [...choices.slice(0, MOST_CHOICES), "…"] : choices;
  return t("Typed.Choices", { choices: shown.join(", ") });
}

export function refuseWithChoices(reason: string, choices: string[], closest?: string): never {
  const suggestion = closest ? [t("Typed.Closest", { closest })] : [];
  throw new Refusal([reason, ...suggestion, choicesText(choices)].join(" "));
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
