import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { identityFrom } from '../../src/crypto/identity';
import { seededChance } from '../../src/engine/chance';
import type { Seat, SeatMove } from '../../src/engine/game';
import { TOKEN_EFFORT, type GameKit, type Level } from '../../src/engine/kit';
import { LANGUAGES, type Language } from '../../src/engine/languages';
import { cueFor, type Lesson, type Practice } from '../../src/engine/lesson';
import { Play } from '../../src/engine/play';
import { loadKit } from '../../src/games/load';
import { shelf } from '../../src/games/shelf';
import { allowsHints } from '../../src/session/bots/hints';
import { tableLevel } from '../../src/session/bots/levels';
import { botsNeeded, seatedIn, type Lobby } from '../../src/session/lobby';
import { editLobby, newLobby } from '../../src/session/lobby-edits';
import { laidForPractice } from '../../src/session/practice';

const lessons = import.meta.glob<Lesson>('../../src/games/*/text/*/lesson.ts', {
  eager: true,
  import: 'lesson',
});
const practices = import.meta.glob<Practice>('../../src/games/*/practice.ts', {
  eager: true,
  import: 'practice',
});

const MOST_MATCHES = 60;
const MOST_STEPS = 600;
/** What the coach's line holds on a small phone, in four rows. */
const LONGEST_PROMPT = 125;
const SENTENCE = /^[\p{Lu}\d„“].*[.!?…]$/u;

function lessonOf(id: string, language: Language): Lesson {
  const lesson = lessons[`../../src/games/${id}/text/${language}/lesson.ts`];
  if (!lesson) throw new Error(`"${id}" has no lesson in "${language}"`);
  return lesson;
}

async function tableFor(id: string, practice: Practice): Promise<{ kit: GameKit; lobby: Lobby }> {
  const kit = await loadKit(id);
  if (!kit) throw new Error(`There is no game "${id}"`);
  const empty = newLobby(kit, (await identityFrom(new Uint8Array(32))).card);
  const alone = editLobby(empty, { type: 'addPlayer', name: 'Ada' }, { kit, by: empty.host, running: false });
  if ('code' in alone) throw new Error(alone.code);
  return { kit, lobby: laidForPractice(alone, kit, practice) };
}

/** Plays a practice with a bot as the learner, who hears one prompt a move and never dismisses it. */
function coached(
  kit: GameKit,
  lobby: Lobby,
  practice: Practice,
  seed: number,
): { told: string[]; enough: boolean } {
  const chance = seededChance(seed);
  const me = practice.seat ?? 0;
  const learner: Level = seed % 2 === 0 ? 'medium' : 'random';
  const people = seatedIn(lobby).map(({ role = 'player' }) => role);
  const roles = [...people, ...Array<'player'>(botsNeeded(lobby, kit)).fill('player')];
  const play = new Play(kit.rules, roles, lobby.options);
  const told: string[] = [];
  let enough = false;

  function answer(seat: Seat): SeatMove {
    const view = play.view(seat);
    const cue = seat === me && cueFor(practice, view, me, told);
    if (cue) told.push(cue);
    const level = seat === me ? learner : 'easy';
    return { seat, move: kit.bot(view, level, chance, play.notebook.readBy(seat), TOKEN_EFFORT) };
  }

  for (let step = 0; step < MOST_STEPS && !play.outcome; step++) {
    const clerked = play.betweenHands ? undefined : play.clerkMove();
    if (play.betweenHands) play.begin(chance);
    else if (play.stirring) play.happen({ type: 'stirred' }, chance);
    else if (clerked) play.move(clerked.seat, clerked.move, chance);
    else {
      const owed = play.prompts.filter(({ optional }) => !optional);
      const { id, seat, sealed } = chance.pick(owed);
      const round = sealed ? owed.filter((prompt) => prompt.id === id) : [];
      if (sealed)
        play.resolve(
          id,
          round.map((prompt) => answer(prompt.seat)),
          chance,
        );
      else play.move(seat, answer(seat).move, chance);
    }
    enough ||= !play.outcome && (practice.enough?.(play.view(me), me) ?? false);
  }
  return { told, enough };
}

for (const { id, needsPeople } of shelf) {
  const practice = practices[`../../src/games/${id}/practice.ts`];

  describe(id, () => {
    test('has a picture, and a practice if bots are real opponents', () => {
      expect(existsSync(new URL(`../../src/games/${id}/Picture.svelte`, import.meta.url))).toBe(true);
      expect(practice ?? needsPeople).toBeDefined();
    });

    test.each(LANGUAGES)('has a whole lesson in %s', (language) => {
      const { caption, alt, labels, prompts = {} } = lessonOf(id, language);
      const english = lessonOf(id, 'en');
      expect(Object.keys(labels)).toEqual(Object.keys(english.labels));
      expect(Object.keys(prompts).sort()).toEqual(Object.keys(practice?.cues ?? {}).sort());
      const sentences = [caption, alt, ...Object.values(prompts)];
      for (const sentence of sentences) expect(sentence).toMatch(SENTENCE);
      expect(Object.values(prompts).filter(({ length }) => length > LONGEST_PROMPT)).toEqual([]);
      const originals =
        language === 'en' ? [] : [english.caption, english.alt, ...Object.values(english.prompts ?? {})];
      expect(sentences.filter((sentence) => originals.includes(sentence))).toEqual([]);
    });

    if (!practice) return;

    test('lays a table that the lobby allows, with no clock, easy bots and hints', async () => {
      const { kit, lobby } = await tableFor(id, practice);
      const seated = seatedIn(lobby);
      expect(lobby.options).toMatchObject(practice.options ?? {});
      expect(seated.flatMap(({ device }, seat) => (device ? seat : []))).toEqual([practice.seat ?? 0]);
      expect(seated[practice.seat ?? 0]?.role).toBeUndefined();
      expect(kit.rules.pace?.(lobby.options) ?? lobby.pace).toBe('none');
      expect(allowsHints(lobby, kit)).toBe(!needsPeople);
      expect(tableLevel(lobby, kit) === 'easy').toBe(!needsPeople);
    });

    test('reaches every prompt, and its offer to finish, in some seeded match', async () => {
      const { kit, lobby } = await tableFor(id, practice);
      const unheard = new Set(Object.keys(practice.cues));
      let unoffered = practice.enough !== undefined;
      for (let seed = 0; seed < MOST_MATCHES && (unheard.size > 0 || unoffered); seed++) {
        const { told, enough } = coached(kit, lobby, practice, seed);
        expect(told, `the learner is told nothing with seed ${seed}`).not.toEqual([]);
        for (const cue of told) unheard.delete(cue);
        unoffered &&= !enough;
      }
      expect({ unheard: [...unheard], unoffered }).toEqual({ unheard: [], unoffered: false });
    });
  });
}
