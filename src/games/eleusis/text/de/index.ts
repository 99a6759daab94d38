import type { Card } from '../../cards';
import type * as english from '../en/index';
import { asking } from '../phrasing';
import { board, cardCount, endings, rightOrWrong, voteResult } from './board';
import { cardName, decks, describeTerms } from './cards';
import { describeNote } from './laws';
import { rules } from './rules';

const inOrder = (cards: Card[]): string => cards.map(cardName).join(', dann ');

export const text: typeof english.text = {
  ask: asking({
    devising: 'Stell als Deus eine Regel auf',
    opening: 'Deine Regel wird aufgedeckt',
    review: 'Hat Deus fair geurteilt?',
    voting: 'Gab es einen Fehler?',
    done: 'Die Runde ist vorbei',
    hint: 'Du darfst einen Wink geben',
    judgeNoPlay: 'Passt eine dieser Karten?',
    judge: 'Ist dieser Versuch richtig?',
    suddenDeath: 'K.-o.-Phase: Spiel vorsichtig',
    play: 'Probiere 1 bis 4 Karten',
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'roundBegun':
        return `Eine neue Runde beginnt, ${nameOf(event.deus)} ist Deus.`;
      case 'dealt':
        return `Die Karten sind verteilt. Startkarte: ${cardName(event.starter)}.`;
      case 'played':
        return `${nameOf(event.seat)} legt ${inOrder(event.cards)}.`;
      case 'noPlay':
        return `${nameOf(event.seat)} sagt „Nichts passt“ und zeigt die Karten.`;
      case 'called':
        return `${nameOf(event.seat)} urteilt als Prophet: ${rightOrWrong(event.right)}.`;
      case 'judged': {
        const penalty = event.penalty > 0 ? ` und zieht ${cardCount(event.penalty)}` : '';
        return `${nameOf(event.seat)} liegt ${rightOrWrong(event.right)}${penalty}.`;
      }
      case 'prophesied':
        return `${nameOf(event.seat)} ist jetzt Prophet.`;
      case 'overthrown':
        return `${nameOf(event.seat)} wird gestürzt und zieht 5 Karten.`;
      case 'expelled':
        return `${nameOf(event.seat)} scheidet aus der Runde aus.`;
      case 'suddenDeath':
        return 'Die K.-o.-Phase beginnt: Wer jetzt falsch legt, scheidet aus.';
      case 'hinted':
        return `Ein Wink von Deus: ${event.text}`;
      case 'lapsed':
        return `${nameOf(event.seat)} hat die Zeit überschritten und bekommt als Deus neue Zeit.`;
      case 'roundEnded':
        return `Die Runde ist vorbei. ${endings[event.ending]}`;
      case 'opened':
        return event.shown ? 'Deus deckt die Regel auf.' : 'Die Regel lässt sich nicht aufdecken.';
      case 'accused':
        return `${nameOf(event.seat)} meldet einen Fehler, also stimmt der Tisch ab.`;
      case 'voted':
        return voteResult(event.error);
    }
  },
  advise(move, { phase }) {
    const prophecy = 'prophesy' in move && move.prophesy ? ' Erkläre dich dabei zum Propheten.' : '';
    switch (move.type) {
      case 'rule':
        return `Nimm diese Regel: ${describeNote(move.note.text ?? '', move.terms.deck)}\n${describeTerms(move.terms)}`;
      case 'play':
        return `Leg ${inOrder(move.cards)}.${prophecy}`;
      case 'noPlay':
        return `Sag „Nichts passt“.${prophecy}`;
      case 'judge':
        if (phase !== 'calling') return undefined;
        return `Sag „${rightOrWrong(move.right)}“${move.card ? `: ${cardName(move.card)} passt` : ''}.`;
      case 'review':
      case 'vote':
        return move.error ? 'Sag, dass Deus sich geirrt hat.' : 'Sag, dass Deus fair geurteilt hat.';
      default:
        return undefined;
    }
  },
  refusals: {
    notNow: () => 'Das geht jetzt nicht.',
    notACard: () => 'Schreib Karten mit Wert und Symbol, durch Leerzeichen getrennt: 10H, QS, 7# oder W.',
    notHeld: () => 'Du hast nicht alle diese Karten.',
    oneToFour: () => 'Ein Versuch besteht aus einer bis vier Karten.',
    prophetExists: () => 'Es gibt schon einen Propheten.',
    prophetOnce: () => 'Du warst in dieser Runde schon Prophet.',
    tooFewScientists: () => 'Ein Prophet braucht mindestens zwei weitere Forscher.',
    nameACard: () => 'Um „Nichts passt“ zu widerlegen, nenne eine passende Karte.',
    noCardNeeded: () => 'Eine Karte nennst du nur, um „Nichts passt“ zu widerlegen.',
    notShown: () => 'Diese Karte ist nicht unter den gezeigten.',
    noRule: () => 'Schreib erst die Regel.',
    notALaw: () => 'Nenne Runde, Blatt und Regel, etwa: rule 1 standard: pick 7',
    wrongNote: () => 'Das ist nicht die Regel dieser Runde.',
    deckIsFixed: () => 'Dieser Tisch spielt mit dem anderen Blatt.',
    tooLong: (most) => `Schreib höchstens ${most} Zeichen.`,
    emptyHint: () => 'Schreib erst den Wink.',
    noMoreHints: () => 'Mehr als zehn Winke gibt es nicht.',
    yesOrNo: () => 'Stimme mit yes oder no.',
  },
  options: {
    rounds: { label: 'Höchstzahl der Runden (eine pro Person)' },
    deck: { label: 'Blatt', values: { any: 'Deus wählt', ...decks } },
  },
  commands: [
    {
      example: '/play 7H 10S',
      meaning: 'Karten in dieser Reihenfolge legen. Die acht Symbole sind ! @ # $ % ^ & *',
    },
    { example: '/play 7# prophet', meaning: 'Legen und dich zum Propheten erklären' },
    { example: '/noplay', meaning: '„Nichts passt“ sagen' },
    { example: '/right', meaning: 'Als Prophet oder Deus einen Versuch für richtig erklären' },
    { example: '/wrong', meaning: 'Einen Versuch für falsch erklären' },
    { example: '/wrong 7H', meaning: '„Nichts passt“ widerlegen, weil diese Karte passt' },
    {
      example: '/rule 1 standard wilds: pick 7',
      meaning: 'Als Deus in Runde 1 die siebte Regel des Katalogs nehmen',
    },
    {
      example: '/rule 2 eleusis: free Nur runde Symbole',
      meaning: 'Eine Regel schreiben, nach der du selbst urteilst',
    },
    { example: '/hint Symbole sind egal', meaning: 'Als Deus einen Wink geben' },
    { example: '/abandon', meaning: 'Als Deus die Runde beenden, statt zu urteilen' },
    { example: '/accept', meaning: 'Eine beendete Runde annehmen' },
    { example: '/error', meaning: 'Einen Fehler von Deus melden' },
    { example: '/vote yes', meaning: 'Über einen gemeldeten Fehler abstimmen' },
  ],
  holdings: {
    hand: { label: 'Hand', name: cardName },
    rule: { label: 'Regel', name: (note, { terms }) => describeNote(note, terms?.deck ?? 'standard') },
  },
  leaving: 'Ein Bot legt für dich zufällige Karten. Bist du Deus, endet die Runde und wird gewertet.',
  rules,
  board,
};
