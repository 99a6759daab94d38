import type { GameText } from '../../../../engine/text';
import { MOST_LINKS, MOST_NAMINGS, MOST_ROUNDS, NAME_LIMIT } from '../../chains';

export const rulesText: GameText['rules'] = {
  gist: [
    'Each of you secretly names a film actor.',
    'Join the two actors through films and co-stars. The shorter true chain scores 2.',
    'The first to 10 points wins.',
  ],
  sections: [
    {
      title: 'Naming',
      paragraphs: [
        'Both players seal the name of someone who has acted in a film, and the names are shown together. If they are the same, you name again.',
        'You may object that your rival’s actor is too obscure. If the objection succeeds, your rival loses a point and you both name again. If it fails, you lose a point. Scores can go below zero.',
        `When you name again, neither of the actors just named can be used in that round. If ${MOST_NAMINGS} namings in a row come to nothing, the round is drawn.`,
      ],
    },
    {
      title: 'Chains',
      paragraphs: [
        'A link is a film and two actors who were in it. A chain starts with one of the named actors and ends with the other, and each link begins with the actor that ended the last. Linda Hamilton was in The Terminator with Arnold Schwarzenegger, who was in Twins with Danny DeVito: that is two links.',
        `Build your chain in secret and seal it, or pass if you can’t find one. A chain has at most ${MOST_LINKS} links, and a name or title at most ${NAME_LIMIT} characters. Capitals, accents, spaces and punctuation make no difference.`,
        'If two films share a title, add the year in brackets, as in Dune (1984). Whoever rules on a challenge decides which film or actor was meant, and can tell the table in the chat.',
        'Once both chains are shown, you may challenge your rival’s, at no cost. A chain that is not challenged stands, true or not.',
      ],
    },
    {
      title: 'Scoring',
      paragraphs: [
        'If only one chain stands, it wins the round. If both do, the one with fewer links wins. Otherwise nobody does. The winner of a round scores 2.',
        `The first to 10 wins, unless the host sets another target. After ${MOST_ROUNDS} rounds the higher score wins, and level scores mean no winner. There is no trophy, since that takes three players. The judge, or else the host, earns A$8 of play money as referee.`,
      ],
    },
    {
      title: 'Who decides',
      paragraphs: [
        'A third person can sit as judge, and rules on every objection and challenge.',
        'With no judge, an actor or chain falls only if both players agree, so its owner is asked. If you disagree it stands, and an objection has failed.',
        'A bot as judge finds an actor too obscure if the app’s list lacks them, and allows every chain. A bot as player knows only that list.',
      ],
    },
    {
      title: 'Looking things up',
      paragraphs: [
        'Play from memory: looking up a film during a round is cheating. The suggestions only help with spelling, and you may name any actor or film.',
        'Whoever rules on a challenged chain is shown which links are in the app’s list of about 500 films. That list is model-written, and has only leading actors.',
        'Its titles are the English ones, whichever language the app is in, and bots know no others. People may accept a film under any title.',
        'They can also choose to ask Wikidata. Only then does their device send that chain’s titles and names to wikidata.org, which also sees its IP address.',
        'Either source can confirm a link, but neither can refute one, since casts have gaps. People have the last word.',
      ],
    },
    {
      title: 'Running out of time, and leaving',
      paragraphs: [
        'If only one player names an actor in time, they win the round. If neither does, it is drawn. A late chain counts as no chain.',
        'If you don’t object or challenge in time, you accept. If no ruling comes in time, the actor or chain stands and nobody loses a point.',
        'A player who leaves loses at once. If the judge leaves, play goes on without one.',
      ],
    },
  ],
  credits:
    'Bacon is rule 1250.22 of Ackanomic, by Alfvaen (Aaron Humphrey), after the book Seven Steps To Kevin Bacon and the game Six Degrees of Kevin Bacon.',
};
