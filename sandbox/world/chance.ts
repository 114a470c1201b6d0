const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** A repeatable stream of numbers in [0, 1): a counter, scrambled by multiplying and shifting. */
function stream(seed: number): () => number {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** The dice and the ids of a whole table. They have separate streams, so that a new id never changes a roll. */
export class Chance {
  /** Every die rolled so far. */
  readonly rolled: { faces: number; result: number }[] = [];
  readonly #fixed = new Map<number, number[]>();
  readonly #dice: () => number;
  readonly #ids: () => number;

  constructor(seed: number) {
    this.#dice = stream(seed);
    this.#ids = stream(~seed);
  }

  /** Fixes what the next dice of one size show, after any that are fixed already. */
  fix(faces: number, results: readonly number[]): void {
    if (!results.every((result) => Number.isInteger(result) && result >= 1 && result <= faces)) {
      throw new RangeError(`A d${String(faces)} shows whole numbers from 1 to ${String(faces)}.`);
    }
    this.#fixed.set(faces, [...(this.#fixed.get(faces) ?? []), ...results]);
  }

  roll(faces: number): number {
    const result = this.#fixed.get(faces)?.shift() ?? 1 + Math.floor(this.#dice() * faces);
    this.rolled.push({ faces, result });
    return result;
  }

  id(length = 16): string {
    let id = "";
    while (id.length < length) id += ID_CHARACTERS.charAt(this.#ids() * ID_CHARACTERS.length);
    return id;
  }
}
