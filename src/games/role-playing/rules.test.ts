import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceFrom, seededChance } from '../../engine/chance';
import { Play } from '../../engine/play';
import { rolesFor } from '../../engine/roles';
import { entriesOf } from '../../equipment/chronicle';
import { about } from './about';
import { bot } from './bot';
import { summaryOf, wholeStoryOf } from './export';
import { notation } from './notation';
import { rules } from './rules';
import { readSecretRoll, rollInSecret } from './secret-roll';
import { text } from './text/en';

const [ANN, BEN, MASTER, HELPER] = [0, 1, 2, 3];
const nameOf = (seat) => ['Ann', 'Ben', 'Cai', 'Dev'][seat];

function campaign(judge = 1) {
  let word = 0;
  // The dice fall 1, 2, 3 and so on.
  const chance = chanceFrom(() => word++);
  const play = new Play(rules, rolesFor(about, { judge }), {});
  play.begin(chance);
  const move = (seat, made) => {
    const refusal = play.refusal(seat, made);
    if (!refusal) play.move(seat, made, chance);
    if (play.stirring) play.happen({ type: 'stirred' }, chance);
    return refusal?.code;
  };
  return {
    play,
    state: play.state,
    /** Gives the code of the refusal, if any. */
    type(seat, line) {
      const parsed = notation.parse(line);
      return parsed.refusal?.code ?? move(seat, parsed.move);
    },
    befall: (type, seat) => play.happen({ type, seat }, chance),
    /** Lets bots play every seat for as long as any is waited for, and counts their moves. */
    leaveToBots() {
      let moves = 0;
      for (let owed; moves < 100 && (owed = play.prompts.find(({ optional }) => !optional)); moves++)
        move(owed.seat, bot(play.view(owed.seat), 'medium', seededChance(moves), {}));
      return moves;
    },
    headings: () => entriesOf(play.state.story).map((entry) => text.headingOf(entry, nameOf)),
  };
}

describe('the story', () => {
  it('takes anyone’s words at any time, under the same prompt, and narration only from referees', () => {
    const { type, play, headings } = campaign(2);
    const prompts = play.prompts;
    expect([type(BEN, 'say Hello'), type(HELPER, 'narrate Rain'), type(HELPER, 'say Brr')]).toEqual(Array(3));
    expect([type(ANN, 'narrate I win'), type(ANN, 'summary I won'), type(ANN, 'say')]).toEqual([
      'refereesOnly',
      'refereesOnly',
      'blank',
    ]);
    expect(headings()).toEqual(['Ben', 'Dev narrates', 'Dev']);
    expect(play.prompts).toEqual(prompts);
  });

  it('takes 40,000 characters and no more', () => {
    const { type } = campaign();
    expect(type(ANN, `say ${'🐉'.repeat(40_000)}`)).toBeUndefined();
    expect(type(ANN, `say ${'a'.repeat(40_001)}`)).toBe('overlong');
  });

  it('keeps the name that a character had at the time', () => {
    const { type, headings } = campaign();
    type(ANN, 'sheet 0 Brindle: Strength 12');
    expect(type(BEN, 'sheet 0 Fool')).toBe('notYourSheet');
    type(ANN, 'say Ribbit?');
    type(MASTER, 'sheet 0 Toad: Strength 1');
    type(ANN, 'say Ribbit.');
    expect(headings().slice(1)).toEqual(['Brindle (Ann)', 'Cai updates Ann’s sheet', 'Toad (Ann)']);
  });

  it('lets the floor be passed by whoever has it, and moved by a referee', () => {
    const { type, state } = campaign();
    expect(type(ANN, 'call 0')).toBe('notYourFloor');
    type(MASTER, 'call 0');
    type(ANN, 'call 1');
    expect(state.floor).toBe(BEN);
    type(MASTER, 'call 2');
    expect(state.floor).toBe(MASTER);
  });
});

describe('dice and secrets', () => {
  it('rolls in the open, up to a thousand dice', () => {
    const { type, state } = campaign();
    type(ANN, 'roll 2d6+3 x2 to hit');
    expect(entriesOf(state.story)[0].rolls).toEqual([
      { faces: [1, 2], total: 6 },
      { faces: [3, 4], total: 10 },
    ]);
    expect(['1000d1000', '501d6 x2', 'd6 x21', 'd1'].map((dice) => type(ANN, `roll ${dice}`))).toEqual([
      undefined,
      'tooManyDice',
      'tooManyDice',
      'diceSides',
    ]);
  });

  it('gives a whisper to its listeners, and not to the Game Master or the state', () => {
    const { type, play } = campaign();
    expect(type(ANN, 'whisper 0.1: psst')).toBe('needsListener');
    expect(type(ANN, 'whisper 1.1 to 1: psst')).toBe('staleNote');
    expect(type(ANN, 'whisper 0.1 to 7: psst')).toBe('nobodyThere');
    type(ANN, 'whisper 0.1 to 1: psst');
    expect([BEN, MASTER].map((seat) => play.notebook.readBy(seat))).toEqual([{ '0.1': 'psst' }, {}]);
    expect(JSON.stringify(play.state)).not.toContain('psst');
  });

  it('reads back a secret roll, and no note that dice could not have made', () => {
    const dice = { count: 2, sides: 6, bonus: -1, rolls: 1 };
    const note = rollInSecret(dice, 'for traps', { random: () => 4 });
    expect(readSecretRoll(note)).toEqual({
      dice,
      purpose: 'for traps',
      rolls: [{ faces: [5, 5], total: 9 }],
    });
    for (const forged of ['', '2d6', '2d6\n7 1', '2d6\n1', '2d6\n1 x', '2d6\n1 1\n1 1'])
      expect(readSecretRoll(forged)).toBeUndefined();
  });
});

describe('referees', () => {
  it('are appointed and dismissed by the Game Master alone', () => {
    const { type } = campaign(2);
    expect(type(HELPER, 'appoint 0')).toBe('masterOnly');
    type(MASTER, 'appoint 0');
    type(MASTER, 'dismiss 3');
    expect([type(ANN, 'narrate Dawn'), type(HELPER, 'narrate Dusk')]).toEqual([undefined, 'refereesOnly']);
  });

  it('change their head only by mutual consent, and in public', () => {
    const { type, state, headings } = campaign();
    expect([type(ANN, 'accept'), type(ANN, 'claim')]).toEqual(['notOffered', 'masterIsPerson']);
    type(MASTER, 'offer 0');
    type(ANN, 'decline');
    expect([type(ANN, 'accept'), state.master]).toEqual(['notOffered', MASTER]);
    type(MASTER, 'offer 0');
    type(ANN, 'accept');
    expect(headings()).toEqual(['Ann is now the Game Master']);
    expect([type(MASTER, 'end'), type(MASTER, 'narrate Still here')]).toEqual(['masterOnly', undefined]);
  });

  it('are followed by an assistant when they leave, and can be taken over from a bot', () => {
    const { type, befall, state } = campaign(2);
    befall('leave', MASTER);
    expect(state).toMatchObject({ master: HELPER, floor: HELPER });
    type(HELPER, 'improvise 0');
    type(BEN, 'claim');
    expect(state.master).toBe(BEN);
  });
});

describe('coming and going', () => {
  it('is at the Game Master’s discretion, and a sheet waits for its owner', () => {
    const { type, befall, play, state, headings } = campaign();
    type(ANN, 'sheet 0 Brindle: Strength 12');
    befall('leave', ANN);
    expect([play.admits(ANN, 28), play.admits(3, 28), type(BEN, 'door open')]).toEqual([
      false,
      false,
      'masterOnly',
    ]);
    type(MASTER, 'door open');
    expect([play.admits(ANN, 28), play.admits(3, 28)]).toEqual([true, true]);
    befall('join', ANN);
    type(MASTER, 'admit 0');
    expect(state.members[ANN]).toMatchObject({ present: true, sheet: 'Strength 12' });
    expect(headings().at(-1)).toBe('Ann returns');
  });

  it('lets the Game Master take one latecomer and not another, and relent', () => {
    const { type, befall, state } = campaign();
    type(MASTER, 'door open');
    befall('join', 3);
    befall('join', 4);
    expect([type(3, 'say Hi'), type(ANN, 'admit 3'), type(MASTER, 'admit 0'), type(MASTER, 'end 3')]).toEqual(
      ['notYourTurn', 'masterOnly', 'notAtDoor', 'nobodyThere'],
    );
    type(MASTER, 'admit 3');
    type(MASTER, 'refuse 4');
    expect([type(3, 'say Hi'), type(4, 'say Hi')]).toEqual([undefined, 'notYourTurn']);
    expect(summaryOf(state, nameOf, text).slice(3)).toEqual([
      { heading: 'Player: Dev', text: '' },
      { text: text.exported.noSummaries },
    ]);
    type(MASTER, 'admit 4');
    expect(type(4, 'say At last')).toBeUndefined();
  });

  it('forgets a latecomer who gives up waiting', () => {
    const { type, befall, headings } = campaign();
    type(MASTER, 'door open');
    befall('join', 3);
    befall('leave', 3);
    expect([type(MASTER, 'admit 3'), headings()]).toEqual([
      'notAtDoor',
      ['Dev asks the Game Master to be let in'],
    ]);
  });

  it.each([ANN, MASTER])(
    'ends a resting campaign whose last person, in seat %i, leaves it to bots',
    (seat) => {
      const { type, befall, leaveToBots, play, state } = campaign();
      type(seat, 'say Good night');
      leaveToBots();
      expect(state.floor).toBeNull();
      befall('leave', seat);
      expect([leaveToBots(), play.outcome]).toEqual([12, { winners: [] }]);
    },
  );

  it('ends a game of bots alone after twelve turns', () => {
    const { leaveToBots, play } = campaign();
    expect([leaveToBots(), play.outcome]).toEqual([12, { winners: [] }]);
  });

  it('rests a campaign that is left to bots, who say nothing for people', () => {
    const { type, leaveToBots, play, state, headings } = campaign();
    type(MASTER, 'narrate Night');
    type(ANN, 'say Good night');
    // Twice round three seats, in which only Ben’s has never been a person’s.
    expect([leaveToBots(), play.outcome, state.floor]).toEqual([6, undefined, null]);
    expect(headings().slice(2)).toEqual(['Ben', 'Ben rolls 1d20']);
    type(ANN, 'say Morning');
    expect(state.floor).toBe(ANN);
  });

  it('never lapses by the clock', () => {
    const { type, befall, play, state } = campaign();
    type(MASTER, 'call 0');
    befall('timeout', ANN);
    expect(state.floor).toBe(MASTER);
    for (let more = 0; more < 5; more++) befall('timeout', MASTER);
    expect([play.outcome, state.floor, state.story.length]).toEqual([undefined, null, 0]);
  });
});

describe('the end', () => {
  it.each([
    ['end', []],
    ['end 1', [BEN]],
  ])('comes with "%s"', (line, winners) => {
    const { type, play } = campaign(2);
    expect([type(HELPER, line), type(MASTER, 'end 3'), type(MASTER, 'end 2')]).toEqual([
      'masterOnly',
      'cannotWin',
      'notYourself',
    ]);
    type(MASTER, line);
    expect(play.outcome).toEqual({ winners });
  });

  it('is exported as a summary with no secrets, or as the story with one’s own', () => {
    const { type, state, play } = campaign();
    type(ANN, 'sheet 0 Brindle: Strength 12');
    type(ANN, 'secret 0.1: 2d6+1 to steal\n3 4');
    type(MASTER, 'summary A purse went missing.');
    type(MASTER, 'end 0');
    expect(summaryOf(state, nameOf, text)).toEqual([
      { heading: 'Player: Brindle (Ann)', text: 'Strength 12' },
      { heading: 'Player: Ben', text: '' },
      { heading: 'Game Master: Cai', text: '' },
      { heading: 'Evening 1', text: 'A purse went missing.' },
      { heading: 'The end. Ann wins!' },
    ]);
    const secretFor = (seat) => wholeStoryOf(state, nameOf, text, play.notebook.readBy(seat))[4];
    expect(secretFor(ANN)).toEqual({ heading: 'Ann rolls in secret', text: 'to steal\n2d6+1 (3 4) = 8' });
    expect(secretFor(BEN)).toEqual({ heading: 'Ann rolls in secret' });
  });
});

const LINES = [
  ...[
    'say Hi',
    'narrate One\n\nTwo',
    'summary So',
    'roll 2d6-1 x2 to hit',
    'sheet 1 Al: HP: 3',
    'improvise 2',
  ],
  ...[
    'whisper 0.1 to 1,2: psst',
    'secret 2.1',
    'accept',
    'decline',
    'claim',
    'door open',
    'door shut',
    'end 1',
  ],
  ...[0, 1, 2, 3].flatMap((seat) =>
    ['call', 'appoint', 'dismiss', 'offer', 'admit', 'refuse'].map((verb) => `${verb} ${seat}`),
  ),
];

it('writes each move as it is read', () => {
  for (const line of LINES) expect(notation.format(notation.parse(line).move)).toBe(line);
});

it('always has one Game Master, who is there, whatever anyone does', () => {
  const step = fc.tuple(fc.nat(3), fc.constantFrom(...LINES, 'leave', 'leave', 'join', 'join', 'timeout'));
  const holds = (steps) => {
    const { type, befall, play, state } = campaign(2);
    for (const [seat, line] of steps) {
      const { present, outside } = state.members[seat];
      const seated = present || outside !== null;
      const befalls = { leave: seated, join: !seated, timeout: state.floor === seat };
      if (!(line in befalls)) type(seat, line);
      else if (befalls[line]) befall(line, seat);
      if (play.outcome) return;
      expect(state.members[state.master]).toMatchObject({ present: true, assistant: false });
      for (const held of [state.floor, state.heir])
        expect(held === null || state.members[held].present).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), holds), { seed: 1, numRuns: 60 });
});
