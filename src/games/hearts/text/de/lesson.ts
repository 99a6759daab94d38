import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Die höchste Karte der ausgespielten Farbe bekommt den Stich, mit allen Punkten darin.',
  alt: 'Ein Stich aus vier Karten. Die Kreuz-Neun wird ausgespielt, und der Kreuz-König bekommt ihn. Pik-Dame und Herz-Ass darin bringen 14 Punkte.',
  labels: { led: 'Anspiel', takes: 'Nimmt', queen: '13 Punkte', heart: '1 Punkt' },
  prompts: {
    pass: 'Punkte sind hier schlecht. Schieb drei Karten weiter: Hohe Pik- und Herzkarten sind riskant.',
    open: 'Du hast die Kreuz-Zwei, also spielst du sie aus. Tipp sie an und bestätige.',
    queen: 'Die Pik-Dame liegt im Stich: 13 Punkte! Bleib möglichst unter der höchsten Karte der Farbe.',
    discard:
      'Du kannst nicht bedienen, bekommst den Stich also nicht. Wirf die Pik-Dame oder ein hohes Herz ab.',
    follow:
      'Du musst die ausgespielte Farbe bedienen. Ihre höchste Karte bekommt den Stich, also bleib niedrig.',
    lead: 'Der Stich war deiner, also spielst du aus. Herz darfst du erst ausspielen, wenn eins gefallen ist.',
    broken: 'Herz ist frei und darf ausgespielt werden. Ein niedriges schiebt den Stich anderen zu.',
    points:
      'Du hast Punkte bekommen. Vermeide weitere, außer du holst alle 26: Die gehen dann an die anderen.',
  },
};
