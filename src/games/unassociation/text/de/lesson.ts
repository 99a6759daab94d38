import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Die beiden Wörter verbindet nur ein verstecktes drittes. Finde es, oder ein anderes, das passt.',
  alt: 'Das letzte Wort ist Apfel, und die Sphinx nennt Haus. Die versteckte Brücke ist Baum, wie in Apfelbaum und Baumhaus.',
  labels: {
    last: 'Letztes Wort',
    link: 'Brücke',
    posted: 'Neues Wort',
    from: 'Apfel',
    hidden: 'Baum',
    to: 'Haus',
    left: 'Apfelbaum',
    right: 'Baumhaus',
  },
  prompts: {
    vet: 'Zuerst: Hängen die Wörter direkt zusammen, wie Schule und Lehrer? Dann geht das neue zurück.',
    guess:
      'Finde ein englisches Wort, das zu beiden passt. Jede Brücke bringt 1 Punkt, oder 2, wenn nur du sie hast.',
    rule: 'Ohne Schiedsrichter stimmt ihr ab. Nimm jede Antwort an, die zu beiden Wörtern passt.',
    pose: 'Du bist die Sphinx. Denk dir eine Brücke zum letzten Wort aus und nenn eins, das nur zu ihr passt.',
  },
};
