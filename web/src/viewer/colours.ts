/** Colours of our own: the page has none of the game's textures. */

export type Rgb = [number, number, number];

const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

/** The first that a block's name fits. */
const BLOCKS: [RegExp, number][] = [
  [/^water|bubble|kelp|seagrass/, 0x3f8fe0],
  [/lava|fire|magma/, 0xf07a28],
  [/torch|lantern|glowstone|shroomlight|froglight|^light$|end_rod|glow/, 0xffd75e],
  [/redstone|repeater|comparator|tnt|target|tripwire|^red_|nether_wart|crimson/, 0xcf4a44],
  [/hopper|observer|dispenser|dropper|piston|cauldron|anvil|furnace|chain|rail/, 0x596374],
  [/tinted|obsidian|^black_|blackstone|coal_block|bedrock|wither/, 0x474155],
  [/portal|purp|amethyst|magenta/, 0x9a63d8],
  [/glass|ice$|light_blue/, 0xb5dcea],
  [/prismarine|warped|cyan|diamond/, 0x56b0a5],
  [/slime|lime|leaves|grass|moss|vine|cactus|green|fern|lily/, 0x6fae5a],
  [/netherrack|nether_brick/, 0x86494c],
  [/sand|end_stone|birch|bamboo|hay|yellow|gold|honey|sulfur|scaffolding/, 0xe0cd8f],
  [/dirt|mud|soul|podzol|brown|spruce|dark_oak/, 0x8a6748],
  [/chest|barrel|copper|orange|acacia|terracotta|granite|pumpkin/, 0xcf8b4f],
  [/oak|jungle|mangrove|cherry|poplar|planks|log|wood|ladder|sign|table/, 0xbd9862],
  [/snow|quartz|white|iron|bone|calcite|diorite|turtle/, 0xe8e8e4],
  [/deepslate|basalt|tuff|^gray/, 0x6d717b],
  [/blue|lapis/, 0x4d6cc4],
  [/slab|stairs/, 0xb4b8be],
];

const MOBS: [RegExp, number][] = [
  [/creeper/, 0x35d04f],
  [/slime/, 0x9be36a],
  [/piglin|hoglin/, 0xf29aa0],
  [/drowned|guardian/, 0x2cc4c4],
  [/zombie|husk/, 0x2f8f7a],
  [/wither|enderman/, 0x8a55e0],
  [/skeleton|stray|bogged|parched|ghast/, 0xf4f1e8],
  [/spider/, 0x8a4a3a],
  [/witch|pillager/, 0xc45ad0],
];

const HEAT = [0x4b2a9c, 0xb23a8c, 0xf0604a, 0xfca636, 0xf6ec54].map(rgb);

export const ADDED = rgb(0x19c37d);
export const REMOVED = rgb(0xf0383b);
export const PLAYER = rgb(0x2f7bff);
export const WATER = rgb(0x3f8fe0);

const first = (table: [RegExp, number][], name: string, otherwise: number): Rgb =>
  rgb(table.find(([pattern]) => pattern.test(name))?.[1] ?? otherwise);

export const blockColour = (block: string): Rgb => first(BLOCKS, block, 0x979ba3);

export const mobColour = (mob: string, isDying: boolean): Rgb =>
  isDying ? REMOVED : first(MOBS, mob, 0xffa53a);

/** For a share from 0 to 1. */
export function heatColour(share: number): Rgb {
  const place = Math.min(Math.max(share, 0), 0.999) * (HEAT.length - 1);
  const [low = WATER, high = WATER] = HEAT.slice(Math.floor(place));
  return low.map((own, part) => own + ((high[part] ?? own) - own) * (place % 1)) as Rgb;
}

export const css = (colour: Rgb, shade = 1): string =>
  `rgb(${colour.map((part) => part * shade).join(" ")})`;
