import { counted } from '../../../../equipment/text/de/grammar';
import type * as english from '../en/board';
import { gained } from '../phrasing';
import { cardName, deckGuide, decks, describeTerms, scales, suits } from './cards';
import { describeCondition, describeDemand, describeLaw, describeNote } from './laws';

export const cardCount: typeof english.cardCount = (count) => counted(count, 'Karte', 'Karten');
export const rightOrWrong: typeof english.rightOrWrong = (right) => (right ? 'richtig' : 'falsch');

export const endings: typeof english.endings = {
  out: 'Jemand hat keine Karten mehr.',
  expelled: 'Es ist kein Forscher mehr übrig.',
  abandoned: 'Deus konnte nicht weitermachen, also zählt die Runde, wie sie stand.',
  skipped: 'Deus hat keine Regel aufgestellt, also entfällt die Runde.',
};

export const voteResult: typeof english.voteResult = (error) =>
  error ? 'Der Tisch sieht einen Fehler: Deus verliert 20 Punkte.' : 'Der Tisch sieht keinen Fehler.';

export const board: typeof english.board = {
  cardName,
  cardCount,
  suits,
  decks,
  scales,
  deckGuide,
  describeTerms,
  describeCondition,
  describeDemand,
  describeLaw,
  describeNote,
  endings,
  voteResult,
  round: (number, rounds) => `Runde ${number} von ${rounds}`,
  roles: { deus: 'Deus', prophet: 'Prophet', expelled: 'Ausgeschieden', scientist: 'Forscher' },
  seats: 'Mitspielende',
  points: (count) => `${count} P.`,
  devising: (name) => `${name} ist Deus und denkt sich eine geheime Regel aus.`,
  tools: { deck: 'Blatt', hints: 'Winke', scores: 'Punkte' },
  untilSuddenDeath: (count) => `${cardCount(count)} bis zum K. o.`,
  suddenDeath: 'K.-o.-Phase',

  layout: {
    label: 'Die Auslage: richtige Karten in einer Reihe, falsche darunter',
    wrong: 'Falscher Versuch',
    noPlay: 'Nichts passt',
    shown: (name, right) => `„Nichts passt“ von ${name} war ${rightOrWrong(right)}`,
    badPick: (card) => `Der Prophet wählte ${cardName(card)}, doch die Karte passte nicht.`,
    waiting: 'Wartet auf das Urteil',
    slip: 'Fehlurteil',
    marks: { '*': 'Zehnte Karte', '!': 'Marke des Propheten' },
  },

  news: {
    start: 'Richtige Karten kommen in die Reihe, falsche darunter.',
    tries: (name, count) => `${name} versucht ${cardCount(count)} …`,
    noPlay: (name) => `${name} sagt „Nichts passt“ …`,
    call: (right) => `Der Prophet sagt: ${rightOrWrong(right)}.`,
    verdict: (name, noPlay, right) =>
      `${name} lag ${noPlay ? 'mit „Nichts passt“ ' : ''}${rightOrWrong(right)}.`,
    overthrew: 'Der Prophet stürzt!',
    expelled: 'Ausgeschieden!',
    prophet: 'Jetzt Prophet!',
    hint: 'Wink',
  },

  turn: {
    hand: 'Deine Karten',
    shownHand: (name) => `Karten von ${name}`,
    place: (place) => `Karte ${place} deines Versuchs`,
    choose: 'Wähle 1 bis 4',
    play: (count) => `${cardCount(count)} legen`,
    noPlay: 'Nichts passt',
    showHand: 'Karten zeigen',
    prophet: 'Prophet',
    wait: 'Du bist nicht dran',
    expelled: 'Diese Runde ist für dich vorbei',
    prophesying: 'Du beurteilst den nächsten Versuch',
  },

  judge: {
    right: 'Richtig',
    wrong: 'Falsch',
    nothingFits: 'Keine passt',
    choose: 'Dein Urteil?',
    chooseCard: 'Oder wähle eine passende',
    confirm: (right) => `Urteil: ${rightOrWrong(right)}`,
    confirmCard: 'Diese Karte passt',
    picked: (card) => `Der Prophet wählte ${cardName(card)}. Passt die Karte, nimm diese.`,
  },

  deus: {
    rule: 'Deine geheime Regel',
    byDevice: 'Dein Gerät urteilt für dich, lass die App also offen.',
    byHand: 'Du beurteilst jeden Versuch selbst.',
    lost: 'Dieses Gerät kann die Regel nicht lesen, daher endet die Runde beim nächsten Versuch.',
    hint: 'Einen Wink geben',
  },

  hints: {
    none: 'Deus hat noch keinen Wink gegeben.',
    field: 'Ein Wink für alle',
    send: 'Wink geben',
    free: (count) => `Noch ${counted(count, 'Wink', 'Winke')} gratis`,
    cost: (points) => `Dieser kostet dich ${points} Punkte`,
  },

  workshop: {
    title: 'Stell eine geheime Regel auf',
    ways: { pick: 'Wählen', build: 'Bauen', write: 'Schreiben' },
    way: 'So entsteht die Regel',
    grade: 'Schwierigkeit',
    grades: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
    advice:
      'Du erhältst so viel wie der beste Forscher. Ideal ist also eine Regel, die eine Person früh knackt.',
    demand: 'Spiel eine Karte, die',
    join: 'Verknüpfen mit',
    joins: { none: 'und sonst nichts', and: 'und außerdem …', or: 'oder aber …' },
    second: 'Zweite Bedingung',
    when: 'Wann',
    always: 'Immer',
    condition: (words) => `Wenn ${words}`,
    otherwise: 'Sonst eine, die',
    free: 'Deine Regel in eigenen Worten',
    freeAdvice: 'Sie darf nur von den Karten der Hauptreihe abhängen. Du beurteilst jeden Versuch selbst.',
    terms: 'Wird allen angesagt',
    deck: 'Blatt',
    scale: 'Werte',
    wilds: 'Mit Jokern',
    remark: 'Andere Rangfolge oder Werte (optional)',
    trial: 'Ausprobieren',
    trialLine: 'Probereihe',
    samples: 'Probekarten',
    trialAdvice: 'Helle Karten passen. Tippe auf eine, um sie zu legen.',
    reshuffle: 'Neue Karten',
    share: (percent) => `Hier passen ${percent} % der Karten.`,
    deadEnd: 'Vorsicht: Nach manchen Karten passt nichts mehr, und die Reihe steckt fest.',
    choose: 'Wähle eine Regel',
    writeFirst: 'Schreib deine Regel',
    shorten: 'Kürze deinen Text',
    confirm: 'Mit dieser Regel geben',
  },

  recap: {
    rule: (name) => `Die Regel von ${name}`,
    opening: 'Deus deckt gleich die Regel auf …',
    unopened: 'Die Regel wurde nie aufgedeckt.',
    byHand: 'Deus hat selbst geurteilt. Vergleiche die Auslage mit der Regel.',
    agreed: 'Jedes Urteil entsprach dieser Regel.',
    slips: (count) => `${counted(count, 'Urteil widersprach', 'Urteile widersprachen')} dieser Regel.`,
    gained,
    claim: 'Fehler melden',
    confirmClaim: 'Abstimmen lassen',
    accept: 'Runde annehmen',
    accused: (name) => `${name} meint, Deus habe sich geirrt. Stimmt das?`,
    yes: 'Fehler',
    no: 'Kein Fehler',
    choose: 'Deine Stimme?',
    vote: (error) => (error ? 'Mit Ja stimmen' : 'Mit Nein stimmen'),
    waiting: 'Warten auf die anderen',
    prizes: 'Preispunkte',
    nothingYet: 'Noch wurde keine Runde gewertet.',
  },
};
