import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { shelf } from '../../src/games/shelf';
import { botsAreBlind } from './blindness';
import { sendsPlainData } from './data';
import { survivesHostileMoves } from './hostile';
import { acceptsItsBots, acceptsWhatItOffers, refusesWithoutATrace, roundTripsNotation } from './moves';
import { endsAndReplays, endsWhen, neverRepeatsAPrompt } from './progress';
import { keepsSecrets } from './secrecy';
import { loadSubject, type Subject } from './subject';
import { helpExamplesWork, wordsHints, wordsPromptsAndEvents, wordsRefusalsAndOptions } from './wording';

const CONTRACT: Record<string, (subject: Subject) => void> = {
  'random play ends, and replays identically': endsAndReplays,
  'no prompt is put twice': neverRepeatsAPrompt,
  'offered moves are accepted': acceptsWhatItOffers,
  'bots of every level move legally': acceptsItsBots,
  'refused moves change nothing, and say why': refusesWithoutATrace,
  'no move that passes the schema can make the rules throw': survivesHostileMoves,
  'notation round-trips': roundTripsNotation,
  'what a seat may not know changes no view, event or bot': keepsSecrets,
  'other hidden cards and words change no bot’s choice, at any level': botsAreBlind,
  'moves, views and events are plain data that pass their schemas': sendsPlainData,
  'it ends when every clock runs out': endsWhen({ timeout: 100 }),
  'it ends when everyone leaves at once': endsWhen({ leave: 100 }),
  'it ends when players doze and drift away': endsWhen({ timeout: 40, leave: 10 }),
  'every refusal and option has text': wordsRefusalsAndOptions,
  'every prompt and event has text': wordsPromptsAndEvents,
  'hints have text, in a game of skill': wordsHints,
  'the examples in its help work': helpExamplesWork,
};

const FILES = ['Board.svelte', 'emblem.svg', 'golden.json'];

for (const { id, minSeats, maxSeats } of shelf) {
  const pathOf = (file: string): string =>
    fileURLToPath(new URL(`../../src/games/${id}/${file}`, import.meta.url));

  describe(id, () => {
    test.each(FILES)('has its %s', (file) => expect(existsSync(pathOf(file))).toBe(true));

    test('plays its golden scenario as recorded', async () => {
      const golden = JSON.parse(readFileSync(pathOf('golden.json'), 'utf8')) as Record<string, unknown>;
      expect(golden).toMatchObject({
        game: id,
        expect: { steps: expect.arrayContaining([expect.anything()]) },
      });
      const printed: unknown[] = [];
      const print = (value: unknown): void => void printed.push(value);
      await run(['scenario', pathOf('golden.json')], { result: print, say: print });
      expect(printed).toEqual([golden.expect]);
    });

    describe.each([...new Set([minSeats, maxSeats])])('with %i players', (players) => {
      // The checks share one subject, and so its matches, which are let go afterwards.
      let subject: Subject | undefined;
      afterAll(() => (subject = undefined));
      for (const [promise, check] of Object.entries(CONTRACT)) {
        test(promise, async () => check((subject ??= await loadSubject(id, players))));
      }
    });
  });
}
