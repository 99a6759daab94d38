import { figure } from '../../../../equipment/text/de/grammar';
import { diceText } from '../../../../widgets/text/de/dice';
import { STORY_DICE } from '../../moves';
import { apart, type Errand, errandOf, tellerOf } from '../../wording';
import type * as english from '../en/index';
import { rules } from './rules';
import { storyWords } from './story';

const { problems } = diceText;

const ASKS: Record<Errand, string> = {
  door: 'Jemand klopft: Tippe auf den Namen',
  offer: 'Übernimmst du die Spielleitung?',
  resting: 'Die Kampagne ruht. Schreib, um sie zu wecken.',
  free: 'Schreib, wann du magst',
  spotlight: 'Du stehst im Rampenlicht',
  opening: 'Beschreib die erste Szene',
  next: 'Erzähl, wie es weitergeht',
};

export const text: typeof english.text = {
  ...tellerOf(storyWords),
  ask: (view) => ASKS[errandOf(view)],
  refusals: {
    notDice: () => problems.notDice,
    diceCount: () => problems.diceCount,
    diceSides: () => problems.diceSides,
    diceRolls: () => problems.diceRolls,
    diceBonus: () => problems.diceBonus,
    tooManyDice: () =>
      `Die Geschichte fasst ${figure(STORY_DICE.dice)} Würfel auf einmal, in bis zu ${STORY_DICE.rolls} Würfen. Für mehr nimm /roll im Chat.`,
    notAtTable: () => 'Du bist nicht in dieser Kampagne.',
    masterOnly: () => 'Das darf nur die Spielleitung.',
    refereesOnly: () => 'Das darf nur die Spielleitung oder eine Assistenz.',
    notYourFloor: () => 'Jemand anderes steht im Rampenlicht, aber schreiben darfst du trotzdem.',
    notYourSheet: () => 'Du kannst nur deinen eigenen Bogen ändern.',
    nobodyThere: () => 'Wähle jemanden aus der Kampagne.',
    notAtDoor: () => 'Diese Person wartet nicht auf Einlass.',
    notYourself: () => 'Wähle jemand anderen als dich selbst.',
    needsListener: () => 'Wähle, wer es hören soll.',
    staleNote: () => 'Dein letztes Geheimnis ist noch unterwegs. Versuch es noch einmal.',
    notOffered: () => 'Dir wurde die Spielleitung nicht angeboten.',
    masterIsPerson: () => 'Nur die Spielleitung kann ihre Rolle abgeben.',
    cannotWin: () => 'Gewinnen kann nur, wer sich zum Mitspielen gesetzt hat.',
    noChange: () => 'Das ist schon so.',
    blank: () => 'Schreib zuerst etwas.',
    overlong: () => 'Das ist zu lang. Sende es in Teilen.',
  },
  options: {},
  roles: { judge: 'Spielleitung', deputy: 'Assistenz' },
  commands: [
    { example: '/say Ich öffne die Tür', meaning: 'Als deine Figur in die Geschichte schreiben' },
    { example: '/narrate Sie knarrt', meaning: 'Erzählen, als Spielleitung oder Assistenz' },
    { example: '/dice 2d6+1 Verstecken', meaning: 'In der Geschichte würfeln' },
    { example: '/door open', meaning: 'Bitten um Einlass erlauben, bis /door shut' },
    { example: '/admit 3', meaning: 'Die Person auf diesem Platz einlassen, ab 0 gezählt. Oder /refuse 3' },
  ],
  leaving: 'Deine Figur bleibt in der Geschichte, und die Spielleitung kann dich wieder einlassen.',
  rules,
  story: 'Die Geschichte',
  blank: {
    master: 'Ein leeres Blatt. Erzähl deiner Runde, wo sie ist und was sie sieht.',
    others:
      'Die Geschichte hat noch nicht begonnen. Tippe oben auf deinen Namen, um eine Figur zu erschaffen.',
  },
  cast: 'Die Besetzung',
  ranks: {
    master: 'Spielleitung',
    assistant: 'Assistenz',
    player: 'Spielt mit',
    waiting: 'An der Tür',
    refused: 'Abgewiesen',
    gone: 'Gegangen',
  },
  inSpotlight: 'im Rampenlicht',
  unreadable: 'Dieses Gerät kann es nicht öffnen.',
  pen: {
    label: 'Was du beiträgst',
    modes: { narrate: 'Erzählen', say: 'Handeln', whisper: 'Flüstern', roll: 'Würfeln' },
    labels: { narrate: 'Was geschieht?', say: 'Was sagst oder tust du?', whisper: 'Dein Geflüster' },
    send: 'Senden',
    sending: 'Sendet …',
    listeners: 'Wer es hört',
    handBack: 'Fertig',
  },
  dice: {
    label: 'Würfel, und wofür',
    placeholder: '2d6+1 Verstecken',
    usual: 'Würfel hinzufügen',
    secret: 'Verdeckt',
    witnesses: 'Wer es noch sieht',
    roll: 'Würfeln',
    rollInSecret: 'Verdeckt würfeln',
  },
  offer: { accept: 'Spielleitung übernehmen', decline: 'Nein danke' },
  member: {
    character: 'Name der Figur',
    sheet: 'Charakterbogen',
    placeholder: 'Aussehen, Talente, Lebenspunkte, Tascheninhalt …',
    empty: 'Auf diesem Bogen steht noch nichts.',
    edit: 'Bogen bearbeiten',
    save: 'Speichern',
    discard: 'Änderungen verwerfen',
    call: (name) => `Rampenlicht auf ${apart(name)}`,
    admit: 'Einlassen',
    refuse: 'Abweisen',
    appoint: 'Zur Assistenz ernennen',
    dismiss: 'Als Assistenz entlassen',
    offer: 'Spielleitung anbieten',
    withdraw: 'Angebot zurückziehen',
    claim: 'Spielleitung übernehmen',
  },
  journal: {
    title: 'Chronik',
    beginning: 'Zum Anfang',
    evening: (number) => `Abend ${number}`,
    summary: 'Rückblick auf diesen Abend',
    post: 'Senden',
    exportSummary: 'Rückblick exportieren',
    exportStory: 'Ganze Geschichte exportieren',
    withSecrets: 'Mit meinem Geflüster und verdeckten Würfen',
    door: 'Bitten um Einlass erlauben',
    end: 'Kampagne beenden …',
    endTitle: 'Kampagne beenden?',
    endDetail:
      'Das ist endgültig. Wollt ihr nur für heute aufhören, geh einfach zur Startseite: Alles ist gespeichert.',
    winner: 'Wer gewinnt',
    noWinner: 'Niemand',
    confirmEnd: 'Kampagne beenden',
  },
  exported: {
    summary: 'Rollenspiel: was bisher geschah',
    story: 'Rollenspiel: die ganze Geschichte',
    noSummaries: 'Noch zu keinem Abend gibt es einen Rückblick.',
  },
};
