import { at } from '../../../../engine/lists';
import type { GameText } from '../../../../engine/text';
import { isolated } from '../../../../equipment/lettering';
import { actorOf, MOST_LINKS, NAME_LIMIT, rivalOf, ROUND_POINTS } from '../../chains';
import type { Answer, Bacon, Move } from '../../shapes';
import { board, links, type Words } from './board';
import { rulesText } from './rules';

export type Text = GameText<Bacon> & { board: Words };

const VERDICTS = { stands: 'stands', falls: 'is rejected', lapsed: 'stands, since no ruling came in time' };

const ANSWERS: Record<Answer | 'pass', string> = {
  accept: 'Accept it.',
  object: 'Object that the actor is too obscure.',
  challenge: 'Challenge the chain.',
  allow: 'Let it stand.',
  reject: 'Reject it.',
  pass: 'Pass: the film list has no chain for these two.',
};

function advise(move: Move): string {
  if (move.type === 'name') return `Name ${isolated(move.actor)}.`;
  return move.type === 'chain'
    ? `Link them so: ${move.chain.map(isolated).join(' → ')}.`
    : ANSWERS[move.type];
}

export const text: Text = {
  board,

  ask({ phase, round, viewer, judge, pending }) {
    switch (phase) {
      case 'naming':
        return round.setAside.length > 0 ? 'Name another actor' : 'Name an actor';
      case 'objecting':
        return `Is ${isolated(actorOf(round, rivalOf(viewer ?? 0)))} a fair choice?`;
      case 'ruling':
        return `Is ${isolated(actorOf(round, at(pending, 0)))} too obscure?`;
      case 'chaining':
        return 'Link the two actors';
      case 'challenging':
        return 'Do you believe your rival’s chain?';
      case 'checking':
        return viewer === judge ? 'Does the challenged chain hold?' : 'Challenged: does your chain hold?';
      case 'over':
        return 'The game is over';
    }
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'named':
        return `${event.actors.map((actor, seat) => `${nameOf(seat)} named ${isolated(actor)}`).join(', and ')}.`;
      case 'nameAgain':
        return 'Both players name another actor.';
      case 'disputed':
        return `${nameOf(event.by)} ${event.what === 'actor' ? 'objected to the actor' : 'challenged the chain'}.`;
      case 'ruled':
        return `The ${event.what} from ${nameOf(event.owner)} ${VERDICTS[event.verdict]}.`;
      case 'posted':
        return `${event.links.map((count, seat) => `${nameOf(seat)} sent ${count === null ? 'no chain' : links(count)}`).join(', and ')}.`;
      case 'scored':
        return event.winner === null
          ? 'The round is drawn.'
          : `${nameOf(event.winner)} won the round, for ${ROUND_POINTS} points.`;
      case 'left':
        return `${nameOf(event.seat)} left the game.`;
    }
  },

  advise,
  refusals: {
    notNow: () => 'That isn’t what you are being asked now.',
    noName: () => 'A name or title is missing.',
    nameTooLong: () => `A name or title can have at most ${NAME_LIMIT} characters.`,
    setAside: () => 'That actor has been named in this round. Choose another.',
    brokenChain: () => 'A chain goes actor > film > actor, and so on.',
    chainTooLong: () => `A chain can have at most ${MOST_LINKS} links.`,
    wrongEnds: () => 'A chain must start with one of the named actors and end with the other.',
  },

  options: { target: { label: 'Points to win' } },

  commands: [
    { example: '/name Linda Hamilton', meaning: 'Seal your actor' },
    { example: '/accept', meaning: 'Accept your rival’s actor or chain' },
    { example: '/object', meaning: 'Say that your rival’s actor is too obscure' },
    { example: '/chain Tom Hanks > Apollo 13 > Kevin Bacon', meaning: 'Seal your chain' },
    { example: '/pass', meaning: 'Send no chain' },
    { example: '/challenge', meaning: 'Say that your rival’s chain is false' },
    { example: '/allow', meaning: 'Rule that the actor or chain stands' },
    { example: '/reject', meaning: 'Rule against the actor or chain' },
  ],

  leaving: 'A player who leaves loses at once. If the judge leaves, the players settle disputes themselves.',
  rules: rulesText,
};
