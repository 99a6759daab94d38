import { expect } from 'vitest';
import { deckOf, isDeck } from '../../src/engine/custom-deck';
import { seededChance } from '../../src/engine/chance';
import type { Refusal } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { badOption, initialOptions, type OptionValues } from '../../src/engine/options';
import type { GameText } from '../../src/engine/text';
import { replay, samplePositions, usualMatches } from './matches';
import { viewersOf } from './steps';
import type { Subject } from './subject';

/** What a template shows when it is given the wrong thing. */
const GAP = /undefined|\bnull\b|NaN|\[object /;
const LETTER = /\p{L}/u;
const HINTED_POSITIONS = 40;

function expectText(text: string | undefined, what: string): void {
  if (text !== undefined && LETTER.test(text) && !GAP.test(text)) return;
  expect(text ?? '', `the text of ${what}`).toMatch(LETTER);
  expect(text, `the text of ${what}`).not.toMatch(GAP);
}

export function expectWorded({ texts }: Subject, { code, detail = '' }: Refusal): void {
  for (const text of texts) expectText(text.refusals[code]?.(detail), `the refusal ${code}`);
}

export function wordsRefusalsAndOptions(subject: Subject): void {
  for (const text of subject.texts) expectRefusalsAndOptions(subject, text);
}

function expectRefusalsAndOptions(subject: Subject, text: GameText): void {
  const { rules } = subject;
  for (const code of Object.keys(text.refusals)) expectWorded(subject, { code });
  expect(Object.keys(text.options).sort(), 'options with text').toEqual(Object.keys(rules.options).sort());
  expect(badOption(rules.options, initialOptions(rules.options)), 'a bad initial value').toBeUndefined();
  for (const [name, field] of Object.entries(rules.options)) {
    const words = text.options[name];
    expectText(words?.label, `the option ${name}`);
    if (field.kind === 'cards') expect(isDeck(field, deckOf(field.usual)), `the usual ${name}`).toBe(true);
    if (field.kind !== 'choice') continue;
    for (const value of field.values)
      expect(words?.values?.[value], `the text of ${name}: ${value}`).toBeTruthy();
  }
}

export function helpExamplesWork(subject: Subject): void {
  const { rules, notation, texts } = subject;
  const [{ play }] = samplePositions(subject);
  const names = range(play.seats).map((seat) => ['Ann', 'Ben', 'Cai'][seat] ?? `Player ${seat}`);
  for (const { commands } of texts) expect(commands).not.toEqual([]);
  for (const { example, meaning } of texts.flatMap(({ commands }) => commands)) {
    expectText(meaning, example);
    if (notation.chat?.(example, { view: play.view(0), names })) continue;
    if (example.startsWith('/')) {
      expect(notation.parse(example.slice(1)), example).toHaveProperty('move');
    } else {
      const values = notation.setting?.(example.slice(1));
      expect(values, example).toBeDefined();
      expect(badOption(rules.options, values as OptionValues), example).toBeUndefined();
    }
  }
}

export function wordsPromptsAndEvents(subject: Subject): void {
  const { texts } = subject;
  const lines = new Set<string>();
  for (const match of usualMatches(subject)) {
    for (const { play } of replay(subject, match)) {
      for (const view of play.prompts.map(({ seat }) => play.view(seat)))
        for (const text of texts) lines.add(text.ask(view));
      for (const event of new Set(viewersOf(play).flatMap((viewer) => play.events(viewer)))) {
        const said = texts.flatMap((text) => text.announce(event, (seat) => `Player ${seat}`) ?? []);
        if (said.length > 0 && said.length < texts.length)
          expect.fail(`Some language is silent on ${event.type}`);
        for (const line of said) lines.add(line);
      }
    }
  }
  expect(lines.size).toBeGreaterThan(0);
  for (const line of lines) expectText(line, 'a prompt or event');
}

export function wordsHints(subject: Subject): void {
  const { about, bot, texts } = subject;
  if (about.needsPeople)
    return expect(
      texts.filter(({ advise }) => advise),
      'advice from a stand-in',
    ).toEqual([]);
  const random = seededChance(0);
  const hints = samplePositions(subject)
    .slice(0, HINTED_POSITIONS)
    .flatMap(({ play }) => {
      const prompt = play.prompts.find(({ optional }) => !optional);
      if (!prompt) return [];
      const view = play.view(prompt.seat);
      const move = bot(view, 'random', random, play.notebook.readBy(prompt.seat));
      const nameOf = (seat: number): string => (seat < 0 ? 'undefined' : `Player ${seat}`);
      return texts.flatMap((text) => text.advise?.(move, view, nameOf) ?? []);
    });
  expect(hints.length, 'hints with text').toBeGreaterThan(0);
  for (const hint of hints) expectText(hint, 'a hint');
}
