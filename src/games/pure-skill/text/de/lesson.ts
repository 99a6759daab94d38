import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Das höchste verdeckte Gebot holt die Pik-Karte. Jede gebotene Karte ist danach weg.',
  alt: 'Der Preis ist die Pik-Zehn. Geboten werden eine Vier, eine Neun und eine Dame, und die Dame gewinnt 10 Punkte.',
  labels: { prize: 'Preis', highest: 'Höchstes Gebot' },
  prompts: {
    bid: 'Die Pik-Karte ist der Preis und zählt ihren Wert. Biete verdeckt eine Karte: Ass ist 1, König 13.',
    tie: 'Ein Patt an der Spitze: Diesen Preis hat niemand bekommen.',
    spent: 'Dein Gebot ist weg, ob es gewonnen hat oder nicht. Gewinne knapp und verliere billig.',
    big: 'Ein großer Preis. Biete hoch, oder wirf eine kleine Karte ab und hoffe auf ein Patt der anderen.',
    small: 'Dieser Preis ist wenig wert. Hier wirst du gut eine kleine Karte los.',
    count: 'Sieh nach, welche Karten die anderen noch haben. Eine höhere als alle gewinnt sicher.',
  },
};
