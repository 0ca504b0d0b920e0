/** Colours of our own: the page has none of the game's textures. */

export type Rgb = [number, number, number];

export const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

const DYED =
  /_(wool|carpet|concrete|concrete_powder|terracotta|stained_glass|stained_glass_pane|bed|banner|shulker_box|candle)$/;
const DYES: [RegExp, number][] = [
  [/^white/, 0xeceeee],
  [/^light_gray/, 0x9c9c96],
  [/^gray/, 0x4c5256],
  [/^black/, 0x26272c],
  [/^brown/, 0x74492b],
  [/^red/, 0xa93028],
  [/^orange/, 0xec7a1c],
  [/^yellow/, 0xf4c730],
  [/^lime/, 0x74ba22],
  [/^green/, 0x566e20],
  [/^cyan/, 0x1a8c94],
  [/^light_blue/, 0x44aedb],
  [/^blue/, 0x3a40a2],
  [/^purple/, 0x7c30b0],
  [/^magenta/, 0xbe48b4],
  [/^pink/, 0xee90ae],
];

/** The first that a block's name fits. */
const BLOCKS: [RegExp, number][] = [
  [/^water$|bubble|kelp|seagrass/, 0x3f7fe0],
  [/^lava$|^fire$|campfire/, 0xf2791f],
  [/magma/, 0x9a4320],
  [/redstone_(block|wire|torch|wall)|tnt|target/, 0xc22a1c],
  [/redstone_lamp/, 0x77492a],
  [/torch|lantern|glowstone|shroomlight|froglight|^light$|end_rod|glow/, 0xffd75e],
  [/hopper|cauldron|anvil|chain|spawner|iron_bars/, 0x42464e],
  [/observer/, 0x55565c],
  [/dispenser|dropper|furnace|piston/, 0x77787a],
  [/chest|barrel|note_block|composter/, 0xb07a2c],
  [/tinted_glass|obsidian|coal_block|blackstone|sculk|wither/, 0x352c44],
  [/bedrock/, 0x3e3e42],
  [/portal|amethyst/, 0x8c46dc],
  [/purpur|chorus/, 0xaa7caa],
  [/blue_ice|packed_ice/, 0x86b0f4],
  [/glass|ice$/, 0xbfe0ee],
  [/prismarine|oxidized|weathered/, 0x58a696],
  [/copper/, 0xc06e50],
  [/diamond_block/, 0x66e6dc],
  [/gold_block|hay|sponge|sulfur|bell/, 0xecc83c],
  [/slime_block/, 0x76c45c],
  [/honey/, 0xf4ac30],
  [/leaves|vine|cactus|lily|azalea|bamboo$|sugar_cane/, 0x46862f],
  [/grass|moss|fern|melon/, 0x74a848],
  [/nether_brick/, 0x41232a],
  [/netherrack|nether_.*ore|nylium|nether_wart/, 0x7a3232],
  [/soul_|podzol|mud/, 0x55412f],
  [/dirt|farmland|mycelium/, 0x896244],
  [/red_sand|pumpkin/, 0xc0681f],
  [/sand|end_stone|scaffolding|turtle_egg/, 0xdcd09c],
  [/warped/, 0x2f6f6a],
  [/crimson/, 0x6e344c],
  [/dark_oak/, 0x48301a],
  [/pale_oak/, 0xe2d8d4],
  [/spruce/, 0x765632],
  [/birch|bamboo/, 0xc8b67a],
  [/acacia/, 0xac5c34],
  [/jungle/, 0xa47652],
  [/mangrove/, 0x783832],
  [/cherry/, 0xe2b2ac],
  [/oak|poplar|planks|log|wood|ladder|sign|table|bookshelf|lectern/, 0xa8864f],
  [/^brick|granite|terracotta/, 0x9a624f],
  [/snow|quartz|iron|bone|calcite|diorite|cobweb|tripwire/, 0xe6e6e2],
  [/deepslate|basalt/, 0x505056],
  [/tuff/, 0x6e7068],
  [/lapis_block/, 0x26489c],
  [/smooth_stone|clay/, 0xa6a8ac],
  [/cobblestone|gravel/, 0x7b7b7d],
  [/poppy|tulip|dandelion|flower|bush|mushroom|orchid|allium|daisy/, 0x9db04a],
];

const ENTITIES: [RegExp, number][] = [
  [/creeper/, 0x35d04f],
  [/slime|frog/, 0x9be36a],
  [/piglin|hoglin|pigman/, 0xf29aa0],
  [/drowned|guardian/, 0x2cc4c4],
  [/zombie|husk/, 0x2f8f7a],
  [/wither|enderm/, 0x8a55e0],
  [/skeleton|stray|bogged|parched|ghast/, 0xcfc7ab],
  [/spider/, 0x8a4a3a],
  [/witch|pillager/, 0xc45ad0],
  [/villager/, 0xb5763c],
  [/golem/, 0xd9cfc0],
  [/minecart/, 0x6b7c96],
  [/boat|raft|armor_stand/, 0xa8864f],
];

const HEAT = [0x4b2a9c, 0xb23a8c, 0xf0604a, 0xfca636, 0xf6ec54].map(rgb);

export const ADDED = rgb(0x19c37d);
export const REMOVED = rgb(0xf0383b);
export const PLAYER = rgb(0x2f7bff);
export const WATER = rgb(0x3f7fe0);
export const POWERED = rgb(0xff2b1a);
export const UNPOWERED = rgb(0x5a1410);
export const ITEM = rgb(0xffe12e);
export const DYING = rgb(0xff7a8a);
export const TROUBLE = rgb(0xff3fa4);
export const TO_LIGHT = rgb(0xffb020);

const first = (table: [RegExp, number][], name: string): number | undefined =>
  table.find(([pattern]) => pattern.test(name))?.[1];

export const blockColour = (block: string): Rgb =>
  rgb((DYED.test(block) ? first(DYES, block) : undefined) ?? first(BLOCKS, block) ?? 0x8e9092);

export const entityColour = (name: string): Rgb => rgb(first(ENTITIES, name) ?? 0xffa53a);

/** For a share from 0 to 1. */
export function heatColour(share: number): Rgb {
  const place = Math.min(Math.max(share, 0), 0.999) * (HEAT.length - 1);
  const [low = WATER, high = WATER] = HEAT.slice(Math.floor(place));
  return low.map((own, part) => own + ((high[part] ?? own) - own) * (place % 1)) as Rgb;
}

export const css = (colour: Rgb, shade = 1): string =>
  `rgb(${colour.map((part) => part * shade).join(" ")})`;
