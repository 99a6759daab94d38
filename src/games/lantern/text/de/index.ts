import type { News } from '../../shapes';
import { type Errand, errandOf } from '../../wording';
import type * as english from '../en/index';
import { boardText, quoted } from './board';
import { rulesText } from './rules';

const reasons: english.Text['reasons'] = {
  missing: 'Die Karte kam gar nicht vor',
  unclear: 'Es ergibt keinen Sinn',
  unrelated: 'Es knüpft nicht an',
  spirit: 'Es widerspricht dem Geist des Spiels',
  length: 'Es ist viel zu lang oder zu kurz',
  cardless: 'Es wurde keine Karte genannt',
  idle: 'Keine Karte, und nichts verknüpft',
};

const asks: Record<Errand, string> = {
  opening: 'Wähle, wer zu erzählen beginnt',
  short: 'Keine Karten mehr: ergänze oder beende',
  verdict: 'Gilt der Beitrag oder nicht?',
  interruption: 'Entscheide über das Einhaken',
  sleeper: 'Kümmere dich um die Schlafmütze',
  lastOrders: 'Letzte Runde: einhaken oder gelten lassen',
  suspended: 'Warte auf Gesellschaft oder beende',
  turn: 'Erzähl weiter oder passe',
  ending: 'Gewonnen! Erzähl den Schluss',
  over: 'Die Geschichte ist erzählt',
  pickCard: 'Karte wählen und erzählen, oder passen',
  listen: 'Lausche der Geschichte',
  lieInWait: 'Hör zu, ob du einhaken kannst',
  under: 'Du liegst unterm Tisch',
};

function sentenceFor({ type, card, reason }: News, name: string): string {
  const named = quoted(card);
  const sentences: Record<News['type'], string> = {
    began: `${name} beginnt die Geschichte.`,
    attempted: card ? `${name} spielt die Karte ${named}.` : `${name} erzählt ohne Karte weiter.`,
    verified: `Der Beitrag von ${name} gilt.`,
    loosened: `Gilt, und ${named} wird zum losen Faden.`,
    tied: `${name} bekommt ein Bier für die Karte ${named}.`,
    denied: `${name} blitzt ab${card ? ' und zieht zwei' : ''}. ${reasons[reason ?? 'unclear']}.`,
    passed: card ? `${name} passt und verbrennt die Karte ${named}.` : `${name} passt.`,
    slept: `${name} schläft und passt.`,
    evicted: `${name} rutscht unter den Tisch.`,
    interrupting: `${name} hakt ein: ${named}!`,
    tookOver: `${name} übernimmt die Geschichte.`,
    notHeld: `${name} hat diese Karte nicht und zieht eine.`,
    overruled: `${named} kam nicht vor: ${name} zieht zwei.`,
    tooLate: `${name} kommt zu spät und zieht eine.`,
    joined: `${name} setzt sich auf eine Bank.`,
    placed: `${name} bekommt einen Platz zugewiesen.`,
    left: `${name} verlässt die Schenke.`,
    stocked: `${name} bringt neue Karten.`,
    reshuffled: 'Die verbrannten Karten kommen zurück in den Stapel.',
    won: `${name} gewinnt und darf den Schluss erzählen.`,
    ended: 'Hier endet die Geschichte.',
  };
  return sentences[type];
}

export const text: typeof english.text = {
  ask: (view) => asks[errandOf(view)],
  announce: (event, nameOf) => sentenceFor(event, nameOf(event.seat)),
  refusals: {
    notNow: () => 'Das geht gerade nicht.',
    barkeepOnly: () => 'Das darf nur der Wirt.',
    bardsOnly: () => 'Das dürfen nur Barden auf einer Bank.',
    notABard: () => 'Wähle jemanden, der auf einer Bank sitzt.',
    notHeld: () => 'Diese Karte hast du nicht. Im Chat zählt der englische Name einer Standardkarte.',
    blank: () => 'Schreib zuerst einen Beitrag.',
    tooLong: () => 'Ein Beitrag fasst höchstens 40.000 Zeichen.',
    taleFull: () => 'So viel passt nicht mehr in die Geschichte. Kürze es; dein Entwurf bleibt erhalten.',
    noCardPlayed: () => 'Ohne gespielte Karte gibt es keinen neuen losen Faden.',
    notLoose: () => 'Das liegt nicht als loser Faden auf dem Tisch.',
    wrongReason: () => 'Dieser Grund passt nicht zu diesem Beitrag.',
    noSuchPlay: () => 'Einen solchen Beitrag gibt es nicht.',
    ownPlay: () => 'Du kannst dir nicht selbst ins Wort fallen.',
    oneAtATime: () => 'Dein letztes Einhaken wartet noch auf den Wirt.',
    stillFresh: () => 'Das ist der neueste Beitrag, also ist es noch rechtzeitig.',
    notAway: () => 'Diese Person ist noch da und darf sich Zeit lassen.',
    noBench: () => 'Keine Bank ist frei.',
    settledIn: () => 'Nur Neuankömmlinge lassen sich umsetzen.',
    badCard: () => 'Jede Karte braucht einen Namen mit 1 bis 40 Zeichen.',
    tooManyCards: () => 'Eine Partie fasst höchstens 1.000 Karten.',
    deckShort: () => 'Der Stapel braucht sieben Karten je Barde. Ergänze welche hinterm Tresen.',
    needsBards: () => 'Eine Geschichte braucht zwei Barden.',
  },
  options: { benches: { label: 'Bänke' }, cards: { label: 'Erzählkarten' } },
  roles: { player: 'Barde', judge: 'Wirt' },
  commands: [
    {
      example: '/tell a raven: Ein Rabe flog herein.',
      meaning: 'Eine Karte mit einem Beitrag spielen. Standardkarten heißen hier englisch',
    },
    { example: '/pass a raven', meaning: 'Passen und die genannte Karte verbrennen, falls du eine nennst' },
    {
      example: '/interrupt a raven',
      meaning: 'Beim neuesten Beitrag einhaken. Für Beitrag 3 setz #3 vor die Karte',
    },
    { example: '/stand', meaning: 'Einen Sieg gelten lassen' },
    { example: '/finish Und dann gute Nacht.', meaning: 'Die gewonnene Geschichte beenden' },
    { example: '/return', meaning: 'Unterm Tisch hervorkommen' },
    { example: '/begin 0', meaning: 'Wirt: geben und mit diesem Platz beginnen, ab 0 gezählt' },
    {
      example: '/verify loose ties a raven; a bog',
      meaning: 'Wirt: gelten lassen. „loose“ (neuer Faden) und „ties“ (verknüpft) sind optional',
    },
    {
      example: '/deny missing',
      meaning: 'Wirt: ablehnen. Oder unclear, unrelated, spirit, length, cardless, idle',
    },
    { example: '/allow', meaning: 'Wirt: ein Einhaken zulassen. Oder /overrule, /late' },
    { example: '/asleep', meaning: 'Wirt: für Abwesende passen. Später /evict oder /spare' },
    { example: '/add ein Komet; eine Socke', meaning: 'Wirt: Karten ergänzen. Vor dem Geben auch /replace' },
    { example: '/place 3 after 0', meaning: 'Wirt: Neuankömmlinge platzieren' },
    { example: '/time', meaning: 'Wirt: die letzte Runde schließen' },
    { example: '/end', meaning: 'Wirt: die Geschichte beenden' },
  ],
  holdings: { hand: { label: 'Hand', name: boardText.cardName } },
  leaving:
    'Die Karten eines Barden kommen zurück in den Stapel, und die Geschichte geht weiter. Geht der Wirt, endet sie.',
  rules: rulesText,
  reasons,
  board: boardText,
};
