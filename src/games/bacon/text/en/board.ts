import { isolated } from '../../../../equipment/lettering';
import { counted } from '../../../../equipment/text/en/grammar';
import { MOST_ROUNDS, ROUND_POINTS } from '../../chains';
import type { Answer, Dispute, Ending, Phase } from '../../shapes';

export const links = (count: number): string => counted(count, 'link');

const answers: Partial<Record<Phase, Partial<Record<Answer, string>>>> = {
  objecting: { accept: 'Fair choice', object: 'Too obscure' },
  ruling: { allow: 'Well known', reject: 'Too obscure' },
  challenging: { accept: 'Accept', challenge: 'Challenge' },
  checking: { allow: 'It holds', reject: 'It’s broken' },
};

const endings: Record<Ending, string> = {
  target: 'That’s a wrap',
  cap: `All ${MOST_ROUNDS} rounds are played`,
  forfeit: 'Won by forfeit',
};

const actorStamps: Record<Dispute, string> = {
  open: 'Objection',
  stands: 'Allowed',
  falls: 'Too obscure',
  lapsed: 'No ruling',
};

const chainStamps: Record<Dispute, string> = {
  open: 'Challenged',
  stands: 'Upheld',
  falls: 'Broken',
  lapsed: 'No ruling',
};

export const board = {
  target: (points: number): string => `First to ${points}`,
  judgedBy: (name: string): string => `Judge: ${name}`,
  endings,

  stage: 'This round',
  starring: 'Starring',
  unnamed: 'To be cast',
  sealed: 'Sealed',
  actorStamps,
  primer: 'Name any film actor. Then you both look for the shortest chain of films from one to the other.',
  example: { heading: 'A chain of one link', chain: ['Tom Hanks', 'Apollo 13', 'Kevin Bacon'] },
  sameActor: (actor: string): string => `You both named ${isolated(actor)}.`,
  tooObscure: (actor: string, owner: string): string => `${isolated(actor)} was too obscure: ${owner} −1.`,
  wellKnown: (actor: string, objector: string): string => `${isolated(actor)} was allowed: ${objector} −1.`,
  onlyNamed: (name: string): string => `Only ${name} named an actor in time.`,
  noneNamed: 'Nobody named an actor in time.',
  won: (name: string): string => `${name} +${ROUND_POINTS}`,
  drawn: 'Drawn',
  lastRound: (headline: string): string => `Last round: ${headline}`,

  actorLabel: 'Your actor',
  seal: 'Seal',
  youSealed: (actor: string): string => `You sealed ${isolated(actor)}.`,
  suggestions: 'Suggestions',
  filmLabel: (actor: string): string => `A film with ${isolated(actor)}`,
  costarLabel: (film: string): string => `Who else is in ${isolated(film)}?`,
  add: 'Add',
  undo: 'Undo',
  giveUp: 'No chain',
  keepTrying: 'Keep trying',
  confirmPass: 'Pass this round',
  sealChain: (count: number): string => `Seal a chain of ${links(count)}`,
  yourChain: 'Your chain',
  gap: 'Links still to find',
  links,
  noChain: 'No chain',
  chainStamps,
  listed: 'In the app’s list',
  onWikidata: 'On Wikidata',

  answers,
  choose: 'Choose an answer',
  confirm: (answer: string): string => `Confirm: ${answer}`,
  stakes: {
    objecting: 'Whoever is wrong about an objection loses a point.',
    challenging: 'A challenge costs nothing. A chain left alone stands.',
    ruling: 'Too obscure costs its owner a point. Otherwise the objector loses one.',
    checking: 'A tick confirms a link. One without may still be true.',
  },
  waiting: {
    naming: 'The actors are shown once both are sealed.',
    objecting: 'Either actor may yet be called too obscure.',
    ruling: 'An objection is being heard.',
    chaining: 'The chains are shown once both are sealed.',
    challenging: 'A chain may yet be challenged.',
    checking: 'A challenge is being heard.',
  },

  lookUp: {
    open: 'Ask Wikidata…',
    title: 'Ask Wikidata?',
    consent:
      'This device will send the titles and names below to www.wikidata.org, which the Wikimedia Foundation runs. As with any website, it will also see your IP address, your browser’s details and this site’s address. Nothing about the players is sent.',
    limits: 'Wikidata can confirm a link, but never refute one. The ruling is yours.',
    send: 'Send to Wikidata',
    asking: 'Asking Wikidata…',
    back: 'Back to the ruling',
    confirmed: (film: string): string => `Confirmed: ${film}`,
    unconfirmed: 'Not found, which doesn’t make it false.',
    busy: (seconds: number): string => `Wikidata is busy. Ask again in ${seconds} s, or decide yourself.`,
    unavailable: 'Wikidata gave no usable answer. Decide yourself, or ask again.',
  },
};

export type Words = typeof board;
