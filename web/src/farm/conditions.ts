/** The conditions that two farms must share for a comparison to be fair. */

import { WORLD_KEYS } from "../settings/labels";
import { typed } from "../settings/values";
import type { InForce } from "../work/answers";
import type { Farm } from "./farm";

/** If these are only assumed or usual, they follow from the build, and the other has its own. */
const SHARED_IF_GIVEN = ["looting", "sword", "lifetime", "world_seed"];

/** `settings` are those in force for `farm`. */
export function underConditionsOf(farm: Farm, settings: InForce[], other: Farm): Farm {
  const isShared = ({ key, value, reason }: InForce): boolean =>
    key in WORLD_KEYS ||
    (SHARED_IF_GIVEN.includes(key) && (key in farm.set || (!reason && value !== "simulated")));
  const shared = settings.filter((own) => own.value !== null && isShared(own));
  const set = Object.fromEntries(shared.map(({ key, value }) => [key, typed(value)]));
  return { ...other, set: { ...other.set, ...set } };
}
