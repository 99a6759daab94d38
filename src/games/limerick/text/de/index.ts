import { counted } from '../../../../equipment/text/de/grammar';
import { isLaureate, LIMITS, LINES } from '../../rules';
import type * as english from '../en/index';

const reasons: english.Text['reasons'] = {
  votes: 'Gewinnt die Abstimmung',
  firstPosted: 'Gewinnt bei Gleichstand, weil zuerst fertig',
  default: 'Gewinnt kampflos',
  dice: 'Gewinnt durch Würfelglück',
};

export const text: typeof english.text = {
  ask(view) {
    if (view.phase === 'writing') return 'Dichte über dein Gegenüber';
    return isLaureate(view, view.viewer)
      ? 'Wähle den besseren. Du zählst doppelt.'
      : 'Wähle den besseren Limerick';
  },
  announce(event, nameOf) {
    if (event.type === 'posted') return `${nameOf(event.poem.poet)} trägt vor: ${event.poem.lines.join(' ')}`;
    if (event.type === 'defaulted') return `${nameOf(event.poet)} hat nichts vorgetragen.`;
    return `${nameOf(event.verdict.winner)}: ${reasons[event.verdict.by]}.`;
  },
  refusals: {
    notWriting: () => 'Nur die beiden Dichtenden schreiben, je einmal.',
    notVoting: () => 'Das Publikum stimmt ab, sobald beide Limericks da sind. Wer dichtet, stimmt nicht ab.',
    fiveLines: () => 'Ein Limerick hat fünf Zeilen.',
    overlong: () => `Ein Limerick darf ${LIMITS.limerick} Zeichen haben, ein Lob ${LIMITS.praise}.`,
    noSuchPoet: () => 'Stimm für eine der beiden Personen, die dichten.',
    laureateOnly: () => 'Nur der Hofpoet schreibt etwas dazu.',
  },
  options: {},
  roles: { player: 'Poet', judge: 'Hofpoet' },
  commands: [
    { example: '/post eins / zwei / drei / vier / fünf', meaning: 'Deine fünf Zeilen vortragen' },
    { example: '/vote Ann', meaning: 'Für jemanden stimmen' },
    { example: '/vote Ann: Bravo!', meaning: 'Als Hofpoet mit einem Lob abstimmen' },
    { example: '/abstain', meaning: 'Dich enthalten' },
  ],
  leaving:
    'Ein vorgetragener Limerick bleibt im Wettstreit. Sonst trägst du nichts vor und stimmst nicht ab.',
  rules: {
    gist: [
      'Zwei Personen dichten je einen Limerick über die andere.',
      'Alle anderen stimmen für den besseren. Der Hofpoet zählt doppelt.',
      'Die meisten Stimmen gewinnen. Bei Gleichstand gewinnt, wer zuerst vorgetragen hat.',
    ],
    sections: [
      {
        title: 'Dichten',
        paragraphs: [
          'Schreib fünf Zeilen über dein Gegenüber, mit höchstens 500 Zeichen. Sei so albern, wie du magst, und stichle ruhig, aber bleib gutmütig und werde nie verletzend. Darüber urteilt das Publikum.',
          'Die Zeilen eins, zwei und fünf reimen sich und haben drei Hebungen. Die Zeilen drei und vier reimen sich und haben zwei. Die App zählt nur die Zeilen.',
          'Ein vorgetragener Limerick ist sofort öffentlich und lässt sich nicht mehr ändern. Wer zuerst vorträgt, gewinnt bei Gleichstand; wer wartet, kann kontern. An einem gemeinsamen Gerät wechselt von Partie zu Partie, wer zuerst schreibt.',
        ],
      },
      {
        title: 'Abstimmen',
        paragraphs: [
          'Ein Wettstreit braucht mindestens eine Person im Publikum. Wer dichtet, stimmt nicht ab. Die Stimmen bleiben versiegelt, bis alle da sind; bis dahin kannst du deine ändern oder dich enthalten. Danach sehen alle, wer für wen gestimmt hat.',
          'Am Tisch darf auch ein Hofpoet sitzen, dessen Stimme doppelt zählt und der ihr ein paar öffentliche Worte des Lobes beilegen darf.',
          'Der Limerick mit mehr Stimmen gewinnt. Bei Gleichstand, auch null zu null, gewinnt der zuerst vorgetragene. Eine Trophäe gibt es nicht.',
        ],
      },
      {
        title: 'Zeit überschreiten und gehen',
        paragraphs: [
          'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Wer die Zeit überschreitet oder vor dem Vortrag geht, ist nicht angetreten, und das Gegenüber gewinnt mit seinem Vortrag. Trägt niemand vor, entscheiden die Würfel zwischen den beiden, selbst wenn sie gegangen sind.',
          'Ein vorgetragener Limerick bleibt im Wettstreit, auch wenn die Person dahinter geht. Wer im Publikum die Zeit überschreitet oder geht, gibt keine Stimme ab.',
          'Bots sind nur Lückenbüßer. Sie setzen englische Zeilen zusammen, die ein Sprachmodell geschrieben hat, und stimmen für das, was auf Englisch nach Reim und Versmaß aussieht. Menschen dürfen in jeder Sprache dichten.',
        ],
      },
      {
        title: 'Als Duell',
        paragraphs: [
          'Der Wettstreit bleibt derselbe, samt doppelter Stimme und Lob des Hofpoeten, nur darf niemand einspringen.',
        ],
      },
    ],
    credits: 'Nach Regel 1250.8 von Ackanomic, verfasst von Niccolo Flychuck (Uri Bruck).',
  },
  reasons,
  poems: 'Die Limericks',
  about: 'über',
  postedFirst: 'Zuerst fertig',
  scribbling: 'Kritzelt noch …',
  nothingPosted: 'Nichts vorgetragen.',
  scheme: ['A', 'A', 'B', 'B', 'A'],
  write: 'Dein Limerick',
  placeholder: 'Ein Vers pro Zeile',
  lineCount: (count) => `Das sind ${count} Zeilen. Ein Limerick hat ${LINES}.`,
  linesToGo: (count) => `Noch ${counted(count, 'Zeile', 'Zeilen')}`,
  post: 'Limerick vortragen',
  choose: 'Tippe den besseren an',
  vote: (name) => `Für ${name} stimmen`,
  changeVote: (name) => `Zu ${name} wechseln`,
  voted: 'Stimme abgegeben',
  abstained: 'Du enthältst dich',
  abstain: 'Enthalten',
  yourVote: 'Deine Stimme',
  praise: 'Ein Wort des Lobes, wenn du magst',
  votes: (count) => counted(count, 'Stimme', 'Stimmen'),
  laureate: 'Hofpoet',
  twice: '×2',
  audience: 'Das Publikum',
  hasVoted: 'hat abgestimmt',
};
