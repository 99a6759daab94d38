import type { Game } from '../engine/game';
import type { Bot, GameKit, Notation } from '../engine/kit';
import { findGame } from './shelf';

const rules = import.meta.glob<Game>('./*/rules.ts', { import: 'rules' });
const notations = import.meta.glob<Notation>('./*/notation.ts', { import: 'notation' });
const bots = import.meta.glob<Bot>('./*/bot.ts', { import: 'bot' });

/** Loads one file of a game's folder, from the result of a glob over all the folders. */
export function loadPart<Part>(parts: Record<string, () => Promise<Part>>, id: string): Promise<Part> {
  const load = Object.entries(parts).find(([path]) => path.startsWith(`./${id}/`))?.[1];
  return load ? load() : Promise.reject(new Error(`The folder of the game "${id}" lacks a file`));
}

/** Gives nothing for a game that this version does not have. */
export async function loadKit(id: string): Promise<GameKit | undefined> {
  const about = findGame(id);
  if (!about) return undefined;
  const parts = await Promise.all([loadPart(rules, id), loadPart(notations, id), loadPart(bots, id)]);
  return { about, rules: parts[0], notation: parts[1], bot: parts[2] };
}
