import { at } from '../../../../engine/lists';
import { isolated } from '../../../../equipment/lettering';
import { list } from '../../../../equipment/text/de/grammar';
import { actorOf, MOST_LINKS, NAME_LIMIT, rivalOf, ROUND_POINTS } from '../../chains';
import type { Answer } from '../../shapes';
import type * as english from '../en/index';
import { board, links } from './board';
import { rulesText } from './rules';

const SUBJECTS = { actor: 'Der Star', chain: 'Die Kette' };
const VERDICTS = {
  stands: 'gilt',
  falls: 'wird abgelehnt',
  lapsed: 'gilt, weil kein Urteil rechtzeitig kam',
};
const ANSWERS: Record<Answer | 'pass', string> = {
  accept: 'Nimm an.',
  object: 'Erhebe Einspruch: Der Star ist zu unbekannt.',
  challenge: 'Zweifle die Kette an.',
  allow: 'Lass es gelten.',
  reject: 'Lehne ab.',
  pass: 'Passe: Die Filmliste kennt keine Kette für diese beiden.',
};

export const text: typeof english.text = {
  board,
  ask({ phase, round, viewer, judge, pending }) {
    switch (phase) {
      case 'naming':
        return round.setAside.length > 0 ? 'Nenne einen anderen Star' : 'Nenne einen Filmstar';
      case 'objecting':
        return `Ist ${isolated(actorOf(round, rivalOf(viewer ?? 0)))} eine faire Wahl?`;
      case 'ruling':
        return `Ist ${isolated(actorOf(round, at(pending, 0)))} zu unbekannt?`;
      case 'chaining':
        return 'Verbinde die beiden Stars';
      case 'challenging':
        return 'Glaubst du der anderen Kette?';
      case 'checking':
        return viewer === judge ? 'Hält die angezweifelte Kette?' : 'Angezweifelt: Hält deine Kette?';
      case 'over':
        return 'Die Partie ist vorbei';
    }
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'named':
        return `${list(event.actors.map((actor, seat) => `${nameOf(seat)} nennt ${isolated(actor)}`))}.`;
      case 'nameAgain':
        return 'Beide nennen einen anderen Star.';
      case 'disputed':
        return `${nameOf(event.by)} ${event.what === 'actor' ? 'erhebt Einspruch gegen den Star' : 'zweifelt die Kette an'}.`;
      case 'ruled':
        return `${SUBJECTS[event.what]} von ${nameOf(event.owner)} ${VERDICTS[event.verdict]}.`;
      case 'posted':
        return `${list(event.links.map((count, seat) => `${nameOf(seat)} hat ${count === null ? 'keine Kette' : links(count)}`))}.`;
      case 'scored':
        return event.winner === null
          ? 'Die Runde endet unentschieden.'
          : `${nameOf(event.winner)} gewinnt die Runde und ${ROUND_POINTS} Punkte.`;
      case 'left':
        return `${nameOf(event.seat)} hat die Partie verlassen.`;
    }
  },
  advise(move) {
    if (move.type === 'name') return `Nenne ${isolated(move.actor)}.`;
    return move.type === 'chain'
      ? `Verbinde sie so: ${move.chain.map(isolated).join(' → ')}.`
      : ANSWERS[move.type];
  },
  refusals: {
    notNow: () => 'Danach wirst du gerade nicht gefragt.',
    noName: () => 'Ein Name oder Titel fehlt.',
    nameTooLong: () => `Ein Name oder Titel darf höchstens ${NAME_LIMIT} Zeichen haben.`,
    setAside: () => 'Dieser Star wurde in dieser Runde schon genannt. Wähle einen anderen.',
    brokenChain: () => 'Eine Kette geht so: Star > Film > Star und so weiter.',
    chainTooLong: () => `Eine Kette darf höchstens ${MOST_LINKS} Glieder haben.`,
    wrongEnds: () => 'Eine Kette muss mit einem der genannten Stars beginnen und mit dem anderen enden.',
  },
  options: { target: { label: 'Punkte zum Sieg' } },
  commands: [
    { example: '/name Linda Hamilton', meaning: 'Deinen Star versiegeln' },
    { example: '/accept', meaning: 'Star oder Kette deines Gegenübers annehmen' },
    { example: '/object', meaning: 'Einwenden, dass der andere Star zu unbekannt ist' },
    { example: '/chain Tom Hanks > Apollo 13 > Kevin Bacon', meaning: 'Deine Kette versiegeln' },
    { example: '/pass', meaning: 'Keine Kette abgeben' },
    { example: '/challenge', meaning: 'Die andere Kette anzweifeln' },
    { example: '/allow', meaning: 'Star oder Kette gelten lassen' },
    { example: '/reject', meaning: 'Star oder Kette ablehnen' },
  ],
  leaving:
    'Wer spielt und geht, verliert sofort. Geht der Schiedsrichter, klären die beiden Streitfälle selbst.',
  rules: rulesText,
};
