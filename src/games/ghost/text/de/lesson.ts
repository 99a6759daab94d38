import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Bleib auf dem Weg zu einem englischen Wort, aber vollende es nicht selbst.',
  alt: 'Die Buchstaben H, O, S mit einem freien Platz an jedem Ende. Ein G davor ist sicher, weil GHOST folgen könnte. Ein T vollendet HOST und verliert bei einem Protest.',
  labels: {
    ends: 'Leg vorn oder hinten an',
    safe: 'Sicher: Teil von GHOST',
    word: 'Ein Wort: Du kannst rausfliegen',
  },
  prompts: {
    defend:
      'Protest! Nenn ein englisches Wort mit diesen Buchstaben am Stück, dann ist raus, wer protestiert hat.',
    start: 'Beginne das Geisterwort mit einem beliebigen Buchstaben. Die anderen legen vorn oder hinten an.',
    add: 'Leg vorn oder hinten an. Denk an ein englisches Wort, aber vollende keins ab vier Buchstaben.',
    word: 'Ist das schon ein englisches Wort? Dann protestiere, und wer es vollendet hat, ist raus.',
    bluff: 'Stecken die Buchstaben in keinem Wort? Protestiere: Wer zuletzt gelegt hat, muss eins nennen.',
  },
};
