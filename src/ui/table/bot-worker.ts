// The script of the worker in which bots think. It answers each puzzle with a move, or with null if it can't.
import type { Bot } from '../../engine/kit';
import { solve, type Puzzle } from '../../session/bots/puzzle';

// Not the page's loader, which preloads through the document.
const bots = import.meta.glob<Bot>('../../games/*/bot.ts', { import: 'bot' });

async function answer(puzzle: Puzzle): Promise<void> {
  try {
    const bot = await bots[`../../games/${puzzle.game}/bot.ts`]?.();
    postMessage(bot ? solve(bot, puzzle) : null);
  } catch {
    // The page then runs the bot itself, and reports the error if it meets it too.
    postMessage(null);
  }
}

onmessage = ({ data }: MessageEvent<Puzzle>) => void answer(data);
