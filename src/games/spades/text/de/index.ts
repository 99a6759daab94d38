import { counted, list } from '../../../../equipment/text/de/grammar';
import { text as widgets } from '../../../../widgets/text/de/cards';
import { refusals, the, trickAsks } from '../../../../widgets/text/de/trick-play';
import { otherTeam } from '../../teams';
import type * as english from '../en/index';
import { asking, number, pair, signed } from '../phrasing';
import { rules } from './rules';

const tricks = (count: number): string => counted(count, 'Stich', 'Stiche');

const bidName: english.BoardText['bidName'] = (bid) => {
  if (bid === 'blind') return 'Blinde Null';
  return bid === 0 ? 'Null' : String(bid);
};

const ending: english.BoardText['ending'] = ({ winner, by }, nameOf) => {
  const [winners, losers] = [pair(winner, nameOf), pair(otherTeam(winner), nameOf)];
  return {
    score: `${winners} erreichen das Ziel und gewinnen.`,
    lead: `${winners} liegen weit genug vorn und gewinnen.`,
    concession: `${losers} geben auf, also gewinnen ${winners}.`,
    forfeit: `${losers} haben zu oft die Zeit überschritten, also gewinnen ${winners}.`,
  }[by];
};

export const text: typeof english.text = {
  ask: asking({
    ...trickAsks,
    wait: 'Warte, bis du dran bist',
    blind: 'Blinde Null oder ansehen?',
    bid: 'Sag deine Stiche an',
    give: 'Gib dem Partner eine Karte',
    trump: (suit) => `Kein ${widgets.suits[suit]}: Trumpf oder Abwurf`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return 'Es wird neu gegeben.';
      case 'looked':
        return `${nameOf(event.seat)} sieht sich die Karten an.`;
      case 'bid':
        return `${nameOf(event.seat)} sagt ${bidName(event.bid)} an.`;
      case 'gave':
        return `${nameOf(event.seat)} gibt dem Partner eine Karte.`;
      case 'received':
        return `Du bekommst ${the(event.card)}.`;
      case 'played':
        return `${nameOf(event.seat)} spielt ${the(event.card)}.`;
      case 'trickTaken':
        return `${nameOf(event.seat)} macht den Stich.`;
      case 'finished':
        return `${nameOf(event.seat)} kürzt die Runde ab: ${event.cards.map(widgets.cardInSentence).join(', ')}.`;
      case 'handScored':
        return `Die Runde ist vorbei: ${list(event.totals.map((total, team) => `${pair(team, nameOf)} haben ${number(total)}`))}.`;
      case 'missed':
        return `${nameOf(event.seat)} hat die Zeit überschritten.`;
      case 'conceded':
        return `${nameOf(event.seat)} gibt auf.`;
      case 'resumed':
        return `${nameOf(event.seat)} nimmt die Aufgabe zurück.`;
      case 'ended':
        return ending(event.ending, nameOf);
    }
  },
  advise(move) {
    switch (move.type) {
      case 'blind':
        return 'Sag Blinde Null an.';
      case 'look':
        return 'Sieh dir deine Karten an.';
      case 'bid':
        return `Sag ${move.tricks === 0 ? 'Null' : tricks(move.tricks)} an.`;
      case 'give':
        return `Gib deinem Partner ${the(move.card)}.`;
      case 'play':
        return `Spiel ${the(move.card)}.`;
      case 'finish':
      case 'concede':
      case 'resume':
        return undefined;
    }
  },
  refusals: {
    ...refusals,
    oneCard: () => 'Nenne eine Karte mit Wert und Farbe, etwa QS oder 10H.',
    badBid: () => 'Sag 0 für Null an oder 2 bis 13. Die Ansage 1 gibt es nicht.',
    notNow(phase) {
      if (phase === 'bidding') return 'Erst wird angesagt.';
      return phase === 'exchanging'
        ? 'Gib erst deinem Partner eine Karte.'
        : 'Jetzt wird eine Karte gespielt.';
    },
    lookFirst: () => 'Sieh dir erst deine Karten an oder sag Blinde Null an.',
    notBlind: () => 'Du hast deine Karten gesehen, also sag normal an.',
    spadesUnbroken: () => 'Pik darfst du erst ausspielen, wenn schon Pik gefallen ist.',
    undecided: () => 'Die restlichen Stiche stehen noch nicht fest.',
    alreadyConceded: () => 'Du hast schon aufgegeben. Dein Partner muss es auch tun.',
    notConceded: () => 'Du hast gar nicht aufgegeben.',
  },
  options: { target: { label: 'Punkte oder Vorsprung zum Sieg' } },
  commands: [
    { example: '/bid 4', meaning: 'So viele Stiche ansagen, 0 für Null' },
    { example: '/blind', meaning: 'Blinde Null ansagen' },
    { example: '/look', meaning: 'Deine verdeckten Karten ansehen' },
    { example: '/give QS', meaning: 'Nach einer Blinden Null dem Partner diese Karte geben' },
    { example: '/play QS', meaning: 'Diese Karte spielen' },
    { example: '/finish', meaning: 'Eine entschiedene Runde abkürzen' },
    { example: '/concede', meaning: 'Aufgeben, wenn dein Partner es auch tut' },
    { example: '/resume', meaning: 'Deine Aufgabe zurücknehmen' },
  ],
  holdings: { hand: { label: 'Hand' } },
  leaving: 'Ein Bot übernimmt deine Karten und spielt mit deinem Partner weiter.',
  rules,
  board: {
    number,
    signed,
    pair,
    bidName,
    ending,
    side(team, own) {
      if (own === undefined) return `Team ${team + 1}`;
      return team === own ? 'Wir' : 'Gegner';
    },
    hand: (hand) => `Runde ${hand}`,
    standing: (hand, broken) => `Runde ${hand}${broken ? ', Pik ist frei' : ''}`,
    trickNumber: (trick) => `Stich ${trick} von 13`,
    bidSoFar: (count) => `Bisher ${tricks(count)} angesagt`,
    exchanging: (name) => `${name} wählt eine Karte für den Partner`,
    spadesBroken: 'Pik ist frei',
    spadesUnbroken: 'Pik ist noch gesperrt',
    yourBid: 'Deine Ansage',
    chooseBid: 'Wie viele Stiche machst du?',
    chooseBlind: 'Euer Rückstand erlaubt Blinde Null',
    blindStake: '200 plus oder minus',
    look: 'Karten ansehen',
    chooseCard: 'Wähle eine Karte',
    confirmBlind: 'Blinde Null ansagen',
    confirmBid(bid, partner, doubled) {
      const together = bid > 0 && partner > 0 ? `, zusammen ${bid + partner}` : '';
      return `${bidName(bid)} ansagen${together}${doubled ? ' (doppelt)' : ''}`;
    },
    confirmGive: (card) => `${widgets.card(card)} geben`,
    confirmPlay: (card) => `${widgets.card(card)} spielen`,
    confirmFinish: (left) => (left === 1 ? 'Runde beenden' : `Abkürzen: Die letzten ${left} sind deine`),
    bids: (bid) => (typeof bid === 'number' && bid > 0 ? `Sagt ${bid}` : bidName(bid)),
    tally: (taken, bid) => `${taken} / ${bid}`,
    tallyLabel: (name, taken, bid) => `${name} hat ${bidName(bid)} angesagt und ${tricks(taken)} gemacht`,
    nilFailed: (taken) => `Null +${taken}`,
    bags: (count) => counted(count, 'Sack', 'Säcke'),
    conceded: 'Gibt auf',
    took: (name) => `${name} hat den Stich gemacht.`,
    scores: 'Punkte',
    sheet: {
      after: (hand) => `Nach Runde ${hand}`,
      made: (taken, bid) => `${bid} angesagt, ${taken} gemacht`,
      overtricks: 'Überstiche',
      nils: 'Null',
      penalty: 'Zehn Sandsäcke',
      sandbags: 'Sandsäcke',
      target: (target) => `Es gewinnt, wer ${target} Punkte oder ${target} Vorsprung hat.`,
      finished: 'Der Rest stand fest und wurde zu Ende gespielt:',
      misses: (name, total, running) =>
        `${name} hat ${total === 1 ? 'einmal' : `${total}-mal`} die Zeit überschritten${running > 1 ? `, davon ${running}-mal in Folge` : ''}.`,
    },
    concession: {
      offer: 'Aufgeben …',
      confirm: 'Ja, aufgeben',
      cancel: 'Weiterspielen',
      resume: 'Aufgabe zurücknehmen',
      needsBoth: (partner) => `Ihr verliert die Partie, wenn auch ${partner} aufgibt.`,
      endsGame: (partner) => `${partner} hat aufgegeben. Tust du es auch, verliert ihr die Partie.`,
    },
  },
};
