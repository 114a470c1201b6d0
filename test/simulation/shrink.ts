import { Failure, judge } from "./verdict.ts";

/** The invariant that failed, which each message names first. */
export function kindOf({ cause }: Failure): string {
  return cause.message.split(/[:\n]/)[0] ?? "";
}

/** Leaves out every move without which the same invariant still fails. */
export async function shrunk(failure: Failure): Promise<Failure> {
  let shortest = failure;
  for (const size of [16, 4, 2, 1, 1]) {
    for (let end = shortest.moves.length; end > 0; end = Math.min(end - size, shortest.moves.length)) {
      const moves = shortest.moves.toSpliced(Math.max(0, end - size), Math.min(size, end));
      const result: unknown = await judge({ setup: failure.setup, moves: () => moves }).catch(
        (error: unknown) => error,
      );
      if (result instanceof Failure && kindOf(result) === kindOf(failure)) shortest = result;
    }
  }
  return shortest;
}
