import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Jedes Pik schlägt die anderen Farben. Macht zusammen so viele Stiche, wie ihr angesagt habt.',
  alt: 'Ein Stich, eröffnet mit der Karo-Zehn, in dem die Pik-Drei das Karo-Ass schlägt. Darunter sagt ein Team 3 und 2 an, macht 5 Stiche und bekommt 50 Punkte.',
  labels: {
    led: 'Anspiel',
    beaten: 'Verliert',
    trump: 'Trumpf sticht',
    bids: 'Eure Ansagen',
    tricks: 'Stiche',
  },
  prompts: {
    bid: 'Sag deine Stiche an: Zähl Asse, Könige und überzählige Pik. Die Ansage deines Partners kommt dazu.',
    partner: 'Der Stich gehört bisher deinem Partner. Du kannst deine hohen Karten sparen.',
    trump: 'Du kannst nicht bedienen, also darfst du mit Pik trumpfen. Nur ein höheres Pik schlägt es.',
    follow: 'Du musst die ausgespielte Farbe bedienen. Ihre höchste Karte gewinnt, wenn niemand trumpft.',
    lead: 'Du spielst aus. Pik ist erst erlaubt, wenn eins gefallen ist oder du nichts anderes hast.',
    made: 'Eure Ansage ist erfüllt. Jeder Überstich bringt 1 Punkt und einen Sandsack. Zehn davon kosten 100.',
  },
};
