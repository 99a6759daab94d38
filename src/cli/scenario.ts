import * as v from 'valibot';
import type { Refusal } from '../engine/game';
import type { GameKit } from '../engine/kit';
import { runScenario } from '../engine/scenario';
import type { Fault } from '../engine/scenario-input';
import type { GameText } from '../engine/text';
import { wordDeckFault } from '../equipment/text/en/custom-deck';
import { loadKit } from '../games/load';
import { shelf } from '../games/shelf';
import { loadText } from '../games/texts';
import type { Command } from './command';
import { jsonSchema, linesOf, readInput } from './input';
import { text } from './text/en';

const namesGameSchema = v.object({ game: v.string() });

/** One scenario to a line, unless the whole file is a single one laid out over several. */
function scenariosIn(content: string): string[] {
  const whole = v.safeParse(v.pipe(jsonSchema, namesGameSchema), content);
  return whole.success ? [content] : linesOf(content);
}

function wordRefusal({ code, detail = '' }: Refusal, gameText: GameText): string {
  const general: Partial<Record<string, string>> = text.refusals;
  return gameText.refusals[code]?.(detail) ?? general[code] ?? code;
}

function wordFault({ code, detail = '', deal, deck }: Fault, kit: GameKit): string {
  const sentence = text.faults[code](detail, kit);
  if (deck) return `${sentence} ${wordDeckFault(deck)}`;
  return deal === undefined ? sentence : text.inDeal(deal, sentence);
}

async function answer(line: string): Promise<object> {
  const json = v.safeParse(jsonSchema, line);
  if (!json.success) return { error: text.notJson };
  const games = shelf.map(({ id }) => id);
  if (!v.is(namesGameSchema, json.output)) return { error: text.namesNoGame(games) };
  const { game } = json.output;
  const kit = await loadKit(game);
  if (!kit) return { error: text.unknownGame(game, games) };

  const result = runScenario(kit, json.output);
  if ('error' in result) return { error: wordFault(result.error, kit) };
  const gameText = await loadText(game, 'en');
  const steps = result.steps.map(({ legal, refused }) => ({
    legal,
    refused: refused && wordRefusal(refused, gameText),
  }));
  return { ...result, steps };
}

export const scenarioCommand: Command = {
  argument: 'FILE',
  async run({ argument }, output) {
    const lines = scenariosIn(await readInput(argument));
    if (lines.length === 0) output.say(text.noScenarios);
    for (const line of lines) {
      // Scenarios are how bugs get reported, so one that trips the rules must not hide the lines after it.
      output.result(await answer(line).catch((error: unknown) => ({ error: text.crashed(String(error)) })));
    }
    return 0;
  },
};
