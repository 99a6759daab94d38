import { rankOf, type Card, type Pattern, type Suit } from '../../../../equipment/cards';
import { list } from '../../../../equipment/text/de/grammar';
import { theCard, text as widgets } from '../../../../widgets/text/de/cards';
import { TOP_BOT_LEVEL } from '../../options';
import type * as english from '../en/index';
import { asking, rankChoices, replying } from '../phrasing';
import { rules } from './rules';

const suitName = (suit: Suit, pattern: Pattern): string => widgets.patterns[pattern].suits[suit];
const rankName = (card: Card, pattern: Pattern): string => widgets.patterns[pattern].ranks[rankOf(card)];
const cardName = (card: Card, pattern: Pattern): string => widgets.patterns[pattern].card(card);
const cards = (count: number): string => (count === 1 ? 'eine Karte' : `${count} Karten`);

const describe: english.BoardWords['describe'] = (deed, name, pattern) => {
  switch (deed.type) {
    case 'played':
      return `${name} legt ${theCard(deed.card, pattern)}.`;
    case 'drew':
      return deed.count === 0
        ? `${name} findet nichts mehr zum Ziehen.`
        : `${name} zieht ${cards(deed.count)}.`;
    case 'wished':
      return `${name} wünscht sich ${suitName(deed.suit, pattern)}.`;
    case 'passed':
      return `${name} passt.`;
    case 'skipped':
      return `${name} setzt aus.`;
    case 'reversed':
      return `${name} wechselt die Richtung.`;
    case 'joined':
      return `${name} steigt ein.`;
  }
};

const command: english.BoardWords['command'] = (move, { house: { pattern }, penalty }) => {
  if (move.type === 'play') return `${cardName(move.card, pattern)} legen`;
  if (move.type === 'wish') return `${suitName(move.suit, pattern)} wünschen`;
  if (move.type === 'pass') return 'Passen';
  return penalty > 1 ? `${penalty} Karten ziehen` : 'Karte ziehen';
};

const rankValues = rankChoices('Keiner');

export const text: typeof english.text = {
  ask: asking({
    wish: 'Wünsch dir eine Farbe',
    drawn: { fits: 'Gezogene Karte legen oder passen', misfits: 'Die Karte geht nicht: Passe' },
    punished: { fits: 'Leg eine Karte oder passe', misfits: 'Nichts geht: Passe' },
    draw: 'Nichts passt: Zieh eine Karte',
    answerPenalty: (top, penalty, pattern) => `${rankName(top, pattern)} legen oder ${penalty} ziehen`,
    takePenalty: (penalty) => `Zieh ${cards(penalty)}`,
    followWish: (suit, pattern) => `Leg ${suitName(suit, pattern)}`,
    onlyWild: (wild, pattern) => `Nur ${rankName(wild, pattern)} passt`,
    match: (suit, top, pattern) => `${suitName(suit, pattern)} oder ${rankName(top, pattern)} legen`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'deed':
        return describe(event.deed, nameOf(event.deed.seat), event.pattern);
      case 'dealt':
        return `Die Karten sind verteilt. Aufgedeckt: ${cardName(event.top, event.pattern)}.`;
      case 'received':
        return `Du bekommst ${list(event.cards.map((card) => theCard(card, event.pattern)))}.`;
      case 'lastCard':
        return `Mau! ${nameOf(event.seat)} hat nur noch eine Karte.`;
      case 'won':
        return `Mau-Mau! ${nameOf(event.seat)} ist fertig.`;
      case 'refilled':
        return 'Die Ablage wird zu einem neuen Stapel gemischt.';
      case 'packAdded':
        return 'Ein weiteres Blatt kommt unter den Stapel.';
    }
  },
  reply: replying({
    alwaysOn: 'Mau-Mau ist an diesem Tisch immer an. Eine Partie beendest du mit !maumau killgame.',
    noGame: 'Gerade läuft keine Partie.',
    tipsOff: 'Tipps sind aus. Der Gastgeber kann sie mit !maumau +tipps erlauben.',
    noTip: 'Einen Tipp gibt es erst, wenn du dran bist.',
    tip: (move, view) => `Tipp: ${command(move, view)}.`,
    held: (hand, pattern) => `Du hast ${list(hand.map((card) => theCard(card, pattern)))}.`,
    onTop: (top, wish, pattern) =>
      `Oben liegt ${cardName(top, pattern)}${wish ? `, gewünscht ist ${suitName(wish, pattern)}` : ''}.`,
  }),
  advise: (move, view) => `${command(move, view)}.`,
  refusals: {
    notACard: () => 'Nenne eine Karte, etwa 9D oder karo 9.',
    notASuit: () => 'Nenne eine Farbe, etwa H oder herz.',
    notHeld: () => 'Diese Karte hast du nicht.',
    noMatchingCard: () => 'Diese Karte hat weder die Farbe noch den Wert der obersten.',
    followWish: () => 'Du musst die gewünschte Farbe legen.',
    wildOnWild: () => 'Wunschkarte auf Wunschkarte geht nicht.',
    answerPenalty: (count) => `Leg eine Karte mit demselben Wert oder zieh ${count || 'die Strafkarten'}.`,
    onlyDrawn: () => 'Jetzt darfst du nur die gezogene Karte legen.',
    mustPlay: () => 'Du hast eine passende Karte und musst legen.',
    drawnAlready: () => 'Du hast schon gezogen. Leg eine Karte oder passe.',
    drawFirst: () => 'Du musst ziehen, bevor du passen darfst.',
    wishFirst: () => 'Wünsch dir erst eine Farbe.',
    noWish: () => 'Wünschen darfst du nur nach einer Wunschkarte.',
    badSetting: () => 'Diese Einstellung gibt es bei Mau-Mau nicht. Mit /help siehst du alle.',
    badPowers: () => 'Nenne vier verschiedene Werte aus dem Blatt, mit x für keinen, etwa 789b oder a0xk.',
    noLateJoin: () => 'An diesem Tisch kann niemand später einsteigen. Setz dich zur nächsten Partie dazu.',
  },
  options: {
    pack: { label: 'Blatt', values: { auto: 'Automatisch', skat: 'Skat (32)', poker: 'Poker (52)' } },
    pattern: { label: 'Farben des Skatblatts', values: { french: 'Französisch', german: 'Deutsch' } },
    cards: { label: 'Karten pro Person' },
    botLevel: { label: `Stärke der Bots, von 0 bis ${TOP_BOT_LEVEL}` },
    lateJoin: { label: 'Später einsteigen erlaubt' },
    tips: { label: 'Tipps' },
    autoplay: { label: 'Autopilot erlaubt' },
    ln7: { label: 'Nach Strafkarten noch legen' },
    startDelay: { label: 'Countdown in Minuten' },
    drawTwo: { label: 'Wert für Zwei ziehen', values: rankValues },
    skip: { label: 'Wert für Aussetzen', values: rankValues },
    reverse: { label: 'Wert für Richtungswechsel', values: rankValues },
    wish: { label: 'Wert für Wünschen', values: rankValues },
  },
  commands: [
    { example: '/play 9D', meaning: 'Diese Karte legen. Auch: spielen karo 9, s karo 9 oder karo 9' },
    { example: '/draw', meaning: 'Eine Karte oder die Strafkarten ziehen. Auch: ziehen oder z' },
    { example: '/wish H', meaning: 'Eine Farbe wünschen. Auch: wunsch herz, w herz oder herz' },
    { example: '/pass', meaning: 'Nach dem Ziehen den Zug beenden. Auch: weiter oder w' },
    { example: '/cards', meaning: 'Deine Karten und die oberste nennen. Auch: karten oder k' },
    { example: '/tip', meaning: 'Um Rat fragen, wenn Tipps an sind. Auch: tipp oder t' },
    { example: '/ja', meaning: 'Platz nehmen. Vor einer Partie auch: ja' },
    { example: '!maumau', meaning: 'Den Countdown starten (nur Gastgeber) oder später einsteigen' },
    { example: '!maumau +auto', meaning: 'Einen Bot für dich spielen lassen, bis -auto' },
    {
      example: '!maumau blatt skat',
      meaning: 'Das Blatt wählen: auto, skat oder poker (ab hier nur Gastgeber)',
    },
    {
      example: '!maumau karten 7 ki 2 zeit 1',
      meaning: 'Kartenzahl, Stufe der Bots und Countdown einstellen',
    },
    {
      example: '!maumau *sonderkarten a0xk',
      meaning:
        'Werte für Zwei ziehen, Aussetzen, Richtungswechsel und Wünschen: 0 ist Zehn, b Bube, d Dame, x keiner',
    },
    { example: '!maumau -sonderkarten', meaning: 'Keine Sonderkarten. Mit + gelten die üblichen' },
    {
      example: '!maumau +tipps',
      meaning: 'Einschalten, mit - ausschalten. Auch: autoplay, ln7 und beitreten (später einsteigen)',
    },
    { example: '!maumau +bot', meaning: 'Einen Bot hinzufügen, mit - entfernen' },
    { example: '!maumau killgame', meaning: 'Die Partie ohne Ergebnis abbrechen' },
  ],
  holdings: { hand: { label: 'Hand' } },
  leaving: 'Ein Bot übernimmt deine Karten, und die Partie geht weiter.',
  rules,
  board: {
    describe,
    command,
    powers: { drawTwo: 'Zieh zwei', skip: 'Aussetzen', reverse: 'Wende', wish: 'Wunsch' },
    seats: 'Mitspielende in Sitzordnung',
    specials: 'Sonderkarten',
    stock: (count) => `Der Stapel, ${count === 0 ? 'leer' : cards(count)}`,
    pile: 'Die oberste Karte',
    direction: (direction) => (direction > 0 ? 'Es geht linksherum' : 'Es geht rechtsherum'),
    penalty: (count) => `+${count}`,
    owed: (count) => `${count} Strafkarten zu ziehen`,
    wished: 'Gewünscht',
    suits: 'Farben zum Wünschen',
    chooseCard: 'Wähle eine Karte',
    chooseSuit: 'Wähle eine Farbe',
    holding: (count) => (count === 1 ? 'Mau! Noch eine Karte' : `Du hast ${count} Karten`),
    lastCard: 'Mau!',
    out: 'Mau-Mau!',
    next: 'Danach dran',
    lookBack: 'Züge',
    recent: 'Die letzten Züge',
    opening: 'Die erste Karte ist aufgedeckt.',
  },
};
