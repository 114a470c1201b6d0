import type { Ledger } from "./ledger-schema";
import { progressOf } from "./night";
import type { Member, Night, Request, Tether } from "./night-schema";
import { findNight } from "./nights";
import type { Standing } from "./standing";

export function memberOf(night: Night, characterId: string): Member | undefined {
  return night.request.members?.find(({ id }) => id === characterId);
}

export function hasRestedSince(member: Member, standing: Standing): boolean {
  return standing.rests !== member.rests;
}

/** A companion's own part in the leader's night, once there is a rest to share. */
export function shareOf(night: Night, leader: string, tether: Tether): Request | undefined {
  const { gives, miles } = progressOf(night);
  if (!gives) return undefined;
  const { request } = night;
  const share = { approval: "needless", leader } as const;
  if (request.way === "inn") return { ...share, way: "inn", settlement: request.settlement };
  return request.way === "free" ? { ...share, way: "free" } : { ...share, way: "companion", gives, miles, tether };
}

/** A party cannot get a free second try by changing its leader: a failed night binds those who did not stay out. */
export function restlessAfter(night: Night, characterId: string, ledger: Ledger): Standing["restless"] {
  if (memberOf(night, characterId)?.starts !== ledger.standing.starts || findNight(ledger, night.id)) return null;
  const { rolled, gives, outcome, weather } = progressOf(night);
  if (!rolled || gives === "long") return null;
  return gives === "short" || outcome === "none" ? {} : { weather };
}
