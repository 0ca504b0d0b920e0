import type { Phrase } from "../words/words";

/** Its name in the library, its title, what it gives, and a colour. */
type Template = [string, Phrase, Phrase, string];

/** They work when they are pasted. */
export const REAL_FARMS: Template[] = [
  ["real-creeper", "Creeper farm", "gunpowder", "#35b84f"],
  ["real-general", "General mob farm", "a bit of everything", "#2f8f7a"],
  ["real-iron", "Iron farm", "iron ingots", "#c9c4bb"],
  ["real-gold", "Gold farm", "gold nuggets", "#e9b52f"],
  ["real-slime", "Slime farm", "slime balls", "#93d867"],
  ["real-witch", "Witch farm", "redstone and more", "#b558c4"],
  ["real-enderman", "Enderman farm", "ender pearls", "#7048c8"],
];

/** They have timers and kill zones in place of a machine, and are quicker to try things on. */
export const SKETCHES: [string, Phrase][] = [
  ["creeper-farm", "Creeper sketch"],
  ["general-farm", "General sketch"],
  ["gold-farm", "Gold sketch"],
  ["slime-farm", "Slime sketch"],
  ["witch-farm", "Witch sketch"],
  ["guardian-farm", "Guardian sketch"],
  ["enderman-farm", "Enderman sketch"],
];
