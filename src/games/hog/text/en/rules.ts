import type { GameText } from '../../../../engine/text';

export const rules: GameText['rules'] = {
  gist: [
    'There are no turns. Swap one to four like cards at a time, without seeing what you will get.',
    'When you hold all nine of one item, be first to call hog, and score its value.',
    'Everyone else scores the size of their largest set. The first to 60 points wins.',
  ],
  sections: [
    {
      title: 'The deal',
      paragraphs: [
        'Three to eight can play. There are as many items as players, and nine cards of each. Everyone is dealt nine, so every card is in someone’s hand.',
        'Each round gives the items different values from 15 to 30, which everyone sees from the deal.',
      ],
    },
    {
      title: 'Trading',
      paragraphs: [
        'To make an offer, tap one of your piles and then a number. The others see how many cards you offer, but not which. The cards of a trade are always of one item.',
        'To accept an offer, tap a pile that is large enough and then the player. The swap is made at once.',
        'You can’t simply withdraw an offer. It stands until someone takes it, you make another, or you trade with someone else.',
        'An acceptance is for one particular offer. If that has been replaced, or someone was quicker, nothing is traded and you are told.',
      ],
    },
    {
      title: 'Calling hog',
      paragraphs: [
        'Nine of a kind count only when you call hog, and only the first call counts. A call without all nine is refused, at no cost.',
        'The hog scores the item’s value. Everyone else gets a point for each card of their largest set: seven of one item and two of another make 7.',
        'The game ends when someone has 60 points, or whatever the table chose. If several get there together the highest wins, and a tie for highest plays another round.',
        'The winner takes a Jade Grapefruit.',
      ],
    },
    {
      title: 'Players who are away',
      paragraphs: [
        'You can trade with an away player as if they had an offer up: tap a pile, the player, and a number. They give from their smallest set that is large enough, with chance settling a tie. If they have none, nothing is traded. If they do have an offer of that size, you get that.',
        'A player is away while their device is gone, and from when their time runs out until they next act. If everyone’s time runs out, the round ends with no hog and all score their largest set.',
        'Someone who leaves stays away. They are still dealt in and may come back, but can’t win while they are gone. If only one player is left, that player wins.',
      ],
    },
    {
      title: 'A fair race',
      paragraphs: [
        'Moves count in the order in which they reach the host. The host’s own are held back for as long as a typical guest’s take, so hosting is no advantage. Bots take a few seconds over each move.',
        'On one device the players go round in turn. A turn is one offer, one trade, a call of hog, or Wait.',
      ],
    },
    {
      title: 'Playing by chat',
      paragraphs: [
        'Your cards are numbered from 1 to 9, as shown under each pile. /b 345 offers cards 3, 4 and 5, and /b 345 Ann trades them with Ann. The word hog, on its own, is the call.',
      ],
    },
  ],
  credits:
    'Hog follows the instructions of SinbadHogBot, a game for the chat room. The crops and their pictures are Parlour’s own.',
};
