// Reads how many creatures a GM's text speaks of: "2d6 hungry wolves", "Wolf ×3", "three of them".

export interface Span {
  start: number;
  end: number;
}

/** A number or a roll in a text. */
export interface Count extends Span {
  formula: string;
}

const ROLL_LINK = String.raw`\[\[/(?:r|roll|gmr|gmroll) (?<linked>[^\]#]+)[^\]]*\]\](?:\{[^}]*\})?`;
/** Matched so that the numbers inside any other link are passed over. */
const OTHER_LINK = String.raw`\[[^\]]*\]`;
/** German writes 2d6 as 2W6. */
const DICE = String.raw`\d*[dw]\d+(?: ?[+-] ?(?:\d*[dw])?\d+)*`;
const SUM_OR_RANGE = String.raw`\d+(?: ?\+ ?\d+|[-–]\d+)?`;
/** A whole word, or next to the x of "x3" and "3x". */
const PLAIN = String.raw`(?:(?<=\bx)|(?<!\w|\d[.,]))(?<plain>${DICE}|${SUM_OR_RANGE})(?=x\b|(?!\w|[.,]\d))`;
const NUMBER = new RegExp(`${ROLL_LINK}|${OTHER_LINK}|${PLAIN}`, "gi");

/** From two to ten. */
const ENGLISH_NUMBERS = "two three four five six seven eight nine ten".split(" ");
const ENGLISH_GROUPS = new Map([
  ["pair", 2],
  ["couple", 2],
  ["trio", 3],
  ["dozen", 12],
]);
const AFTER_STATISTIC = /\b(?:DC|AC|CR|level|SG|CD|DD) ?$/i;
const UNITS = [
  "feet|foot|ft|yards?|miles?|k?m|fuß|pies|pieds|pés|m[eè]t(?:er|re|ro)[sn]?",
  "rounds?|minutes?|hours?|days?|[cspge]p|[hx]p|hit points",
  String.raw`(?:\p{L}+ )?(?:damage|pieces|coins)`,
];
const BEFORE_UNIT = new RegExp(String.raw`^[ -]?(?:%|(?:${UNITS.join("|")})(?!\p{L}))`, "iu");
/** A word that may describe a creature. A word such as "with" or "their" starts on another one. */
const ADJECTIVE = String.raw`(?!(?:an?|one|the|their|its|and|or|with|on|by|und|mit|y|con|et|avec|e|com) )[\p{L}-]+,? `;
/** What may stand between a number and its creature: "5 (2d4) very large", "2 lean and hungry", but not "2 wolves and". */
const ADJECTIVES = new RegExp(
  String.raw`^(?: \([^)]*\))? ?(?:[x×] ?)?(?:${ADJECTIVE}(?:(?<!s,? )and ${ADJECTIVE})?){0,3}$`,
  "iu",
);
/** In letters, with the creature's name. */
const LONGEST_DESCRIPTION = 80;
const TIMES = /^ ?(?:[x×:(] ?)+$/i;

/** The numbers in a text that could count creatures. `numberWords` are the user's words for two to ten. */
export function countsIn(text: string, numberWords: readonly string[]): Count[] {
  const spanOf = ({ 0: typed, index }: RegExpExecArray): Span => ({ start: index, end: index + typed.length });
  const digits = [...text.matchAll(NUMBER)].flatMap((match) => {
    const typed = match.groups?.linked ?? match.groups?.plain;
    return typed ? { ...spanOf(match), formula: formulaOf(typed) } : [];
  });
  const spelled = [...text.matchAll(/\p{L}+/gu)].flatMap((match) => {
    const index = Math.max(...[numberWords, ENGLISH_NUMBERS].map((list) => list.indexOf(match[0].toLowerCase())));
    const number = index < 0 ? ENGLISH_GROUPS.get(match[0].toLowerCase()) : index + 2;
    return number ? { ...spanOf(match), formula: String(number) } : [];
  });
  return [...digits, ...spelled]
    .filter(({ start, end }) => !AFTER_STATISTIC.test(text.slice(0, start)) && !BEFORE_UNIT.test(text.slice(end)))
    .sort((a, b) => a.start - b.start);
}

function formulaOf(typed: string): string {
  const [, least, most] = /^(\d+)[-–](\d+)$/.exec(typed)?.map(Number) ?? [];
  return least !== undefined && most ? `1d${most - least + 1}+${least}-1` : typed.replace(/w(?=\d)/gi, "d");
}

/** The number of a creature that the text links to: in the link's label, before the link, or after it. */
export function countOfLink(text: string, counts: readonly Count[], link: Span): Count | undefined {
  const later = counts.filter(({ start }) => start >= link.end);
  return (
    counts.find(({ start, end }) => start > link.start && end < link.end) ??
    counts.findLast(({ end }) => end <= link.start && ADJECTIVES.test(text.slice(end, link.start))) ??
    later.find(
      ({ start, end }) =>
        TIMES.test(text.slice(link.end, start)) ||
        (text.slice(link.end, start) === " " && /^(?:[.,;!]|$)/.test(text.slice(end))) ||
        (/^[^@]*$/.test(text.slice(link.end, start)) && text.startsWith(" of them", end)),
    )
  );
}

/**
 * The number of a creature that the text describes without a link. "It guards 3 chests" has none: a number counts if it
 * was rolled, begins or ends a sentence, or comes before "of them" or the creature's name.
 */
export function countOfSubject(
  text: string,
  counts: readonly Count[],
  name: string,
  rolled: readonly unknown[],
): Count | undefined {
  const stems = [...singular(name).split(" "), "of them"];
  return counts.find(({ start, end, formula }) => {
    const [before, after] = [text.slice(0, start), singular(text.slice(end)).trimStart()];
    const isRolled = formula.includes("d") || rolled.includes(Number(formula));
    return (
      isRolled ||
      /(?:^|[.!:] )$/.test(before) ||
      /^(?:[.,!)]|$)/.test(after) ||
      stems.some((stem) => after.startsWith(stem))
    );
  });
}

/** The creatures that a text names after a number or an article, in the singular or an English plural. */
export function creaturesNamed<Named extends { name: string }>(
  text: string,
  counts: readonly Count[],
  creatures: readonly Named[],
): { creature: Named; count: Count | undefined }[] {
  const longestFirst = creatures
    .map((creature) => ({ creature, stem: `${singular(creature.name)} ` }))
    .sort((a, b) => b.stem.length - a.stem.length);
  const firstAfter = (end: number): Named | undefined => {
    const following = text.slice(end, end + LONGEST_DESCRIPTION);
    const starts = [...following.matchAll(/\p{L}+/gu)].filter(({ index }) =>
      ADJECTIVES.test(following.slice(0, index)),
    );
    const readings = starts.map(({ index }) => `${singular(following.slice(index)).replace(/[^\p{L}]+/gu, " ")} `);
    return readings.flatMap((words) => longestFirst.find(({ stem }) => words.startsWith(stem)) ?? [])[0]?.creature;
  };
  const articles = [...text.matchAll(/\b(?:an?|one)\b/gi)].map(({ 0: word, index }) => ({ end: index + word.length }));
  const named = [...counts, ...articles].flatMap(({ end }, index) => {
    const creature = firstAfter(end);
    return creature ? { creature, count: counts[index] } : [];
  });
  return named.filter((each) => each === named.find(({ creature }) => creature === each.creature));
}

/** Cuts each word to what its singular and its plural share: "wolves" to "wolf", "horse" and "horses" to "hors". */
function singular(text: string): string {
  return text
    .toLowerCase()
    .replace(/ves\b/g, "f")
    .replace(/ies?\b/g, "y")
    .replace(/(?:es|e|s)\b/g, "");
}

/** For each number in a text, in order, the total that was rolled for it. `totals` is keyed by where a number starts. */
export function inOrder(text: string, totals: ReadonlyMap<number, number>): (number | null)[] {
  return [...text.matchAll(NUMBER)].map(({ index }) => totals.get(index) ?? null);
}

/** The text with the totals from `inOrder` in place of their dice. */
export function withCounts(text: string, totals: readonly (number | null)[] = []): string {
  const left = [...totals];
  return text.replace(NUMBER, (typed) => String(left.shift() ?? typed));
}
