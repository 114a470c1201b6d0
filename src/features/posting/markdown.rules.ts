import type { Entry, Post, Section } from "./post.rules";

/** What Discord takes in one message. */
export const LONGEST_MESSAGE = 2000;

const ZERO_WIDTH_SPACE = "\u200b";

/** Text that Discord shows as it is: on one line, with no formatting, mention, link or emoji code. */
export function inert(text: string): string {
  return (
    text
      .replace(/\s+/g, " ")
      .trim()
      .replace(/[\\*_~`|<>#[\]]|^[-+]|(?<=^\d+)[.)](?= |$)/g, "\\$&")
      // A backslash stops none of these: @everyone, <#channel>, </command>, :emoji:, an address, an invitation.
      .replace(/[@<]|:(?=\S)|(?<=discord(?:app)?)\.(?=\w)/gi, `$&${ZERO_WIDTH_SPACE}`)
  );
}

function bold(text: string): string {
  const safe = inert(text);
  return safe && `**${safe}**`;
}

function entryLines({ lead, text = "", quote = "", rolls = [] }: Entry, bullet: string): string[] {
  const first = [bold(lead), inert(text)].filter(Boolean).join(" · ");
  const quoted = quote.split("\n").map(inert).filter(Boolean);
  const below = [...quoted.map((line) => `> ${line}`), ...rolls.map((roll) => `- ${inert(roll)}`)];
  // Without the empty line, the next paragraph would join the quote or the list.
  return [...(first ? [bullet + first] : []), ...below, ...(below.length > 0 && !bullet ? [""] : [])];
}

function sectionLines({ heading, items = [], lines = [] }: Section): string[] {
  const list = items.flatMap((item) => entryLines(item, "- "));
  const after = lines.flatMap((line) => entryLines(line, ""));
  // Without the empty line, what follows a list would join its last item.
  const gap = list.length > 0 && after.length > 0 ? [""] : [];
  return [...(heading ? [`### ${inert(heading)}`] : []), ...list, ...gap, ...after];
}

/** The title goes with the first section. */
function blocksOf({ title, subtitle, sections }: Post): string[] {
  const [first = [], ...others] = sections.map(sectionLines).filter((lines) => lines.length > 0);
  const head = [`## ${inert(title)}`, inert(subtitle)].filter(Boolean);
  return [[...head, ...first], ...others].map((lines) => lines.join("\n").trimEnd());
}

export function toMarkdown(post: Post): string {
  return blocksOf(post).join("\n\n");
}

/** As few messages as it takes. A section is split only if it is too long by itself, and then between its lines. */
export function inParts(post: Post): string[] {
  const fitting = blocksOf(post).flatMap((block) => packed(block.split("\n").flatMap(wrapped), "\n"));
  return packed(fitting, "\n\n");
}

function packed(pieces: string[], joint: string): string[] {
  const parts: string[] = [];
  for (const piece of pieces) {
    const longer = parts.length > 0 && [parts.at(-1), piece].join(joint);
    if (longer && longer.length <= LONGEST_MESSAGE) parts[parts.length - 1] = longer;
    else parts.push(piece);
  }
  return parts;
}

/** A line that no message can hold is cut at a space if it has one, and never inside an escape or a character. */
function wrapped(line: string): string[] {
  if (line.length <= LONGEST_MESSAGE) return [line];
  const pieces = [""];
  const room = LONGEST_MESSAGE - ZERO_WIDTH_SPACE.length;
  const fitted = (word: string): string[] => (word.length <= room ? [word] : (word.match(/\\?.\u200b?/gu) ?? []));
  for (const bit of line.split(/(?= )/).flatMap(fitted)) {
    const last = pieces.pop() ?? "";
    // What comes to stand at the start of a line must not be read as a list.
    pieces.push(...(last.length + bit.length <= LONGEST_MESSAGE ? [last + bit] : [last, ZERO_WIDTH_SPACE + bit]));
  }
  return pieces;
}
