import { Failure, playHistory } from "./play-history.ts";

function checkOf({ cause }: Failure): string {
  return cause.message.split(/[:\n]/)[0] ?? "";
}

/** Leaves out every move without which the same check still fails. */
export async function shrink(failure: Failure): Promise<Failure> {
  let shortest = failure;
  for (const size of [16, 4, 2, 1]) {
    for (let end = shortest.moves.length; end > 0; end = Math.min(end - size, shortest.moves.length)) {
      const moves = shortest.moves.toSpliced(Math.max(0, end - size), Math.min(size, end));
      const result = await playHistory({ setup: failure.setup, moves: () => moves }).catch((error: unknown) => error);
      if (result instanceof Failure && checkOf(result) === checkOf(failure)) shortest = result;
    }
  }
  return shortest;
}
